import type { AskEvent, ReplyEvent } from '../../transcripts/events.ts';
import { deedsNamedIn } from '../deeds.ts';
import type { Candidate } from '../finder.ts';
import { questionGrammar as grammar } from '../languages/english-grammar.ts';
import { mayAsk, opensWith, says } from '../languages/phrases.ts';
import type { Leaning } from '../subjects/mentions.ts';
import { type Block, isProse } from '../text/blocks.ts';
import { mattersIn } from '../text/reference.ts';
import { endsAsQuestion, sentencesOf } from '../text/sentences.ts';
import { tidy } from '../text/title.ts';
import { particulars, topicWords } from '../text/topics.ts';
import { contentWords } from '../text/words.ts';
import type { Asked } from './candidates.ts';
import { listAbove } from './lists.ts';
import { askingsIn } from './prose.ts';
import { isDoubtful } from './rhetorical.ts';
import { type Asking, endsAsLeadIn } from './speech.ts';
import { coreOf, leansOnContext, optionLabel, roomBeside, titleOf, withOptions } from './title.ts';
import { uncut, unshortened, wordingOf } from './wording.ts';

const LONGEST_QUOTE = 599;
const SHORTEST_QUOTE = 20;
const MOST_QUESTIONS = 20;
const MOST_OPTIONS = 8;
const MOST_WORDS = 16;
const MOST_CONTEXT_WORDS = 24;
const CONTEXT_LENGTH = 200;

const openingOf = (text: string, words: number) => text.split(' ', words).join(' ');

export function askedInProse({ text, stop }: ReplyEvent): Asked[] {
  // Before a tool call the agent is not waiting, so only a plain question counts there.
  if (!(stop === 'tool' ? text.includes('?') || text.includes('？') : mayAsk(text))) return [];
  const { askings, blocks } = askingsIn(text);
  return askings.slice(-MOST_QUESTIONS).map((asking) => describe(asking, blocks, text));
}

export function askedByTool({ text, topic, options }: AskEvent): Asked {
  const sentences = sentencesOf({ text: text.slice(0, 2000), start: 0 });
  const at = sentences.findIndex(({ own }) => endsAsQuestion(own));
  const { start = 0, text: sentence = text } = sentences[Math.max(0, at)] ?? {};
  const { question } = coreOf(sentence);
  const context = leansOnContext(question) ? tidy(sentences[at - 1]?.text ?? '') : '';
  const lacksTopic = topic && !question.toLowerCase().includes(topic.toLowerCase());
  const asked = lacksTopic && !context && particulars(question).length < 2 ? `${topic}: ${question}` : question;
  const needsOptions =
    !context && options.length > 1 && mattersIn(question).length < 3 && !options.some((it) => opensWith.yes.test(it));
  const labels = needsOptions ? options.map((it) => optionLabel(it)) : [];
  const title = needsOptions ? withOptions(question, labels) : titleOf(asked, context);
  const leadUp = needsOptions ? unshortened(options, title) : uncut(question, title);
  const isShort = text.length <= LONGEST_QUOTE;
  return {
    start: isShort ? 0 : start,
    end: isShort ? text.length : start + Math.min(sentence.length, LONGEST_QUOTE),
    form: 'choice',
    title,
    leadUp,
    words: topicWords(sentence, MOST_WORDS).join(' '),
    context: topicWords(options.join(' '), MOST_CONTEXT_WORDS).join(' '),
  };
}

function describe(asking: Asking, blocks: Block[], message: string): Asked {
  const { act, sentences, index } = asking;
  const [first, ...others] = sentences;
  const block = blocks[index] as Block;
  const { question, preamble } = coreOf(withAlternative(asking));
  const proposes =
    act === 'offer' ||
    sentences.some(({ own }) => says.proposal.test(own)) ||
    /^(?:do you (?:also )?want|would you (?:also )?like|want)\b/i.test(question);
  const leans = leansOnContext(question);
  const listed = optionsOf(asking, blocks, question, leans);
  const options = listed.map((it) => optionLabel(it));
  // The verb of an offer comes first. Further on, "push" is more often a noun.
  const [main = ''] = question.split(/,? or |[(;]| before I /);
  const verb = openingOf(main, 6);
  const deeds =
    proposes || act === 'direct' ? deedsNamedIn(preamble && particulars(question).length === 0 ? preamble : verb) : [];

  const label = first.start > block.start ? /^\*\*([^*]{1,60})\*\*/.exec(block.text)?.[1] : undefined;
  const needsOptions = options.length > 0 && (leans || endsAsLeadIn(first)) && !says.or.test(question);
  // "Commit and push?" has words enough, and names no work.
  const handsOver = deeds.some((deed) => deed !== 'issue') || grammar.ships.test(question);
  const about = handsOver && (leans || mattersIn(question).length < 2) ? 'work' : leans ? 'thing' : 'noun';
  const leaning: Leaning = {
    words: question,
    room: roomBeside(question),
    preamble,
    index,
    start: first.start,
    end: sentences.at(-1)?.end ?? first.end,
    about,
  };
  const { title, leadUp, ...shown } = wordingOf(blocks, leaning, needsOptions ? listed : [], leans);
  const subject = leans && !shown.isListed ? (shown.subject ?? message.slice(0, CONTEXT_LENGTH)) : '';
  const said = [question, ...others.map(({ text }) => text), label, ...(needsOptions ? options : [])].join(' ');
  const words = topicWords(said, MOST_WORDS);
  const nearby = message.slice(Math.max(0, first.start - CONTEXT_LENGTH), first.start);

  return {
    ...quoteOf(asking, blocks),
    form: formOf(asking, question, options, proposes),
    title,
    leadUp,
    words: (words.length > 0 ? words : contentWords(said, MOST_WORDS)).join(' '),
    context: topicWords([subject, preamble, ...options, nearby].join(' '), MOST_CONTEXT_WORDS).join(' '),
    ...(options.length > 0 && { options }),
    ...(block.ordinal && { ordinal: block.ordinal }),
    ...(deeds.length > 0 && { deeds }),
    ...((act === 'offer' || (proposes && (says.optional.test(main) || /^and /i.test(first.own)))) && {
      optional: true,
    }),
    ...(isDoubtful(asking, blocks) && { doubtful: true }),
    ...(leans && words.length < 2 && { vague: true }),
    ...((act !== 'direct' || (first.end < message.trimEnd().length && !grammar.secondPerson.test(first.own))) && {
      impersonal: true,
    }),
  };
}

/** "X? Or Y?" as one sentence. */
function withAlternative({ sentences: [first, second], options }: Asking): string {
  const isAlternative =
    second && options.length === 0 && /^or /i.test(second.text) && opensWith.continuation.test(second.own);
  return isAlternative ? `${first.text.replace(/\?\W{0,3}$/, '')}, or ${second.text.slice(3)}` : first.text;
}

function formOf({ act, sentences }: Asking, question: string, options: string[], proposes: boolean): Asked['form'] {
  if (options.length > 0) return 'choice';
  if (says.openEnded.test(openingOf(question, proposes ? 1 : 5)) || act === 'request') return 'open';
  if (sentences.some(({ own }) => says.or.test(own))) return 'choice';
  return proposes ? 'offer' : 'polar';
}

/** A list after "Shall I go ahead?" is the steps of the work; after "Which one?" or "Should I:" it is choices. */
function optionsOf(
  { options, sentences: [first], index }: Asking,
  blocks: Block[],
  question: string,
  leans: boolean,
): string[] {
  const picks = grammar.picksFromList.test(question) || says.openEnded.test(openingOf(question, 1));
  const isChoice = picks || !endsAsQuestion(first.own) || blocks[index]?.kind === 'item';
  const above = () =>
    leans && !endsAsLeadIn(first) && grammar.picksFromList.test(question) ? listAbove(blocks, index) : [];
  const listed = options.length > 0 ? options : above();
  return isChoice && listed.length > 1 ? listed.slice(0, MOST_OPTIONS).map(({ text }) => text) : [];
}

/** The question's sentences, with the list that completes "Should I:", or the sentence before a bare "Thoughts?" */
function quoteOf({ sentences, options, index }: Asking, blocks: Block[]): Candidate {
  const [first] = sentences;
  const ends = [...sentences, ...(endsAsLeadIn(first) && options.length > 1 ? options : [])].map(({ end }) => end);
  const end = Math.max(...ends.filter((at) => at - first.start <= LONGEST_QUOTE), 0);
  if (end === 0) return { start: first.end - LONGEST_QUOTE, end: first.end };
  if (end - first.start >= SHORTEST_QUOTE || particulars(first.text).length > 1) return { start: first.start, end };
  const block = blocks[blocks[index]?.start === first.start ? index - 1 : index];
  const before = block && isProse(block) ? sentencesOf(block).findLast((it) => it.end <= first.start) : undefined;
  const isUseful = before && !endsAsQuestion(before.own) && end - before.start < 120 && blocks[index]?.kind !== 'item';
  return { start: isUseful ? before.start : first.start, end };
}
