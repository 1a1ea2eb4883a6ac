import { MAY_ASK, opensWith, says, withoutFiller } from '../languages/phrases.ts';
import { type Block, blocksOf, isProse, isTitle, listUnder } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { contentWords } from '../text/words.ts';
import { type Act, actOf, endsAsLeadIn, isCourtesy, particulars } from './speech.ts';

/** One separately answerable question, which may take several sentences. */
export interface Asking {
  act: Act;
  sentences: [Sentence, ...Sentence[]];
  /** Where it starts among the message's blocks. */
  index: number;
  options: Block[];
}

const MOST_BLOCKS = 400;
const LONGEST_BLOCK = 5000;
const LOOK_BACK = 40;

/** The questions in a message of the agent's. Of a huge one only the end is read, where questions come. */
export function askingsIn(markdown: string): { askings: Asking[]; blocks: Block[] } {
  const blocks = blocksOf(markdown).slice(-MOST_BLOCKS);
  const askings: Asking[] = [];

  for (let index = 0; index < blocks.length; index += 1) {
    const block = blocks[index] as Block;
    if (!(isProse(block) || block.kind === 'heading') || !MAY_ASK.test(block.text)) continue;
    const list = listUnder(blocks, index);
    const found = askingsOfBlock(blocks, index, list);
    const last = found.at(-1);
    if (last && list.length > 0 && (block.kind === 'item' || last.sentences.at(-1)?.end === block.end)) {
      if (block.kind !== 'item' && introducesQuestions(last, list)) found.pop();
      else {
        last.options = list.filter((item) => item.kind === 'item' && item.indent === list[0]?.indent);
        index += list.length;
      }
    }
    for (const asking of found) add(askings, asking, blocks);
  }
  return { askings, blocks };
}

function askingsOfBlock(blocks: Block[], index: number, list: Block[]): Asking[] {
  const block = blocks[index] as Block;
  const skipped = Math.max(0, block.text.length - LONGEST_BLOCK);
  const sentences = sentencesOf({ text: block.text.slice(skipped), start: block.start + skipped });
  const askings: Asking[] = [];

  sentences.forEach((sentence, at) => {
    const act = MAY_ASK.test(sentence.own) ? actOf(sentence) : undefined;
    if (!act) return;
    const offersOptions = list.length > 0 && at === sentences.length - 1;
    if (!offersOptions && isCourtesy(sentence)) return;
    const before = askings.at(-1);
    if (before && goesOn(before, sentence, act, block)) before.sentences.push(sentence);
    else askings.push({ act, sentences: [sentence], index, options: [] });
  });

  return askings.filter((asking) => {
    const rest = sentences.filter(({ start }) => start >= (asking.sentences.at(-1) as Sentence).end);
    return isForReader(asking, rest, blocks, list);
  });
}

/** Whether a sentence belongs to the question before it in the same block. */
function goesOn(before: Asking, sentence: Sentence, act: Act, block: Block): boolean {
  const opening = sentence.own.replace(/^[(¿]/, '');
  if (opensWith.continuation.test(opening) || block.kind === 'item') return true;
  if (opensWith.aside.test(opening)) return false;
  if (sentence.start - (before.sentences.at(-1) as Sentence).end > 3) return act === 'request' || act === 'offer';
  const proposesBoth = says.proposal.test(opening) && says.proposal.test(before.sentences[0].own);
  return !(act === 'direct' && before.act === 'direct' && proposesBoth);
}

/** Rules out headings, drafts, checklists and questions that the agent goes on to answer. */
function isForReader({ act, index, sentences }: Asking, rest: Sentence[], blocks: Block[], list: Block[]): boolean {
  const block = blocks[index] as Block;
  const intro = introOf(blocks, index);
  const announced = says.questionsAhead.test(intro) || says.questionsAhead.test(block.text.slice(0, 30));
  const proposes = sentences.some(({ own }) => says.proposal.test(own));
  if (isDrafted(blocks, index)) return false;
  if (block.kind === 'item' && says.draftAhead.test(intro) && !proposes && !says.addressed.test(intro)) return false;
  if (act === 'offer' || act === 'request') return block.kind !== 'heading';

  const answer = rest[0]?.own ?? '';
  if (
    /^\W{0,4}(?:yes|no|nope|because|not really)\b(?! \w+ (?:is|will|would))/i.test(answer) ||
    /^\W?[→✅❌✓]/u.test(answer)
  )
    return false;
  const isLabel =
    isTitle(block) || (rest.length > 0 && sentences[0].start === block.start && block.text.startsWith('**'));
  if (act === 'direct') return !isLabel || announced || proposes || /\b(?:you|want)\b/i.test(sentences[0].own);
  if (announced) return true;
  if (isLabel && (rest.length > 0 || index + list.length < blocks.length - 1 || block.kind === 'heading')) return false;

  const after = blocks.slice(index + list.length + 1);
  const endsMessage = after.length <= 6 && after.every(({ text }) => MAY_ASK.test(text) || says.advice.test(text));
  const unanswered = rest.length === 0 || says.advice.test(answer) || /^[(（]/.test(answer);
  return (
    endsMessage &&
    (unanswered || (after.length === 0 && rest.length <= 2 && !/^(?:what|how|the)\b/i.test(sentences[0].own)))
  );
}

/** The heading or lead-in that a block stands under. */
function introOf(blocks: Block[], index: number): string {
  const isItem = blocks[index]?.kind === 'item';
  for (let at = index - 1; at >= Math.max(0, index - LOOK_BACK); at -= 1) {
    const block = blocks[at] as Block;
    if (block.kind === 'item' || block.indent > 0 || /^\W{0,2}\d/.test(block.text) || endsAsQuestion(block.text))
      continue;
    return isItem || isTitle(block) || block.text.length < 120 ? block.text.slice(-120) : '';
  }
  return '';
}

/** Text set off between two rules after "here is a draft" is meant for someone else. */
function isDrafted(blocks: Block[], index: number): boolean {
  const opening = blocks.findLastIndex(({ kind }, at) => kind === 'rule' && at < index);
  const leadIn = blocks[opening - 1]?.text ?? '';
  const isClosed = () => blocks.some(({ kind }, at) => kind === 'rule' && at > index);
  return leadIn.endsWith(':') && says.draftAhead.test(leadIn.slice(-120)) && isClosed();
}

/** "Could you tell me:" before whole questions is not one itself, whereas "Should I:" before its endings is. */
function introducesQuestions({ sentences }: Asking, list: Block[]): boolean {
  const last = sentences.at(-1) as Sentence;
  const whole = list.filter(({ text }) => /[?？]/.test(text) && !opensWith.continuation.test(withoutFiller(text)));
  if (whole.length === 0) return false;
  if (says.questionsAhead.test(last.own)) return true;
  return (
    endsAsLeadIn(last) &&
    !says.proposal.test(last.own) &&
    whole.some(({ text }) => opensWith.interrogative.test(withoutFiller(text)))
  );
}

/** Adds a question to the message's, unless it only goes on with or sums up the one before. */
function add(askings: Asking[], asking: Asking, blocks: Block[]): void {
  const before = askings.at(-1);
  const [first] = asking.sentences;
  if (!before || before.index === asking.index) {
    askings.push(asking);
    return;
  }
  const block = blocks[asking.index] as Block;
  const opening = withoutFiller(first.own);
  const isAlternative =
    /^(?:or|alternatively)\b/i.test(opening) || (opensWith.continuation.test(opening) && !block.ordinal);
  const isFragment =
    block.kind === 'item' &&
    !block.ordinal &&
    asking.act === 'bare' &&
    contentWords(opening).length < 4 &&
    !opensWith.interrogative.test(opening);
  const named = particulars(first.text).length;
  const sumsUp =
    block.kind !== 'item' &&
    asking.options.length === 0 &&
    (asking.act === 'request'
      ? named < 6
      : says.openEnded.test(opening)
        ? named < 3
        : named < 2 && asking.act === 'offer');
  if (isAlternative || isFragment || sumsUp) {
    // After several questions, a closing "let me know" belongs to none of them.
    if (!sumsUp || askings.length === 1) before.sentences.push(...asking.sentences);
  } else if (before.act === 'offer' && asking.act === 'direct' && before.index === asking.index - 1 && named < 2) {
    before.sentences.push(...asking.sentences);
  } else askings.push(asking);
}
