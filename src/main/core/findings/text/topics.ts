import { commonWords, vagueWords } from '../languages/phrases.ts';
import { contentWords, stemOf } from './words.ts';

const VAGUE = new Set(vagueWords.map(stemOf));
const COMMON = new Set(commonWords.map(stemOf));
const HUMP = /[a-z]{3}(?=[A-Z][a-z]{2})/g;

/** The stems that name particular work. */
export function particulars(text: string, most?: number): string[] {
  return contentWords(text, most).filter((word) => !VAGUE.has(word));
}

/** The stems by which two texts can be told to be about the same thing. */
export function topicWords(text: string, most?: number): string[] {
  // People say "lazy loading" of `lazyLoading`.
  return contentWords(text.replace(HUMP, '$& '), most).filter((word) => !COMMON.has(word));
}
