import { parentPort, workerData } from 'node:worker_threads';
import { openStore, type Store } from '../store/store.ts';
import { fatalOf } from './fatal.ts';
import type { Job } from './jobs.ts';
import { runJobs } from './run-job.ts';
import type { WorkerReply } from './worker-pool.ts';

// Each thread reads, derives and writes whole sessions, so no events are copied between threads.
let store: Store | undefined;

/** The store is opened here so that a failure to open it is a reply like any other. */
async function run(jobs: Job[]) {
  if (!store) {
    store = openStore(workerData);
    // Every write of another thread empties the page cache, so a large one would only cost memory.
    store.index.pragma('cache_size = -4000');
  }
  return runJobs(store, jobs);
}

parentPort?.on('message', async (jobs: Job[] | null) => {
  if (!jobs) {
    store?.close();
    return parentPort?.close();
  }
  const reply = await run(jobs).then<WorkerReply, WorkerReply>((failures) => ({ failures }), fatalOf);
  parentPort?.postMessage(reply);
});
