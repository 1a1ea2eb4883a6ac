import type { Candidate } from '../finder.ts';
import { type Block, isTitle } from '../text/blocks.ts';
import type { Sentence } from '../text/sentences.ts';
import { binds, statementsOf } from '../text/statements.ts';
import type { Sign } from './weights.ts';

const MOST_BLOCKS = 12;
const MOST_BEFORE = 6;
const LEAD = 3;
const LONGEST_LIST = 40;
const LONGEST_INTRO = 200;

/** Words that may lean on others, with the block and the range of their message that hold them. */
export interface Leaning extends Candidate {
  words: string;
  index: number;
  /** "Commit and push?" is about the work that the message reports, "Do that?" about a thing, "Add the flag?" about its noun. */
  about: 'work' | 'thing' | 'noun';
  /** How many words a title has left for their context. */
  room: number;
  /** Set for a question: what stood before it in its own sentence. */
  preamble?: string;
}

/** A statement that the words may be about. */
export interface Mention extends Candidate {
  text: string;
  /** It can have several, as the first sentence of a message that is also the last before the words. */
  places: Set<Sign>;
  /** How many statements stand between it and the words. */
  distance: number;
}

/** The statements before the words, the headings over them and those that open their message; of a question, also what follows. */
export function mentionsAround(blocks: Block[], { index, start, end, preamble }: Leaning): Mention[] {
  const mentions = new Map<number, Mention>();
  const note = (said: Omit<Sentence, 'own'> | undefined, distance: number, ...places: (Sign | false)[]) => {
    if (!said?.text) return;
    const mention = mentions.get(said.start) ?? { ...said, places: new Set<Sign>(), distance };
    for (const place of places) if (place) mention.places.add(place);
    mentions.set(said.start, mention);
  };
  const own = blocks[index];
  const beside = statementsOf(own);
  const statedIn = (block: Block) => (block === own ? beside.filter((it) => it.end <= start) : statementsOf(block));
  note({ text: preamble ?? '', start, end }, 0, 'preamble');

  let passed = 0;
  const above = blocks.slice(Math.max(0, index - MOST_BLOCKS), index + 1).reverse();
  for (const [back, block] of above.entries()) {
    if (passed >= MOST_BEFORE) break;
    if (block !== own && isBoundEntry(blocks, index - back)) continue;
    const said = statedIn(block);
    for (const [at, sentence] of [...said.entries()].slice(-MOST_BEFORE).reverse()) {
      const [isFirst, isLast] = [at === 0, at === said.length - 1];
      if (passed < MOST_BEFORE || isFirst)
        note(
          sentence,
          passed,
          block === own ? 'beside' : block.kind === 'item' && 'inList',
          isLast && !isFirst && 'endsParagraph',
          isLast && above[back - 1]?.kind === 'code' && 'introducesCode',
        );
      passed += 1;
    }
  }

  const headings = blocks.slice(0, index).filter(isTitle);
  for (const heading of new Set([headings[0], headings.at(-1)])) note(statementsOf(heading)[0], MOST_BEFORE, 'heading');
  const head = blocks.slice(0, Math.min(LEAD, index + 1)).filter(({ kind }) => kind !== 'item');
  for (const [at, sentence] of head.flatMap(statedIn).slice(0, LEAD).entries())
    note(sentence, MOST_BEFORE, at === 0 && 'lead');

  const next = preamble === undefined ? undefined : beside.find((it) => it.start >= end);
  note(next, 0, 'next');
  return [...mentions.values()];
}

/** An entry under "I did not:" or "If the feed changes:" is untrue by itself. */
function isBoundEntry(blocks: Block[], at: number): boolean {
  if (blocks[at]?.kind !== 'item') return false;
  const intro = blocks.slice(Math.max(0, at - LONGEST_LIST), at).findLast(({ kind }) => kind !== 'item');
  return !!intro && (isTitle(intro) || /:\**$/.test(intro.text.slice(-3))) && binds(intro.text.slice(-LONGEST_INTRO));
}
