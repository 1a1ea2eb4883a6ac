import { changesOrChecks } from '../call-kinds.ts';
import { isInCheckout, WORKTREE } from '../checks/folders.ts';
import { isTemporary } from '../checks/sources.ts';
import { type CallEvent, type SubagentStep, stepsBefore, type TranscriptEvent } from '../events.ts';
import { createReader } from './reader.ts';

const MOVES_TO = /(?:^|[\s;&(])(?:cd|pushd|git -C) +["']?([^\s"';&|]+)/g;
const MOST_WAITING = 32;

/** A reviewer that tries the old code in a copy, or writes a probe, says nothing of this checkout. */
function isElsewhere({ action, text }: CallEvent, folder: string): boolean {
  if (action === 'edit') return !isInCheckout(folder, text) && (isTemporary(text) || WORKTREE.test(text));
  return Array.from(text.matchAll(MOVES_TO), ([, to = '']) => to).some((to) =>
    /^(?:[/~$]|\.\.|[a-z]:)/i.test(to) ? !isInCheckout(folder, to) : WORKTREE.test(`/${to}`),
  );
}

/** Takes subagents' rows, and keeps the calls that change files, run checks or delegate, with their results. */
export class StepReader {
  /** Calls of no interest that have no result yet. One may be fetching the output of a check. */
  waiting: CallEvent[];
  readonly #folder: string;
  readonly #readRow: ReturnType<typeof createReader>;
  readonly #kept: Set<string>;
  /** A subagent that is forked from the session starts with a copy of it. */
  readonly #copied: Set<string>;

  constructor(folder: string, session: readonly TranscriptEvent[], ahead: SubagentStep[], waiting: CallEvent[]) {
    const known = [...session.flatMap(stepsBefore), ...ahead];
    this.waiting = waiting;
    this.#folder = folder;
    this.#readRow = createReader({}, [...known, ...waiting]);
    this.#kept = new Set(known.map(({ callId }) => callId));
    this.#copied = new Set(session.flatMap((event) => (event.kind === 'call' ? event.callId : [])));
  }

  read(row: Record<string, unknown>, line: number): SubagentStep[] {
    return this.#readRow({ ...row, isSidechain: false }, line).flatMap((event): SubagentStep[] => {
      if (event.kind === 'result') {
        this.waiting = this.waiting.filter(({ callId }) => callId !== event.callId);
        return this.#kept.has(event.checksOf ?? event.callId) ? [event] : [];
      }
      if (event.kind !== 'call' || this.#copied.has(event.callId)) return [];
      if (event.action !== 'delegate' && !changesOrChecks(event)) {
        this.waiting = [...this.waiting.slice(1 - MOST_WAITING), event];
        return [];
      }
      if (event.action !== 'delegate' && isElsewhere(event, this.#folder)) return [];
      this.#kept.add(event.callId);
      return [{ ...event, purpose: undefined, text: event.action === 'edit' ? event.text : '' }];
    });
  }
}
