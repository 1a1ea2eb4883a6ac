import type { Context } from '../context.ts';
import { dayStart } from '../store/model-calls.ts';
import { changeJob, type Job, removeJob } from '../store/model-jobs.ts';
import { changeModelState, modelState } from '../store/model-state.ts';
import type { Failure } from './caller.ts';
import type { Outcome } from './work.ts';

/**
 * `back-off` and `hold` keep the job and stop all calls, for a while or until the person acts.
 * `stop` is for what may have been billed, and so is never tried again unasked.
 */
const RESPONSES: Record<Failure['kind'], 'back-off' | 'hold' | 'tomorrow' | 'stop' | 'leave'> = {
  'rate-limit': 'back-off',
  'spend-limit': 'back-off',
  overloaded: 'back-off',
  unreachable: 'back-off',
  'no-key': 'hold',
  'bad-key': 'hold',
  'program-not-found': 'hold',
  rejected: 'hold',
  cap: 'tomorrow',
  refusal: 'stop',
  'time-out': 'stop',
  'cut-off': 'stop',
  'invalid-reply': 'stop',
  'too-long': 'stop',
  'over-cap': 'leave',
  cancelled: 'leave',
  off: 'leave',
};

const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 3600_000;
const MOST_ATTEMPTS = 6;
/** A model that fails every time still bills every time. */
const MOST_FAILURES_IN_A_ROW = 5;

export function finishJob({ store, now }: Context, job: Job, outcome: Outcome | undefined): void {
  if (!outcome) removeJob(store.state, job.key);
  else if (!outcome.ok) changeJob(store.state, job.key, { state: 'stopped', reason: outcome.reason, at: now() });
  else
    changeJob(store.state, job.key, { state: 'done', reason: null, ...(job.kind === 'reading' && { result: null }) });
}

/** As `finishJob`, for the app's queue, which may try again. */
export function afterJob(context: Context, job: Job, outcome: Outcome | undefined): void {
  const { state } = context.store;
  finishJob(context, job, outcome);
  if (outcome?.ok) changeModelState(state, { held: null, failures: 0 });
  if (!outcome || outcome.ok || RESPONSES[outcome.kind] === 'leave') return;

  const { kind, reason, retryAfterMs = 0, usage } = outcome;
  const response = RESPONSES[kind];
  if (response === 'tomorrow') {
    changeJob(state, job.key, { state: 'waiting', notBefore: dayStart(context.now(), 1) });
    return;
  }
  const failures = modelState(state).failures + 1;
  if (response === 'stop') {
    const held = { reason: `${failures} calls failed in a row. The last: ${reason}`, until: null };
    changeModelState(state, { failures, held: failures >= MOST_FAILURES_IN_A_ROW ? held : null });
    return;
  }
  const ours =
    kind === 'spend-limit' ? LONGEST_WAIT_MS : Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (failures - 1));
  const until = response === 'hold' ? null : context.now() + Math.max(ours, retryAfterMs);
  changeModelState(state, { failures, held: { reason, until } });
  const attempts = job.attempts + 1;
  if (attempts < MOST_ATTEMPTS && !usage?.outputTokens) changeJob(state, job.key, { state: 'waiting', attempts });
}
