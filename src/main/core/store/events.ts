import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Marked } from '../findings/finder.ts';
import { type Db, sql } from './database.ts';

/** An event's position is its session's `ref` and its own number in one integer, so a session's events lie together. */
const EVENTS_PER_SESSION = 2 ** 26;

export const positionOf = (ref: number, nth: number): number => ref * EVENTS_PER_SESSION + nth;
export const sessionRefAt = (position: number): number => Math.floor(position / EVENTS_PER_SESSION);
const rangeOf = (ref: number, from = 0) => [positionOf(ref, from), positionOf(ref + 1, -1)];

/**
 * Only a message has a row of its own, because search reads those one by one. The other events, four in five, are only
 * ever read with their whole session, and lie compressed in packs, where a null keeps the place of each message.
 */
const EVENTS_PER_PACK = 256;
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

type EventRow = [nth: number, searchable: 0 | 1, kind: string, text: string, rest: string];
type StoredRow = [kind: string, text: string, rest: string];

const toEvent = ([kind, text, rest]: StoredRow): Marked => Object.assign(JSON.parse(rest), { kind, text });

export const loadEvents = (db: Db, ref: number): Marked[] =>
  // In one transaction, so that no append comes between the two tables.
  db.transaction(() => {
    const messages = sql<StoredRow>(db, 'SELECT kind, text, rest FROM events WHERE position BETWEEN ? AND ?')
      .raw()
      .all(rangeOf(ref));
    let next = 0;
    return sql<Buffer>(db, 'SELECT pack FROM eventPacks WHERE position BETWEEN ? AND ?')
      .pluck()
      .all(rangeOf(ref))
      .flatMap((pack): (Marked | null)[] => JSON.parse(brotliDecompressSync(pack).toString()))
      .map((event) => event ?? toEvent(messages[next++] as StoredRow));
  })();

/** Finds only messages. */
export function loadEvent(db: Db, position: number): Marked | undefined {
  const row = sql<StoredRow>(db, 'SELECT kind, text, rest FROM events WHERE position = ?').raw().get(position);
  return row && toEvent(row);
}

/** A message's text alone, which is quicker. Nothing for a question with options, which are searched with it. */
export const loadText = (db: Db, position: number): string | undefined =>
  sql<string>(db, "SELECT text FROM events WHERE position = ? AND kind != 'ask'").pluck().get(position);

/** The numbers of a session's events that are in the search index. */
export const searchableEvents = (db: Db, ref: number): number[] =>
  sql<number>(db, `SELECT position % ${EVENTS_PER_SESSION} FROM events WHERE position BETWEEN ? AND ? AND searchable`)
    .pluck()
    .all(rangeOf(ref));

/** In rising order. As one JSON text, because tens of thousands of rows cost more to fetch than to find. */
export const positionsMatching = (db: Db, expression: string): number[] =>
  JSON.parse(
    sql<string>(db, 'SELECT json_group_array(rowid) FROM search WHERE search MATCH ?').pluck().get(expression) ?? '[]',
  );

export function toEventRow(nth: number, { kind, text, ...rest }: Marked, searchable: boolean): EventRow {
  return [nth, searchable ? 1 : 0, kind, text, JSON.stringify(rest)];
}

/** The packs that hold the events from number `from` on, each with the number of its first. */
export function toPacks(events: readonly (Marked | null)[], from: number): [number, Buffer][] {
  const packs: [number, Buffer][] = [];
  if (from === events.length) return packs;
  for (let nth = from - (from % EVENTS_PER_PACK); nth < events.length; nth += EVENTS_PER_PACK) {
    packs.push([nth, brotliCompressSync(JSON.stringify(events.slice(nth, nth + EVENTS_PER_PACK)), QUICKLY)]);
  }
  return packs;
}

export interface EventChanges {
  /** `rows` and `packs` replace the session's events from this number on. */
  from: number;
  rows: EventRow[];
  packs: [number, Buffer][];
  /** What leaves the search index and what enters it: an event's number, and its tokens. */
  removed: [number, string][];
  added: [number, string][];
}

export function saveEvents(db: Db, ref: number, { from, rows, packs, removed, added }: EventChanges): void {
  // Otherwise deleted text, and the tokens that a merge of the index moved, would stay in the file's free pages.
  db.pragma('secure_delete = ON');
  sql(db, 'DELETE FROM events WHERE position BETWEEN ? AND ?').run(rangeOf(ref, from));
  sql(db, 'DELETE FROM eventPacks WHERE position BETWEEN ? AND ?').run(rangeOf(ref, from));
  const insert = sql(db, 'INSERT INTO events VALUES (?, ?, ?, ?, ?)');
  for (const [nth, ...row] of rows) insert.run(positionOf(ref, nth), ...row);
  for (const [nth, pack] of packs) sql(db, 'REPLACE INTO eventPacks VALUES (?, ?)').run(positionOf(ref, nth), pack);

  const flag = sql(db, 'UPDATE events SET searchable = ? WHERE position = ?');
  for (const [searchable, entries, change] of [
    [0, removed, "INSERT INTO search (search, rowid, tokens) VALUES ('delete', ?, ?)"],
    [1, added, 'INSERT INTO search (rowid, tokens) VALUES (?, ?)'],
  ] as const) {
    for (const [nth] of entries) if (nth < from) flag.run(searchable, positionOf(ref, nth));
    // FTS5 takes only an integer as a row's id, and a number is bound as a float.
    for (const [nth, tokens] of entries) sql(db, change).run(BigInt(positionOf(ref, nth)), tokens);
  }
}
