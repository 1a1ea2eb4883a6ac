import { questionGrammar as grammar } from '../languages/english-grammar.ts';
import { mayAsk, says } from '../languages/phrases.ts';
import { type Block, isTitle } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence } from '../text/sentences.ts';
import type { Asking } from './speech.ts';

const LOOK_BACK = 40;
const LONGEST_INTRO = 120;

interface Setting {
  asking: Asking;
  /** What follows it in its block. */
  rest: Sentence[];
  blocks: Block[];
  /** The list under its block. */
  list: Block[];
}

/** Rules out headings, drafts, checklists and questions that the agent goes on to answer. */
export function isForReader(setting: Setting): boolean {
  const { asking, rest, blocks } = setting;
  const { act, index, sentences } = asking;
  const block = blocks[index] as Block;
  if (isDrafted(blocks, index)) return false;
  if (act === 'offer' || act === 'request') return block.kind !== 'heading';
  if (grammar.selfAnswer.test(rest[0]?.own ?? '')) return false;
  if (sentences.some(({ own }) => says.proposal.test(own))) return true;

  const intro = introOf(blocks, index);
  if (block.kind === 'item' && says.draftAhead.test(intro) && !says.addressed.test(intro)) return false;
  if (says.questionsAhead.test(intro) || says.questionsAhead.test(block.text.slice(0, 30))) return true;
  const isLabel =
    isTitle(block) || (rest.length > 0 && sentences[0].start === block.start && block.text.startsWith('**'));
  if (act === 'direct') return !isLabel || grammar.secondPerson.test(sentences[0].own);
  return isLeftHanging(setting, isLabel);
}

/** A question that speaks to nobody is the reader's if the message ends without answering it. */
function isLeftHanging({ asking, rest, blocks, list }: Setting, isLabel: boolean): boolean {
  const { index, sentences } = asking;
  const after = blocks.slice(index + list.length + 1);
  if (isLabel) return rest.length === 0 && after.length === 0 && blocks[index]?.kind !== 'heading';
  const isRhetorical = grammar.rhetorical.test(sentences[0].own);
  const answer = rest[0]?.own;
  const isUnanswered = answer === undefined || says.advice.test(answer) || /^[(（]/.test(answer);
  if (!isUnanswered) return after.length === 0 && rest.length <= 2 && !isRhetorical;
  if (after.length === 1 && !isRhetorical) return !grammar.selfAnswer.test(after[0]?.text.slice(0, 30) ?? '');
  return (
    after.length <= 6 &&
    after.every(({ text }, at) => mayAsk(text) || says.advice.test(text) || (at > 0 && at === after.length - 1))
  );
}

/** The heading or lead-in that a block stands under. For a numbered one, that is what stands before number one. */
function introOf(blocks: Block[], index: number): string {
  const from = Math.max(0, index - LOOK_BACK);
  const recent = blocks.slice(from, index + 1);
  const own = blocks[index] as Block;
  const first = own.ordinal ? recent.findLastIndex(({ ordinal, kind }) => ordinal === '1' && kind === own.kind) : -1;
  const intro = recent
    .slice(0, first)
    .findLast(
      ({ kind, indent, ordinal, text }) =>
        kind !== 'item' && kind !== 'rule' && !indent && !ordinal && !endsAsQuestion(text),
    );
  return intro && (own.kind === 'item' || intro.text.length < LONGEST_INTRO) ? intro.text.slice(-LONGEST_INTRO) : '';
}

/** Text set off between two rules after "here is a draft" is meant for someone else. */
function isDrafted(blocks: Block[], index: number): boolean {
  const opening = blocks.findLastIndex(({ kind }, at) => kind === 'rule' && at < index);
  const leadIn = blocks[opening - 1]?.text.slice(-LONGEST_INTRO) ?? '';
  const rulesBefore = () => blocks.filter(({ kind }, at) => kind === 'rule' && at < opening).length;
  const isClosed = () => blocks.some(({ kind }, at) => kind === 'rule' && at > index);
  return leadIn.endsWith(':') && says.draftAhead.test(leadIn) && rulesBefore() % 2 === 0 && isClosed();
}
