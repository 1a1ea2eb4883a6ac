import { codeOf, reasonOf } from '../errors.ts';
import type { Store } from '../store/store.ts';
import { prepareUpdate, type Update } from './index-session.ts';
import type { Job } from './jobs.ts';
import { saveUpdates } from './save-updates.ts';

/** Why a file could not be read. `lasting` means that trying again is pointless until the file changes. */
export type JobFailure = { reason: string; lasting: boolean } | null;

/**
 * Brings sessions up to date in one write, in any process and beside any other writer. A fault of one file is a value,
 * in its job's place. A fault of the store would hit every file, so it is thrown.
 */
export async function runJobs(store: Store, jobs: readonly Job[]): Promise<JobFailure[]> {
  const failures = new Map<Job, JobFailure>();
  for (let waiting = jobs; waiting.length > 0; ) {
    const updates: Update[] = [];
    for (const job of waiting) {
      try {
        const update = await prepareUpdate(store, job);
        if (update) updates.push(update);
      } catch (error) {
        if (codeOf(error).startsWith('SQLITE_')) throw error;
        failures.set(job, { reason: reasonOf(error), lasting: !(error as NodeJS.ErrnoException).syscall });
      }
    }
    waiting = updates.length > 0 ? saveUpdates(store, updates) : [];
  }
  return jobs.map((job) => failures.get(job) ?? null);
}
