import { questionGrammar as grammar } from '../languages/english-grammar.ts';
import { mayAsk, says } from '../languages/phrases.ts';
import { type Block, isTitle } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence } from '../text/sentences.ts';
import type { Asking } from './speech.ts';

const LOOK_BACK = 40;
const MOST_AFTER = 2;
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
  const { asking, rest, blocks, list } = setting;
  const { act, index, sentences } = asking;
  const block = blocks[index] as Block;
  const draft = draftAround(blocks, index);
  if (draft === 'fenced') return false;
  if (act === 'offer' || act === 'request') return block.kind !== 'heading';
  const answer = (rest[0]?.own ?? (isTitle(block) ? blocks[index + 1]?.text : '') ?? '').slice(0, 40);
  if (grammar.selfAnswer.test(answer) || (act === 'bare' && grammar.carriesOn.test(answer))) return false;
  // "Can I export my data?" is a customer's question as often as the agent's.
  if (sentences.some(({ own }) => says.proposal.test(own) && !/^can I\b/i.test(own))) return true;

  const intro = introOf(blocks, index);
  const [{ own }] = sentences;
  const isReported = grammar.reportsQuestion.test(block.kind === 'item' ? intro : own) && !says.addressed.test(intro);
  if (isReported || grammar.usersVoice.test(own)) return false;
  // With nothing to mark where a draft ends, only the message's last words can be the agent's own again.
  if (draft === 'open' && index < blocks.length - 1 && block.kind === 'paragraph' && list.length === 0) return false;
  if (says.draftAhead.test(intro) && (block.kind === 'item' || isTitle(block)) && !says.addressed.test(intro))
    return false;
  if (grammar.numberedQuestion.test(block.text)) return true;
  // A heading with text under it is the title of that text.
  if (block.kind === 'heading' && blocks[index + 1]?.kind === 'paragraph' && !says.questionsAhead.test(intro))
    return false;
  const opensInBold = rest.length > 0 && sentences[0].start === block.start && block.text.startsWith('**');
  const isLabel = isTitle(block) || opensInBold;
  const isAnnounced = says.questionsAhead.test(block.text.slice(0, 30));
  if (opensInBold && act === 'bare' && block.kind === 'paragraph' && !(isAnnounced && own.includes(': '))) return false;
  if (isAnnounced || says.questionsAhead.test(intro)) return true;
  if (act === 'direct') return !isLabel || grammar.secondPerson.test(sentences[0].own);
  return isLeftHanging(setting, isLabel);
}

/**
 * Whether it may be no question for the reader after all. What an agent wants answered it puts plainly or last, so
 * a mere mention of work, or a question that speaks to nobody, is in doubt if much of the message follows it.
 */
export function isDoubtful({ act, index, sentences, options }: Asking, blocks: Block[]): boolean {
  if (act === 'direct') return false;
  const after = blocks.slice(index + options.length + 1);
  if (act === 'bare') {
    const statements = after.filter(({ text, kind }) => kind !== 'item' && !mayAsk(text));
    const intro = introOf(blocks, index);
    const isAnnounced = says.addressed.test(intro) || blocks[index]?.ordinal;
    return grammar.forThought.test(intro) || (statements.length > MOST_AFTER && !isAnnounced);
  }
  if (sentences.every(({ own }) => grammar.onlyWaits.test(own))) return true;
  if (sentences.some(({ own }) => grammar.callsForReply.test(own))) return false;
  return after.length > MOST_AFTER;
}

/** A question that speaks to nobody is the reader's if the message ends without answering it. */
function isLeftHanging({ asking, rest, blocks, list }: Setting, isLabel: boolean): boolean {
  const { index, sentences } = asking;
  const after = blocks.slice(index + list.length + 1);
  if (isLabel) return rest.length === 0 && after.length === 0 && blocks[index]?.kind !== 'heading';
  const isRhetorical = grammar.rhetorical.test(sentences[0].own);
  const answer = rest[0]?.own;
  const isUnanswered =
    answer === undefined || says.advice.test(answer) || grammar.forInstance.test(answer) || /^[(（]/.test(answer);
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

/** What stands after "here is a draft", up to any rule that ends it, is meant for someone else. */
function draftAround(blocks: Block[], index: number): 'fenced' | 'open' | null {
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const leadIn = recent.findLastIndex(
    (block) => (isTitle(block) || block.text.endsWith(':')) && grammar.draft.test(block.text.slice(-LONGEST_INTRO)),
  );
  const isRule = ({ kind }: Block) => kind === 'rule';
  if (leadIn === -1 || recent.slice(leadIn + 2).some(isRule)) return null;
  return blocks.slice(index).some(isRule) ? 'fenced' : 'open';
}
