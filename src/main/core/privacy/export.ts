import { open, rm } from 'node:fs/promises';
import { inertJson } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { codeOf, reasonOf } from '../errors.ts';
import { maskAll } from '../secrets/mask.ts';
import { sql } from '../store/database.ts';
import { loadEvents } from '../store/events.ts';
import { sessionItems } from '../store/items.ts';
import { everySession, readSession, sessionRow } from '../store/sessions.ts';
import { tablesOf } from './erase.ts';

type Line = { type: string; [field: string]: unknown };

const JSON_COLUMNS = [
  'decisions.item',
  'captured.item',
  'captured.rest',
  'records.record',
  'modelState.value',
  'modelJobs.result',
  'handoffDrafts.draft',
];

/** A session or a table at a time, so that history of any size fits in memory. */
function* batchesOf({ store: { index, state }, settings, now }: Context): Generator<Line[]> {
  yield [
    { type: 'export', format: 1, at: new Date(now()).toISOString() },
    { type: 'settings', settings: structuredClone(settings()) },
  ];
  for (const { id, ref } of everySession(index)) {
    const row = sessionRow(index, id);
    if (!row) continue;
    yield [
      { type: 'session', session: { ...row, ref: undefined, recap: readSession(index, id)?.recap } },
      ...loadEvents(index, ref).map((event) => ({ type: 'event', session: id, event })),
      ...sessionItems(index, ref).map((item) => ({ type: 'item', item })),
    ];
  }
  for (const table of tablesOf(state).sort()) {
    const parsed = ([column, value]: [string, unknown]) => [
      column,
      value && JSON_COLUMNS.includes(`${table}.${column}`) ? JSON.parse(String(value)) : value,
    ];
    const rows = sql<object>(state, `SELECT * FROM ${table}`).all();
    yield rows.map((row) => ({ type: 'state', table, row: Object.fromEntries(Object.entries(row).map(parsed)) }));
  }
}

/** Writes a new file, private to the person, and leaves none if it fails. */
export async function exportAll(context: Context, path: string) {
  const file = await open(path, 'wx', 0o600).catch((error) => {
    throw new Error(`Cannot write ${path}: ${codeOf(error) === 'EEXIST' ? 'it exists already' : reasonOf(error)}.`);
  });
  let sessions = 0;
  try {
    for (const batch of batchesOf(context)) {
      // Settings are typed by hand, and an address there can hold a password.
      await maskAll(batch);
      await file.appendFile(batch.map((line) => `${inertJson(line)}\n`).join(''));
      if (batch[0]?.type === 'session') sessions += 1;
    }
    await file.close();
    return { path, sessions };
  } catch (error) {
    await file.close();
    await rm(path, { force: true });
    throw new Error(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
