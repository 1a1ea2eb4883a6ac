import { isRunning } from '../transcripts/processes.ts';
import { type Db, sql, writing } from './database.ts';

/** Work for a model. Keys are made of the transcript's own row ids, so they hold across readings and forks. */
export interface NewJob {
  key: string;
  kind: 'recap' | 'reading';
  session: string;
  /** The keys of its first and last events. */
  first: string;
  last: string;
  /** The turns that a reading covers. */
  turns: string[];
}

export interface Job extends Omit<NewJob, 'turns'> {
  state: 'waiting' | 'running' | 'done' | 'stopped';
  /** When the person asked for it, if they did. */
  askedAt: number | null;
  at: number;
  notBefore: number;
  attempts: number;
  pid: number | null;
  reason: string | null;
  /** JSON: a recap's checked bullets; a reading's replies so far, by part. */
  result: string | null;
}

/** Longer than any call's deadline, for a process id that has since gone to another program. */
const LONGEST_CALL_MS = 3600_000;

export const recapKey = (turn: string): string => `recap ${turn}`;

export const jobOf = (state: Db, key: string): Job | undefined =>
  sql<Job>(state, 'SELECT * FROM modelJobs WHERE key = ?').get(key);

/** `where` is SQL of ours. Recaps come first, since someone may be looking, and what was asked for comes last. */
export const jobsWhere = (state: Db, where: string, ...values: unknown[]): Job[] =>
  sql<Job>(state, `SELECT * FROM modelJobs WHERE ${where} ORDER BY askedAt, kind DESC, rowid`).all(...values);

export const isTurnTaken = (state: Db, turn: string): boolean =>
  sql(state, 'SELECT 1 FROM modelTurns WHERE turn = ?').get(turn) !== undefined;

export function addJob(state: Db, job: NewJob, at: number, askedAt: number | null): void {
  const { turns, ...row } = job;
  writing(state, () => {
    sql(
      state,
      `INSERT OR IGNORE INTO modelJobs (key, kind, session, first, last, askedAt, at)
       VALUES (@key, @kind, @session, @first, @last, @askedAt, @at)`,
    ).run({ ...row, at, askedAt });
    for (const turn of turns) sql(state, 'INSERT OR IGNORE INTO modelTurns VALUES (?, ?)').run(turn, job.key);
  });
}

export function changeJob(state: Db, key: string, changes: Partial<Job>): void {
  const columns = Object.keys(changes).map((column) => `${column} = @${column}`);
  sql(state, `UPDATE modelJobs SET ${columns.join()} WHERE key = @key`).run({ ...changes, key });
}

export function removeJob(state: Db, key: string): void {
  sql(state, 'DELETE FROM modelJobs WHERE key = ?').run(key);
}

/** False if another process has it, or has finished it. */
export const claimJob = (state: Db, job: Job, at: number): boolean =>
  sql(state, "UPDATE modelJobs SET state = 'running', pid = ?, at = ? WHERE key = ? AND state = ?").run(
    process.pid,
    at,
    job.key,
    job.state === 'stopped' ? 'stopped' : 'waiting',
  ).changes > 0;

/** A call whose process died may have been billed, so only the person can have it made again. */
export function stopOrphans(state: Db, now: number): void {
  for (const { key, pid, at } of jobsWhere(state, "state = 'running'")) {
    if (isRunning(pid ?? 0) && now - at < LONGEST_CALL_MS) continue;
    changeJob(state, key, { state: 'stopped', reason: 'Loose Ends stopped before the reply came.' });
  }
}
