import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { codeOf } from '../errors.ts';
import { type Fatal, fatalError } from './fatal.ts';
import { type Job, OUT_OF_MEMORY } from './jobs.ts';
import type { JobFailure } from './run-job.ts';

export type WorkerReply = { failures: JobFailure[] } | Fatal;

/** More threads would only queue for the one write lock, and each costs memory. */
const MOST_THREADS = 4;
/** V8 lets garbage pile up in proportion to these. The old generation still has room for a transcript of gigabytes. */
const HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1536 };
const BATCH_BYTES = 12_000_000;
const BATCH_JOBS = 100;

/** Sessions that share a write. The first go alone, to be seen at once, and so do the last, to keep all threads busy. */
function* batchesOf(jobs: readonly Job[]): Generator<Job[]> {
  let batch: Job[] = [];
  let bytes = 0;
  for (const [nth, job] of jobs.entries()) {
    batch.push(job);
    bytes += job.bytes;
    const most = Math.min(BATCH_JOBS, nth / MOST_THREADS, (jobs.length - nth) / MOST_THREADS);
    if (batch.length < most && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
}

/** Runs the jobs in their order on threads that exist only meanwhile. */
export async function runOnThreads(
  { script, dataFolder }: { script: URL; dataFolder: string },
  jobs: readonly Job[],
  onDone: (job: Job, failure: JobFailure) => void,
): Promise<void> {
  // The time goes to V8's own parser and patterns, so its top compiler gains nothing and takes a fifth of the processor.
  setFlagsFromString('--no-turbofan');
  // Else the heaps grow with the length of the run.
  setFlagsFromString('--heap-growing-percent=20');
  const waiting = [...batchesOf(jobs)];

  const work = async (): Promise<void> => {
    const thread = new Worker(script, { workerData: dataFolder, resourceLimits: HEAP });
    const exited = new Promise((resolve) => thread.once('exit', resolve));
    let batch = waiting.shift();
    try {
      for (; batch; batch = waiting.shift()) {
        thread.postMessage(batch);
        const [reply] = (await once(thread, 'message')) as [WorkerReply];
        if ('fatal' in reply) throw fatalError(reply);
        for (const [nth, job] of batch.entries()) onDone(job, reply.failures[nth] ?? null);
      }
    } catch (error) {
      if (!batch || codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') {
        // The other threads would meet the same fault.
        waiting.length = 0;
        throw error;
      }
      // That is one file's fault. A new thread finds out which, and goes on with the others.
      if (batch.length === 1) onDone(batch[0] as Job, OUT_OF_MEMORY);
      else waiting.unshift(...batch.map((job) => [job]));
      await work();
    } finally {
      thread.postMessage(null);
      await exited;
    }
  };

  const threads = Math.min(MOST_THREADS, availableParallelism(), jobs.length);
  for (const outcome of await Promise.allSettled(Array.from({ length: threads }, work))) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
}
