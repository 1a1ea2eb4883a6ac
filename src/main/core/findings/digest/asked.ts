import { PASTE_START } from '../../transcripts/events.ts';
import type { Marked } from '../finder.ts';
import { type Move, type Wish, wordsOf } from '../requests/candidates.ts';
import { ownSentences } from '../text/own-words.ts';
import { brief, type Note, noteAt } from './note.ts';

const READ_LENGTH = 1500;
const LEAST_WORDS = 3;

export const wishesIn = (event: Marked): Wish[] =>
  ((event.found?.request ?? []) as (Wish | Move)[]).filter((found) => 'type' in found);

/** The opening of a message without what was pasted into it. Sentences that were apart are joined by an ellipsis. */
export function ownOpening({ text }: Marked): string {
  const sentences = ownSentences(text.slice(0, READ_LENGTH));
  const parts = sentences.map(({ start, end }, nth) => {
    const gap = text.slice(sentences[nth - 1]?.end ?? 0, start);
    return (gap.length > 12 || gap.includes(PASTE_START) ? ' … ' : gap) + text.slice(start, end);
  });
  return parts.join('').trim();
}

/** Asks for work and names it, unlike "yes", "commit this" or a question. */
export const setsWork = (event: Marked): boolean =>
  event.kind === 'carried-plan' ||
  (event.kind === 'person' &&
    (event.via === 'prompt' || event.via === 'command') &&
    wishesIn(event).some(
      (wish) =>
        wish.type !== 'question' && wordsOf(wish).length >= LEAST_WORDS + Number(!!wish.deeds || !!wish.implied),
    ));

/** What a prompt asks for, in the person's words; for a plan, its heading. */
export function askedIn(event: Marked, length: number): Note {
  const words = event.kind !== 'person' ? /[^\s#].*/.exec(event.text)?.[0] : ownOpening(event);
  return noteAt(event, brief(words || event.text, length));
}
