import { withoutClaims } from '../claims/bullets.ts';
import { statementGrammar as grammar, questionGrammar, referenceGrammar } from '../languages/english-grammar.ts';
import { says, withoutFiller } from '../languages/phrases.ts';
import { type Block, isProse, isTitle } from '../text/blocks.ts';
import { plainText } from '../text/plain.ts';
import { followsOn, mattersIn, namesIn } from '../text/reference.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { particulars, topicWords } from '../text/topics.ts';
import { entriesMeant, entryAdvised } from './lists.ts';
import { actOf } from './speech.ts';
import { coreOf } from './title.ts';

const LONGEST_BLOCK = 3000;
const LOOK_BACK = 30;
/** A message of more blocks than this has parts, and its last paragraph is seldom its subject. */
const SHORT_MESSAGE = 5;
/** About as much of a sentence as a title has room for. */
const SHOWN_LENGTH = 90;
const LEAD_UP = /^([^`"(]{1,90}?)(?::\**| [—–]|, (?:but|so)) (?=.{20})/;

const asList = (entries: Block[]) => entries.map(({ text }) => `- ${text.replaceAll('\n', ' ')}`).join('\n');
const shownOf = (markdown: string) => plainText(markdown.slice(0, SHOWN_LENGTH));

/** Makes sense without the sentence before it. */
function standsAlone(markdown: string): boolean {
  const shown = shownOf(markdown);
  return !referenceGrammar.opening.test(shown) && namesIn(shown).length > 0 && particulars(shown).length > 1;
}

/** "The fix is small: clone the string" says it after its colon. */
function withoutLeadUp(markdown: string): string {
  const [lead = '', words = ''] = LEAD_UP.exec(markdown) ?? [];
  const rest = markdown.slice(lead.length);
  const isEmpty = namesIn(words).length === 0 || (namesIn(words).length === 1 && words.split(' ').length > 3);
  return lead &&
    isEmpty &&
    !says.caveat.test(words) &&
    !says.negation.test(words) &&
    standsAlone(rest) &&
    !followsOn(shownOf(rest))
    ? rest
    : markdown;
}

/** The sentences of a block that state something, without a signpost such as "One thing to note:". */
function statementsOf(block: Block | undefined, before: number): string[] {
  if (!block || !isProse(block) || block.start >= before || block.text.length > LONGEST_BLOCK) return [];
  return (
    sentencesOf({ text: block.text.slice(0, before - block.start).trimEnd(), start: block.start })
      .filter(({ own }) => !endsAsQuestion(own) && !grammar.unfinished.test(own.slice(-20).replace(/:$/, '')))
      .map(({ text }) =>
        text.replace(grammar.interjection, '').replace(grammar.verdict, '').replace(grammar.signpost, ''),
      )
      // That a check passed is for a receipt to say, and is no question's subject.
      .flatMap((text) => withoutClaims(text) ?? [])
      .filter((text) => !grammar.chatter.test(text) && !says.below.test(text) && withoutFiller(text) !== '')
  );
}

/** What these sentences say could be done, each from the clause that says so. */
function proposalsIn(sentences: string[]): string[] {
  return sentences.flatMap((text) => {
    const at = questionGrammar.proposes.exec(text)?.index;
    return at === undefined ? [] : text.slice(at);
  });
}

/**
 * The Markdown that says what "it" or "these" in a question stands for: a statement, or a list. It is shown beside the
 * question and never put in the pronoun's place, so that a wrong guess is no misquotation.
 */
export function subjectOf(blocks: Block[], index: number, sentence: Sentence, isAboutAllWork: boolean): string {
  const question = actOf(sentence) ? coreOf(sentence.text).question : '';
  const entries = question && !isAboutAllWork ? entriesMeant(blocks, index, question) : [];
  if (entries.length > 0) return asList(entries);

  const of = (block: Block | undefined) => statementsOf(block, sentence.start);
  const recent = blocks.slice(Math.max(0, index - LOOK_BACK), index);
  const isRunning = (block: Block) => block.kind === 'paragraph' && !isTitle(block);
  const own = of(blocks[index]).slice(-4);
  const previous = of(recent.findLast(isRunning));

  const named = () => {
    const [noun] = topicWords(questionGrammar.pointedNoun.exec(sentence.own)?.[1] ?? '');
    const near = [...previous, ...own];
    const withNoun = noun && near.findLast((text) => text.toLowerCase().includes(noun));
    const isFault = (text: string) => grammar.fault.test(text) && standsAlone(text);
    return withNoun || (/\bfix (?:it|this|that)\b/i.test(sentence.own) && near.findLast(isFault));
  };
  const proposed = () => {
    if (!questionGrammar.takesUpProposal.test(question)) return undefined;
    const proposals = proposalsIn(own.length > 0 ? own : previous);
    const entry = entryAdvised(blocks, index, proposals[0] ?? '');
    if (entry) return asList([entry]);
    return (
      proposals.find((text) => standsAlone(text) && namesIn(shownOf(text)).length > 1) ??
      (questionGrammar.goAhead.test(question) && proposals[0])
    );
  };
  const advised = () => {
    const title = recent.findLastIndex((block) => block.kind !== 'item' && isTitle(block));
    const isAdvice = says.advice.test(recent[title]?.text ?? '') && recent[title + 1]?.kind === 'paragraph';
    return isAdvice ? of(recent[title + 1])[0] : previous.find((text) => says.advice.test(text) && standsAlone(text));
  };
  const namesWork = (text: string) => !isAboutAllWork || mattersIn(shownOf(text)).length > 1;
  const opening = () => {
    const first = blocks.slice(0, 3);
    const said = first.filter(isRunning).flatMap(of).filter(standsAlone);
    return isAboutAllWork
      ? said.find((text) => says.report.test(text) && namesWork(text))
      : (said[0] ?? first.find(isTitle)?.text);
  };
  const beside = () => own.find((text) => standsAlone(text) && !grammar.checkResult.test(text) && namesWork(text));
  const above = () => previous.find(standsAlone);

  const isAboutMessage = index > SHORT_MESSAGE && questionGrammar.pointsAtWhole.test(sentence.own);
  const sources = isAboutAllWork ? [opening, beside] : [proposed, beside, isAboutMessage ? opening : advised];
  for (const source of [named, ...sources, above, opening]) {
    const text = source();
    if (text) return text.startsWith('- ') ? text : withoutLeadUp(text);
  }
  return own.at(-1) ?? previous[0] ?? of(recent.at(-1))[0] ?? '';
}
