import type { Context } from '../context.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { backUpState } from '../store/backup.ts';
import { addJob, claimJob, type Job, jobsWhere, stopOrphans } from '../store/model-jobs.ts';
import { changeModelState, modelState } from '../store/model-state.ts';
import { afterJob } from './after-job.ts';
import type { Calling } from './caller.ts';
import { watchSessions } from './plan.ts';
import { runJob } from './run-job.ts';
import { switchState } from './status.ts';

export interface QueueOptions extends Pick<Calling, 'keyFor'> {
  changed(): void;
  failed(error: unknown): void;
}

/** For what only the clock brings: an idle session's end, the end of a wait, a new day. */
const TICK_MS = 15_000;

/** Makes the app's calls, one at a time, for as long as models are on. */
export function startQueue(context: Context, { keyFor, changed, failed }: QueueOptions) {
  const { store, now } = context;
  const newJobs = watchSessions(context);
  let isStopped = false;
  let current: { job: Job; abort: AbortController } | undefined;

  function plan(): void {
    const { skippedProjects } = context.settings().models;
    const { skipped } = modelState(store.state);
    if (skipped.join() !== skippedProjects.join()) {
      // What happened while a project was switched off stays unsent.
      const anyIsBack = skipped.some((project) => !skippedProjects.includes(project));
      changeModelState(store.state, { skipped: skippedProjects, ...(anyIsBack && { since: now() }) });
    }
    for (const job of newJobs(modelState(store.state).since)) addJob(store.state, job, now(), null);
  }

  function nextJob(): Job | undefined {
    if (isStopped || switchState(context) !== 'on') return undefined;
    stopOrphans(store.state, now());
    if (!context.indexer.progress()) plan();
    const { held } = modelState(store.state);
    if (held && (held.until === null || held.until > now())) return undefined;
    return jobsWhere(store.state, "state = 'waiting' AND notBefore <= ?", now()).find((job) =>
      claimJob(store.state, job, now()),
    );
  }

  const drain = oneAtATime(async () => {
    let job = nextJob();
    if (!job) return;
    for (; job; job = nextJob()) {
      current = { job, abort: new AbortController() };
      afterJob(context, job, await runJob({ context, keyFor, signal: current.abort.signal }, job));
      current = undefined;
      changed();
    }
    backUpState(store);
  });
  const wake = () => drain().catch(failed);
  const timer = setInterval(wake, TICK_MS);

  return {
    wake,
    cancelAsked: () => void (current?.job.askedAt && current.abort.abort()),
    stop(): Promise<void> {
      isStopped = true;
      clearInterval(timer);
      current?.abort.abort();
      return wake();
    },
  };
}
