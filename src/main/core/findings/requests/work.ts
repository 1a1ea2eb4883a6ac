import { isAgentsOwn, loadsTools } from '../../transcripts/call-kinds.ts';
import { type CheckRun, checkRunsOf } from '../../transcripts/checks/runs.ts';
import type { CallEvent, ResultEvent } from '../../transcripts/events.ts';
import { attempts, type Deed, onlyLooks } from '../deeds.ts';
import type { Marked } from '../finder.ts';
import { holds } from '../languages/wishes.ts';
import { SENTENCE_END } from '../text/sentences.ts';
import { stemOf } from '../text/words.ts';

const SENTENCE_REACH = 200;
const LETTER = /[a-z]/;
const WORD = /^[a-z]+/;

/** The next place where a stem starts a word of lower-case text. A short one must be all of it: "pro" is no "project". */
function indexOfStem(text: string, stem: string, from = 0): number {
  const isElse = (at: number) =>
    LETTER.test(text.charAt(at - 1)) ||
    (stem.length < 4 && stemOf(WORD.exec(text.slice(at, at + 20))?.[0] ?? '') !== stem);
  let at = text.indexOf(stem, from);
  while (at !== -1 && /^[a-z]+$/.test(stem) && isElse(at)) at = text.indexOf(stem, at + 1);
  return at;
}

/** Names of files run their words together, so there a stem of some length counts anywhere. */
const callNames = (text: string, stem: string) =>
  stem.length < 4 ? indexOfStem(text, stem) !== -1 : text.includes(stem);

function sentenceAround(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - SENTENCE_REACH), at).split(SENTENCE_END);
  return (before.at(-1) ?? '') + text.slice(at, at + SENTENCE_REACH).split(SENTENCE_END, 1)[0];
}

/** Whether the agent speaks of something other than to put it off or to say that it is not done. */
function reportsOn(text: string, stem: string): boolean {
  let at = indexOfStem(text, stem);
  for (let tries = 0; at !== -1 && tries < 4; tries += 1) {
    const sentence = sentenceAround(text, at);
    if (!holds.putOff.test(sentence) && !holds.undone.test(sentence)) return true;
    at = indexOfStem(text, stem, at + 1);
  }
  return at !== -1;
}

/** What the agent said and did in one turn. Each question is about the events after the index `from`. */
export class Work {
  readonly #events: readonly Marked[];
  readonly #texts: string[] = [];
  #outcomes: Map<string, ResultEvent['outcome']> | undefined;

  constructor(events: readonly Marked[]) {
    this.#events = events;
  }

  outcomeOf({ callId }: CallEvent): ResultEvent['outcome'] | undefined {
    if (!this.#outcomes) {
      this.#outcomes = new Map();
      for (const event of this.#events) if (event.kind === 'result') this.#outcomes.set(event.callId, event.outcome);
    }
    return this.#outcomes.get(callId);
  }

  checks(): CheckRun[] {
    return checkRunsOf({ events: this.#events });
  }

  placeOf(event: Marked): number {
    return this.#events.lastIndexOf(event);
  }

  /** The call that feedback was given on. */
  callOf(feedback: Marked): CallEvent | undefined {
    return this.lastCall(-1, ({ callId }) => feedback.kind === 'person' && callId === feedback.callId);
  }

  /** The last call that passes the test. */
  lastCall(from: number, test: (call: CallEvent) => boolean): CallEvent | undefined {
    for (let at = this.#events.length - 1; at > from; at -= 1) {
      const event = this.#events[at];
      if (event?.kind === 'call' && test(event)) return event;
    }
    return undefined;
  }

  readonly isEdit = (call: CallEvent) =>
    call.action === 'edit' && this.outcomeOf(call) === 'ok' && !isAgentsOwn(call.text);

  filesEdited(from: number): number {
    const edits = this.#events.filter((event, at) => at > from && event.kind === 'call' && this.isEdit(event));
    return new Set(edits.map(({ text }) => text)).size;
  }

  /** Whether a call may have changed something. */
  readonly isChange = (call: CallEvent) => {
    if (call.action === 'edit') return this.isEdit(call);
    if (call.action === 'read' || call.action === 'plan' || call.action === 'tasks' || loadsTools(call)) return false;
    const outcome = this.outcomeOf(call);
    return (outcome === 'ok' || outcome === 'background') && !onlyLooks(call);
  };

  /** A call with no result counts: a tool that saves the transcript on each commit saves it before that result. */
  did(from: number, deed: Deed): boolean {
    return this.#events.some(
      (event, at) =>
        at > from &&
        attempts(event, deed) &&
        (event.kind !== 'call' || ['ok', undefined].includes(this.outcomeOf(event))),
    );
  }

  /** Whether the agent's next words open in this way. */
  opensReply(from: number, opening: RegExp): boolean {
    const reply = this.#events.find((event, at) => at > from && event.kind === 'reply');
    return !!reply && opening.test(reply.text);
  }

  /** How many of the words come up, counting no further than `enough`. */
  mentions(from: number, words: readonly string[], where: 'anywhere' | 'results' | 'changes', enough: number): number {
    let missing = words;
    for (let at = this.#events.length - 1; at > from && words.length - missing.length < enough; at -= 1) {
      const event = this.#events[at];
      if (event?.kind === 'reply' && (where === 'anywhere' || (where === 'results' && event.stop !== 'tool'))) {
        missing = missing.filter((word) => !reportsOn(this.#textAt(at, event), word));
      } else if (event?.kind === 'call' && (where === 'anywhere' ? this.#ran(event) : this.isChange(event))) {
        missing = missing.filter((word) => !callNames(this.#textAt(at, event), word));
      }
    }
    return words.length - missing.length;
  }

  #ran(call: CallEvent): boolean {
    return !['refused', 'blocked'].includes(this.outcomeOf(call) ?? '');
  }

  #textAt(at: number, event: Marked): string {
    // The folders above a file are the same for all work in a project.
    const isFile = event.kind === 'call' && (event.action === 'edit' || event.action === 'read');
    this.#texts[at] ??= (
      isFile
        ? event.text.split(/[\\/]/).slice(-3).join(' ')
        : event.kind === 'call'
          ? `${event.text} ${event.purpose ?? ''}`
          : event.text
    ).toLowerCase();
    return this.#texts[at];
  }
}
