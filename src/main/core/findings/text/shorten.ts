import { statementGrammar as grammar } from '../languages/english-grammar.ts';
import { says, withoutFiller } from '../languages/phrases.ts';
import { capitalised, plainText, withoutFolders } from './plain.ts';
import { wordCount } from './words.ts';

const CHARACTERS_PER_WORD = 9;
const LONGEST_SENTENCE = 600;
const FULL_BREAK = / [—–-] |—|; |: |[，；：]/g;
const HASH = '(?=[a-f]{0,39}\\d)(?=\\d{0,39}[a-f])[\\da-f]{7,40}\\b';
const NOISE = new RegExp(`,? (?:as|in|into|at) (?:commit )?${HASH}|:? (?:at )?https?://\\S+`, 'g');
const DEBRIS = new RegExp(`[\`|{}<>=←-↪\\\\?？]|\\*\\*|https?:|\\b${HASH}|[!-~]{45}|(?:/[\\w.-]{1,60}){2}`);
/** Code that is more than a name or a command. A short statement can end before it, but not hold it. */
const EXPRESSION = /: |[;="]|\([^)]/;
const BRACKETED = / [(（][^()（）]{1,200}[)）]|（[^（）]{1,200}）/g;

const isQualified = (text: string) => says.caveat.test(text) || says.negation.test(text);
export const isBalanced = (text: string) =>
  text.split('(').length === text.split(')').length && text.split('"').length % 2 === 1;

/** Whether plain words make a statement, as against a name or a label. */
export function isStatement(text: string): boolean {
  return says.report.test(text) || grammar.finiteVerb.test(text);
}

/**
 * A sentence of Markdown in at most `most` plain words, with no full stop. It gives nothing rather than a fragment,
 * or a statement that has lost its negation or its condition.
 */
export function shortStatement(markdown: string, most: number): string | undefined {
  if (markdown.length > LONGEST_SENTENCE) return undefined;
  const plain = withoutFolders(
    plainText(markdown.replace(/`[^`]+`/g, (code) => (EXPRESSION.test(code) ? '{}' : code))).replace(NOISE, ''),
  )
    .replace(grammar.interjection, '')
    .replace(grammar.signpost, '')
    .replace(BRACKETED, (aside) => (isQualified(aside) ? aside : ''))
    .replace(/[\s.!:。！：]{1,4}$/, '');
  const said = (/^(?:\w+[,!]|OK) /.test(plain) ? withoutFiller(plain) : plain).replace(grammar.speaker, '');
  const text = markdown.includes(`\`${said.slice(0, 3)}`) ? said : capitalised(said);
  const fits = (words: string) =>
    words.length <= most * CHARACTERS_PER_WORD && wordCount(words) <= most && !DEBRIS.test(words) && isBalanced(words);
  const needsSequel = /[:：]\**$/.test(markdown) && (grammar.unfinished.test(text) || grammar.announces.test(text));
  if (!/^[\p{L}\p{N}#."“]/u.test(text)) return undefined;
  return fits(text) && !needsSequel ? text : headOf(text, most * CHARACTERS_PER_WORD, fits);
}

/** The longest opening that stands alone, cut at the strongest kind of joint that gives one. */
function headOf(text: string, reach: number, fits: (head: string) => boolean): string | undefined {
  if (grammar.subordinate.test(text)) return undefined;
  const opening = text.slice(0, reach + 20);
  let terse: string | undefined;
  for (const [strength, joint] of [FULL_BREAK, grammar.detail, grammar.adjunct].entries()) {
    for (const { index } of [...opening.matchAll(joint)].reverse()) {
      const head = text.slice(0, index).replace(/,$/, '');
      if (wordCount(head) < 2 + strength || !fits(head) || grammar.unfinished.test(head) || says.below.test(head))
        continue;
      const clause =
        head
          .split(FULL_BREAK)
          .at(-1)
          ?.split(/, and (?=the |an? )/)
          .at(-1) ?? '';
      const tail = text.slice(index);
      const isWhole = joint === grammar.adjunct ? standsWithoutAdjunct(clause) : isStatement(clause);
      // A new clause has its own negations, but its "but" or "only" can still take back the first.
      const [restOfClause = ''] = tail.split(FULL_BREAK);
      const isSafe =
        !says.caveat.test(tail) && (joint === FULL_BREAK || !(says.negation.test(restOfClause) || isQualified(clause)));
      if (!isWhole || !isSafe) continue;
      if (wordCount(head) > 3) return head;
      terse ??= head;
    }
  }
  return terse;
}

/** "Moved the cart" stands without its "into a module", but "the fix is limited" not without its "to the cart". */
function standsWithoutAdjunct(clause: string): boolean {
  if (
    /\b(?:and|been|was|were|now) (?:fixed|verified|tested|committed|pushed|created|added|updated|removed)$/.test(clause)
  )
    return true;
  if (/(?:ed|ing|ly|\bnow \w+|\bfrom \S+|\bbetween \S+)$/.test(clause)) return false;
  return grammar.deed.test(clause) || /\b(?:now|pass(?:es)?)\b/.test(clause);
}
