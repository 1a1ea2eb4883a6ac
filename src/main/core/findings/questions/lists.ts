import { questionGrammar as grammar, statementGrammar } from '../languages/english-grammar.ts';
import { says } from '../languages/phrases.ts';
import { type Block, isTitle } from '../text/blocks.ts';

const LOOK_BACK = 40;
/** How many blocks may stand between a numbered list and a question about it. */
const MOST_BETWEEN = 7;
const NUMBERED_ROW = /^\| ?\*{0,2}#?(\d{1,2}|[A-H])(?:\*{0,2} ?\||\. )([^|]+)/;
const LETTERED = /^\W{0,2}Option ([A-H\d])\b[^:]{0,20}:\W{0,2} /;
const PLACES = ['first', 'second', 'third'];
const COUNTS = ['both', 'all three', 'all four', 'all five', 'all six', 'all seven'];

/** Entries are also numbered in the first column of a table, or as "Option B (recommended):". */
function asEntry(block: Block): Block {
  const [, row, cell = ''] = (block.kind === 'table' && NUMBERED_ROW.exec(block.text)) || [];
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
export function listAbove(blocks: Block[], index: number): Block[] {
  if (blocks[index]?.kind === 'item') return [];
  const numbered = numberedAbove(blocks, index, MOST_BETWEEN);
  // A list of what was done offers no choice.
  if (numbered.length > 0) return statementGrammar.deed.test(numbered[0]?.text ?? '') ? [] : numbered;
  // A paragraph of advice often stands between the options and the question.
  const lists = [index, index - 1].map((at) => listBefore(blocks, Math.max(0, at)));
  return lists.find(({ entries, intro }) => entries.length > 1 && grammar.introducesOptions.test(intro))?.entries ?? [];
}

/** The entry that advice such as "I'd start with 1" is about. */
export function entryAdvised(blocks: Block[], index: number, advice: string): Block | undefined {
  const [, mark, nth = ''] = grammar.advisedPlace.exec(advice) ?? [];
  if (!mark && !nth) return undefined;
  const entries = listAbove(blocks, index);
  return mark ? entries.find(({ ordinal }) => ordinal === mark.toLowerCase()) : entries[PLACES.indexOf(nth)];
}

/** The list that ends just before a block, and the line that introduces it. */
function listBefore(blocks: Block[], index: number): { entries: Block[]; intro: string } {
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const start = recent.findLastIndex(({ kind, indent }) => kind !== 'item' && indent === 0) + 1;
  const entries = recent.slice(start).filter(({ kind, indent }) => kind === 'item' && indent === 0);
  const intro = recent[start - 1];
  return { entries, intro: intro && (isTitle(intro) || intro.text.endsWith(':')) ? intro.text.slice(-200) : '' };
}

/** The entries that a question means by "these", "all three" or "1 and 2", or by a "Go ahead?" under a proposal. */
export function entriesMeant(blocks: Block[], index: number, question: string): Block[] {
  const places = grammar.places.exec(question)?.[0];
  if (places) {
    const ranges = Array.from(places.matchAll(/(\d)(?:[–-]#?(\d))?/g), ([, from, to = from]) => [
      Number(from),
      Number(to),
    ]);
    return numberedAbove(blocks, index, LOOK_BACK).filter(({ ordinal }) =>
      ranges.some(([from = 0, to = 0]) => Number(ordinal) >= from && Number(ordinal) <= to),
    );
  }
  if (blocks[index]?.kind === 'item') return [];
  const { entries, intro } = listBefore(blocks, index);
  if (grammar.goAhead.test(question))
    return says.advice.test(intro) && !says.or.test(intro) && !says.negation.test(intro) ? entries : [];
  if (!grammar.pointsAtList.test(question)) return [];

  const count = Number(/\ball (\d)\b/.exec(question)?.[1] ?? COUNTS.findIndex((words) => question.includes(words)) + 2);
  if (count > 1) return [listAbove(blocks, index), entries].find(({ length }) => length === count) ?? [];
  // With no count to check it by, a sentence in between may have brought up other things.
  if (/^[^?]*[.!] /.test(blocks[index]?.text ?? '')) return [];
  const numbered = numberedAbove(blocks, index, entries.length);
  return [numbered, entries].find(({ length }) => length > 1) ?? [];
}
