import type { Effect, Move } from './check.ts';

/** Stands for the files of the working tree, until git puts others in their place. */
export type Checkout = symbol;

/** Follows git from one checkout to the next, so that a return to an earlier one is known as that. */
export class Checkouts {
  current: Checkout = Symbol();
  /** Unknown until a client or a switch names it. */
  #branch: string | undefined;
  #said: string | undefined;
  #previous: string | undefined;
  /** What each branch held when it was left. */
  readonly #left = new Map<string | undefined, Checkout>();
  readonly #stashes: { saved: Checkout; base: Checkout }[] = [];
  /** The last branch that was made without turning to it. */
  #marked: { name?: string; checkout: Checkout } | undefined;
  /** The last merge or rebase, which may yet be aborted or continued. */
  #begun: { before: Checkout; harmless?: true } | undefined;

  /** `branch` is the client's word, which can be out of date and so counts only when it is new. */
  follow(move: Move, effect: Effect, branch: string | undefined): void {
    if (branch && branch !== this.#said) this.#branch = this.#said = branch;
    if (effect !== 'none') this.current = this.#after(move, effect);
  }

  /** A branch that was made of these files no longer holds them. */
  edited(): void {
    this.#marked = undefined;
  }

  #after({ does, name, harmless }: Move, effect: Effect): Checkout {
    const { current } = this;
    switch (does) {
      case 'branch':
        // What is not committed yet goes along, so the old branch no longer holds these files.
        this.#turnTo(name);
        return current;
      case 'mark':
        this.#marked = { name, checkout: current };
        return current;
      case 'switch':
        // Git says that it switched, so we were not on that branch.
        if (effect === 'done' && name === this.#branch) this.#branch = undefined;
        this.#left.set(this.#branch, current);
        this.#turnTo(name === '-' ? this.#previous : name);
        return this.#take(this.#branch);
      case 'stash': {
        const base = harmless ? current : Symbol();
        this.#stashes.push({ saved: current, base });
        return base;
      }
      case 'drop':
        if (!name) this.#stashes.pop();
        return current;
      case 'pop':
      case 'apply': {
        const stash = name ? undefined : does === 'pop' ? this.#stashes.pop() : this.#stashes.at(-1);
        if (stash && stash.saved === stash.base) return current;
        return stash?.base === current && effect !== 'conflict' ? stash.saved : Symbol();
      }
      case 'abort':
        return this.#begun?.before ?? Symbol();
      case 'continue':
        return this.#begun?.harmless ? current : Symbol();
      default:
        this.#begun = { before: current, harmless };
        if (effect === 'forward') return name === this.#branch ? current : this.#take(name);
        return harmless || effect === 'prose' ? current : Symbol();
    }
  }

  #turnTo(branch: string | undefined): void {
    [this.#previous, this.#branch] = [this.#branch, branch];
  }

  /** Edits may follow, so no other branch may go on sharing it. */
  #take(branch: string | undefined): Checkout {
    const marked = this.#marked?.name === branch ? this.#marked?.checkout : undefined;
    const held = this.#left.get(branch) ?? marked ?? Symbol();
    this.#left.delete(branch);
    return held;
  }
}
