import type { Marked } from '../findings/finder.ts';
import { PASTE_END, PASTE_START } from '../transcripts/events.ts';

/** Where the person said some words, and the words as the transcript has them. */
export interface Saying {
  key: string;
  start: number;
  end: number;
  line: number;
  at: number;
  quote: string;
}

/** Scripts that put spaces between words, where half a word is not a quotation. */
const IN_A_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]{2}$/u;

const replaceMarks = (text: string, by: (mark: string) => string) =>
  text.replaceAll(PASTE_START, by).replaceAll(PASTE_END, by);
const blankMarks = (text: string) => replaceMarks(text, (mark) => ' '.repeat(mark.length));
const squeeze = (text: string) => text.replace(/\s+/g, '');

/** Where the character that is `nth` of those that are not white space stands. */
function offsetOf(text: string, nth: number): number {
  let passed = 0;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (nth < passed + word.length) return index + nth - passed;
    passed += word.length;
  }
  return text.length;
}

/** Enough to get past a short quote's hits inside longer words, without a long message making it slow. */
const TRIES_PER_MESSAGE = 20;

/** Looks words up in the person's messages, or those of `kinds`, at most once in each. Only white space may differ. */
export function sayingsIn(
  events: readonly Marked[],
  kinds: Marked['kind'][] = ['person'],
): (quote: string) => Saying[] {
  const messages = events.flatMap((event) => {
    if (!kinds.includes(event.kind)) return [];
    const text = blankMarks(event.text);
    return [{ event, text, squeezed: squeeze(text) }];
  });

  const lookUp = (quote: string) => {
    const wanted = squeeze(blankMarks(quote));
    if (!wanted) return [];
    return messages.flatMap(({ event, text, squeezed }) => {
      const cutsWord = (at: number) => at > 0 && IN_A_WORD.test(text.slice(at - 1, at + 1));
      let at = squeezed.indexOf(wanted);
      for (let tries = 0; at !== -1 && tries < TRIES_PER_MESSAGE; tries += 1, at = squeezed.indexOf(wanted, at + 1)) {
        const [start, end] = [offsetOf(text, at), offsetOf(text, at + wanted.length - 1) + 1];
        if (cutsWord(start) || cutsWord(end)) continue;
        const words = replaceMarks(event.text.slice(start, end), () => '');
        const line = (event.kind === 'person' && event.typedAtLine) || event.line;
        return [{ key: event.key, start, end, line, at: event.at, quote: words }];
      }
      return [];
    });
  };
  // The same accented letter has two encodings, and saving a file can change which.
  return (quote) => [...new Set([quote, quote.normalize('NFC'), quote.normalize('NFD')])].flatMap(lookUp);
}
