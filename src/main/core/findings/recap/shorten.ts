import { says, withoutFiller } from '../languages/phrases.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { contentWords, wordCount } from '../text/words.ts';

export const MOST_WORDS = 11;
const MOST_CHARACTERS = 100;

/** Before one of these a statement is whole. What follows may not qualify it. */
const FULL_BREAK = / [—–-] |—|; |: |[，；：]/g;
/** What follows one of these only adds detail, unless it holds a negation or a condition. */
const DETAIL =
  /, (?:and|so|which|with|plus|then|including|\w+ing) | (?:so that|so|because|since|by \w+ing|using|via|instead of|rather than) /g;
const AFTER_A_DEED =
  / (?:to (?:use|make|avoid|prevent|ensure|match|handle|support|keep|allow|reflect|include|check|fix|show)|that|which|with|across|for) /g;
const NOISE = /,? (?:as|in|at) (?:commit )?(?=[a-f]*\d)[\da-f]{7,40}\b|:? (?:at )?https?:\/\/\S+|^(?:[\da-f]{7,40}) /g;
const DEBRIS = /[`|{}<>=→←\\]|\*\*|https?:|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b|\S{45}|(?:\/[\w.-]+){2}|[?？]/;
const FINITE =
  /\b(?:is|are|was|were|has|have|had|does|do|can|\w+n't|(?:it|that|there)'s|\w+ (?:only|just|never|still|already) \w+s)\b/i;
const SUBORDINATE =
  /^(?:if|when|once|unless|after|before|while|since|because|although|though|without|with|for|to|as|in|on)\b/i;
const DEED_FIRST = /^(?:\w+ed|Built|Wrote|Rewrote|Made|Ran) /;

const isQualified = (text: string) => says.caveat.test(text) || says.negation.test(text);
const isBalanced = (text: string) =>
  text.split('(').length === text.split(')').length && text.split('"').length % 2 === 1;

/** Whether plain words make a statement, as against a name or a label. */
export function isStatement(text: string): boolean {
  return says.report.test(text) || FINITE.test(text);
}

function fits(text: string): boolean {
  return wordCount(text) <= MOST_WORDS && text.length <= MOST_CHARACTERS && !DEBRIS.test(text) && isBalanced(text);
}

/** A sentence as a bullet that says no more than it did, or nothing if it cannot be made short and stay true. */
export function bulletFrom(markdown: string): string | undefined {
  const plain = withoutFolders(plainText(markdown).replace(NOISE, ''))
    .replace(
      /^(?:(?:all )?done|fixed|yes|no|yeah|yep|good|great|perfect|excellent|noted|got it|understood|summary|result)(?:[,:!]| [—–-]) /i,
      '',
    )
    .replace(/(\w)\(\)/g, '$1')
    .replace(/ ?[(（][^()（）]{0,200}[)）]/g, (aside) => (isQualified(aside) ? aside : ''))
    .replace(/[\s.!:。！：]{1,4}$/, '');
  const text = capitalised(
    (/^\w+[,!] /.test(plain) ? withoutFiller(plain) : plain).replace(
      /^I(?:'ve| have)? (?:also |now |just |successfully )?(?=\w+ed |built |made |wrote |ran |found )|^(?:Also|Successfully) (?=\w+ed )/,
      '',
    ),
  );
  const bullet = fits(text) ? text : headOf(text);
  return bullet && wordCount(bullet) >= 2 && contentWords(bullet, 2).length > 0 ? bullet : undefined;
}

/** The longest opening of a sentence that stands alone. */
function headOf(text: string): string | undefined {
  if (SUBORDINATE.test(text)) return undefined;
  for (const joint of [FULL_BREAK, DETAIL, ...(DEED_FIRST.test(text) ? [AFTER_A_DEED] : [])]) {
    for (const { index } of [...text.slice(0, MOST_CHARACTERS + 20).matchAll(joint)].reverse()) {
      const [head, tail] = [text.slice(0, index).replace(/,$/, ''), text.slice(index)];
      const isSafe = joint === FULL_BREAK ? !says.caveat.test(tail) : !isQualified(tail) && !says.negation.test(head);
      const lastClause = head.split(FULL_BREAK).at(-1) ?? '';
      if (isSafe && wordCount(head) >= 3 && fits(head) && isStatement(lastClause)) return head;
    }
  }
  return undefined;
}
