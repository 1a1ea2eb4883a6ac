import { SMALL_WORDS } from '../languages/paraphrase.ts';

const LANGUAGE_OF = new Map(
  Object.entries(SMALL_WORDS).flatMap(([language, words]) => words.split(' ').map((word) => [word, language] as const)),
);
const SAMPLE_LENGTH = 4000;
/** A text with this many words and none of the small ones is in a language that has no list. */
const FEWEST_WORDS_TO_TELL = 8;

/** Each pattern matches about one word. Names from code are in Latin letters everywhere, so those count for less. */
const SCRIPTS: [name: string, word: RegExp, weight: number][] = [
  ['latin', /[a-z\u00df-\u024f][a-z\u00df-\u024f]+/g, 0.4],
  ['han', /[\u3040-\u9fff]{1,2}/g, 1],
  ['korean', /[\uac00-\ud7af]+/g, 1],
  ['cyrillic', /[\u0400-\u04ff]+/g, 1],
  ['other script', /[\u0370-\u03ff\u0530-\u1dff]+/g, 1],
];

function likeliest(scores: [string, number][]): string | undefined {
  return scores.filter(([, score]) => score > 0).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The language that most of a text is in. `latin` is a few words that could be of any language in those letters. */
export function languageOf(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const script = likeliest(SCRIPTS.map(([name, word, weight]) => [name, (sample.match(word)?.length ?? 0) * weight]));
  if (script === 'han') return /[\u3040-\u30ff]/.test(sample) ? 'japanese' : 'chinese';
  if (script && script !== 'latin') return script;
  const words = sample.match(/[a-z\u00df-\u024f]+/g) ?? [];
  const byLanguage = Map.groupBy(words, (word) => LANGUAGE_OF.get(word));
  const language = likeliest([...byLanguage].map(([name, found]) => [name ?? '', name ? found.length : 0]));
  return language ?? (words.length >= FEWEST_WORDS_TO_TELL && /[\u00df-\u024f]/.test(sample) ? 'unlisted' : 'latin');
}

export function mayBeSameLanguage(one: string, other: string): boolean {
  const inLatinLetters = (language: string) => language === 'latin' || language in SMALL_WORDS;
  return one === other || ([one, other].includes('latin') && inLatinLetters(one) && inLatinLetters(other));
}
