import { parentPort, workerData } from 'node:worker_threads';
import { codeOf, messageOf } from '../errors.ts';
import { openStore } from '../store/store.ts';
import type { Job } from './jobs.ts';
import { runJob } from './run-job.ts';
import type { WorkerReply } from './worker-pool.ts';

// Each thread reads, derives and writes whole sessions, so no events are copied between threads.
const store = openStore(workerData);

parentPort?.on('message', async (job: Job | null) => {
  if (!job) {
    store.close();
    return parentPort?.close();
  }
  const reply = await runJob(store, job).then<WorkerReply, WorkerReply>(
    (failure) => ({ failure }),
    (error) => ({ fatal: { message: messageOf(error), code: codeOf(error) } }),
  );
  parentPort?.postMessage(reply);
});
