import { withoutClaims } from '../claims/bullets.ts';
import { statementGrammar } from '../languages/english-grammar.ts';
import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import { statementsOf } from '../questions/context.ts';
import { type Block, isTitle, listUnder } from '../text/blocks.ts';
import { isRich, leans, mattersIn, pointsBack } from '../text/reference.ts';
import { type Sentence, sentencesOf } from '../text/sentences.ts';
import { firstStanding, tidy } from '../text/title.ts';
import { wordCount } from '../text/words.ts';

const LONGEST_BLOCK = 3000;
const LEAD_BLOCKS = 3;
const LOOK_BACK = 4;
const MOST_ENTRIES = 8;

/** What a lead-in leads to: its list, its command, or the sentence that names what it only counted or labelled. */
export function sequelOf(blocks: Block[], index: number, sentence: Sentence, said: string): string {
  const { text = '', start = 0 } = blocks[index] ?? {};
  const following = sentencesOf({ text: text.slice(0, LONGEST_BLOCK), start }).find((it) => it.start >= sentence.end);
  const isTerse = /^\*\*[^*]+\*\*$/.test(sentence.text) || wordCount(said) < 3;
  const isLabel = sentence.start === start && isTerse && leans(said);
  if (following) return isLabel || (grammar.announces.test(said) && !isRich(said)) ? tidy(following.text) : '';
  if (!/[:：]\**$/.test(sentence.text)) return '';
  const next = blocks[index + 1];
  const entries =
    next?.kind === 'code'
      ? next.text.split('\n', MOST_ENTRIES).filter((line) => /^\s*[^\s#`~]/.test(line))
      : listUnder(blocks, index)
          .slice(0, MOST_ENTRIES)
          .map((entry) => tidy(entry.text));
  return entries.map((entry) => entry.trim().replace(/\s+/g, ' ')).join('; ');
}

/** A pronoun stands for something close by. Words that name nothing are about the work that the message reports. */
export function contextOf(blocks: Block[], index: number, { start }: Sentence, own: string): string | undefined {
  const statedIn = (block?: Block) =>
    statementsOf(block, start).flatMap((text) => tidy(withoutClaims(text) ?? '') || []);
  const [block, above] = [blocks[index], blocks[index - 1]];
  const beside = statedIn(block).slice(-LOOK_BACK).reverse();
  const lead = blocks.slice(0, LEAD_BLOCKS).flatMap((it) => (it.kind === 'paragraph' ? statedIn(it) : []));
  const work = [...lead.slice(0, LEAD_BLOCKS), ...beside].filter(
    (text) => statementGrammar.deed.test(text) || statementGrammar.outcome.test(text),
  );
  if (!pointsBack(own)) return firstStanding(work);
  const tied = above && (isTitle(above) || block?.kind === 'item') ? statedIn(above).slice(0, 1) : [];
  return (
    firstStanding(beside) ??
    beside.find(isRich) ??
    firstStanding([...tied.filter((it) => mattersIn(it).length > 1), ...work])
  );
}
