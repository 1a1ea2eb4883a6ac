import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Job } from './jobs.ts';
import type { JobFailure } from './run-job.ts';

export type WorkerReply = { failure: JobFailure } | { fatal: { message: string; code: string } };

/** More threads would only queue for the one write lock, and each costs memory. */
const MOST_THREADS = 4;

/** Runs the jobs in their order on threads that exist only meanwhile. */
export async function runOnThreads(
  { script, dataFolder }: { script: URL; dataFolder: string },
  jobs: readonly Job[],
  onDone: (job: Job, failure: JobFailure) => void,
): Promise<void> {
  const waiting = jobs.toReversed();

  const work = async () => {
    const thread = new Worker(script, { workerData: dataFolder });
    const exited = new Promise((resolve) => thread.once('exit', resolve));
    try {
      for (let job = waiting.pop(); job; job = waiting.pop()) {
        thread.postMessage(job);
        const [reply] = (await once(thread, 'message')) as [WorkerReply];
        if ('fatal' in reply) throw Object.assign(new Error(reply.fatal.message), { code: reply.fatal.code });
        onDone(job, reply.failure);
      }
    } finally {
      waiting.length = 0;
      thread.postMessage(null);
      await exited;
    }
  };

  const threads = Math.min(MOST_THREADS, availableParallelism(), jobs.length);
  for (const outcome of await Promise.allSettled(Array.from({ length: threads }, work))) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
}
