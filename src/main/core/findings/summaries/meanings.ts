import { LIGHT_WORDS, SYNONYMS } from '../languages/paraphrase.ts';
import { RULE_FRAMING } from '../languages/rule-phrases.ts';
import { contentWords } from '../text/words.ts';

const MOST_WORDS = 40;
const LONGEST_TEXT = 2000;
const LIGHT_WEIGHT = 0.35;

const STANDS_FOR = new Map(
  SYNONYMS.split('\n').flatMap((line) => contentWords(line).map((stem, _, [first = stem]) => [stem, first] as const)),
);
const LIGHT = new Set(meaningsIn(LIGHT_WORDS));

/** The stems of a text, with one stem for all its synonyms. */
export function meaningsIn(text: string): string[] {
  return contentWords(text).map((stem) => STANDS_FOR.get(stem) ?? stem);
}

/** What someone's words are about: their meanings, less those that only stress them or say how long they hold. */
export function subjectOf(words: string): string[] {
  const unframed = words.slice(0, LONGEST_TEXT).replace(/\p{L}+/gu, (word) => (RULE_FRAMING.test(word) ? '' : word));
  return [...new Set(meaningsIn(unframed))].slice(0, MOST_WORDS);
}

export function weightOf(meanings: readonly string[]): number {
  return meanings.reduce((sum, meaning) => sum + (LIGHT.has(meaning) ? LIGHT_WEIGHT : 1), 0);
}
