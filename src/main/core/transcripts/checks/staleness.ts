import { posix } from 'node:path';
import type { Effect, Move, ShellFacts, Stack } from './check.ts';
import { type Checkout, Checkouts } from './checkouts.ts';
import { asPosix, isInCheckout, pathFrom, resolved, UNKNOWN } from './folders.ts';
import { Removals } from './removals.ts';
import type { CheckRun, Doubt } from './runs.ts';
import { isTemporary, isTest, stackOfSource } from './sources.ts';

type Line = ShellFacts & { line: number };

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
  /** The folders that hold an edited source file, at any depth. */
  readonly #workedIn = new Set<string>();

  /** `edited` are all files that an editing tool was used on. */
  constructor(edited: string[]) {
    this.#worksInTemporary = edited.every((file) => !stackOfSource(file) || isTemporary(file));
    for (const file of new Set(edited.filter(stackOfSource))) {
      let folder = posix.dirname(asPosix(file));
      for (; !this.#workedIn.has(folder); folder = posix.dirname(folder)) this.#workedIn.add(folder);
    }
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

  move(move: Move, effect: Effect, from: Line): void {
    if (move.does === 'remove') this.#remove(move, effect, from);
    else this.#followGit(move, effect, from);
  }

  #followGit(move: Move, effect: Effect, from: Line): void {
    const { does, within = '.' } = move;
    const { line, onBranch, startedIn = UNKNOWN } = from;
    const folder = resolved(within, from);
    if (folder !== UNKNOWN && this.#isScratch(`${folder}/`)) return;
    const isOwn = folder !== UNKNOWN && (isInCheckout(asPosix(startedIn), folder) || this.#workedIn.has(folder));
    const before = this.#checkouts.current;
    this.#checkouts.follow(move, effect, { branch: onBranch, folder: isOwn ? folder : undefined });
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

  /** Only a file of the session's own checkout is surely one that its runs depend on. */
  #remove(move: Move, effect: Effect, from: Line): void {
    const { name = '', within } = move;
    const path = resolved(pathFrom(within, name), from);
    if (this.#isScratch(path === UNKNOWN ? name : path)) return;
    const home = asPosix(from.startedIn ?? UNKNOWN);
    const isOwn = path !== UNKNOWN && isInCheckout(home, path);
    const own = isOwn ? path.slice(home.length + 1) : name;
    const took = this.removals.tookSource({ ...move, name: own }, effect);
    if (took === 'yes' && isOwn) this.edit(own, from.line);
    else if (took !== 'no') this.doubt('removal', from.line);
  }

  #leave(doubt: Doubt): CheckRun[] {
    for (const run of this.#undoubted) run.doubtAfter = doubt;
    return this.#undoubted.splice(0);
  }

  #isScratch(path: string): boolean {
    return isTemporary(path) && (!this.#worksInTemporary || /^\/tmp\/[^/]*$|^\$/.test(path));
  }
}
