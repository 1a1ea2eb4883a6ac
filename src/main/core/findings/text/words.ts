import { stopWords } from '../languages/phrases.ts';

const WORD =
  /[a-z\d\u00c0-\u024f\u0370-\u1fff\uac00-\ud7af]+(?:['’]t\b)?|[\u30a1-\u30fc][\u30a1-\u30fc]+|[\u3400-\u9fff]+/g;
const UNSPACED = /[\u3040-\u9fff]/g;
const ENDINGS = [
  'ations',
  'ation',
  'ions',
  'ion',
  'ings',
  'ing',
  'ments',
  'ment',
  'ies',
  'ied',
  'ed',
  'es',
  'ly',
  's',
  'e',
  'y',
];
const ENDINGS_BY_LAST_LETTER = Map.groupBy(ENDINGS, (ending) => ending.charCodeAt(ending.length - 1));

/** Enough that "commits" meets "committed", and "deletion" meets "delete". Other languages meet by their openings. */
export function stemOf(word: string): string {
  const first = word.charCodeAt(0);
  if (first >= 0xac00) return word.slice(0, 2);
  if (first >= 0x3040 || word.length < 4) return word;
  if (first > 0x7f) return word.slice(0, 5);
  const ending = ENDINGS_BY_LAST_LETTER.get(word.charCodeAt(word.length - 1))?.find(
    (it) => word.length - it.length >= 3 && word.endsWith(it),
  );
  const length = word.length - (ending?.length ?? 0);
  const isDoubled = length > 3 && word.charCodeAt(length - 1) === word.charCodeAt(length - 2);
  return word.slice(0, Math.min(6, isDoubled ? length - 1 : length));
}

/** The distinct stems of the words that say what a text is about, in order. Chinese characters count in pairs. */
export function contentWords(text: string, most = Number.POSITIVE_INFINITY): string[] {
  const stems = new Set<string>();
  for (const word of text.toLowerCase().match(WORD) ?? []) {
    if (stems.size >= most) break;
    const first = word.charCodeAt(0);
    if (first >= 0x3400 && first <= 0x9fff) {
      for (let at = 0; at < word.length - 1 && stems.size < most; at += 1) {
        const pair = word.slice(at, at + 2);
        if (!stopWords.has(pair)) stems.add(pair);
      }
    } else if ((word.length > 1 || first <= 0x39) && !stopWords.has(word) && !isNegatedVerb(word)) {
      stems.add(stemOf(word));
    }
  }
  return [...stems];
}

/** A candidate keeps its stems joined by spaces, to store them small. */
export const wordList = (words: string) => (words ? words.split(' ') : []);

function isNegatedVerb(word: string): boolean {
  const mark = word[word.length - 2];
  return mark === "'" || mark === '’';
}

export function sharedCount(words: readonly string[], others: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of words) if (others.has(word)) shared += 1;
  return shared;
}

/** The share of the shorter list that is also in the longer, from 0 to 1. */
export function overlap(words: readonly string[], others: ReadonlySet<string>): number {
  return sharedCount(words, others) / Math.max(1, Math.min(words.length, others.size));
}

/** Length as a reader feels it: three characters of Chinese or Japanese count as a word. */
export function wordCount(text: string): number {
  const unspaced = text.match(UNSPACED)?.length ?? 0;
  let spaced = 1;
  for (let at = text.indexOf(' '); at !== -1; at = text.indexOf(' ', at + 1)) spaced += 1;
  return spaced + Math.floor(unspaced / 3);
}

/** At most `most` words, with an ellipsis where more followed. */
export function clipWords(text: string, most: number): string {
  if (wordCount(text) <= most && text.length <= most * 12) return text;
  const words = text
    .slice(0, most * 12)
    .split(' ')
    .slice(0, most);
  while (words.length > 3 && stopWords.has(words.at(-1) ?? '')) words.pop();
  let clipped = words.join(' ');
  while (clipped && wordCount(clipped) > most) clipped = clipped.slice(0, -1);
  return `${clipped.replace(/[\s,;:—–(\ud800-\udbff-]+$/, '')}…`;
}
