import type { Additions } from '../handoffs/compose/material.ts';
import { loadEvents } from '../store/events.ts';
import { hasModelNotes, type ModelNote, modelNotesAt } from '../store/model-words.ts';
import type { Store } from '../store/store.ts';
import { conversationOf } from '../transcripts/conversation.ts';

/** What a model has found in a session for its handoff, latest first. It makes no call. */
export function handoffNotes({ index, state }: Store, ref: number): Additions {
  if (!hasModelNotes(state)) return {};
  const lines = new Map(conversationOf(loadEvents(index, ref)).map(({ key, line }) => [key, line]));
  const notes = modelNotesAt(state, [...lines.keys()]);
  const of = (kind: ModelNote['kind']) =>
    notes
      .filter((note) => note.kind === kind)
      .map(({ key, text, quote }) => ({
        text: text.replace(/\.$/, ''),
        detail: `a model's reading of "${quote}"`,
        line: lines.get(key) ?? 0,
        quote,
      }))
      .sort((a, b) => b.line - a.line);
  return { decisions: of('decision'), edgeCases: of('edge-case') };
}
