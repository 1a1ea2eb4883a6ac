import { codeOf, reasonOf } from '../errors.ts';
import type { Store } from '../store/store.ts';
import { indexSession } from './index-session.ts';
import type { Job } from './jobs.ts';

/** Why a file could not be read. `lasting` means that trying again is pointless until the file changes. */
export type JobFailure = { reason: string; lasting: boolean } | null;

/** A fault of one file is a value. A fault of the store would hit every file, so it is thrown. */
export async function runJob(store: Store, job: Job): Promise<JobFailure> {
  try {
    await indexSession(store, job);
    return null;
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_')) throw error;
    return { reason: reasonOf(error), lasting: !(error as NodeJS.ErrnoException).syscall };
  }
}
