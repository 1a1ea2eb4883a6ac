import { opensWith, withoutFiller } from '../languages/phrases.ts';
import { ruleGrammar as grammar } from '../languages/rule-grammar.ts';
import { ruleSays } from '../languages/rule-phrases.ts';
import { subjectOf } from '../summaries/meanings.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { isStatement } from '../text/shorten.ts';

interface Setting {
  /** The sentence is a "can you". */
  asks: boolean;
  /** The message asks for a piece of writing. */
  drafts: boolean;
}

/** The order for an occasion comes within this many clauses of it. */
const ORDER_WITHIN = 3;
const LONGEST_FRAME = 80;

/** A clause from its verb, if it is an order: without "ok, and please make sure to". */
export function bareClause(clause: string): string {
  return withoutFiller(withoutFiller(clause).replace(grammar.leadIn, ''));
}

function isOrder(bare: string): boolean {
  if (grammar.prohibition.test(bare) || grammar.bareVerb.test(bare)) return true;
  return /^\S+ \S/.test(bare) && !grammar.subject.test(bare) && (grammar.verb.test(bare) || opensWith.order.test(bare));
}

/** "From now on" or "Ground rules:", which say only that what follows is a rule. */
export function isFrame(words: string): boolean {
  if (words.length > LONGEST_FRAME) return false;
  const bare = bareClause(words);
  if (ruleSays.named.test(bare)) return !grammar.spellsOut.test(bare);
  return ruleSays.lasting.test(bare) && subjectOf(bare.replace(ruleSays.lasting, '')).length === 0;
}

/** An order with words that say that it lasts: "from now on", "the main rule is to". */
function isSaidToLast(bare: string): boolean {
  if (ruleSays.named.test(bare)) return true;
  const at = bare.search(ruleSays.lasting);
  if (at === -1) return false;
  // Only English grammar is read, so in other letters the phrase alone decides.
  return at === 0 || /[\u00c0-\u1fff\u3040-\ud7af]/.test(bare) || isOrder(bare) || grammar.demand.test(bare);
}

/** "British spelling everywhere", "tabs only in this repo". */
function isHouseStyle(bare: string): boolean {
  if (!grammar.reach.test(bare) || isStatement(bare)) return false;
  return grammar.exclusive.test(bare) || !(isOrder(bare) || grammar.subject.test(bare));
}

/** Whether the first of a sentence's remaining clauses lays down a rule. */
function opensRule(clauses: readonly string[], { asks, drafts }: Setting): boolean {
  const [clause = '', ...following] = clauses;
  const bare = bareClause(clause);
  if (isSaidToLast(bare)) return true;
  const rest = clauses.join(', ');
  if (!bare || ruleSays.passing.test(rest) || grammar.behaviour.test(bare)) return false;
  if (grammar.habit.test(bare) || ruleSays.order.test(withoutFiller(clause))) return true;
  if (drafts) return false;
  if (grammar.emphasis.test(following[0] ?? '')) return !isStatement(bare) || isOrder(bare);
  if (grammar.prohibition.test(bare)) return !grammar.oneThing.test(bare);
  // "Can you" asks for one piece of work, unless it has been shown otherwise above.
  if (asks) return false;
  if (grammar.manner.test(bare) || grammar.contrast.test(bareClause(rest)) || isHouseStyle(bare)) return true;
  if (grammar.occasion.test(bare))
    return following
      .slice(0, ORDER_WITHIN)
      .map(bareClause)
      .some((next) => isOrder(next) && !grammar.oneJob.test(next));
  if (grammar.anyCase.test(bare)) return grammar.consults.test(bareClause(following[0] ?? ''));
  return isOrder(bare) && grammar.recurring.test(bare);
}

/** The places of the clauses of a sentence at which a rule begins. `isFramed` says that the sentence was announced. */
export function ruleStarts(clauses: readonly string[], isFramed: boolean, drafts: boolean): number[] {
  const sentence = clauses.join(', ');
  const asks = grammar.politeOrder.test(withoutFiller(sentence));
  if ((endsAsQuestion(sentence) || grammar.inverted.test(withoutFiller(sentence))) && !asks) return [];
  const starts: number[] = [];
  let framed = isFramed;
  for (const [at, clause] of clauses.entries()) {
    if (starts.length > 0) {
      if (grammar.another.test(clause) && opensRule(clauses.slice(at), { asks, drafts })) starts.push(at);
    } else if (at < clauses.length - 1 && isFrame(clause)) framed = true;
    else if (framed ? bareClause(clause) : opensRule(clauses.slice(at), { asks, drafts })) starts.push(at);
    else if (grammar.musing.test(clause)) break;
  }
  return starts;
}
