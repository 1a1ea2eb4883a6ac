import type { PersonEvent } from '../../transcripts/events.ts';
import type { Turn } from '../../transcripts/turns.ts';
import { attempts, type Deed, succeededCalls } from '../deeds.ts';
import type { Conversation, Finding, Marked } from '../finder.ts';
import { contentWords, overlap, sharedCount } from '../text/words.ts';
import { answeredAtOnce, answersLate } from './answers.ts';
import { type Asked, type Said, wordList } from './candidates.ts';
import { priorityOf, type Waiting, whyOpen } from './waiting.ts';

/** Words are compared with only this many of the latest open questions, which keeps a long session linear. */
const WITHIN_REACH = 24;
const REPORT_LENGTH = 300;
const DONE: Record<Deed, string> = {
  commit: 'A commit was made afterwards.',
  push: 'A push was made afterwards.',
  pullRequest: 'A pull request was opened afterwards.',
  merge: 'A merge was made afterwards.',
  issue: 'An issue was filed afterwards.',
  test: 'Tests were run afterwards.',
};

/** Goes through a session once, opening and closing its questions. */
export function closeQuestions(
  { events, turns }: Conversation,
  candidatesOf: (event: Marked) => (Asked | Said)[],
): Finding[] {
  const succeeded = succeededCalls(events);
  const all: Waiting[] = [];
  const awaitingDeed = new Map<Deed, Waiting[]>();
  let open: Waiting[] = [];

  const isOpen = ({ finding }: Waiting) => finding.closedAtLine === null;
  const close = (questions: Waiting[], line: number, why: string) => {
    if (questions.length === 0) return;
    for (const question of questions.filter(isOpen)) Object.assign(question.finding, { closedAtLine: line, why });
    open = open.filter(isOpen);
  };

  function ask(event: Marked, asked: Asked, inPassing: boolean) {
    const options = event.kind === 'ask' ? event.options : asked.options;
    const finding: Finding = {
      event,
      start: asked.start,
      end: asked.end,
      title: asked.title,
      why: '',
      priority: priorityOf(asked, event.kind === 'ask'),
      closedAtLine: null,
      details: options?.length ? { options } : undefined,
    };
    const question: Waiting = {
      finding,
      asked,
      words: wordList(asked.words),
      context: wordList(asked.context),
      passedBy: 0,
      inPassing,
    };
    const earlier = open.filter((other) => !isAskedWith(other.finding.event, event));
    const [words, context] = [new Set(question.words), new Set(question.context)];
    const repeated = earlier.filter((other) => isRepeat(other, asked, words, context));
    finding.repeats = repeated.at(-1)?.finding;
    close(repeated, event.line, 'The agent asked it again.');
    close(
      earlier.filter((other) => isSuperseded(other, asked, words, context)),
      event.line,
      'A later question took its place.',
    );
    all.push(question);
    open = [...open.slice(1 - WITHIN_REACH), question];
    for (const deed of asked.deeds?.slice(0, 1) ?? []) {
      const waiting = awaitingDeed.get(deed);
      if (waiting) waiting.push(question);
      else awaitingDeed.set(deed, [question]);
    }
  }

  function hear(event: PersonEvent, said: Said) {
    const seen = open.filter(({ finding }) => finding.event.line < (event.typedAtLine ?? event.line + 1));
    if (event.via === 'answer') {
      const own = seen.filter(
        ({ finding: { event: it } }) => it.kind === 'ask' && it.callId === event.callId && it.text === event.question,
      );
      const isOption = own[0]?.finding.details?.options?.some((option) => event.text.startsWith(option));
      if (isOption || (said.stance !== 'inquiry' && said.stance !== 'later'))
        close(own, event.line, 'You answered it.');
      else for (const question of own) Object.assign(question, { met: said.stance, passedBy: 1 });
      return;
    }
    const fresh = seen.filter((question) => isFresh(question));
    const latest = fresh.filter(({ passedBy }) => passedBy === 0);
    close(answeredAtOnce(said, latest.length > 0 ? latest : fresh), event.line, 'You answered it.');
    const words = new Set(wordList(said.words));
    close(
      seen.filter((it) => it.passedBy > 0 && answersLate(said, words, it)),
      event.line,
      'You came back to it later.',
    );
    for (const question of seen) {
      if (question.passedBy === 0)
        question.met = said.stance === 'inquiry' || said.stance === 'later' ? said.stance : question.met;
      question.passedBy += 1;
    }
    close(open.filter(isStale), event.line, 'The conversation moved on from that step.');
  }

  function endTurn(turn: Turn<Marked>, edited: boolean) {
    const [report] = turn.finalMessage;
    const started = turn.events[0]?.line ?? 0;
    const before = open.filter(
      ({ finding, inPassing }) => finding.event.line < started || inPassing || finding.event.kind === 'ask',
    );
    if (!report || !edited || before.length === 0) return;
    const words = new Set(contentWords(report.text.slice(0, REPORT_LENGTH)));
    close(
      before.filter((question) => isOvertaken(question, words)),
      report.line,
      'The agent went on to work on it.',
    );
  }

  for (const turn of turns) {
    let edited = false;
    const lastCall = turn.events.findLast(({ kind }) => kind === 'call' || kind === 'ask')?.line ?? 0;
    for (const [at, event] of turn.events.entries()) {
      if (event.kind === 'result') {
        if (event.outcome !== 'refused') continue;
        for (const it of open)
          if (it.finding.event.kind === 'ask' && it.finding.event.callId === event.callId) it.met = 'dismissed';
        continue;
      }
      if (event.kind === 'person' || (event.kind === 'call' && succeeded.has(event.callId))) {
        edited ||= event.kind === 'call' && event.action === 'edit';
        for (const [deed, questions] of awaitingDeed) {
          if (!attempts(event, deed)) continue;
          close(questions, event.line, DONE[deed]);
          awaitingDeed.delete(deed);
        }
      }
      if (event.kind === 'call') continue;
      const inPassing = event.kind === 'reply' && (event.line < lastCall || event.stop === 'tool');
      for (const found of candidatesOf(event)) {
        if ('stance' in found) {
          if (event.kind === 'person' && open.length > 0) hear(event, found);
        } else if (!inPassing || !(found.impersonal || turn.events[at + 1]?.kind === 'ask'))
          ask(event, found, inPassing);
      }
    }
    endTurn(turn, edited);
  }

  for (const question of all.filter(isOpen)) question.finding.why = whyOpen(question);
  return all.map(({ finding }) => finding);
}

function isAskedWith(one: Marked, other: Marked): boolean {
  return one === other || (one.kind === 'ask' && other.kind === 'ask' && one.callId === other.callId);
}

/** A question is still the one on the table while the person has only asked about it. */
function isFresh({ passedBy, met }: Waiting): boolean {
  return passedBy === 0 || (passedBy === 1 && met === 'inquiry');
}

function isRepeat(earlier: Waiting, asked: Asked, words: ReadonlySet<string>, context: ReadonlySet<string>): boolean {
  const [deed] = asked.deeds ?? [];
  if (deed && deed !== 'issue' && deed === earlier.asked.deeds?.[0]) return true;
  if (earlier.asked.title === asked.title) return true;
  const shared = sharedCount(earlier.words, words);
  if (shared === 0) return false;
  if (earlier.asked.vague || asked.vague)
    return overlap(earlier.words, words) >= 0.5 && sharedCount(earlier.context, context) >= 2;
  return (
    shared >= 2 &&
    shared >= 0.6 * Math.min(earlier.words.length, words.size) &&
    shared >= 0.35 * Math.max(earlier.words.length, words.size)
  );
}

/** When talk about a next step ends in a new question on the same subject, only the new one waits. */
function isSuperseded(
  earlier: Waiting,
  asked: Asked,
  words: ReadonlySet<string>,
  context: ReadonlySet<string>,
): boolean {
  if (earlier.asked.optional || earlier.met === 'later' || earlier.passedBy > 2 || asked.optional) return false;
  if (earlier.asked.deeds && earlier.asked.form === 'offer') return false;
  const shared =
    sharedCount(earlier.words, words) + sharedCount(earlier.words, context) + sharedCount(earlier.context, words);
  const inCommon = shared + sharedCount(earlier.context, context) / 2;
  return earlier.met === 'inquiry' ? inCommon >= 1 || !!asked.vague : inCommon >= 3;
}

/** "Shall I go ahead?" means nothing once the talk has gone elsewhere. */
function isStale({ asked, passedBy, met, inPassing }: Waiting): boolean {
  if (asked.optional || met === 'later') return false;
  if (inPassing) return passedBy >= 1;
  const isNextStep = asked.vague || (asked.form !== 'polar' && met === 'inquiry');
  return isNextStep ? passedBy >= (asked.deeds ? 6 : 3) : false;
}

/** Whether a turn that changed files, and ended on these words, has dealt with the matter. */
function isOvertaken(
  { asked, words, context, met, inPassing, passedBy }: Waiting,
  report: ReadonlySet<string>,
): boolean {
  if (met === 'later' || (asked.deeds && asked.form === 'offer')) return false;
  if (inPassing && passedBy === 0) return !asked.optional;
  const shared = sharedCount(words, report);
  if (shared >= 2 && shared >= words.length / 2) return true;
  return !asked.optional && passedBy <= 2 && shared + sharedCount(context, report) >= 3;
}
