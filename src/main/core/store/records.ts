import { type Db, sql } from './database.ts';

/** The record as it was last written, so that its positions and others' keys outlive the file. */
export const keptRecord = (state: Db, session: string): string | undefined =>
  sql<string>(state, 'SELECT record FROM records WHERE session = ?').pluck().get(session);

export function keepRecord(state: Db, session: string, record: string): void {
  sql(state, 'REPLACE INTO records VALUES (?, ?)').run(session, record);
}

/** The sessions whose record holds an item, forks included, and the item's own if that has a record. */
export const sessionsRecording = (state: Db, item: { id: string; session: string }): string[] =>
  sql<string>(state, 'SELECT session FROM records WHERE session = ? OR instr(record, ?)')
    .pluck()
    .all(item.session, item.id);
