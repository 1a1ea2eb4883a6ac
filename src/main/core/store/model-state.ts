import { type Db, sql, writing } from './database.ts';

export interface ModelState {
  /** The destination that the person agreed to in the app. */
  agreedTo: string | null;
  /** Whatever ended before this is history. */
  since: number;
  /** The projects that were switched off when the app last looked. */
  skipped: string[];
  /** With no `until`, it lasts until the person acts. */
  held: { reason: string; until: number | null } | null;
  /** Calls that have failed in a row. */
  failures: number;
}

const AT_FIRST: ModelState = { agreedTo: null, since: 0, skipped: [], held: null, failures: 0 };

export const modelState = (state: Db): ModelState => ({
  ...AT_FIRST,
  ...JSON.parse(sql<string>(state, 'SELECT value FROM modelState').pluck().get() ?? '{}'),
});

export function changeModelState(state: Db, changes: Partial<ModelState>): void {
  writing(state, () =>
    sql(state, 'REPLACE INTO modelState VALUES (1, ?)').run(JSON.stringify({ ...modelState(state), ...changes })),
  );
}
