import { MAY_ASK, says } from '../languages/phrases.ts';
import { actOf, endsAsLeadIn } from '../questions/speech.ts';
import { type Block, blocksOf, isProse, isTitle } from '../text/blocks.ts';
import { type Sentence, sentencesOf } from '../text/sentences.ts';
import { wordCount } from '../text/words.ts';
import { bulletFrom, isStatement } from './shorten.ts';

const READ_LENGTH = 4000;
const LONGEST_SENTENCE = 500;
/** Words that lean on a sentence which the recap may not hold, or that only manage the talk. */
const DEPENDENT =
  /^(?:it|its|this|that|these|those|they|both|each|so|but|and|or|then|otherwise|here|there|same|which|now I|I (?:see|have (?:a|the|all|enough|everything)|understand|apologi[sz]e|think)|you(?:'re| are) (?:absolutely )?right|good (?:catch|call|question|point)|sorry|got it|thanks|all (?:done|set|good|clean)$|what|how|why|(?:key |files? )?(?:changes|modified|changed)(?: made)?$)\b/i;
const DEED =
  /^(?:I(?:'ve| have)? )?(?:also |now |just |successfully )?(?:[a-z]{2,}ed|built|wrote|rewrote|made|ran|split|kept|left)\b/i;
const STATE =
  /\b(?:now|no longer|pass(?:es|ed|ing)?|fail(?:s|ed|ing)?|clean|green|(?:is|are|was|were|been) (?:all |both |also |not |still )?(?:\w+ed|gone|done|in\b(?! \w)))\b|[^\0-\u024f\u2000-\u2bff]/i;

/** What a final message says was done or found, as bullets in its own order. */
export function* bulletsTold(message: string, didWork: boolean): Generator<string> {
  const blocks = blocksOf(message.slice(0, READ_LENGTH)).slice(0, message.length > READ_LENGTH ? -1 : undefined);
  let [isAhead, isOpening] = [false, true];

  for (const block of blocks) {
    if (!isProse(block) && block.kind !== 'heading') continue;
    if (block.kind !== 'item' && isTitle(block)) {
      isAhead = looksAhead(block.text);
      if (!isOpening || isAhead) continue;
    }
    if (block.indent > 1 || (isAhead && block.kind === 'item')) continue;
    const sentences = sentencesOf(block);
    for (const [at, sentence] of sentences.entries()) {
      // The opening says how things came out. Further down, most is explanation, and only reports count.
      const isLead = isOpening && block.kind === 'paragraph';
      if (!isLead && !didWork && at > 0) break;
      const bullet = isTold(sentence) && bulletOf(sentence, block, isLead, didWork);
      if (!bullet || DEPENDENT.test(bullet)) continue;
      yield bullet;
      if (!isLead && block.kind === 'item') break;
    }
    if (block.kind === 'paragraph') {
      const last = sentences.at(-1);
      if (last && endsAsLeadIn(last)) isAhead = looksAhead(last.own) || !!actOf(last);
      if (block.text.length > 25) isOpening = false;
    }
  }
}

function looksAhead(title: string): boolean {
  const text = title.slice(0, LONGEST_SENTENCE);
  return says.future.test(text) || says.questionsAhead.test(text) || says.draftAhead.test(text);
}

function isTold(sentence: Sentence): boolean {
  if (sentence.text.length > LONGEST_SENTENCE) return false;
  const code = sentence.own.split('▪').length - 1;
  return code <= 3 && !(MAY_ASK.test(sentence.own) && actOf(sentence));
}

function bulletOf(sentence: Sentence, block: Block, isLead: boolean, didWork: boolean): string | undefined {
  const reports = (text: string) => DEED.test(text) || STATE.test(text);
  const labelled = /^\*\*([^*]{1,100})\*\*(?: \([^()]{0,80}\))?(?::| [—–-]|(?<=:\*\*)) (.+)/.exec(sentence.text);
  const [, label = '', rest = ''] = labelled ?? [];
  if (!isLead && didWork && ![sentence.own, rest].some(reports)) return undefined;
  if (!isLead && !didWork && block.kind === 'item') return undefined;

  const wordings = labelled
    ? [`${label.replace(/:$/, '')}: ${rest}`, ...(DEED.test(rest) ? [rest] : [])]
    : [sentence.text];
  for (const wording of wordings) {
    const bullet = bulletFrom(wording);
    if (!bullet) continue;
    const isWhole =
      !endsAsLeadIn(sentence) ||
      (DEED.test(bullet) && !/\b(?:following|with|by|to|these|(?:two|three|four|\d+) things)\b/.test(bullet));
    if (!isWhole) continue;
    if (
      isLead &&
      block.kind === 'paragraph' &&
      !/^(?:I'll|I will|Let me|Let's)\b/.test(bullet) &&
      (isStatement(bullet) || wordCount(bullet) >= 3)
    )
      return bullet;
    if (says.future.test(bullet) || wordCount(bullet) < 3) continue;
    if (didWork ? reports(bullet) || reports(bullet.replace(/^[^:]*: /, '')) : isStatement(bullet)) return bullet;
  }
  return undefined;
}
