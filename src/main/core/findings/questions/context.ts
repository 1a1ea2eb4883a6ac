import { statementGrammar as grammar } from '../languages/english-grammar.ts';
import { says } from '../languages/phrases.ts';
import { type Block, isTitle } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { particulars } from './speech.ts';

const LONGEST_BLOCK = 3000;
const LOOK_BACK = 30;

/** The sentences of a block that state something, and make sense without the one before. */
function statementsOf(block: Block | undefined, before: number): Sentence[] {
  if (!block || block.start >= before || block.text.length > LONGEST_BLOCK) return [];
  return sentencesOf({ text: block.text.slice(0, before - block.start).trimEnd(), start: block.start }).filter(
    ({ own, text }) =>
      !endsAsQuestion(own) &&
      !grammar.dependent.test(own) &&
      !grammar.chatter.test(own) &&
      !grammar.unfinished.test(own.slice(-20).replace(/:$/, '')) &&
      particulars(text.slice(0, 80)).length >= 2,
  );
}

/**
 * What "it" or "that" in a question stands for: the topic of its own paragraph, or else the advice or the topic of
 * what came before. An offer to commit is about all the work, which the message opens with.
 */
export function subjectOf(blocks: Block[], index: number, question: Sentence, isAboutAllWork: boolean): string {
  const of = (block: Block | undefined) => statementsOf(block, question.start);
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const opening = () =>
    blocks
      .slice(0, 3)
      .filter(({ kind }) => kind === 'paragraph')
      .flatMap(of)
      .find(({ own }) => !isAboutAllWork || says.report.test(own));
  const beside = () => of(blocks[index]).slice(-3)[0];
  const above = () => {
    const statements = of(recent.findLast((block) => block.kind === 'paragraph' && !isTitle(block)));
    return statements.find(({ own }) => says.advice.test(own)) ?? statements[0];
  };
  const advised = () => {
    const title = recent.findLastIndex((block) => block.kind !== 'item' && isTitle(block));
    return says.advice.test(recent[title]?.text ?? '') ? of(recent[title + 1])[0] : undefined;
  };
  const listed = () => of(recent.findLast((block) => block.kind === 'item' || isTitle(block)))[0];
  const nearby = () => beside() ?? advised() ?? above();
  return ((isAboutAllWork ? (opening() ?? nearby()) : (nearby() ?? opening())) ?? listed())?.text ?? '';
}

/** The options that a closing "Which one?" refers to. */
export function listAbove(blocks: Block[], index: number): Block[] {
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const last = recent.findLastIndex(({ ordinal }) => ordinal);
  const first = recent.findLastIndex(({ ordinal }) => ordinal === '1' || ordinal === 'a');
  if (first === -1 || recent.length - last > 8) return [];
  return recent.slice(first).filter(({ ordinal, indent }) => ordinal && indent === recent[first]?.indent);
}
