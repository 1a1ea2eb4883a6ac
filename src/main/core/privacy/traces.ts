import { type Db, sql } from '../store/database.ts';
import { loadDecisions } from '../store/decisions.ts';
import { saveDraft } from '../store/handoff-drafts.ts';
import type { StoredItem } from '../store/items.ts';
import { withModelWords } from '../store/model-words.ts';

/** Words by which an item is known in another session's handoff. `isDecided`: it was approved or pinned, or may have been. */
export interface Trace {
  id: string;
  words: string;
  /** Where they are too few to be only the item's: the same as whole phrases. */
  phrases?: string;
  isDecided: boolean;
}

/** A handoff can cut a text short. */
const OPENING_LENGTH = 40;
/** Fewer letters, such as "Commit", stand in the person's own sentences too. */
const TELLING_LENGTH = 20;
const PHRASE_END = /[:;.?!()“”"\n—。？]/;
const GAP = '[forgotten]';

/** A handoff also changes spaces and signs. */
const lettersOf = (text: string) => text.replace(/[^\p{L}\p{N}]+/gu, '');

const phrasesOf = (text: string) => `|${text.split(PHRASE_END).map(lettersOf).filter(Boolean).join('|')}|`;

/** Every wording of these copies: ours, a model's and the person's. */
export function tracesOf(state: Db, copies: readonly StoredItem[], decided: ReadonlySet<string>): Trace[] {
  const decisions = loadDecisions(state);
  return copies.flatMap((item) => {
    const { id, quote, title, leadUp } = item;
    return [quote, title, leadUp, withModelWords(state, item).title, decisions.get(id)?.title].flatMap((text) => {
      const words = lettersOf(text ?? '').slice(0, OPENING_LENGTH);
      if (!text || !words) return [];
      return {
        id,
        words,
        isDecided: decided.has(id),
        ...(words.length < TELLING_LENGTH && { phrases: phrasesOf(text) }),
      };
    });
  });
}

export function holdsAny(text: string, traces: readonly Trace[]): boolean {
  const letters = lettersOf(text);
  return traces.some(
    ({ words, phrases }) => letters.includes(words) && (!phrases || phrasesOf(text).includes(phrases)),
  );
}

/** A draft is the person's own work, so it loses only the lines that hold an item which can have come into it. */
export function clearDrafts(state: Db, traces: readonly Trace[]): void {
  const drafts = sql<{ session: string; format: string; draft: string }>(
    state,
    'SELECT * FROM handoffDrafts WHERE json_valid(draft)',
  ).all();
  for (const { draft, ...which } of drafts) {
    const brought = traces.filter(({ id, isDecided }) => isDecided || draft.includes(id));
    const clear = (text: string) => text.replace(/.+/g, (line) => (holdsAny(line, brought) ? GAP : line));
    const cleared = JSON.parse(draft, (_key, value) => (typeof value === 'string' ? clear(value) : value));
    saveDraft(state, which, JSON.stringify(cleared));
  }
}
