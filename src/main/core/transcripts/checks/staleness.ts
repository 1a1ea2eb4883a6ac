import type { Effect, Move, Stack } from './check.ts';
import { type Checkout, Checkouts } from './checkouts.ts';
import { Removals } from './removals.ts';
import type { CheckRun, Doubt } from './runs.ts';
import { isTemporary, isTest, stackOfSource } from './sources.ts';

const MOST_SPARED = 10;
/** These bound the work in a session that goes back and forth for ever. */
const MOST_SET_ASIDE = 60;
const MOST_RETURNS = 50;

const CAUSES: Partial<Record<Move['does'], string>> = {
  switch: 'branch switch',
  pop: 'stash',
  apply: 'stash',
  abort: 'reset',
  continue: 'rebase',
  clean: 'removal',
};

/** Is told of runs and changes in order, and notes on each run the first change after it. */
export class Staleness {
  readonly removals = new Removals();
  readonly #checkouts = new Checkouts();
  /** Runs of files that git has put away, and may bring back. */
  readonly #setAside = new Map<Checkout, CheckRun[]>();
  readonly #unedited = new Map<Stack | 'any', CheckRun[]>();
  #undoubted: CheckRun[] = [];
  /** These ran on what was pushed, whatever git does here afterwards. */
  readonly #onServer: CheckRun[] = [];
  /** A temporary folder holds scratch files, unless the project itself is in one. */
  readonly #worksInTemporary: boolean;

  /** `edited` are all files that an editing tool was used on. */
  constructor(edited: string[]) {
    this.#worksInTemporary = edited.every((file) => !stackOfSource(file) || isTemporary(file));
  }

  start(runs: CheckRun[], stack: Stack | 'any'): void {
    if (!this.#unedited.get(stack)?.push(...runs)) this.#unedited.set(stack, [...runs]);
    for (const run of runs) (run.via === 'ci' ? this.#onServer : this.#undoubted).push(run);
  }

  edit(file: string, line: number): void {
    const stack = stackOfSource(file);
    if (!stack || this.#isScratch(file)) return;
    this.#checkouts.edited();
    for (const touched of stack === 'any' ? [...this.#unedited.keys()] : [stack, 'any' as const]) {
      const waiting = this.#unedited.get(touched) ?? [];
      // Tests are no part of what is built.
      const spared = isTest(file) ? waiting.filter(({ kinds }) => kinds.join() === 'build').slice(-MOST_SPARED) : [];
      for (const run of waiting) if (!spared.includes(run)) run.editAfter = { file, line };
      this.#unedited.set(touched, spared);
    }
  }

  /** Files may have changed, and nothing shows which. */
  doubt(by: string, line: number): void {
    this.#undoubted = this.#undoubted.concat(this.#onServer.splice(0));
    this.#leave({ by, line });
    this.#setAside.clear();
  }

  move(move: Move, effect: Effect, { line, onBranch }: { line: number; onBranch?: string }): void {
    const { does, name = '', within } = move;
    const isAbsolute = does === 'remove' && /^(?:[/$]|\w:)/.test(name);
    if (isAbsolute ? this.#isScratch(name) : within && !within.startsWith('$') && this.#isScratch(`${within}/`)) return;
    if (does === 'remove') {
      const took = this.removals.tookSource(move, effect);
      if (took === 'yes') this.edit(name, line);
      else if (took === 'maybe') this.doubt('removal', line);
      return;
    }
    const before = this.#checkouts.current;
    this.#checkouts.follow(move, effect, onBranch);
    const { current } = this.#checkouts;
    if (current === before) return;
    const left = this.#leave({ by: CAUSES[does] ?? does, line }).slice(-MOST_SET_ASIDE);
    this.#setAside.set(
      before,
      left.filter(({ pastDoubts = [] }) => pastDoubts.length < MOST_RETURNS),
    );
    this.#undoubted = this.#setAside.get(current) ?? [];
    this.#setAside.delete(current);
    for (const run of this.#undoubted) {
      const doubt = run.doubtAfter as Doubt;
      if (doubt.line < line) run.pastDoubts = [...(run.pastDoubts ?? []), { ...doubt, until: line }];
      run.doubtAfter = undefined;
    }
  }

  #leave(doubt: Doubt): CheckRun[] {
    for (const run of this.#undoubted) run.doubtAfter = doubt;
    return this.#undoubted.splice(0);
  }

  #isScratch(path: string): boolean {
    return isTemporary(path) && (!this.#worksInTemporary || /^\/tmp\/[^/]*$|^\$/.test(path));
  }
}
