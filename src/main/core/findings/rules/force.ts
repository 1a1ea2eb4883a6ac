import { withoutFiller } from '../languages/phrases.ts';
import { ruleGrammar as grammar } from '../languages/rule-grammar.ts';
import { ruleSays } from '../languages/rule-phrases.ts';

/** A clause from its verb, if it is an order: without "ok, and please make sure to". */
export function bareClause(clause: string): string {
  return withoutFiller(withoutFiller(clause).replace(grammar.leadIn, ''));
}

export function isOrder(bare: string): boolean {
  return /^\S+ \S/.test(bare) && !grammar.subject.test(bare);
}

/** Whether a clause is a standing instruction by its own form. `rest` is its sentence from this clause on. */
export function isStanding(clause: string, rest: string): boolean {
  const bare = bareClause(clause);
  if (ruleSays.passing.test(rest) || grammar.behaviour.test(bare)) return false;
  if (grammar.habit.test(bare) || ruleSays.order.test(withoutFiller(clause))) return true;
  if (grammar.prohibition.test(bare)) return !grammar.oneThing.test(bare);
  if (grammar.manner.test(bare) || grammar.contrast.test(bareClause(rest))) return true;
  return isOrder(bare) && grammar.recurring.test(bare);
}

/** Whether a clause names an occasion that comes again, and one of the next says what to do on it. */
export function setsOccasion(clause: string, following: readonly string[]): boolean {
  if (!grammar.occasion.test(bareClause(clause))) return false;
  return following.slice(0, 3).some((next) => {
    const bare = bareClause(next);
    return (isOrder(bare) || grammar.prohibition.test(bare) || /^\w+\W*$/.test(bare)) && !ruleSays.passing.test(next);
  });
}
