import type { ResultEvent, TranscriptEvent } from '../events.ts';
import type { Check, Move } from './check.ts';
import { effectsOf } from './effects.ts';
import { type Ending, outcomesOf } from './outcomes.ts';

interface Started {
  callId: string;
  checks: Check[];
  hasEnded?: boolean;
}

type Kept = Pick<ResultEvent, 'checks' | 'checksOf' | 'outputAt' | 'effects'>;

const MOST_AWAITED = 8;
const SELECTS = /\b(?:grep|rg|head|sed|awk|wc|ls|rm|test)\s/;

/** Remembers which calls run checks or move files, so that a reader looks at their output and at no other. */
export class CheckFollower {
  readonly #started = new Map<string, Started>();
  readonly #moving = new Map<string, Move[]>();
  /** Calls that fetch the output of an earlier one. */
  readonly #fetching = new Map<string, { run: Started; selects: boolean }>();
  /** Runs whose output went elsewhere, by the name of the background task or the file. */
  #awaited: { name: string; run: Started }[] = [];
  /** The person's last line for the shell, if it is followed. Its key stands for a call's id. */
  typedLine: string | undefined;

  /** Takes every event, in order. */
  note(event: TranscriptEvent): void {
    if ('moves' in event && event.moves)
      this.#moving.set(event.kind === 'call' ? event.callId : event.key, event.moves);
    if (event.kind === 'result') {
      const run = this.#started.get(event.callId);
      if (run) run.hasEnded = event.outcome !== 'background';
      if (run && event.outputAt) this.#await(event.outputAt, run);
    } else if (event.kind === 'person' && event.via === 'shell') {
      this.typedLine = (event.checks ?? event.moves) && event.key;
      if (event.checks) this.#start({ callId: event.key, checks: event.checks });
    } else if (event.kind === 'call' && event.checks) {
      this.#start({ callId: event.callId, checks: event.checks });
    } else if (event.kind === 'call' && event.action !== 'edit') {
      const awaited = this.#awaited.findLast(({ name }) => event.text.includes(name));
      if (awaited) this.#fetching.set(event.callId, { run: awaited.run, selects: SELECTS.test(event.text) });
    }
  }

  /** What is kept of a call's output. `outputAt` names the background task or the file that holds the rest of it. */
  read(callId: string, ending: Ending, outputAt?: string): Kept {
    const moves = this.#moving.get(callId);
    return { ...this.#readChecks(callId, ending, outputAt), ...(moves && { effects: effectsOf(moves, ending) }) };
  }

  #readChecks(callId: string, ending: Ending, outputAt?: string): Kept {
    const run = this.#started.get(callId);
    if (run)
      return {
        checks: outcomesOf(run.checks, { ...ending, partial: !!outputAt }),
        ...(outputAt && { outputAt }),
      };
    const { run: earlier, selects } = this.#fetching.get(callId) ?? {};
    if (!earlier) return {};
    const hasEnded = earlier.hasEnded || !!ending.exit;
    // Until a run has ended, only its closing count shows a pass.
    const checks = outcomesOf(earlier.checks, { ...ending, partial: selects || !hasEnded }).filter(
      ({ result, passed }) => hasEnded || result !== 'passed' || passed,
    );
    return { checks, checksOf: earlier.callId };
  }

  follows(callId: string): 'run' | 'fetch' | undefined {
    if (this.#started.has(callId)) return 'run';
    if (this.#fetching.has(callId)) return 'fetch';
    return this.#moving.has(callId) ? 'run' : undefined;
  }

  #start(run: Started): void {
    this.#started.set(run.callId, run);
    for (const { log } of run.checks) if (log) this.#await(log, run);
  }

  #await(name: string, run: Started): void {
    this.#awaited = [...this.#awaited.slice(1 - MOST_AWAITED), { name, run }];
  }
}
