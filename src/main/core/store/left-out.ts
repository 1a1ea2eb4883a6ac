import { type Db, sql } from './database.ts';

/** Why a session is not read. Only its id is kept. */
export type Reason = 'excluded' | 'forgotten';

export const whyLeftOut = (state: Db, session: string): Reason | undefined =>
  sql<Reason>(state, 'SELECT reason FROM leftOut WHERE session = ?').pluck().get(session);

export const leftOutSessions = (state: Db): Map<string, Reason> =>
  new Map(sql<[string, Reason]>(state, 'SELECT session, reason FROM leftOut').raw().all());

/** An exclusion can be lifted, so it never takes the place of `forgotten`. */
export function leaveOut(state: Db, session: string, reason: Reason): void {
  sql(state, `INSERT OR ${reason === 'forgotten' ? 'REPLACE' : 'IGNORE'} INTO leftOut VALUES (?, ?)`).run(
    session,
    reason,
  );
}

export const excludedFolders = (state: Db): string[] =>
  sql<string>(state, 'SELECT folder FROM excludedFolders ORDER BY folder').pluck().all();

/** Differs once everything has been erased, by any process. */
export const erasures = (state: Db): number => sql<number>(state, 'SELECT count(*) FROM erasures').pluck().get() ?? 0;
