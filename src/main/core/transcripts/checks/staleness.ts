import type { Stack } from './check.ts';
import type { CheckRun } from './runs.ts';
import { isTemporary, isTest, stackOfSource } from './sources.ts';

const MOST_SPARED = 10;

/** Is told of runs and changes in order, and notes on each run the first change after it. */
export class Staleness {
  readonly #unedited = new Map<Stack | 'any', CheckRun[]>();
  #undoubted: CheckRun[] = [];
  /** A temporary folder holds scratch files, unless the project itself is in one. */
  readonly #worksInTemporary: boolean;

  /** `edited` are all files that an editing tool was used on. */
  constructor(edited: string[]) {
    this.#worksInTemporary = edited.every((file) => !stackOfSource(file) || isTemporary(file));
  }

  start(runs: CheckRun[], stack: Stack | 'any'): void {
    if (!this.#unedited.get(stack)?.push(...runs)) this.#unedited.set(stack, [...runs]);
    this.#undoubted.push(...runs);
  }

  edit(file: string, line: number): void {
    const stack = stackOfSource(file);
    if (!stack || (isTemporary(file) && (!this.#worksInTemporary || /^\/tmp\/[^/]+$|^\$/.test(file)))) return;
    for (const touched of stack === 'any' ? [...this.#unedited.keys()] : [stack, 'any' as const]) {
      const waiting = this.#unedited.get(touched) ?? [];
      // Tests are no part of what is built.
      const spared = isTest(file) ? waiting.filter(({ kinds }) => kinds.join() === 'build').slice(-MOST_SPARED) : [];
      for (const run of waiting) if (!spared.includes(run)) run.editAfter = { file, line };
      this.#unedited.set(touched, spared);
    }
  }

  /** Files may have changed, and nothing shows which. */
  doubt(by: 'subagent' | 'patch', line: number): void {
    for (const run of this.#undoubted) run.doubtAfter = { by, line };
    this.#undoubted = [];
  }
}
