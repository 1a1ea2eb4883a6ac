import { withoutClaims } from '../claims/bullets.ts';
import { statementGrammar } from '../languages/english-grammar.ts';
import { says, withoutFiller } from '../languages/phrases.ts';
import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import { type Block, isProse, isTitle } from './blocks.ts';
import { capitalised } from './plain.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from './sentences.ts';
import { isClause } from './shorten.ts';
import { clausesIn, tidy } from './title.ts';

const LONGEST_BLOCK = 3000;
const LONGEST_SENTENCE = 1000;
const MOST_CLAUSES = 4;
const CODE_WITH_JOINT = /(?<=^|[ (])`[^`]{0,80}[:;] [^`]{0,80}`/;

/** Words of a sentence that can stand without those before them. */
export interface Part {
  text: string;
  /** The words that introduce it: "The fix is small". */
  lead: string;
}

/** The sentences of a block that state something, each without a signpost such as "One thing to note:". */
export function statementsOf(block: Block | undefined): Sentence[] {
  if (!block || block.text.length > LONGEST_BLOCK || !(isProse(block) || isTitle(block))) return [];
  const { interjection, verdict, signpost, unfinished, chatter } = statementGrammar;
  return sentencesOf(block)
    .filter(({ own }) => !endsAsQuestion(own) && !unfinished.test(own.slice(-20).replace(/:$/, '')))
    .map((it) => ({ ...it, text: it.text.replace(interjection, '').replace(verdict, '').replace(signpost, '') }))
    .filter(({ text }) => !chatter.test(text) && !says.below.test(text) && withoutFiller(text) !== '');
}

/** A sentence of Markdown as plain words. That a check passed is left out, being for a receipt to say. */
export function plainStatement(markdown: string): string {
  const said = markdown.slice(0, LONGEST_SENTENCE);
  const kept = withoutClaims(said) ?? '';
  // What follows a claim may take back what stood before it.
  return says.caveat.test(said.slice(kept.length)) ? '' : tidy(kept);
}

/** Whether the words that introduce others keep those from being true by themselves. */
export const binds = (lead: string): boolean =>
  [grammar.condition, says.negation, grammar.disowns].some((it) => it.test(lead));

/** A sentence, and the same from each clause on that is as true without the words before it. */
export function partsOf(markdown: string): Part[] {
  const sentence = plainStatement(markdown);
  const clauses = clausesIn(sentence).slice(0, CODE_WITH_JOINT.test(markdown) ? 1 : MOST_CLAUSES);
  return clauses.flatMap((clause, at) => {
    const before = clauses.slice(0, at).join('');
    const rest = at === 0 ? sentence : sentence.slice(before.length).replace(grammar.link, '');
    const lead = /^(?::| ?[—–-])/.test(clause) ? before : '';
    const isBound = grammar.condition.test(before) || binds(lead) || grammar.dependent.test(rest);
    if (at > 0 && (isBound || !(isClause(rest) || statementGrammar.instruction.test(rest)))) return [];
    const frame = grammar.frame.exec(rest)?.[0] ?? '';
    const text = rest.slice(frame.length).replace(statementGrammar.speaker, '');
    return { text: text === sentence ? text : capitalised(text), lead: lead + frame };
  });
}
