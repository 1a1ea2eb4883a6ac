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
const IS_PUNCTUATION = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[!-/:-@[-`{-~]/.test(String.fromCharCode(code))),
);
const HUMPS = new RegExp(HUMP, 'g');
/** A longer run is a key or an encoded file, whose humps mean nothing. */
const REST_OF_IDENTIFIER = /[a-z\d]{1,48}(?![a-z\d])/y;

/** FTS5's `ascii` tokenizer splits only at ASCII, so each other character that is no letter gets spaces around it. */
const spaced = (folded: string) =>
  folded.replace(NOT_ASCII, (run) => run.replaceAll(ACCENT, '').replace(NOT_LETTER, ' $& '));

/** No text gives such a token, because `§` is no letter. */
const special = (name: string | number) => `§${name}`;

/** By the code of a mark or a pair. A set for each message costs three times as much. */
const lastSeenIn = new Uint32Array(128 * 128);
const tokenOfCode = new Array<string>(128 * 128);
let reading = 0;

/** A token for each punctuation mark and each pair that ends in one, which the tokenizer would drop: `=>`, `c+`. */
function punctuationOf(text: string): string[] {
  const tokens: string[] = [];
  reading += 1;
  const add = (code: number) => {
    if (lastSeenIn[code] === reading) return;
    lastSeenIn[code] = reading;
    tokenOfCode[code] ??= special(code);
    tokens.push(tokenOfCode[code]);
  };
  for (let at = 0, before = 0; at < text.length; at += 1) {
    const mark = text.charCodeAt(at);
    if (mark < 128 && IS_PUNCTUATION[mark]) {
      add(mark);
      if (before > 32 && before < 128) add(before * 128 + mark);
    }
    before = mark;
  }
  return tokens;
}

/** What the index is given for a message. `maxRetryLimit` is also there as `retrylimit` and `limit`. */
export function tokensOf(text: string, speaker: Speaker): string {
  const folded = fold(text);
  const words = spaced(folded);
  const tokens = punctuationOf(words);
  while (HUMPS.test(text)) {
    REST_OF_IDENTIFIER.lastIndex = HUMPS.lastIndex;
    tokens.push(REST_OF_IDENTIFIER.exec(folded)?.[0] ?? '');
  }
  tokens.push(words, special(speaker));
  return tokens.join(' ');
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
