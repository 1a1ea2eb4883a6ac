import type { SessionWork, Settlement } from '../findings/later-work/settle.ts';
import type { Work } from '../findings/later-work/work.ts';
import { type Db, sql } from './database.ts';

/** `itemsChanged` asks for the project to be settled again even if the work is as it was. */
export function saveWork(db: Db, ref: number, work: readonly Work[], itemsChanged: boolean): void {
  sql(
    db,
    `INSERT INTO work VALUES (@ref, 1, @work)
     ON CONFLICT DO UPDATE SET unsettled = 1, work = @work WHERE @itemsChanged OR work != @work`,
  ).run({ ref, work: JSON.stringify(work), itemsChanged: Number(itemsChanged) });
}

/** The projects in which work or items have changed, and the start of the earliest session concerned. */
export const unsettledProjects = (db: Db) =>
  sql<{ project: string; since: number }>(
    db,
    'SELECT project, min(startedAt) AS since FROM work CROSS JOIN sessions ON ref = session WHERE unsettled GROUP BY project',
  ).all();

const ACTIVE = 'FROM sessions WHERE project = ? AND lastActiveAt >= ?';

export function workSince(db: Db, project: string, since: number): SessionWork[] {
  const source = `SELECT id AS session, folder, branch, (SELECT work FROM work WHERE session = ref) AS work ${ACTIVE}`;
  const rows = sql<Omit<SessionWork, 'work'> & { work: string | null }>(db, source).all(project, since);
  return rows.map((row) => ({ ...row, work: JSON.parse(row.work ?? '[]') }));
}

/** Forgets what the project's sessions since then had settled, so that it can be worked out again. */
export function clearSettlements(db: Db, project: string, since: number): void {
  sql(db, `DELETE FROM settled WHERE byWhom IN (SELECT id ${ACTIVE})`).run(project, since);
  sql(
    db,
    'UPDATE work SET unsettled = 0 WHERE unsettled AND (SELECT project FROM sessions WHERE ref = session) = ?',
  ).run(project);
}

export function saveSettlement(db: Db, id: string, { session, line, why }: Settlement): void {
  sql(db, 'REPLACE INTO settled VALUES (?, ?, ?, ?)').run(id, session, line, why);
}

export const settlementOf = (db: Db, id: string): Settlement | undefined =>
  sql<Settlement>(db, 'SELECT byWhom AS session, line, why FROM settled WHERE id = ?').get(id);
