import { useEffect, useSyncExternalStore } from 'react';
import type { Handoff } from '../../../shared/handoffs.ts';
import { call } from '../../common/ask.ts';

interface Draft {
  text: string;
  /** The handoff that the edit started from. */
  base: Handoff;
  /** The version of the file that this draft was last saved as. */
  savedAs?: string;
}

/** They outlive the view, so that neither a look elsewhere nor a change in the session loses an edit. */
const drafts = new Map<string, Draft | null>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const draftAt = (key: string): Draft | null => drafts.get(key) ?? null;

function show(key: string, draft: Draft | null): void {
  drafts.set(key, draft);
  for (const listener of listeners) listener();
}

/** The draft on screen still stands if the store cannot be reached. */
const ignore = () => {};

export function useDraft({ session, format }: Handoff) {
  const key = `handoff ${session} ${format}`;
  const draft = useSyncExternalStore(subscribe, () => draftAt(key));
  const store = (kept: Draft | null) =>
    void call('drafts.keep', { session, format, draft: kept && JSON.stringify(kept) }).catch(ignore);
  useEffect(() => {
    call('drafts.get', { session, format }).then((kept) => {
      if (kept && !drafts.has(key)) show(key, JSON.parse(kept));
    }, ignore);
  }, [key, session, format]);
  return {
    draft,
    setDraft(change: (current: Draft | null) => Draft | null) {
      show(key, change(draftAt(key)));
      if (!draftAt(key)) store(null);
    },
    /** Keeps it when the window closes. That writes it to disk, so it is only for text known to hold no secret. */
    keep: () => draft && store(draft),
  };
}
