import type { AskEvent, ReplyEvent } from '../../transcripts/events.ts';
import { deedsNamedIn } from '../deeds.ts';
import { MAY_ASK, says } from '../languages/phrases.ts';
import { type Block, isProse, isTitle } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { contentWords } from '../text/words.ts';
import type { Asked } from './candidates.ts';
import { type Asking, askingsIn } from './prose.ts';
import { endsAsLeadIn, particulars } from './speech.ts';
import { coreOf, leansOnContext, optionLabel, titleOf, withOptions } from './title.ts';

const LONGEST_QUOTE = 599;
const SHORTEST_QUOTE = 20;
const MOST_QUESTIONS = 20;
const MOST_OPTIONS = 8;
const MOST_WORDS = 16;
const MOST_CONTEXT_WORDS = 24;
const CONTEXT_LENGTH = 300;

export function askedInProse({ text, stop }: ReplyEvent): Asked[] {
  // Before a tool call the agent is not waiting, so only a plain question counts there.
  if (!(stop === 'tool' ? /[?？]/ : MAY_ASK).test(text)) return [];
  const { askings, blocks } = askingsIn(text);
  return askings.slice(-MOST_QUESTIONS).map((asking) => describe(asking, blocks, text));
}

export function askedByTool({ text, topic, options }: AskEvent): Asked {
  const sentences = sentencesOf({ text: text.slice(0, 2000), start: 0 });
  const at = sentences.findIndex(({ own }) => endsAsQuestion(own));
  const { start = 0, end = 0, text: sentence = text } = sentences[Math.max(0, at)] ?? {};
  const { question } = coreOf(sentence);
  const context = leansOnContext(question) ? (sentences[at - 1]?.text ?? '') : '';
  const needsTopic =
    topic && !context && particulars(question).length < 2 && !question.toLowerCase().includes(topic.toLowerCase());
  return {
    ...(text.length <= LONGEST_QUOTE
      ? { start: 0, end: text.length }
      : { start, end: Math.min(end, start + LONGEST_QUOTE) }),
    form: 'choice',
    title: titleOf(needsTopic ? `${topic}: ${question}` : question, context),
    words: contentWords(sentence, MOST_WORDS).join(' '),
    context: contentWords(options.join(' '), MOST_CONTEXT_WORDS).join(' '),
  };
}

function describe(asking: Asking, blocks: Block[], message: string): Asked {
  const { act, sentences, index } = asking;
  const [first] = sentences;
  const block = blocks[index] as Block;
  const own = sentences.map((sentence) => sentence.own).join(' ');
  const { question, preamble } = coreOf(first.text);
  const proposes = act === 'offer' || says.proposal.test(own) || /^want\b/i.test(question);
  const isOpenEnded = says.openEnded.test(question.split(' ').slice(0, 5).join(' '));
  const leans = leansOnContext(question);
  const earlier = sentencesBefore(blocks, index, first);

  const listed = asking.options.length > 0 ? asking.options : isOpenEnded && leans ? listAbove(blocks, index) : [];
  const offersChoice = listed.length > 1 && (isOpenEnded || !endsAsQuestion(first.own) || block.kind === 'item');
  const options = offersChoice ? listed.slice(0, MOST_OPTIONS).map(({ text }) => optionLabel(text)) : [];
  const deeds =
    proposes || act === 'direct'
      ? deedsNamedIn(question.split(/,? or /)[0] + (leans ? ` ${/no PR|not pushed/i.exec(preamble) ?? ''}` : ''))
      : [];
  const hasAlternative = options.length > 0 || says.or.test(own);

  const alternative = sentences[1] && /^or\b/i.test(sentences[1].own) ? `, or ${sentences[1].text.slice(3)}` : '';
  const whole = alternative ? coreOf(first.text.replace(/\?\W*$/, '') + alternative).question : question;
  const label =
    block.kind === 'item' && first.start > block.start ? /^\*\*([^*]{1,60})\*\*/.exec(block.text)?.[1] : undefined;
  const subject = leans ? preamble || label || subjectOf(earlier, blocks, deeds.length > 0) : '';
  const nearby = message.slice(Math.max(0, first.start - CONTEXT_LENGTH), first.start);
  const quote = quoteOf(asking, earlier[0]);

  return {
    ...quote,
    form:
      isOpenEnded && !options.length
        ? 'open'
        : hasAlternative
          ? 'choice'
          : proposes
            ? 'offer'
            : act === 'request'
              ? 'open'
              : 'polar',
    title: options.length > 0 && (leans || endsAsLeadIn(first)) ? withOptions(whole, options) : titleOf(whole, subject),
    words: contentWords([question, ...sentences.slice(1).map(({ text }) => text), label].join(' '), MOST_WORDS).join(
      ' ',
    ),
    context: contentWords([subject, ...options, nearby].join(' '), MOST_CONTEXT_WORDS).join(' '),
    ...(options.length > 0 && { options }),
    ...(block.ordinal && { ordinal: block.ordinal }),
    ...(deeds.length > 0 && { deeds }),
    ...((act === 'offer' || (proposes && says.optional.test(question))) && { optional: true }),
    ...(leans && { vague: true }),
    ...(act !== 'direct' && { impersonal: true }),
  };
}

/** The question's sentences, with the list that completes "Should I:", or the sentence before a bare "Thoughts?" */
function quoteOf({ sentences, options }: Asking, before: Sentence | undefined): { start: number; end: number } {
  const [first] = sentences;
  const ends = [...sentences, ...(endsAsLeadIn(first) ? options : [])].map(({ end }) => end);
  const end = Math.max(...ends.filter((at) => at - first.start <= LONGEST_QUOTE), 0);
  if (end === 0) return { start: first.end - LONGEST_QUOTE, end: first.end };
  const isBare = end - first.start < SHORTEST_QUOTE && particulars(first.text).length < 2;
  return { start: isBare && before && end - before.start < 160 ? before.start : first.start, end };
}

/** The sentences of the last few blocks of prose before a question, nearest first. */
function sentencesBefore(blocks: Block[], index: number, question: Sentence): (Sentence & { block: Block })[] {
  return blocks
    .slice(Math.max(0, index - 2), index + 1)
    .filter((block) => isProse(block) && block.start < question.start && block.text.length < 3000)
    .flatMap((block) => sentencesOf(block).map((sentence) => ({ ...sentence, block })))
    .filter(({ end }) => end <= question.start)
    .reverse();
}

/** The options that a closing "Which one?" refers to. */
function listAbove(blocks: Block[], index: number): Block[] {
  const recent = blocks.slice(Math.max(0, index - 30), index);
  const last = recent.findLastIndex(({ ordinal }) => ordinal);
  const first = recent.findLastIndex(({ ordinal }) => ordinal === '1' || ordinal === 'a');
  if (first === -1 || recent.length - last > 6) return [];
  return recent.slice(first).filter(({ ordinal, indent }) => ordinal && indent === recent[first]?.indent);
}

/** What "it" or "that" stands for: the advice or statement just before, or else what the whole message reports. */
function subjectOf(earlier: (Sentence & { block: Block })[], blocks: Block[], isAboutWholeWork: boolean): string {
  const tells = ({ text, own }: Sentence) => !endsAsQuestion(own) && particulars(text).length >= 2;
  const standsAlone = ({ own }: Sentence) =>
    !/^\W{0,3}(?:it|that|this|they|these|those|both|either|otherwise)\b/i.test(own);
  const near = earlier.filter((sentence) => sentence.block.kind === 'paragraph' && tells(sentence));
  const nearest = near.filter(({ block }) => block === near[0]?.block);
  const local =
    nearest.find((sentence) => says.advice.test(sentence.own) && standsAlone(sentence)) ??
    nearest.findLast(standsAlone) ??
    near[0];
  if (local && !isAboutWholeWork && earlier[0]?.block.kind !== 'item') return local.text;
  const opening = blocks
    .slice(0, 3)
    .filter((block) => (block.kind === 'paragraph' || isTitle(block)) && block.text.length < 3000)
    .flatMap(sentencesOf)
    .find((sentence) => tells(sentence) && !says.offer.test(sentence.own));
  return (opening ?? local ?? earlier.find(tells))?.text ?? '';
}
