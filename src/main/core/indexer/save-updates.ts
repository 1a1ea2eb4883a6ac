import { whyOffLimits } from '../privacy/off-limits.ts';
import { removeFromIndex } from '../privacy/scrub.ts';
import { saveCompactions } from '../store/compactions.ts';
import { writing } from '../store/database.ts';
import { saveDigest } from '../store/digests.ts';
import { type EventChanges, saveEvents } from '../store/events.ts';
import { saveItems } from '../store/items.ts';
import { saveWork } from '../store/later-work.ts';
import { leaveOut } from '../store/left-out.ts';
import { revisionOf, saveSession } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import type { Update } from './index-session.ts';
import type { Job } from './jobs.ts';

/** Commits events, items and offsets together. Returns the jobs to do again, because another writer came first. */
export function saveUpdates({ index, state }: Store, updates: readonly Update[]): Job[] {
  const overtaken: Job[] = [];
  const refused = new Map<string, NonNullable<ReturnType<typeof whyOffLimits>>>();

  writing(index, () => {
    const saved = new Map<number, EventChanges>();
    for (const { job, stored, session, items, work, compactions, digest, changes } of updates) {
      if (revisionOf(index, job.session) !== stored?.revision) {
        overtaken.push(job);
        continue;
      }
      // Asked under the lock, so that a session cannot be stored just after it was forgotten.
      const reason = whyOffLimits(state, session);
      if (reason) {
        // Its first rows may have been read before any said where it runs.
        if (stored && !stored.folder) removeFromIndex(index, stored);
        refused.set(job.session, reason);
        continue;
      }
      const ref = saveSession(index, session);
      saveCompactions(index, ref, compactions);
      saveDigest(index, ref, digest);
      saveWork(index, ref, work, saveItems(index, ref, items));
      saved.set(ref, changes);
    }
    // Last, because each session's statements above would make the search index write out a segment.
    for (const [ref, changes] of saved) saveEvents(index, ref, changes);
  });
  for (const [session, reason] of refused) leaveOut(state, session, reason);
  return overtaken;
}
