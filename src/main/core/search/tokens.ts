/**
 * The index knows only which tokens a message has: not where, nor how often. That keeps it small, and enough to
 * rule out most messages; `query.ts` checks the rest against their text.
 * A message leaves the index by naming its tokens again, so a change here needs a migration that rebuilds it.
 */

import type { Speaker } from '../../../shared/search.ts';
import { ACCENT, fold, HUMP, LETTER } from './letters.ts';

const NOT_ASCII = /[^\0-\x7f]+/g;
const NOT_LETTER = new RegExp(`[^${LETTER}]`, 'gv');
const TOKEN = /[a-z\d\x80-\uffff]+/g;
const PUNCTUATION = /[!-/:-@[-`{-~]/g;
const HUMPS = new RegExp(HUMP, 'g');
/** A longer run is a key or an encoded file, whose humps mean nothing. */
const REST_OF_IDENTIFIER = /[a-z\d]{1,48}(?![a-z\d])/y;

/** FTS5's `ascii` tokenizer splits only at ASCII, so each other character that is no letter gets spaces around it. */
const spaced = (folded: string) =>
  folded.replace(NOT_ASCII, (run) => run.replaceAll(ACCENT, '').replace(NOT_LETTER, ' $& '));

/** No text gives such a token, because `§` is no letter. */
const special = (name: string | number) => `§${name}`;

/** A token for each punctuation mark and each pair that ends in one, which the tokenizer would drop: `=>`, `c+`. */
function punctuationOf(text: string): string[] {
  const codes = new Set<number>();
  while (PUNCTUATION.test(text)) {
    const [before, mark] = [text.charCodeAt(PUNCTUATION.lastIndex - 2), text.charCodeAt(PUNCTUATION.lastIndex - 1)];
    codes.add(mark);
    if (before > 32 && before < 128) codes.add(before * 128 + mark);
  }
  return Array.from(codes, special);
}

/** What the index is given for a message. `maxRetryLimit` is also there as `retrylimit` and `limit`. */
export function tokensOf(text: string, speaker: Speaker): string {
  const folded = fold(text);
  const words = spaced(folded);
  const extra = new Set(punctuationOf(words));
  for (const { index } of text.matchAll(HUMPS)) {
    REST_OF_IDENTIFIER.lastIndex = index + 1;
    extra.add(REST_OF_IDENTIFIER.exec(folded)?.[0] ?? '');
  }
  return [words, ...extra, special(speaker)].join(' ');
}

/** Folded words to look for. The last word of an `open` term may go on. */
export interface Term {
  words: string[];
  open: boolean;
}

/** More would narrow nothing further. */
const MOST_TOKENS = 32;

/** An FTS5 expression. A token has no ASCII but letters and digits, so none can end its quotes. */
export function expressionOf(terms: readonly Term[], speaker?: Speaker): string {
  const quoted = (token: string) => `"${token}"`;
  const needed = terms.flatMap(({ words, open }) => {
    const text = spaced(words.join(' '));
    const tokens = Array.from(text.matchAll(TOKEN), ({ 0: token, index }) =>
      open && index + token.length === text.length ? `${quoted(token)}*` : quoted(token),
    );
    return [...tokens, ...punctuationOf(text).map(quoted)];
  });
  return [...[...new Set(needed)].slice(0, MOST_TOKENS), ...(speaker ? [quoted(special(speaker))] : [])].join(' AND ');
}
