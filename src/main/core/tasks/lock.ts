import { statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, reasonOf } from '../errors.ts';

/** A lock that has not been refreshed for this long was left by a writer that is gone. */
const STALE_MS = 5000;
const RETRIES = { retries: 1200, minTimeout: 10, maxTimeout: 50, randomize: true };

/** A lock from before the clock was set back would not go stale until the clock had caught up with it. */
function dateNoLaterThanNow(path: string): void {
  try {
    if (statSync(path).mtimeMs > Date.now() + STALE_MS) utimesSync(path, new Date(), new Date());
  } catch {
    // It has been released meanwhile.
  }
}

/** Runs a change while no other writer of ours, in any process, runs one. */
export async function locked<T>(root: string, change: () => Promise<T>): Promise<T> {
  const { lock } = await import('proper-lockfile');
  // A refused lock fails at once: only one that is held is worth waiting for.
  async function take(name: string) {
    const path = join(root, name);
    // A change that is under way is safer finished than dropped, so losing the lock is not fatal.
    const options = { lockfilePath: path, realpath: false, stale: STALE_MS, update: 1000, onCompromised() {} };
    const release = await lock(path, options)
      .catch((error) => {
        if (codeOf(error) !== 'ELOCKED') throw error;
        dateNoLaterThanNow(path);
        return lock(path, { ...options, retries: RETRIES });
      })
      .catch((error) => Promise.reject(new Error(`Cannot change the tasks in ${root}: ${reasonOf(error)}.`)));
    return () => release().catch(() => {});
  }
  // Two writers that both found a lock stale would both take it over, so they queue for the right to try.
  const leaveQueue = await take('.queue.lock');
  const release = await take('.lock').finally(leaveQueue);
  return change().finally(release);
}
