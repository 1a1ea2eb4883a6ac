import { type Db, sql } from './database.ts';

/** What the list of reviews needs to know of a compaction. */
export interface CompactionRow {
  /** The line of its summary. */
  line: number;
  at: number;
  trigger: 'manual' | 'auto' | null;
  /** Ids of the open items that this summary is the first to leave out. */
  missing: string[];
  /** How many clauses it cut from long briefs, less those that were put back. */
  clauses: number;
}

const parse = <Row extends CompactionRow>(row: Row): Row => ({ ...row, missing: JSON.parse(String(row.missing)) });

export const compactionsOf = (db: Db, ref: number): CompactionRow[] =>
  sql<CompactionRow>(db, 'SELECT line, at, trigger, missing, clauses FROM compactions WHERE session = ? ORDER BY line')
    .all(ref)
    .map(parse);

/** Every session's compactions, in order, by the session's `ref`. */
export function allCompactions(db: Db): Map<number, CompactionRow[]> {
  const rows = sql<CompactionRow & { session: number }>(db, 'SELECT * FROM compactions ORDER BY session, line').all();
  return Map.groupBy(rows.map(parse), ({ session }) => session);
}

export function saveCompactions(db: Db, ref: number, rows: readonly CompactionRow[]): void {
  sql(db, 'DELETE FROM compactions WHERE session = ?').run(ref);
  for (const { line, at, trigger, missing, clauses } of rows) {
    const values = [ref, line, at, trigger, JSON.stringify(missing), clauses];
    sql(db, 'REPLACE INTO compactions VALUES (?, ?, ?, ?, ?, ?)').run(values);
  }
}
