import { statementGrammar as grammar, questionGrammar } from '../languages/english-grammar.ts';
import { says, withoutFiller } from '../languages/phrases.ts';
import { type Block, isProse, isTitle } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { particulars, topicWords } from '../text/topics.ts';

const LONGEST_BLOCK = 3000;
const LOOK_BACK = 30;
/** A message of more blocks than this has parts, and its last paragraph is seldom its subject. */
const SHORT_MESSAGE = 5;

/** The sentences of a block that state something, without a signpost such as "One thing to note:". */
function statementsOf(block: Block | undefined, before: number): string[] {
  if (!block || !isProse(block) || block.start >= before || block.text.length > LONGEST_BLOCK) return [];
  return sentencesOf({ text: block.text.slice(0, before - block.start).trimEnd(), start: block.start })
    .filter(({ own }) => !endsAsQuestion(own) && !grammar.unfinished.test(own.slice(-20).replace(/:$/, '')))
    .map(({ text }) => text.replace(grammar.interjection, '').replace(grammar.signpost, ''))
    .filter((text) => !grammar.chatter.test(text) && !says.below.test(text) && withoutFiller(text) !== '');
}

/** Makes sense without the sentence before it. */
const standsAlone = (text: string) => !grammar.dependent.test(text) && particulars(text.slice(0, 80)).length >= 2;

/**
 * The words that say what "it" or "that" in a question stands for. They are shown beside the question and never put
 * in the pronoun's place, so that a wrong guess is no misquotation.
 */
export function subjectOf(blocks: Block[], index: number, question: Sentence, isAboutAllWork: boolean): string {
  const of = (block: Block | undefined) => statementsOf(block, question.start);
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const isRunning = (block: Block) => block.kind === 'paragraph' && !isTitle(block);
  const own = of(blocks[index]).slice(-3);
  const previous = of(recent.findLast(isRunning));

  const named = () => {
    const [noun] = topicWords(questionGrammar.pointedNoun.exec(question.own)?.[1] ?? '');
    const near = [...previous, ...own];
    const withNoun = noun && near.findLast((text) => text.toLowerCase().includes(noun));
    return (
      withNoun || (/\bfix (?:it|this|that)\b/i.test(question.own) && near.findLast((text) => grammar.fault.test(text)))
    );
  };
  const advised = () => {
    const title = recent.findLastIndex((block) => block.kind !== 'item' && isTitle(block));
    const isAdvice = says.advice.test(recent[title]?.text ?? '') && recent[title + 1]?.kind === 'paragraph';
    return isAdvice ? of(recent[title + 1])[0] : previous.find((text) => says.advice.test(text) && standsAlone(text));
  };
  const opening = () => {
    const first = blocks.slice(0, 3);
    const said = first.filter(isRunning).flatMap(of).filter(standsAlone);
    return isAboutAllWork ? said.find((text) => says.report.test(text)) : (said[0] ?? first.find(isTitle)?.text);
  };
  const beside = () => own.find((text) => standsAlone(text) && !grammar.checkResult.test(text));
  const above = () => previous.find(standsAlone);

  const isAboutMessage = index > SHORT_MESSAGE && questionGrammar.pointsAtWhole.test(question.own);
  const sources = isAboutAllWork ? [opening, beside] : [beside, isAboutMessage ? opening : advised];
  for (const source of [named, ...sources, above, opening]) {
    const text = source();
    if (text) return text;
  }
  return own.at(-1) ?? previous[0] ?? of(recent.at(-1))[0] ?? '';
}

/** The options that a closing "Which one?" refers to. */
export function listAbove(blocks: Block[], index: number): Block[] {
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const last = recent.findLastIndex(({ ordinal }) => ordinal);
  const first = recent.findLastIndex(({ ordinal }) => ordinal === '1' || ordinal === 'a');
  if (first === -1 || recent.length - last > 8) return [];
  return recent.slice(first).filter(({ ordinal, indent }) => ordinal && indent === recent[first]?.indent);
}
