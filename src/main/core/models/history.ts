import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Estimate, History } from '../../../shared/models.ts';
import type { Context } from '../context.ts';
import { projectName } from '../projects.ts';
import { standingEvents } from '../records/placing.ts';
import { writing } from '../store/database.ts';
import { addJob, changeJob, type Job, jobsWhere, type NewJob, removeJob } from '../store/model-jobs.ts';
import { listSessions, type SessionRow } from '../store/sessions.ts';
import { turnsOf } from '../transcripts/turns.ts';
import { findSession } from '../views/sessions.ts';
import { mostFor } from './caller.ts';
import { readingJob, recapJob } from './plan.ts';
import { workFor } from './run-job.ts';
import { isSkipped } from './skipped.ts';

/** A scripted run is read only when it is named, and a project that is switched off not even then. */
export function sessionsIn(context: Context, history: History): SessionRow[] {
  const isOff = (row: SessionRow) => isSkipped(context, row);
  if ('days' in history) {
    const activeSince = context.now() - history.days * 24 * 3600_000;
    return listSessions(context.store.index, { activeSince }).filter(
      (row) => !row.scripted && !isOff(row) && context.liveness.stateOf(row, false).state !== 'working',
    );
  }
  const row = findSession(context, history.session);
  if (isOff(row)) throw new Error(`Models are switched off for ${projectName(row.project)}.`);
  return [row];
}

/** What has not been paid for yet, latest session first. Forks share their turns. */
async function jobsIn(context: Context, history: History): Promise<NewJob[]> {
  const jobs = new Map<string, NewJob>();
  const planned = new Set<string>();
  for (const row of sessionsIn(context, history)) {
    const turns = turnsOf(standingEvents(context, row));
    const reading = readingJob(context, row.id, turns, { planned });
    for (const turn of reading?.turns ?? []) planned.add(turn);
    for (const job of [recapJob(context, row.id, turns), reading])
      if (job && !jobs.has(job.key)) jobs.set(job.key, job);
    await letOthersRun();
  }
  return [...jobs.values()];
}

export async function estimateOf(context: Context, jobs: readonly (Job | NewJob)[]): Promise<Estimate> {
  const { models } = context.settings();
  const sessions = new Set(jobs.map(({ session }) => session)).size;
  const sum: Estimate = { sessions, calls: 0, tokens: 0, usd: null };
  for (const job of jobs) {
    for (const task of workFor(context, job)?.tasks ?? []) {
      const { inputTokens, outputTokens, usd } = mostFor(models, task);
      sum.calls += 1;
      sum.tokens += inputTokens + outputTokens;
      if (usd !== null) sum.usd = (sum.usd ?? 0) + usd;
    }
    await letOthersRun();
  }
  return sum;
}

export const estimateHistory = async (context: Context, history: History): Promise<Estimate> =>
  estimateOf(context, await jobsIn(context, history));

export async function queueHistory(context: Context, history: History): Promise<void> {
  const { state } = context.store;
  const jobs = await jobsIn(context, history);
  const at = context.now();
  writing(state, () => {
    for (const job of jobs) addJob(state, job, at, at);
  });
}

/** A job that was partly paid for is kept, so that those parts are not paid for again. */
export function dropWaiting({ store: { state } }: Context, where: 'askedAt' | 'TRUE'): void {
  writing(state, () => {
    for (const { key, result } of jobsWhere(state, `state = 'waiting' AND ${where}`)) {
      if (result) changeJob(state, key, { state: 'stopped', reason: 'It was cancelled.' });
      else removeJob(state, key);
    }
  });
}
