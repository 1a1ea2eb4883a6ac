import { type Db, sql } from './database.ts';

/** Finding out again costs as much as it did the first time, but the next day there may be more memory. */
const RETRY_MS = 86_400_000;

/** Notes that reading so many bytes of a session took more memory than there is. */
export function saveTooLarge(index: Db, session: string, bytes: number, now: number): void {
  sql(index, 'REPLACE INTO tooLarge VALUES (?, ?, ?)').run(session, bytes, now);
}

/** By session, the number of bytes that is not worth trying again yet. */
export const tooLarge = (index: Db, now: number): Map<string, number> =>
  new Map(
    sql<[string, number]>(index, 'SELECT session, bytes FROM tooLarge WHERE abs(at - ?) < ?').raw().all(now, RETRY_MS),
  );
