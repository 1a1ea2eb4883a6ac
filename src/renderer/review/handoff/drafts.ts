import { useSyncExternalStore } from 'react';
import type { Handoff } from '../../../shared/handoffs.ts';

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

function draftAt(key: string): Draft | null {
  if (!drafts.has(key)) drafts.set(key, JSON.parse(localStorage.getItem(key) ?? 'null'));
  return drafts.get(key) ?? null;
}

export function useDraft({ session, format }: Handoff) {
  const key = `handoff ${session} ${format}`;
  const draft = useSyncExternalStore(subscribe, () => draftAt(key));
  return {
    draft,
    setDraft(change: (current: Draft | null) => Draft | null) {
      drafts.set(key, change(draftAt(key)));
      if (!drafts.get(key)) localStorage.removeItem(key);
      for (const listener of listeners) listener();
    },
    /** Keeps it when the window closes. That writes it to disk, so it is only for text known to hold no secret. */
    keep: () => draft && localStorage.setItem(key, JSON.stringify(draft)),
  };
}
