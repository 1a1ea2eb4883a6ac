import type { FoundItem, Place } from '../findings/find-items.ts';
import { type Db, sql, startsWith } from './database.ts';
import { settlementOf } from './later-work.ts';
import type { Store } from './store.ts';

export interface Approved {
  /** When the person approved it, and the last line by then. `isHeld`: it is there only because of that. */
  approved?: { at: number; line: number; isHeld?: true };
}

/** One session's copy of an item. Forks each have their own, under the same id. */
export interface StoredItem extends FoundItem, Approved {
  session: string;
  project: string;
}

interface Row {
  item: string;
  session: string;
  project: string;
}

const COPIES = 'SELECT item, sessions.id AS session, project FROM items JOIN sessions ON ref = items.session';
const LATEST_FIRST = 'ORDER BY lastActiveAt DESC, sessions.id';
const STILL_OPEN = `open AND NOT EXISTS (SELECT 1 FROM items AS fork WHERE fork.id = items.id AND fork.open = 0)
  AND NOT EXISTS (SELECT 1 FROM settled WHERE settled.id = items.id)`;

const parse = ({ item, session, project }: Row): StoredItem => Object.assign(JSON.parse(item), { session, project });

/** Writes only what differs, since most appends change no item. Returns whether any did. */
export function saveItems(db: Db, ref: number, items: readonly FoundItem[]): boolean {
  let changed = false;
  const stale = new Map(sql<[string, string]>(db, 'SELECT id, item FROM items WHERE session = ?').raw().all(ref));
  for (const item of items) {
    const json = JSON.stringify(item);
    if (stale.get(item.id) !== json) {
      changed = true;
      sql(db, 'REPLACE INTO items VALUES (?, ?, ?, ?, ?)').run(ref, item.id, item.place.key, Number(item.open), json);
    }
    stale.delete(item.id);
  }
  for (const id of stale.keys()) sql(db, 'DELETE FROM items WHERE session = ? AND id = ?').run(ref, id);
  return changed || stale.size > 0;
}

const OVERLAPPING = `key = place.value ->> 'key' AND item ->> 'kind' = place.value ->> 'kind'
  AND item ->> '$.place.start' < place.value ->> 'end' AND item ->> '$.place.end' > place.value ->> 'start'`;
const knownIn = (table: string) => `(SELECT id FROM ${table} WHERE ${OVERLAPPING})`;
const KNOWN_TO_STATE = `SELECT coalesce(${knownIn('decisions')}, ${knownIn('captured')}) FROM jsonb_each(?) AS place`;
const KNOWN_TO_INDEX = `SELECT ${knownIn('items')} FROM jsonb_each(?) AS place`;

/** For each place, the id of a known item whose words overlap it. Decisions are asked too, because the index can be rebuilt. */
export function knownIdsAt({ index, state }: Store, places: readonly Place[]): (string | undefined)[] {
  if (places.length === 0) return [];
  const json = JSON.stringify(places);
  const ask = (db: Db, source: string) => sql<string | null>(db, source).pluck().all(json);
  const indexed = ask(index, KNOWN_TO_INDEX);
  return ask(state, KNOWN_TO_STATE).map((id, nth) => id ?? indexed[nth] ?? undefined);
}

/** Every copy of every item that no fork or later session has closed, latest session first. */
export function openCopies(db: Db, { project = '', session = '' } = {}): StoredItem[] {
  const [column, value] = session ? ['sessions.id', session] : project ? ['project', project] : ["''", ''];
  return sql<Row>(db, `${COPIES} WHERE ${STILL_OPEN} AND ${column} = ? ${LATEST_FIRST}`).all(value).map(parse);
}

/** One session's items, open and closed. */
export const sessionItems = (db: Db, ref: number): StoredItem[] =>
  sql<Row>(db, `${COPIES} WHERE ref = ?`).all(ref).map(parse);

/** A copy that is closed if there is one, else the latest session's. */
export function readItem(db: Db, id: string): StoredItem | undefined {
  const row = sql<Row>(db, `${COPIES} WHERE items.id = ? ORDER BY open, lastActiveAt DESC, sessions.id`).get(id);
  const item = row && parse(row);
  const later = item?.open ? settlementOf(db, id) : undefined;
  return item && later
    ? { ...item, open: false, why: later.why, closedIn: { session: later.session, line: later.line } }
    : item;
}

export function itemIdsStartingWith({ index, state }: Store, prefix: string): string[] {
  const idsIn = (db: Db, table: string) =>
    sql<string>(db, `SELECT DISTINCT id FROM ${table} WHERE ${startsWith('id')} LIMIT 2`)
      .pluck()
      .all({ prefix });
  return [...new Set([...idsIn(index, 'items'), ...idsIn(state, 'decisions'), ...idsIn(state, 'captured')])];
}
