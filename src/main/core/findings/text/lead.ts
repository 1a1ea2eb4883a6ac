import { statementGrammar as grammar } from '../languages/english-grammar.ts';
import { type Block, isProse, isTitle } from './blocks.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from './sentences.ts';
import { tidy } from './title.ts';
import { wordCount } from './words.ts';

const LONGEST_BLOCK = 3000;
const LEAD_BLOCKS = 3;

export function sentencesIn(block?: Block): Sentence[] {
  if (!block || !(isProse(block) || isTitle(block))) return [];
  return sentencesOf({ text: block.text.slice(0, LONGEST_BLOCK), start: block.start });
}

/** What a block of the agent's states before an offset, in plain words. */
export function statedBefore(offset: number, block?: Block): string[] {
  return sentencesIn(block)
    .filter(({ start, own }) => start < offset && !endsAsQuestion(own))
    .map(({ text }) => tidy(text.replace(grammar.interjection, '')))
    .filter((text) => !grammar.chatter.test(text) && wordCount(text) > 1);
}

/** What a message opens with. */
export function leadOf(blocks: readonly Block[], offset = Number.POSITIVE_INFINITY): string[] {
  return blocks
    .slice(0, LEAD_BLOCKS)
    .flatMap((block) => (block.kind === 'paragraph' ? statedBefore(offset, block) : []))
    .slice(0, LEAD_BLOCKS);
}

export const reportsWork = (text: string) => grammar.deed.test(text) || grammar.outcome.test(text);
