import { questionGrammar as grammar } from '../languages/english-grammar.ts';
import { mayAsk, opensWith, says, withoutFiller } from '../languages/phrases.ts';
import { type Block, blocksOf, isProse, listUnder } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { particulars } from '../text/topics.ts';
import { contentWords } from '../text/words.ts';
import { isForReader } from './rhetorical.ts';
import { type Act, type Asking, actOf, endsAsLeadIn, isCourtesy } from './speech.ts';

const MOST_BLOCKS = 400;
const LONGEST_BLOCK = 5000;

/** The questions in a message of the agent's. Of a huge one only the end is read, where questions come. */
export function askingsIn(markdown: string): { askings: Asking[]; blocks: Block[] } {
  const blocks = blocksOf(markdown).slice(-MOST_BLOCKS);
  const askings: Asking[] = [];

  for (let index = 0; index < blocks.length; index += 1) {
    const block = blocks[index] as Block;
    if (!(isProse(block) || block.kind === 'heading') || !mayAsk(block.text)) continue;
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
    const act = mayAsk(sentence.own) ? actOf(sentence) : undefined;
    // The alternative to a guess that was no question is none either.
    const followsGuess = act === 'bare' && askings.length === 0 && endsAsQuestion(sentences[at - 1]?.own ?? '');
    if (!act || followsGuess) return;
    const offersOptions = list.length > 0 && at === sentences.length - 1;
    if (!offersOptions && isCourtesy(sentence)) return;
    const before = askings.at(-1);
    if (before && goesOn(before, sentence, act, block)) before.sentences.push(sentence);
    else askings.push({ act, sentences: [sentence], index, options: [] });
  });

  return askings.filter((asking) => {
    const rest = sentences.filter(({ start }) => start >= (asking.sentences.at(-1) as Sentence).end);
    return isForReader({ asking, rest, blocks, list });
  });
}

/** Whether a sentence belongs to the question before it in the same block. */
function goesOn(before: Asking, sentence: Sentence, act: Act, block: Block): boolean {
  const opening = sentence.own.replace(/^[(¿]/, '');
  if (opensWith.continuation.test(opening) || block.kind === 'item') return true;
  if (opensWith.aside.test(opening)) return false;
  // "I can do X. It takes an hour. Shall I?"
  if (before.act === 'offer' && act !== 'offer' && particulars(opening).length < 3) return true;
  if (sentence.start - (before.sentences.at(-1) as Sentence).end > 3) return act === 'request' || act === 'offer';
  const proposesBoth = says.proposal.test(opening) && says.proposal.test(before.sentences[0].own);
  return !(act === 'direct' && before.act === 'direct' && proposesBoth);
}

/** "Could you tell me:" before whole questions is not one itself, whereas "Should I:" before its endings is. */
function introducesQuestions({ sentences }: Asking, list: Block[]): boolean {
  const last = sentences.at(-1) as Sentence;
  const whole = list.filter(({ text }) => /[?？]/.test(text) && !opensWith.continuation.test(withoutFiller(text)));
  if (whole.length === 0 || whole.every(({ text }) => /^\W{0,3}[A-E][).]/.test(text))) return false;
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
  const block = blocks[asking.index] as Block;
  if (!before || before.index === asking.index) askings.push(asking);
  else if (isAlternative(asking, block, before) || onlyLeadsIn(before, asking, block))
    before.sentences.push(...asking.sentences);
  else if (!sumsUp(asking, block, before)) askings.push(asking);
  // After several questions, a closing "let me know" belongs to none of them.
  else if (askings.length === 1) before.sentences.push(...asking.sentences);
}

/** "Could you clarify?" before the question that says what is unclear. */
function onlyLeadsIn({ index, options, sentences }: Asking, next: Asking, block: Block): boolean {
  const isAdjacent = next.index === index + 1 && options.length === 0 && block.kind === 'paragraph';
  return isAdjacent && sentences.every(({ own }) => grammar.asksToClarify.test(own));
}

/** "Or…", or a bullet that is one more possible answer: "Postgres?" */
function isAlternative({ act, sentences: [{ own }] }: Asking, block: Block, before: Asking): boolean {
  const opening = withoutFiller(own);
  if (/^or\b/i.test(opening)) return true;
  if (block.ordinal) return false;
  if (act === 'offer') return before.options.length > 0 && grammar.namesOption.test(own);
  if (block.kind !== 'item') return opensWith.continuation.test(opening);
  return (
    act === 'bare' &&
    before.act === 'bare' &&
    contentWords(opening).length < 3 &&
    !opensWith.interrogative.test(opening)
  );
}

/** A closing "Which do you prefer?" or "Let me know and I'll start", which names nothing new. */
function sumsUp({ act, options, sentences: [{ own }] }: Asking, block: Block, before: Asking): boolean {
  if (block.kind === 'item' || options.length > 0) return false;
  const named = particulars(own.replace(/\([^()]{0,200}\)/g, '')).length;
  if (before.act === 'offer') return act !== 'offer' && named < 2 && !own.includes('▪');
  if (act === 'request') return named < 6;
  if (before.options.length > 0 && (named < 2 || grammar.picksFromList.test(own)) && named < 4) return true;
  return named < (grammar.picksFromList.test(own) ? 3 : 2) && (act === 'offer' || says.openEnded.test(own));
}
