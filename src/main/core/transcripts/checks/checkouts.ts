import type { Effect, Move } from './check.ts';
import { isShown } from './effects.ts';

/** Stands for the files of the working tree, until git puts others in their place. */
export type Checkout = symbol;

/** A symbol stands for a branch whose name is not known. */
type Branch = string | symbol;

/**
 * Follows git from one checkout to the next, so that a return to an earlier one is known as that. A return must be shown
 * to have happened, in the folder where the checkout was left. Whatever is less sure leads to a checkout never seen.
 */
export class Checkouts {
  current: Checkout = Symbol();
  #folder: string | undefined;
  #branch: Branch = Symbol();
  #said: string | undefined;
  #previous: Branch = Symbol();
  /** What each branch held when it was left. */
  readonly #left = new Map<Branch, Checkout>();
  #stashes: { saved: Checkout; base: Checkout }[] = [];
  /** The last branch that was made without turning to it. */
  #marked: { name?: string; checkout: Checkout } | undefined;
  /** The last merge or rebase, which may yet be aborted or continued. */
  #begun: { before: Checkout; harmless?: true } | undefined;

  /**
   * `branch` is the client's word, which can be out of date and so counts only when it is new. `folder` is given only if
   * it is one of the session's own.
   */
  follow(move: Move, effect: Effect, { branch, folder }: { branch?: string; folder?: string }): void {
    if (effect === 'none') return;
    if (!folder || folder !== this.#folder) this.#startIn(folder);
    if (folder && branch && branch !== this.#said) this.#branch = this.#said = branch;
    this.current = this.#after(move, effect);
  }

  /** A branch that was made of these files no longer holds them. */
  edited(): void {
    this.#marked = undefined;
  }

  /** Any other folder may be another repository. */
  #startIn(folder: string | undefined): void {
    this.#folder = folder;
    this.#loseBranch();
    this.#left.clear();
    this.#stashes = [];
    this.#marked = this.#begun = undefined;
  }

  #after(move: Move, effect: Effect): Checkout {
    const { does, name, harmless } = move;
    const { current } = this;
    switch (does) {
      case 'branch':
        // What is not committed yet goes along, so the old branch no longer holds these files.
        this.#turnTo(name ?? Symbol());
        return current;
      case 'mark':
        this.#marked = { name, checkout: current };
        return current;
      case 'repoint':
        this.#left.clear();
        return current;
      case 'switch':
        return this.#afterSwitch(move, effect);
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
        return stash?.base === current && isShown(effect) ? stash.saved : Symbol();
      }
      case 'abort':
        return (isShown(effect) && this.#begun?.before) || Symbol();
      case 'continue':
        return this.#begun?.harmless ? current : Symbol();
      case 'reset':
      case 'checkout':
      case 'clean':
        return this.#changed();
      default:
        this.#begun = { before: current, harmless };
        if (effect === 'forward' && name) return name === this.#branch ? current : this.#take(name);
        return harmless || effect === 'prose' ? current : this.#changed();
    }
  }

  #afterSwitch({ name, harmless }: Move, effect: Effect): Checkout {
    if (effect === 'paths') return harmless ? this.current : this.#changed();
    if (name === this.#branch) {
      if (effect !== 'done') return this.current;
      // Git says that it switched, so we were not on that branch.
      this.#loseBranch();
    }
    this.#left.set(this.#branch, this.current);
    if (name && isShown(effect)) this.#turnTo(name === '-' ? this.#previous : name);
    else this.#loseBranch();
    return this.#take(this.#branch);
  }

  /** On a branch that is not known, the change may be to any of those that were left. */
  #changed(): Checkout {
    if (typeof this.#branch === 'symbol') this.#left.clear();
    return Symbol();
  }

  #loseBranch(): void {
    [this.#previous, this.#branch] = [Symbol(), Symbol()];
  }

  #turnTo(branch: Branch): void {
    [this.#previous, this.#branch] = [this.#branch, branch];
  }

  /** Edits may follow, so no other branch may go on sharing it. */
  #take(branch: Branch): Checkout {
    const marked = this.#marked?.name === branch ? this.#marked.checkout : undefined;
    const held = this.#left.get(branch) ?? marked ?? Symbol();
    this.#left.delete(branch);
    return held;
  }
}
