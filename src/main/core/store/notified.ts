import { type Db, sql, writing } from './database.ts';

export const wasNotified = (state: Db, id: string): boolean =>
  sql(state, 'SELECT 1 FROM notified WHERE id = ?').get(id) !== undefined;

export function recordNotified(state: Db, ids: readonly string[], at: number): void {
  writing(state, () => {
    for (const id of ids) sql(state, 'INSERT OR IGNORE INTO notified VALUES (?, ?)').run(id, at);
  });
}
