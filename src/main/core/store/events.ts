import type { Marked } from '../findings/finder.ts';
import { type Db, sql } from './database.ts';

/** An event's position is its session's `ref` and its own number in one integer, so a session's events lie together. */
const EVENTS_PER_SESSION = 2 ** 26;

const rangeOf = (ref: number) => [ref * EVENTS_PER_SESSION, (ref + 1) * EVENTS_PER_SESSION - 1];

export type EventRow = [kind: string, text: string, rest: string];

export function loadEvents(db: Db, ref: number): Marked[] {
  const rows = sql<EventRow>(db, 'SELECT kind, text, rest FROM events WHERE position BETWEEN ? AND ?')
    .raw()
    .all(rangeOf(ref));
  return rows.map(([kind, text, rest]) => Object.assign(JSON.parse(rest), { kind, text }));
}

/** Apart from `saveEvents`, so that it is done before the write lock is taken. */
export const toEventRow = ({ kind, text, ...rest }: Marked): EventRow => [kind, text, JSON.stringify(rest)];

/** Replaces a session's events from number `from` on. */
export function saveEvents(db: Db, ref: number, from: number, rows: readonly EventRow[]): void {
  const [first = 0, last] = rangeOf(ref);
  sql(db, 'DELETE FROM events WHERE position BETWEEN ? AND ?').run(first + from, last);
  const insert = sql(db, 'INSERT INTO events VALUES (?, ?, ?, ?)');
  for (const [nth, row] of rows.entries()) insert.run(first + from + nth, row[0], row[1], row[2]);
}
