import { questionGrammar as grammar, statementGrammar } from '../languages/english-grammar.ts';
import { says } from '../languages/phrases.ts';
import type { Leaning } from '../subjects/mentions.ts';
import { type Block, isProse, isTitle, listUnder } from '../text/blocks.ts';
import { mattersIn } from '../text/reference.ts';
import { sentencesOf } from '../text/sentences.ts';

const LOOK_BACK = 40;
/** How many blocks may stand between a numbered list and a question about it. */
const MOST_BETWEEN = 7;
const BESIDE = 600;
const NUMBERED_ROW = /^\| ?\*{0,2}#?(\d{1,2}|[A-H])(?:\*{0,2} ?\||\. )(.+)/;
const LETTERED = /^\W{0,2}Option ([A-H\d])\b[^:]{0,20}:\W{0,2} /;
const PLACES = ['first', 'second', 'third'];
const COUNTS = [/both|two/, /three/, /four/, /five/, /six/, /seven/];

/** Entries are also numbered in the first column of a table, or as "Option B (recommended):". */
function asEntry(block: Block): Block {
  const [, row, rest = ''] = (block.kind === 'table' && NUMBERED_ROW.exec(block.text)) || [];
  // The first cell may hold only a verdict.
  const cell = rest.split('|').find((it) => mattersIn(it).length > 1) ?? rest.split('|')[0] ?? '';
  if (row) return { ...block, ordinal: row.toLowerCase(), text: cell.replaceAll('**', '').trim() };
  const [label, letter] = LETTERED.exec(block.text) ?? [];
  return label && letter ? { ...block, ordinal: letter.toLowerCase(), text: block.text.slice(label.length) } : block;
}

function numberedAbove(blocks: Block[], index: number, mostBetween: number): Block[] {
  const above = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  // The steps under "Option 2" are numbered too.
  const hasOptions = above.some(({ text }) => LETTERED.test(text));
  const recent = above.map((block) =>
    hasOptions && !LETTERED.test(block.text) ? { ...block, ordinal: undefined } : asEntry(block),
  );
  const last = recent.findLastIndex(({ ordinal }) => ordinal);
  const first = recent.findLastIndex(({ ordinal }) => ordinal === '1' || ordinal === 'a');
  if (first === -1 || recent.length - last - 1 > mostBetween) return [];
  const entries = recent.slice(first).filter(({ ordinal, indent }) => ordinal && indent === recent[first]?.indent);
  // A later paragraph may take up an entry by its number.
  return entries.filter((entry) => entry === entries.find(({ ordinal }) => ordinal === entry.ordinal));
}

/** The options that a closing "Which one?" refers to. A question that is itself in a list is one of several, and has none. */
export function listAbove(blocks: Block[], index: number, introduces = grammar.introducesOptions): Block[] {
  if (blocks[index]?.kind === 'item') return [];
  const numbered = numberedAbove(blocks, index, MOST_BETWEEN);
  // A list of what was done offers no choice.
  if (numbered.length > 0) return statementGrammar.deed.test(numbered[0]?.text ?? '') ? [] : numbered;
  // A paragraph of advice often stands between the options and the question.
  const lists = [index, index - 1].map((at) => listBefore(blocks, Math.max(0, at)));
  return lists.find(({ entries, intro }) => entries.length > 1 && introduces.test(intro))?.entries ?? [];
}

/** The entries that words such as "2", "1–4", "A and C" or "the second" name by their places. */
function entriesAt(places: string, entries: Block[]): Block[] {
  const ranges = [...places.toLowerCase().matchAll(/\b(\w)(?:(?:[–-]| to )#?(\d))?\b/g)];
  const isNamed = (it = '') => it.length === 1 && ranges.some(([, from = '', to = from]) => it >= from && it <= to);
  return entries.filter(({ ordinal }, at) => isNamed(ordinal) || at === PLACES.findIndex((it) => places.includes(it)));
}

/** The last sentences before a question: of its own paragraph, or else of the one above. */
function saidBeside(blocks: Block[], { index, start }: Leaning): string[] {
  const block = blocks[blocks[index]?.start === start ? index - 1 : index];
  const text = block && isProse(block) ? block.text.slice(0, start - block.start).slice(-BESIDE) : '';
  return sentencesOf({ text, start }).map((it) => it.text.replaceAll('**', ''));
}

/** The two ways that "Which do you prefer?" offers, where they stand in prose. */
export function alternativesAbove(blocks: Block[], leaning: Leaning): string[] {
  const rest = leaning.words.replace(grammar.picksFromList, '');
  const said = rest !== leaning.words && mattersIn(rest).length === 0 ? saidBeside(blocks, leaning) : [];
  const at = said.findLastIndex((it) => grammar.otherWay.test(it));
  const [first, second = ''] = said[at]?.split(grammar.otherWay) ?? [];
  const ways = [first || said[at - 1] || '', second].map((it) => it.replace(grammar.wayIn, ''));
  return ways.every((it) => mattersIn(it).length > 0) ? ways : [];
}

/** The list that ends just before a block, and the line that introduces it. */
function listBefore(blocks: Block[], index: number): { entries: Block[]; intro: string } {
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const start = recent.findLastIndex(({ kind, indent }) => kind !== 'item' && indent === 0) + 1;
  const entries = recent.slice(start).filter(({ kind, indent }) => kind === 'item' && indent === 0);
  const intro = recent[start - 1];
  return { entries, intro: intro && (isTitle(intro) || intro.text.endsWith(':')) ? intro.text.slice(-200) : '' };
}

/** Advice by number that is the last prose before a question, though a draft or code may stand between. */
function advisedAbove(blocks: Block[], index: number): string[] {
  const last = blocks.slice(Math.max(0, index - MOST_BETWEEN), index).findLast(isProse);
  const isShown = blocks[index - 1] !== last && last?.kind === 'paragraph';
  return (isShown && grammar.advisedPlace.exec(last.text.slice(0, BESIDE).replaceAll('**', ''))) || [];
}

/** The entries that a question means by "these", "all three" or "1 and 2", or by a "Go ahead?" under a proposal. */
export function entriesMeant(blocks: Block[], leaning: Leaning): Block[] {
  const { index, words: question } = leaning;
  const { entries, intro } = listBefore(blocks, index);
  const [places] = grammar.places.exec(question) ?? [];
  if (places?.startsWith('the') && entries.length > 1) return entriesAt(places, entries);
  if (places) return entriesAt(places, numberedAbove(blocks, index, LOOK_BACK));
  const [pointer] = grammar.pointsAtList.exec(question) ?? [];
  const beside = saidBeside(blocks, leaning).join(' ');
  const [advised] = grammar.advisedPlace.exec(beside) ?? (pointer ? [] : advisedAbove(blocks, index));
  if (advised && !pointer) return entriesAt(advised, listAbove(blocks, index));
  if (blocks[index]?.kind === 'item') return [];
  if (grammar.announcesSteps.test(blocks[index]?.text.slice(-60) ?? ''))
    return listUnder(blocks, index).filter(({ indent }) => indent === blocks[index + 1]?.indent);
  const goesAhead = grammar.goAhead.test(question);
  // Without the warning over them, the entries would read as a proposal.
  if (goesAhead && entries[0] && says.negation.test(intro)) return [{ ...entries[0], text: intro }];
  if (!pointer) return goesAhead && says.advice.test(intro) && !says.or.test(intro) ? entries : [];

  const count = Number(/\d/.exec(pointer)?.[0] ?? COUNTS.findIndex((words) => words.test(pointer)) + 2);
  if (count > 1) return [listAbove(blocks, index), entries].find(({ length }) => length === count) ?? [];
  if (leaning.about === 'work') return [];
  // With no count to check it by, a sentence in between may have brought up other things.
  if (/^[^?]*[.!] /.test(blocks[index]?.text ?? '') && !/#\d\b/.test(beside)) return [];
  const faults = grammar.takesUpFaults.test(question) ? listAbove(blocks, index, grammar.introducesFaults) : [];
  return [numberedAbove(blocks, index, entries.length), entries, faults].find(({ length }) => length > 1) ?? [];
}
