import type { PersonEvent, ResultEvent } from '../../transcripts/events.ts';
import { attempts, type Deed, DONE } from '../deeds.ts';
import type { Finding, Marked } from '../finder.ts';
import { topicWords } from '../text/topics.ts';
import { sharedCount, wordList } from '../text/words.ts';
import { answeredAtOnce, answersLate } from './answers.ts';
import type { Asked, Said } from './candidates.ts';
import { isOvertaken, isRepeat, isStale, isSuperseded, wasNotWaitedFor } from './moot.ts';
import { isSideOffer, type Waiting, waitingFor, whyOpen } from './waiting.ts';

/** Words are compared with only this many of the latest open questions, which keeps a long session linear. */
const WITHIN_REACH = 24;
const REPORT_LENGTH = 300;
const ANSWERED = 'You answered it.';

const isOpen = ({ finding }: Waiting) => finding.closedAtLine === null;
const isFrom = ({ finding: { event } }: Waiting, callId?: string) => event.kind === 'ask' && event.callId === callId;

/** The questions of one session. It is told what happens, in order, and closes them. */
export class Ledger {
  readonly #all: Waiting[] = [];
  readonly #awaitingDeed = new Map<Deed, Waiting[]>();
  #open: Waiting[] = [];

  ask(event: Marked, asked: Asked, inPassing: boolean): void {
    const question = waitingFor(event, asked, inPassing);
    const earlier = this.#open.filter(
      (it) => it.finding.event !== event && !(event.kind === 'ask' && isFrom(it, event.callId)),
    );
    const newer = { asked, words: new Set(question.words), context: new Set(question.context) };
    const repeated = earlier.filter((it) => isRepeat(it, newer));
    question.finding.repeats = repeated.at(-1)?.finding;
    question.finding.maybe = asked.doubtful && repeated.every(({ finding }) => finding.maybe);
    this.#close(repeated, event.line, 'The agent asked it again.');
    this.#close(
      earlier.filter((it) => isSuperseded(it, newer)),
      event.line,
      'A later question took its place.',
    );

    this.#all.push(question);
    if (this.#open.push(question) > WITHIN_REACH) this.#open.shift();
    const deed = asked.deeds?.[0];
    if (deed && !this.#awaitingDeed.get(deed)?.push(question)) this.#awaitingDeed.set(deed, [question]);
  }

  hear(event: PersonEvent, said: Said): void {
    if (this.#open.length === 0) return;
    if (event.via === 'answer') {
      this.#hearThroughTool(event, said);
      return;
    }
    const heard = { said, words: new Set(wordList(said.words)) };
    const seen = this.#open.filter(({ finding }) => finding.event.line <= (event.typedAtLine ?? event.line));
    // A question is still the one on the table while the person has only asked about it.
    const mayReturn = (it: Waiting) => (isSideOffer(it) ? heard.words.size <= 2 : said.stance !== 'order');
    const fresh = seen.filter(
      (it) => it.passedBy === 0 || (it.passedBy === 1 && it.met === 'inquiry' && mayReturn(it)),
    );
    this.#close(answeredAtOnce(heard, fresh), event.line, ANSWERED);
    this.#close(
      seen.filter((it) => it.passedBy > 0 && answersLate(heard, it)),
      event.line,
      'You came back to it later.',
    );

    for (const question of seen) {
      const { passedBy, words, context } = question;
      if (passedBy === 0 && (said.stance === 'inquiry' || said.stance === 'later')) question.met = said.stance;
      if (passedBy < 3)
        question.discussed ||= 2 * sharedCount(words, heard.words) + sharedCount(context, heard.words) >= 2;
      question.passedBy += 1;
    }
    this.#close(seen.filter(isStale), event.line, 'The conversation moved on from that step.');
  }

  #hearThroughTool(event: PersonEvent, { stance }: Said): void {
    const asked = this.#open.filter((it) => isFrom(it, event.callId));
    // A tool that reports its answers as text can garble the question's own quotation marks.
    const question =
      asked.find(({ finding }) => finding.event.text === event.question) ??
      asked.find(({ finding }) => !!event.question && finding.event.text.endsWith(event.question));
    if (!question) return;
    const isOption = question.finding.details?.options?.some((option) => event.text.split('\n')[0] === option);
    if (!isOption && (stance === 'inquiry' || stance === 'later'))
      Object.assign(question, { met: stance, passedBy: 1 });
    else this.#close([question], event.line, ANSWERED);
  }

  noteRefusal({ callId }: ResultEvent): void {
    for (const question of this.#open) if (isFrom(question, callId)) question.met = 'dismissed';
  }

  get isWaiting(): boolean {
    return this.#open.length > 0 || this.#awaitingDeed.size > 0;
  }

  /** A command or an edit that succeeded, or a command that the person ran. */
  noteWork(event: Marked): void {
    if (this.#open.some(wasNotWaitedFor))
      this.#close(this.#open.filter(wasNotWaitedFor), event.line, 'The agent went ahead without waiting.');
    for (const [deed, questions] of this.#awaitingDeed) {
      if (attempts(event, deed)) this.#close(questions, event.line, DONE[deed]);
      if (!questions.some(isOpen)) this.#awaitingDeed.delete(deed);
    }
  }

  /** The message that ends a turn of work, up to where it starts to ask. */
  noteReport({ line, text }: Marked, edited: boolean, end = REPORT_LENGTH): void {
    if (this.#open.length === 0) return;
    const words = new Set(topicWords(text.slice(0, Math.min(end, REPORT_LENGTH))));
    this.#close(
      this.#open.filter((it) => isOvertaken(it, words, edited)),
      line,
      'The agent went on to work on it.',
    );
  }

  findings(): Finding[] {
    for (const question of this.#all.filter(isOpen)) question.finding.why = whyOpen(question);
    return this.#all.map(({ finding }) => finding);
  }

  #close(questions: Waiting[], line: number, why: string): void {
    if (questions.length === 0) return;
    for (const { finding } of questions.filter(isOpen)) Object.assign(finding, { closedAtLine: line, why });
    this.#open = this.#open.filter(isOpen);
  }
}
