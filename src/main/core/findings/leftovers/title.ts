import { tells } from '../languages/leftovers.ts';
import { leftoverGrammar } from '../languages/leftovers-grammar.ts';
import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import { type Context, contextOf } from '../subjects/context.ts';
import type { Block } from '../text/blocks.ts';
import { capitalised } from '../text/plain.ts';
import { leans, mattersIn, pointsBack } from '../text/reference.ts';
import type { Sentence } from '../text/sentences.ts';
import { isStatement } from '../text/shorten.ts';
import { clausesIn, firstStanding, opening, TITLE_WORDS, tidy, withContext } from '../text/title.ts';
import { clipWords, wordCount } from '../text/words.ts';
import type { Left, Sort } from './candidates.ts';
import { sequelOf } from './sequel.ts';
import type { Statement } from './statements.ts';

const LONGEST_LABEL = 4;
const LEAST_SEQUEL = 5;
const LEAST_ROOM = 7;
const LABELS: Partial<Record<Sort, string>> = {
  unchecked: 'Not checked',
  failing: 'Still failing',
  undone: 'Not done',
  deferred: 'Put off',
};

/** Finds the statement that words of a sentence lean on. */
type SubjectOf = (sentence: Sentence, words: string) => string | undefined;

/** The thing that remains, in the agent's own words, after whatever they lean on. */
export function titleOf(statement: Statement, blocks: Block[]): Pick<Left, 'title' | 'leadUp'> {
  let context: Context = {};
  const title = worded(statement, blocks, ({ start, end }, words) => {
    // A pronoun stands for something close by. Words that name nothing are about the work that the message reports.
    const about = pointsBack(words) ? 'thing' : 'work';
    const room = Math.max(LEAST_ROOM, TITLE_WORDS - wordCount(words));
    context = contextOf(blocks, { words, index: statement.index, start, end, about, room });
    return context.subject;
  });
  return { title, leadUp: context.leadUp };
}

function worded(
  { sort, sentence, quote: { neighbour }, index, heading }: Statement,
  blocks: Block[],
  subjectOf: SubjectOf,
) {
  const labelled = (label: string, told: Sentence) => {
    const said = tidy(told.text);
    const context = leans(opening(said, TITLE_WORDS)) ? subjectOf(told, said) : undefined;
    // A step reads as a step by itself, so its label gives way.
    const isBare = label === 'To do' && (context || said.includes(': '));
    return isBare ? withContext(context, said) : withContext(context, `${label}: ${said}`, 2);
  };
  // What the agent says that it did is not the fault that it left.
  if (neighbour && neighbour.start < sentence.start && !grammar.changed.test(neighbour.own)) {
    if (leftoverGrammar.givesUp.test(sentence.own)) return labelled('Skipped for now', neighbour);
    if (tells.untouched.test(sentence.own)) return labelled('Not fixed', neighbour);
  }
  const said = tidy(sentence.text);
  if (heading && !tells[sort].test(said)) return labelled(labelOf(sort, heading, said), sentence);
  const [cue = ''] = tells[sort].exec(sentence.own)?.[0].split('▪') ?? [];
  return toldIn(said, cue.trim(), sequelOf(blocks, index, sentence, said), (own) => subjectOf(sentence, own));
}

/** An entry of a list needs to be told what the list was of. */
function labelOf(sort: Sort, heading: string, entry: string): string {
  const isShort = LABELS[sort] && wordCount(heading) <= LONGEST_LABEL && !/\b(?:I|what|one|two|three)\b/i.test(heading);
  const isTelling = mattersIn(heading).length > 1 && wordCount(`${heading} ${entry}`) <= TITLE_WORDS;
  return (isShort || isTelling) && !/[(▪]/.test(heading) ? capitalised(heading) : (LABELS[sort] ?? 'To do');
}

/** The clause that holds the cue, with as many of those beside it as it needs and as there is room for. */
function toldIn(said: string, cue: string, sequel: string, contextFor: (own: string) => string | undefined): string {
  const clauses = clausesIn(said);
  const cueAt = said.toLowerCase().replaceAll('’', "'").indexOf(cue.toLowerCase());
  const at = cueAt === -1 ? 0 : clausesIn(said.slice(0, cueAt + cue.length)).length - 1;
  const run = (from: number, to?: number) => {
    const text = clauses.slice(from, to).join('').replace(grammar.link, '').replace(grammar.obligation, '');
    return said.startsWith(text) ? text : capitalised(text);
  };
  const mayStart = (clause = '') =>
    !grammar.dependent.test(clause.replace(grammar.link, '')) && (clause.startsWith(',') || isStatement(clause));
  const starts = [...clauses.keys()].filter((from) => from === 0 || (from <= at && mayStart(clauses[from])));
  const fitted = (from: number, most = TITLE_WORDS) => opening(run(from), most, at - from + 1);
  const fitsIn = (most: number) => (from: number) => !opening(run(from, at + 1), most, at - from + 1).endsWith('…');

  const fitting = starts.filter(fitsIn(TITLE_WORDS));
  const whole = fitting.find((from) => !leans(run(from, at + 1)) || mattersIn(run(from, at)).length > 1);
  const last = starts.at(-1) ?? 0;
  const own = fitted(whole ?? (sequel && fitsIn(TITLE_WORDS / 2)(0) ? 0 : last));
  const comma = said.lastIndexOf(', ', cueAt);
  // A long run of phrases would be cut before it comes to the point.
  if (own.endsWith('…') && comma > said.indexOf(own.slice(1, -1)) + own.length - LEAST_SEQUEL)
    return `…${opening(said.slice(comma).replace(grammar.link, ''), TITLE_WORDS)}`;
  const room = TITLE_WORDS - wordCount(own);
  if (sequel && room >= LEAST_SEQUEL && said.endsWith(own.slice(-LEAST_SEQUEL)))
    return `${own}: ${clipWords(sequel, room)}`;
  if (!leans(own)) return own;
  const earlier = firstStanding(starts.slice(0, -1).map((from) => run(from, last)));
  if (earlier && fitting[0] === 0) return fitted(0);
  const context = earlier ?? contextFor(own);
  const from = earlier ? last : (starts.find(fitsIn(TITLE_WORDS - wordCount(context ?? ''))) ?? whole ?? last);
  return withContext(context, run(from), at - from + 1);
}
