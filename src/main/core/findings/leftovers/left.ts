import type { ReplyEvent } from '../../transcripts/events.ts';
import type { Deed } from '../deeds.ts';
import { mayLeave, tells } from '../languages/leftovers.ts';
import { leftoverGrammar as grammar } from '../languages/leftovers-grammar.ts';
import { matterWords } from '../one-matter.ts';
import { type Block, blocksOf } from '../text/blocks.ts';
import type { Left } from './candidates.ts';
import { givenUpIn, type Statement, statementsIn } from './statements.ts';
import { titleOf } from './title.ts';

/** Of a huge message only the end is read, where an agent owns up. */
const MOST_BLOCKS = 300;
const MOST_LEFTOVERS = 12;
const SHORT_NOTE = 700;
const PARAGRAPH_REACH = 700;
const MOST_WORDS = 16;
const MOST_NAMES = 3;
const FILE = /(?<![\w.-])[\w-]{1,60}(?:\.[\w-]{1,20}){0,2}\.[a-z]{2,5}(?![\w(/-])/g;
const ADDRESS = /https?:\S+|\]\(\S{1,300}\)/g;
const COMMAND = /`([\w./-]{1,40} [^`\n]{2,120})`/g;
const DEEDS: [Deed, RegExp][] = [
  ['push', /\b(?:un)?push(?:ed)?\b/i],
  ['commit', /\b(?:un)?committed\b|^commit\b|(?:not|n't|to) commit\b/i],
  ['pullRequest', /\b(?:open|creat)\w{0,3} (?:\w+ ){0,2}(?:PR|pull request)\b/i],
];

/**
 * What the message that ends a turn says remains. Before a tool call, "still failing" is only narration,
 * and just a test that it gives up on counts.
 */
export function leftIn({ text, stop }: ReplyEvent): Left[] {
  // Old clients record no reason for stopping, but a colon at the end announces a call.
  const isMidTurn = stop === 'tool' || text.endsWith(':');
  if (isMidTurn ? !grammar.givesUp.test(text.slice(-SHORT_NOTE)) : !mayLeave(text)) return [];
  const blocks = blocksOf(text).slice(-MOST_BLOCKS);
  if (isMidTurn) return givenUpIn(blocks).map((statement) => ({ ...describe(statement, blocks), midTurn: true }));
  return statementsIn(blocks)
    .filter((statement) => !isProgress(statement, text.length < SHORT_NOTE ? text : blocks[statement.index]?.text))
    .slice(0, MOST_LEFTOVERS)
    .map((statement) => describe(statement, blocks))
    .filter(({ sort, span, doubtful }) => span === 'lasting' || !(sort === 'next' || (sort === 'handed' && doubtful)));
}

/** While work goes on elsewhere, what is not done yet is only how far it has got. */
function isProgress({ sort }: Statement, around = ''): boolean {
  return sort !== 'deferred' && sort !== 'handed' && tells.underway.test(around.slice(0, SHORT_NOTE));
}

function describe(statement: Statement, blocks: Block[]): Left {
  const { sort, sentence, quote, index, heading, doubtful } = statement;
  const { own } = sentence;
  const block = blocks[index] as Block;
  const text = block.text.slice(quote.start - block.start, quote.end - block.start);
  const isStep = sort === 'handed' || sort === 'next';
  const files = [...new Set(text.match(FILE))].slice(0, MOST_NAMES);
  const commands = Array.from(text.matchAll(COMMAND), ([, command = '']) => command).slice(0, MOST_NAMES);
  const deed = deedOf(statement);
  const span = isStep ? spanOf(text, block.text) : undefined;
  // Most turns end with work that is not committed, and the person knows it.
  const isRoutine = sort === 'undone' && (deed === 'commit' || deed === 'push');
  const isUsage = sort === 'handed' && grammar.usage.test(own);
  return {
    start: quote.start,
    end: quote.end,
    sort,
    ...titleOf(statement, blocks),
    words: matterWords(`${sentence.text} ${text}`.replace(ADDRESS, ''), MOST_WORDS).join(' '),
    ...(deed && { deed }),
    ...(commands.length > 0 && { commands }),
    ...(files.length > 0 && { files }),
    ...(grammar.firstPerson.test(heading ?? own) && { admitted: true }),
    ...(block.kind === 'item' && { listed: true }),
    ...(heading && { headed: true }),
    ...(span && { span }),
    ...((sort === 'unchecked' || sort === 'failing') &&
      tells.runElsewhere.test(block.text.slice(0, PARAGRAPH_REACH)) && { awaitsRun: true }),
    ...((doubtful || isRoutine || isUsage) && { doubtful: true }),
  };
}

/** A step that the agent waits for is taken before the person writes again. */
function spanOf(step: string, paragraph: string): Left['span'] {
  if (tells.awaited.test(paragraph.slice(-PARAGRAPH_REACH))) return 'fleeting';
  if (tells.lasting.test(step.replaceAll('_', ' '))) return 'lasting';
  return tells.fleeting.test(step) ? 'fleeting' : undefined;
}

function deedOf({ sort, sentence: { own } }: Statement): Deed | undefined {
  if (sort === 'unchecked') return grammar.suiteNotRun.test(own) ? 'test' : undefined;
  if (sort === 'failing') return /\b(?:tests?|suite|specs?)\b/i.test(own) ? 'test' : undefined;
  return DEEDS.find(([, pattern]) => pattern.test(own))?.[0];
}
