import { hash } from 'node:crypto';
import { CheckFollower } from '../checks/follower.ts';
import type { AskEvent, CallEvent, SessionFacts, TranscriptEvent } from '../events.ts';
import type { Unplaced } from '../fields.ts';

/** What the rows so far have established and no event holds. It is saved with the place in the file. */
interface Cursor {
  /** The running or last turn's id. Before clients had those, the session's. */
  scope?: string;
  /** How far the turn is: nothing was said in it yet, or something was. Unset between turns. */
  turn?: 'opened' | 'under-way';
  /** Whether the turn names what started it. Unset with a client that never does. */
  attributed?: boolean;
  inReview?: boolean;
  /** The `after` of the first prompt that was rolled back. */
  rewindTo?: string;
  /** The call of a plan that awaits the person's word. */
  plan?: string;
  /** The last questions of the question tool, by the ids that its answers use. */
  asked?: Record<string, string>;
}

const digestOf = (text: string) => hash('sha1', text).slice(0, 16);
const digestIn = ({ key }: TranscriptEvent) => key.split('.')[1];

/** One tool call can be several events: a patch of three files, a script. These have the ids `<call>#<n>`. */
export const partId = (callId: string, nth: number): string => (nth ? `${callId}#${nth}` : callId);

/**
 * Gives events their place, and remembers what later rows refer to. Rows have no ids and a fork copies them with new
 * times, so a key is made of the turn and the words. Stored text is masked, so words are compared through keys too.
 */
export class Journal {
  readonly facts: SessionFacts;
  readonly cursor: Cursor;
  readonly follower = new CheckFollower();
  /** The `after` of each prompt that stands. */
  readonly prompts: string[] = [];
  /** The calls that started a process which went on running, by the name in `outputAt`. */
  readonly processes = new Map<string, string>();
  readonly #counts = new Map<string, number>();
  readonly #spoken: TranscriptEvent[] = [];
  readonly #parts = new Map<string, (CallEvent | AskEvent)[]>();
  readonly #settled = new Set<string>();
  readonly #commands = new Map<string | undefined, CallEvent>();
  #place = { line: 0, at: 0 };
  #added: TranscriptEvent[] = [];

  constructor(facts: SessionFacts, earlier: readonly TranscriptEvent[]) {
    this.facts = facts;
    this.cursor = facts.cursor = structuredClone(facts.cursor ?? {});
    for (const event of earlier) this.#remember(event);
  }

  /** Returns the list that the row's events are added to. */
  startRow(line: number, at: number): TranscriptEvent[] {
    this.#place = { line, at: at || this.#place.at };
    this.#added = [];
    return this.#added;
  }

  /** Returns the event's key. */
  add(heard: Unplaced<TranscriptEvent>): string {
    const stem = this.#stemOf(heard);
    const event = { ...heard, ...this.#place, key: `${stem}.${this.#counts.get(stem) ?? 0}` };
    if (event.kind === 'person' && (event.via === 'prompt' || event.via === 'command')) {
      event.after = this.cursor.rewindTo ?? event.key;
      this.cursor.rewindTo = undefined;
    }
    this.#remember(event);
    this.#added.push(event);
    return event.key;
  }

  hasInTurn(heard: Unplaced<TranscriptEvent>): boolean {
    return this.#counts.has(this.#stemOf(heard));
  }

  /** The keys of the messages, of either side, that have one of these texts. */
  keysOf(texts: string[]): string[] {
    const digests = new Set<string | undefined>(texts.map(digestOf));
    return this.#spoken.filter((event) => digests.has(digestIn(event))).map(({ key }) => key);
  }

  partsOf(callId: string): (CallEvent | AskEvent)[] {
    return this.#parts.get(callId) ?? [];
  }

  isSettled(callId: string): boolean {
    return this.#settled.has(callId);
  }

  /** The latest call of this command, if it has not ended. */
  awaiting(command: string): CallEvent | undefined {
    const call = this.#commands.get(digestOf(command));
    return call && !this.isSettled(call.callId) ? call : undefined;
  }

  #stemOf({ kind, text }: Unplaced<TranscriptEvent>): string {
    return `${digestOf(`${this.cursor.scope} ${kind}`)}.${digestOf(text)}`;
  }

  #remember(event: TranscriptEvent): void {
    const stem = event.key.slice(0, event.key.lastIndexOf('.'));
    this.#counts.set(stem, (this.#counts.get(stem) ?? 0) + 1);
    this.#place.at = event.at;
    if ('moves' in event) {
      event.onBranch ??= this.facts.branch;
      event.startedIn ??= this.facts.folder;
    }
    this.follower.note(event);
    if (event.kind === 'person' || event.kind === 'reply') this.#spoken.push(event);
    if (event.kind === 'person' && event.after) {
      if (event.after !== event.key) this.prompts.length = Math.max(0, this.prompts.lastIndexOf(event.after));
      this.prompts.push(event.after);
    } else if (event.kind === 'call' || event.kind === 'ask') {
      const whole = event.callId.replace(/#\d+$/, '');
      if (!this.#parts.get(whole)?.push(event)) this.#parts.set(whole, [event]);
      if (event.kind === 'call' && event.action === 'shell') this.#commands.set(digestIn(event), event);
    } else if (event.kind === 'result') {
      if (event.outcome !== 'background') this.#settled.add(event.callId);
      else if (event.outputAt) this.processes.set(event.outputAt, event.callId);
    }
  }
}
