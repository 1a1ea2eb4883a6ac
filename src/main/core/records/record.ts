import { isDeepStrictEqual } from 'node:util';
import type { IntentItem } from '../../../shared/capture.ts';
import type { Item } from '../../../shared/items.ts';
import type { Context } from '../context.ts';
import { messageOf } from '../errors.ts';
import { currentItem } from '../store/captured.ts';
import { writing } from '../store/database.ts';
import { loadDecisions } from '../store/decisions.ts';
import { keepRecord, keptRecord, sessionsRecording } from '../store/records.ts';
import { decisionOn, openBoard, withDecision } from '../views/board.ts';
import { withIntent } from './done-means.ts';
import { type Entry, entryFor } from './entries.ts';
import { type CompactionRecord, readRecord, textOf, writeRecord } from './record-file.ts';
import { recordId, recordPath } from './record-path.ts';
import { unmetIntent } from './review.ts';

export const isOurs = (entry: Entry | string | null): entry is Entry & { looseEndsId: string } =>
  typeof (entry as Entry | null)?.looseEndsId === 'string';

/** Adds the items that the record lacks at its end. Others address entries by position, so none is ever moved. */
export function withItems(record: CompactionRecord, items: readonly IntentItem[]): CompactionRecord {
  const held = new Set(record.incompleteItems.filter(isOurs).map((entry) => entry.looseEndsId));
  const added = items.filter(({ id }) => !held.has(id)).map((item) => entryFor(item));
  return { ...record, incompleteItems: [...record.incompleteItems, ...added] };
}

function upToDate(context: Context, session: string, record: CompactionRecord): CompactionRecord {
  const { store } = context;
  const decisions = loadDecisions(store.state);
  const open = new Map(
    unmetIntent(context, openBoard(context, { session, withRunningTasks: true }).entries).map((item) => [
      item.id,
      item,
    ]),
  );
  const incompleteItems = record.incompleteItems.map((entry) => {
    if (!isOurs(entry)) return entry;
    const stored = currentItem(store, entry.looseEndsId);
    const item =
      open.get(entry.looseEndsId) ?? (stored && withIntent(withDecision(stored, decisionOn(stored, decisions))));
    return item ? entryFor(item, entry) : { ...entry, stillOpen: false };
  });
  return { ...record, incompleteItems };
}

/**
 * Applies `change` to a session's record, brings its entries in line with the store, writes it and reads it back.
 * The store's write lock is held throughout, so two processes cannot lose each other's entries.
 */
export function updateRecord(
  context: Context,
  session: string,
  change: (record: CompactionRecord) => CompactionRecord,
) {
  const { store, now, addNotice } = context;
  const path = recordPath(store, session);
  return writing(store.state, () => {
    const kept = keptRecord(store.state, session);
    const before =
      readRecord(path, now(), addNotice) ?? (JSON.parse(kept ?? '{"incompleteItems":[]}') as CompactionRecord);
    const time = new Date(now()).toISOString();
    const { incompleteItems, ...rest } = upToDate(context, session, change(before));
    const own = { id: recordId(session), kind: 'compactions', sessionId: session };
    const merged = { ...own, createdAt: time, updatedAt: time, auto: false, ...rest, ...own, incompleteItems };
    const record = isDeepStrictEqual(JSON.parse(textOf(merged)), before) ? before : { ...merged, updatedAt: time };
    if (textOf(record) !== kept) keepRecord(store.state, session, textOf(record));
    return { path, record: writeRecord(path, record) };
  });
}

/** The decision is saved by now, so a record that cannot follow it is a notice and not a failure. */
export function followDecisions(context: Context, items: readonly Item[]): void {
  for (const session of new Set(items.flatMap((item) => sessionsRecording(context.store.state, item)))) {
    const approved = items.filter((item) => item.session === session && item.status === 'approved');
    try {
      updateRecord(context, session, (record) => withItems(record, approved.map(withIntent)));
    } catch (error) {
      context.addNotice(`Your decision is saved, but its record is behind until the next capture. ${messageOf(error)}`);
    }
  }
}
