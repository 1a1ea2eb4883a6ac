import { ACCENT, fold, HUMP, LETTER } from './letters.ts';
import type { Term } from './tokens.ts';

export type Range = [number, number];

const LONGEST_QUERY = 1000;
/** Of one term in one message. More change neither its rank nor what can be shown. */
const MOST_MATCHES = 50;
/** Quotes count only around words: in `name="x"` they are punctuation. The closing one may not be typed yet. */
const TERM = /"([^"]*[^"\s][^"]*)(?:(")(?!\S)|$)|\S+/g;
const INSIDE_WORD = new RegExp(`(?=${LETTER})(?<=[${LETTER}--${ACCENT}]${ACCENT}*)`, 'vy');
const HUMP_HERE = new RegExp(HUMP, 'y');

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return at >= 0 && pattern.test(text);
}

const isInsideWord = (folded: string, at: number) => isAt(INSIDE_WORD, folded, at);

function patternOf(words: readonly string[]): RegExp {
  const literal = (word: string) =>
    Array.from(word, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}${ACCENT}*`).join('');
  // Between two words may stand a comma or Markdown's stars. Beside punctuation, that would take quadratic time.
  const gap = (before: string, after: string) =>
    /[\p{L}\p{N}]$/u.test(before) && /^[\p{L}\p{N}]/u.test(after) ? '[^\\p{L}\\p{N}\\p{M}]+' : '\\s+';
  const source = words.map((word, nth) => (nth ? gap(words[nth - 1] as string, word) : '') + literal(word));
  return new RegExp(source.join(''), 'gu');
}

export interface Query {
  terms: (Term & { pattern: RegExp })[];
  /** Finds all the terms in a row, if there are several. */
  inOrder: RegExp | null;
}

export function parseQuery(typed: string): Query {
  if (typed.length > LONGEST_QUERY) throw new Error(`A search can have up to ${LONGEST_QUERY} characters.`);
  const folded = fold(typed.toWellFormed())
    .replaceAll(ACCENT, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  const terms = Array.from(folded.matchAll(TERM), ([whole, phrase, closed]) => {
    const words = (phrase ?? whole).trim().split(' ');
    return { words, open: !closed, pattern: patternOf(words) };
  });
  return { terms, inOrder: terms.length > 1 ? patternOf(terms.flatMap(({ words }) => words)) : null };
}

export interface Match {
  range: Range;
  /** Which of the query's terms it is. */
  term: number;
  /** It ends where a word ends. */
  whole: boolean;
}

/** Where the terms are in a message, in order, and where they first stand in a row. Null unless all are there. */
export function matchesIn(text: string, { terms, inOrder }: Query): { matches: Match[]; rowAt: number } | null {
  const folded = fold(text);
  const matches: Match[] = [];
  for (const [term, { pattern, open }] of terms.entries()) {
    const before = matches.length;
    pattern.lastIndex = 0;
    for (let found = pattern.exec(folded); found; found = pattern.exec(folded)) {
      const range: Range = [found.index, pattern.lastIndex];
      const whole = !isInsideWord(folded, range[1]);
      const startsWell = !isInsideWord(folded, range[0]) || isAt(HUMP_HERE, text, range[0] - 1);
      if (startsWell && (open || whole) && matches.push({ range, term, whole }) === before + MOST_MATCHES) break;
    }
    if (matches.length === before) return null;
  }
  return { matches: matches.sort((a, b) => a.range[0] - b.range[0]), rowAt: inOrder ? folded.search(inOrder) : -1 };
}

export type Found = NonNullable<ReturnType<typeof matchesIn>>;
