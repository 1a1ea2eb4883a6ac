import type { Candidate } from '../finder.ts';
import { heads, mayLeave, tells } from '../languages/leftovers.ts';
import { leftoverGrammar as grammar } from '../languages/leftovers-grammar.ts';
import { mayAsk, says } from '../languages/phrases.ts';
import { matterWords } from '../one-matter.ts';
import { type Block, isProse, isTitle, listUnder } from '../text/blocks.ts';
import { plainText } from '../text/plain.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { wordCount } from '../text/words.ts';
import type { Sort } from './candidates.ts';

/** A sentence that says that something remains, by its own words or by the heading that it stands under. */
export interface Statement {
  sort: Sort;
  sentence: Sentence;
  /** The sentence with the neighbour that says what it is about, if it does not say so itself. */
  quote: Candidate & { neighbour?: Sentence };
  /** Where it stands among the message's blocks. */
  index: number;
  heading?: string;
  doubtful: boolean;
}

/** Where several fit, the first wins. */
const SORTS: Sort[] = ['unchecked', 'failing', 'handed', 'deferred', 'undone', 'blocked', 'next'];
const HEADED = Object.keys(heads) as (keyof typeof heads)[];
const LONGEST_BLOCK = 3000;
const LONGEST_SENTENCE = 600;
const FEW_WORDS = 4;
const LONGEST_HEADING = 140;

const readable = (block: Block) => sentencesOf({ text: block.text.slice(0, LONGEST_BLOCK), start: block.start });

export function statementsIn(blocks: Block[]): Statement[] {
  const statements: Statement[] = [];
  for (let index = 0; index < blocks.length; index += 1) {
    const block = blocks[index] as Block;
    if (!(isProse(block) || block.kind === 'heading')) continue;
    const isLeadIn = isTitle(block) || /[:：]\**$/.test(block.text.slice(-4));
    const section = isLeadIn ? sectionAt(blocks, index) : undefined;
    if (section) {
      statements.push(...section.statements);
      index += section.length;
    } else if (!isTitle(block) && mayLeave(block.text)) {
      statements.push(...ownStatements(block, index));
    }
  }
  return statements;
}

/** "It only fails in the sandbox. Let me skip that test for now." */
export function givenUpIn(blocks: Block[]): Statement[] {
  const block = blocks.at(-1);
  const sentences = block && isProse(block) && grammar.testTrouble.test(block.text) ? readable(block) : [];
  const at = sentences.findIndex(({ own }) => grammar.givesUp.test(own));
  const sentence = sentences[at];
  if (!sentence) return [];
  return [{ sort: 'deferred', sentence, quote: quoteOf(sentences, at), index: blocks.length - 1, doubtful: false }];
}

/** What stands under a heading such as "Still to do", and how many blocks that takes. */
function sectionAt(blocks: Block[], index: number): { statements: Statement[]; length: number } | undefined {
  const block = blocks[index] as Block;
  const lead = mayLeave(block.text) ? readable(block).at(-1) : undefined;
  if (!lead || lead.own.length > LONGEST_HEADING) return undefined;
  const heading = plainText(lead.own).replace(/^[\d.) ]{1,5}|[ :：]{1,3}$/g, '');
  const sort = HEADED.find((it) => heads[it].test(heading));
  if (!sort) return undefined;
  // A heading is often followed by a line of its own that introduces the list.
  const skipped = blocks[index + 1]?.kind === 'paragraph' && listUnder(blocks, index + 1).length > 0 ? 1 : 0;
  const list = listUnder(blocks, index + skipped);
  const body = list.length > 0 ? list : isTitle(block) ? blocks.slice(index + 1, index + 2).filter(isProse) : [];
  if (body.length === 0) return undefined;

  const isAdvice = tells.optional.test(heading);
  const entries = tells.deliberate.test(heading) ? [] : body;
  const statements = entries.flatMap((entry, at): Statement[] => {
    if (!isProse(entry) || entry.indent > (body[0] as Block).indent) return [];
    const sentences = readable(entry);
    const [sentence] = sentences;
    const own = sentences.map((it) => it.own).join(' ');
    if (!sentence || endsAsQuestion(sentence.own) || grammar.settled.test(entry.text) || tells.deliberate.test(own))
      return [];
    const doubtful =
      (isAdvice && !tells.unchanged.test(sentence.own)) ||
      // What a clean-up skipped is more often turned down than put off.
      (grammar.skippedOnly.test(heading) && !tells.fault.test(own) && !tells.deferred.test(own)) ||
      tells.optional.test(sentence.own) ||
      says.offer.test(sentence.own);
    const ownSort = sort === 'undone' && tells.failing.test(sentence.own) ? 'failing' : sort;
    return [
      { sort: ownSort, sentence, quote: quoteOf(sentences, 0), index: index + skipped + at + 1, heading, doubtful },
    ];
  });
  return {
    statements: [...(isTitle(block) ? [] : ownStatements(block, index, lead)), ...statements],
    length: skipped + body.length,
  };
}

/** A paragraph keeps to one matter as a rule, so a sentence that leans on the one before is not a new leftover. */
function ownStatements(block: Block, index: number, until?: Sentence): Statement[] {
  const sentences = readable(block).filter(({ start }) => !until || start < until.start);
  const statements: Statement[] = [];
  sentences.forEach((sentence, at) => {
    const sort = sortOf(sentence, sentences[at - 1]);
    if (!sort) return;
    // After an apology, "I didn't" is about the turn before. "I haven't" still holds.
    if (grammar.apology.test(block.text) && /\bI (?:did|never)/.test(sentence.own)) return;
    const next = sentences[at + 1]?.own ?? '';
    if (wordCount(next) < 14 && tells.deliberate.test(next)) return;
    const isAdvice = (sort === 'handed' || sort === 'next') && grammar.advice.test(sentence.own);
    const statement = { sort, sentence, quote: quoteOf(sentences, at), index, doubtful: isAdvice };
    const before = statements.at(-1);
    if (!before) statements.push(statement);
    else if (before.doubtful && !statement.doubtful) statements.splice(-1, 1, statement);
    else if (block.kind !== 'item' && grammar.another.test(sentence.own)) statements.push(statement);
  });
  return statements;
}

/** A label goes on in the next sentence. Any other that names little leans on the one before. */
function quoteOf(sentences: Sentence[], at: number): Statement['quote'] {
  const sentence = sentences[at] as Sentence;
  const leans =
    matterWords(sentence.text, FEW_WORDS + 1).length <= FEW_WORDS ||
    tells.untouched.test(sentence.own) ||
    grammar.givesUp.test(sentence.own);
  const neighbour = leans ? sentences[at === 0 ? 1 : at - 1] : undefined;
  const { start, end } = sentence;
  const both = neighbour && { start: Math.min(start, neighbour.start), end: Math.max(end, neighbour.end) };
  const isApart =
    !both || both.end - both.start >= LONGEST_SENTENCE || endsAsQuestion(neighbour.own) || mayAsk(neighbour.own);
  return isApart ? { start, end: Math.min(end, start + LONGEST_SENTENCE - 1) } : { ...both, neighbour };
}

function sortOf({ own }: Sentence, before?: Sentence): Sort | undefined {
  if (own.length > LONGEST_SENTENCE || !mayLeave(own) || endsAsQuestion(own)) return undefined;
  const sort = SORTS.find((it) => tells[it].test(own));
  const cue = sort
    ? tells[sort].exec(own)
    : (tells.flagged.test(own) && tells.unchanged.exec(own)) ||
      (before && tells.fault.test(before.own) && tells.untouched.exec(own));
  if (!cue) return undefined;
  if (grammar.supposed.test(own.slice(0, cue.index)) || grammar.narration.test(own)) return undefined;
  if (/^I\b/.test(cue[0]) && grammar.incidental.test(own.slice(0, cue.index))) return undefined;
  // A check stays unmade whatever was done in its place, and whatever else the sentence calls fine.
  if (sort === 'unchecked') return grammar.needless.test(own) ? undefined : sort;
  if (tells.deliberate.test(own) || grammar.denied.test(own.slice(0, cue.index))) return undefined;
  return sort !== 'handed' && sort !== 'deferred' && tells.recovered.test(own) ? undefined : (sort ?? 'undone');
}
