import { destinationOf } from '../../../shared/model-wording.ts';
import type { Context } from '../context.ts';
import { isStoreDamage, messageOf } from '../errors.ts';
import { standingEvents } from '../records/placing.ts';
import { whyLeftOut } from '../store/left-out.ts';
import type { Job, NewJob } from '../store/model-jobs.ts';
import { sessionRow } from '../store/sessions.ts';
import { type Calling, callModel } from './caller.ts';
import { readingWork } from './reading-job.ts';
import { recapWork } from './recap-job.ts';
import { isSkipped } from './skipped.ts';
import type { Outcome, Work } from './work.ts';

/** Undefined when the job no longer applies. */
export function workFor(context: Context, job: Job | NewJob): Work | undefined {
  const row = sessionRow(context.store.index, job.session);
  if (!row || isSkipped(context, row)) return undefined;
  return (job.kind === 'recap' ? recapWork : readingWork)(context, job, standingEvents(context, row));
}

/** Runs a job that this process has claimed. The person can say no between any two of its calls. */
export async function runJob(calling: Calling, job: Job): Promise<Outcome | undefined> {
  const { context } = calling;
  const destination = destinationOf(context.settings().models);
  const project = sessionRow(context.store.index, job.session)?.project ?? '';
  try {
    return await workFor(context, job)?.run(async (task) => {
      const { models } = context.settings();
      const isAllowed = destinationOf(models) === destination && !isSkipped(context, { id: job.session, project });
      const result = isAllowed ? await callModel(calling, task) : undefined;
      // A reply to a session that was forgotten meanwhile would bring its words back.
      const isWanted = result && whyLeftOut(context.store.state, job.session) !== 'forgotten';
      return isWanted ? result : { ok: false, kind: 'off', reason: 'Models were switched off.' };
    });
  } catch (error) {
    if (isStoreDamage(error)) throw error;
    return { ok: false, kind: 'invalid-reply', reason: messageOf(error) };
  }
}
