import type { PinnedRule } from '../../../shared/compactions.ts';
import { type Db, sql, startsWith } from './database.ts';

export type Pin = Omit<PinnedRule, 'projectName'>;

/** Those of one project, or with an empty name of all, oldest first. */
export const loadPins = (state: Db, project: string): Pin[] =>
  sql<Pin>(state, "SELECT * FROM pins WHERE @project IN ('', project) ORDER BY project, pinnedAt, rowid").all({
    project,
  });

/** Returns the pin that stands, which is the earlier one if these words were pinned already. */
export const savePin = (state: Db, { id, project, session, line, quote, title, pinnedAt }: Pin): Pin =>
  sql<Pin>(state, 'INSERT INTO pins VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET id = id RETURNING *').get(
    id,
    project,
    session,
    line,
    quote,
    title,
    pinnedAt,
  ) as Pin;

/** Those whose id starts with the prefix, or that hold these words in this project. */
export const pinsMatching = (state: Db, wanted: { prefix: string; project: string; quote: string }): Pin[] =>
  sql<Pin>(state, `SELECT * FROM pins WHERE (${startsWith('id')}) OR (project = @project AND quote = @quote)`).all(
    wanted,
  );

export function deletePin(state: Db, id: string): void {
  sql(state, 'DELETE FROM pins WHERE id = ?').run(id);
}
