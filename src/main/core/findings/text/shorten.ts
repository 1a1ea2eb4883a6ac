import { statementGrammar as grammar } from '../languages/english-grammar.ts';
import { says, withoutFiller } from '../languages/phrases.ts';
import { capitalised, plainText, withoutFolders } from './plain.ts';
import { wordCount } from './words.ts';

const CHARACTERS_PER_WORD = 9;
const LONGEST_SENTENCE = 600;
const FULL_BREAK = / [—–-] |—|; |: |[，；：]/g;
const LAST_CLAUSE = new RegExp(`${FULL_BREAK.source}|, and (?=the |an? )`);
/** Where a sentence can be cut, strongest first, and the fewest words that must stand before the cut. */
const JOINTS = [
  [FULL_BREAK, 2],
  [grammar.newClause, 3],
  [grammar.detail, 3],
  [grammar.adjunct, 4],
] as const;
const HASH = '(?=[a-f]{0,39}\\d)(?=\\d{0,39}[a-f])[\\da-f]{7,40}\\b';
/** A hash or an address, with the words that only lead up to it. */
const NOISE = new RegExp(
  `(?:(?:,| [—–]) (?:and )?\\w+ed|,)? (?:as|in|into|at) (?:commit )?${HASH}|(?:(?<!\\b(?:is|are)):? at|:) https?://\\S*[^\\s.,]`,
  'g',
);
const DEBRIS = new RegExp(`[\`|{}<>=←-↪\\\\?？]|\\*\\*|\\[['"]|[Hh]ttps?:|\\b${HASH}|[!-~]{45}|(?:/[\\w.-]{1,60}){2}`);
/** Code that is more than a name or a command. A short statement can end before it, but not hold it. */
const EXPRESSION = /: |[;="]|\([^)]/;
const BRACKETED = /(?<!\b(?:on|to|of|in|with)) [(（][^()（）]{1,200}[)）]|（[^（）]{1,200}）/g;

const isQualified = (text: string) => says.caveat.test(text) || says.negation.test(text);
/** Without the brackets that take nothing back. */
export const withoutAsides = (text: string): string => text.replace(BRACKETED, (it) => (isQualified(it) ? it : ''));
export const isBalanced = (text: string) =>
  text.split('(').length === text.split(')').length && text.split('"').length % 2 === 1;

/** Free of markup, code, addresses and stray brackets. */
export const isClean = (text: string): boolean => !DEBRIS.test(text) && isBalanced(text);

/** Whether plain words make a statement, as against a name or a label. */
export function isStatement(text: string): boolean {
  return says.report.test(text) || grammar.finiteVerb.test(text);
}

/** The same for whole sentences, where a rarer verb can be told by its place. */
export function isClause(text: string): boolean {
  const own = text.replace(/"[^"]*"/g, 'quotation');
  return isStatement(own) || grammar.otherVerb.test(own);
}

/**
 * A sentence of Markdown in at most `most` plain words, with no full stop. It gives nothing rather than a fragment,
 * or a statement that has lost its negation or its condition.
 */
export function shortStatement(markdown: string, most: number): string | undefined {
  if (markdown.length > LONGEST_SENTENCE) return undefined;
  const whole = withoutFolders(
    plainText(markdown.replace(/`[^`]+`/g, (code) => (EXPRESSION.test(code) ? '{}' : code))).replace(NOISE, ''),
  )
    .replace(grammar.interjection, '')
    .replace(grammar.verdict, '')
    .replace(grammar.signpost, '');
  const plain = withoutAsides(whole).replace(/[\s.!:。！：]{1,4}$/, '');
  const said = (/^(?:\w+[,!]|OK) /.test(plain) ? withoutFiller(plain) : plain).replace(grammar.speaker, '');
  const text = markdown.includes(`\`${said.slice(0, 3)}`) ? said : capitalised(said);
  const fits = (words: string) =>
    words.length <= most * CHARACTERS_PER_WORD && wordCount(words) <= most && isClean(words);
  const needsSequel = /[:：]\**$/.test(markdown) && (grammar.unfinished.test(text) || grammar.announces.test(text));
  if (!/^[\p{L}\p{N}#."“]/u.test(text)) return undefined;
  return fits(text) && !needsSequel ? text : headOf(text, most * CHARACTERS_PER_WORD, fits);
}

/** The longest opening that stands alone, cut at the strongest kind of joint that gives one. */
function headOf(text: string, reach: number, fits: (head: string) => boolean): string | undefined {
  if (grammar.subordinate.test(text)) return undefined;
  const opening = text.slice(0, reach + 20);
  let terse: string | undefined;
  for (const [joint, fewest] of JOINTS) {
    for (const { index } of [...opening.matchAll(joint)].reverse()) {
      const head = text.slice(0, index).replace(/,$/, '');
      if (wordCount(head) < fewest || !fits(head) || grammar.unfinished.test(head) || says.below.test(head)) continue;
      if (!standsWithout(head.split(LAST_CLAUSE).at(-1) ?? '', text.slice(index), joint)) continue;
      if (wordCount(head) > 3) return head;
      terse ??= head;
    }
  }
  return terse;
}

/** Whether a clause is whole, and as true as it was, without the words after it. */
function standsWithout(clause: string, tail: string, joint: RegExp): boolean {
  if (joint === FULL_BREAK || joint === grammar.newClause) {
    const isWhole = isClause(clause) || (/^, (?:and|so) /.test(tail) && grammar.definiteSubject.test(clause));
    // Only in English do we know which caveats reach back over the end of a clause.
    return (
      isWhole &&
      !grammar.retraction.test(tail) &&
      !(grammar.english.test(tail) ? grammar.contrast : says.caveat).test(tail)
    );
  }
  const [restOfClause = ''] = tail.split(FULL_BREAK);
  if (says.caveat.test(tail) || says.negation.test(restOfClause) || isQualified(clause)) return false;
  if (joint === grammar.detail) return isClause(clause);
  // "Moved the cart" stands without its "for now", but "the fix is limited" not without its "to the cart".
  if (
    /\b(?:and|been|was|were|now) (?:fixed|verified|tested|committed|pushed|created|added|updated|removed)$/.test(clause)
  )
    return true;
  if (grammar.awaitsPhrase.test(clause)) return false;
  if (/^ (?:to|into|with|from) /.test(tail) && grammar.changesInto.test(clause) && !/ (?:to|into|with) /.test(clause))
    return false;
  return grammar.deed.test(clause) || (!tail.startsWith(' to ') && /\b(?:now|pass(?:es)?)\b/.test(clause));
}
