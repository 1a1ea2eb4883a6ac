import { withoutClaims } from '../claims/bullets.ts';
import { referenceGrammar, statementGrammar } from '../languages/english-grammar.ts';
import { says, withoutFiller } from '../languages/phrases.ts';
import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import { type Block, isProse, isTitle } from '../text/blocks.ts';
import { capitalised } from '../text/plain.ts';
import { leans, mattersIn, namesIn } from '../text/reference.ts';
import { endsAsQuestion, sentencesOf } from '../text/sentences.ts';
import { isClause } from '../text/shorten.ts';
import { clausesIn, cut, tidy } from '../text/title.ts';
import { contentWords } from '../text/words.ts';
import { roomBeside } from './title.ts';

const LONGEST_BLOCK = 3000;
const LOOK_BACK = 8;
const LEAD = 3;
const REPORTS = [statementGrammar.deed, statementGrammar.outcome];

/** A question, and where in its message it stands. */
export interface Leaning {
  question: string;
  index: number;
  start: number;
  /** "Commit and push?" is about the work that the message reports, "Do that?" about a thing, "Add the flag?" about its noun. */
  about: 'work' | 'thing' | 'noun';
}

const weigh = (...signs: [boolean, number][]) => signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);

/** The sentences of a block that state something, without a signpost such as "One thing to note:". */
export function statementsOf(block: Block | undefined, before: number): string[] {
  if (!block || block.text.length > LONGEST_BLOCK || !(isProse(block) || isTitle(block))) return [];
  const { interjection, verdict, signpost, unfinished, chatter } = statementGrammar;
  return sentencesOf({ text: block.text.slice(0, Math.max(0, before - block.start)).trimEnd(), start: block.start })
    .filter(({ own }) => !endsAsQuestion(own) && !unfinished.test(own.slice(-20).replace(/:$/, '')))
    .map(({ text }) => text.replace(interjection, '').replace(verdict, '').replace(signpost, ''))
    .filter((text) => !chatter.test(text) && !says.below.test(text) && withoutFiller(text) !== '');
}

/** The statements near the question and at the head of the message, each with what its place says for it. */
function placed(blocks: Block[], { index, start, about }: Leaning): [string, number][] {
  const places: [string, number][] = [];
  let passed = 0;
  for (const block of blocks.slice(Math.max(0, index - LOOK_BACK), index + 1).reverse()) {
    const said = passed < LOOK_BACK / 2 ? statementsOf(block, start) : [];
    const kin = block === blocks[index] ? (about === 'work' ? 0 : 3) : block.kind === 'item' ? -4 : 0;
    for (const text of said.slice(-LOOK_BACK).reverse()) {
      places.push([text, kin + (text === said[0] ? 1 : 0) - 2 * passed]);
      // "It is small" goes on about the same thing, and puts it no further away.
      if (!referenceGrammar.opening.test(text)) passed += 1;
    }
  }
  const head = blocks.slice(0, Math.min(LEAD, index + 1)).filter(({ kind }) => kind !== 'item');
  const lead = head.flatMap((block) => statementsOf(block, start)).slice(0, LEAD);
  return [...places, ...lead.map((text, at): [string, number] => [text, (about === 'work' ? 3 : -1) - at])];
}

/** A sentence from each clause on that is as true without the words before it, and the words that introduce that clause. */
function partsOf(markdown: string): { text: string; lead: string }[] {
  // That a check passed is for a receipt to say.
  const sentence = tidy(withoutClaims(markdown) ?? '');
  const clauses = clausesIn(sentence).slice(0, LEAD + 1);
  return clauses.flatMap((clause, at) => {
    const before = clauses.slice(0, at).join('');
    const rest = at === 0 ? sentence : sentence.slice(before.length).replace(grammar.link, '');
    const lead = /^(?::| ?[—–-])/.test(clause) ? before : '';
    const isBound = grammar.condition.test(before) || says.negation.test(lead) || grammar.dependent.test(rest);
    const isWhole = isClause(rest) || statementGrammar.instruction.test(rest);
    const text = rest.replace(statementGrammar.speaker, '');
    return at > 0 && (isBound || !isWhole) ? [] : { text: text === sentence ? text : capitalised(text), lead };
  });
}

/** The statement whose shown part best says what a question is about, or nothing: a wrong one is worse than none. */
export function contextOf(blocks: Block[], leaning: Leaning): string | undefined {
  const { question, about } = leaning;
  const [noun = ''] = contentWords(grammar.pointedNoun.exec(question)?.[1] ?? '');
  const named = Math.min(3, mattersIn(question).length);
  if (about === 'noun' && (!noun || mattersIn(question).length > 3)) return undefined;
  const [room, words] = [roomBeside(question), contentWords(question)];
  const takesUp = noun || named === 0 || says.pointer.test(question);
  const cues = about === 'work' ? REPORTS : [takesUp ? grammar.cues.find(([asks]) => asks.test(question))?.[1] : null];
  // The more a question says by itself, the surer its context must be.
  let least = named === 0 ? -1 : named + (about === 'noun' ? 2 : 1);
  let best: string | undefined;
  for (const [sentence, nearness] of placed(blocks, leaning)) {
    const place = nearness + (sentence.startsWith('**') ? 1 : 0);
    const mayHaveNoun = noun !== '' && sentence.toLowerCase().includes(noun);
    // Most sentences could not win with every feature, and need not be read.
    if ((about === 'noun' && !mayHaveNoun) || place + 4 + weigh([mayHaveNoun, 4], [!!cues[0], 4]) <= least) continue;
    for (const { text, lead } of partsOf(sentence)) {
      const shown = cut(text, room);
      const [clause = ''] = clausesIn(shown);
      const hasNoun = mayHaveNoun && contentWords(shown).includes(noun);
      const hasCue = cues.some((cue) => cue?.test(clause) || cue?.test(lead));
      const merit = place + weigh([hasNoun, 4], [hasCue, 4], [grammar.identifier.test(shown), 1]);
      if (merit + 3 <= least || (about === 'noun' && !hasNoun)) continue;
      const names = Math.min(3, namesIn(shown).filter((it) => !words.includes(it)).length, mattersIn(shown).length);
      const flaws = weigh(
        [referenceGrammar.opening.test(shown), 3],
        [referenceGrammar.pointer.test(shown) || leans(shown), 2],
        [grammar.subjectless.test(shown) || namesIn(clause).length === 0, 2],
        [shown.endsWith('…'), 1],
      );
      if (names > 0 && merit + names - flaws > least) [best, least] = [text, merit + names - flaws];
    }
  }
  return best;
}
