import type { Recap } from '../../../../shared/sessions.ts';
import type { Turn } from '../../transcripts/turns.ts';
import { checkBullets, withoutClaims } from '../claims/bullets.ts';
import type { Conversation, Marked } from '../finder.ts';
import { statementGrammar } from '../languages/english-grammar.ts';
import { contentWords, overlap } from '../text/words.ts';
import { gistOf } from './gist.ts';
import { type Fact, factsOf } from './performed.ts';
import { bulletsTold } from './told.ts';

type Outcome = NonNullable<Recap['outcome']>;

const MOST_BULLETS = 5;
const MOST_OF_AN_ANSWER = 3;
const MOST_MESSAGES = 4;
const CUT_SHORT = { interrupted: 'Interrupted before it finished', failed: 'Stopped by an error before it finished' };

export function recapOf(conversation: Conversation): Recap {
  const { events, turns } = conversation;
  const last = events.findLast((event) => event.kind === 'client-recap' || isPrompt(event));
  const clientSummary = last?.kind === 'client-recap' ? last.text : null;
  const ended = lastEnded(turns);
  if (!ended) return { done: [], receipts: [], outcome: null, clientSummary };
  const receipts = checkBullets(
    conversation,
    ended.turns.flatMap((turn) => turn.events),
  );
  const checks = receipts.map(({ bullet }) => bullet);
  const done = [...bulletsOf(ended.turns, ended.outcome, checks).slice(0, MOST_BULLETS - checks.length), ...checks];
  return { done, receipts, outcome: ended.outcome, clientSummary, turn: lastFinished(turns)?.key };
}

/** What names a turn: rows that follow it, such as a timing or an exit, must not make it another. */
export const lastWordIn = (events: readonly Marked[]): Marked | undefined =>
  events.findLast(({ kind }) => kind === 'reply' || kind === 'call' || kind === 'ask') ?? events[0];

/** The turns that the recap is about, unless they were cut short. */
export function lastFinished(turns: Turn<Marked>[]): { turns: Turn<Marked>[]; key: string; at: number } | undefined {
  const ended = lastEnded(turns);
  const word = lastWordIn(ended?.turns.at(-1)?.events ?? []);
  return word && ended?.outcome === 'finished' ? { turns: ended.turns, key: word.key, at: word.at } : undefined;
}

function isPrompt(event: Marked): boolean {
  return (
    event.kind === 'carried-plan' || (event.kind === 'person' && (event.via === 'prompt' || event.via === 'command'))
  );
}

/** The turns of the last prompt that came to an end: its own, and those that background reports went on with. */
function lastEnded(turns: Turn<Marked>[]): { turns: Turn<Marked>[]; outcome: Outcome } | undefined {
  for (let end = turns.length - 1; end >= 0; end -= 1) {
    const outcome = outcomeOf(turns[end] as Turn<Marked>);
    if (!outcome || isSideRemark(turns[end] as Turn<Marked>, end)) continue;
    const start = turns.findLastIndex(({ prompted }, at) => prompted && at <= end);
    return { turns: turns.slice(Math.max(0, start), end + 1).filter((turn, at) => !isSideRemark(turn, at)), outcome };
  }
  return undefined;
}

/** A turn that the client's exit cut off is over, though nothing else says so. */
function outcomeOf({ outcome, events }: Turn<Marked>): Outcome | undefined {
  if (outcome !== 'unfinished') return outcome;
  const wasAtWork = events.some(({ kind }) => kind === 'reply' || kind === 'call' || kind === 'ask');
  return wasAtWork && events.at(-1)?.kind === 'exit' ? 'interrupted' : undefined;
}

/** The agent's comment on a line that the person ran in the shell is no part of the prompt before it. */
function isSideRemark({ prompted, events }: Turn<Marked>, position: number): boolean {
  const isAfterShell = events.some((event) => event.kind === 'person' && event.via === 'shell');
  return position > 0 && !prompted && isAfterShell && !events.some(({ kind }) => kind === 'call');
}

/** All but `checks`, the bullets on how the checks stand, which follow these. */
function bulletsOf(turns: Turn<Marked>[], outcome: Outcome, checks: string[]): string[] {
  const events = turns.flatMap((turn) => turn.events);
  const { changes, looks } = factsOf(events);
  const unsaid = (facts: Fact[], bullets: string[]) =>
    facts
      .filter(({ saidBy }) => ![...bullets, ...checks].some((bullet) => saidBy?.test(bullet)))
      .map(({ text }) => text);
  if (outcome !== 'finished')
    return [CUT_SHORT[outcome], ...unsaid(changes.length > 0 ? changes : looks.slice(0, 1), [])].slice(0, MOST_BULLETS);

  const didWork = changes.length > 0;
  const told = toldIn(turns, didWork);
  const room = MOST_BULLETS - checks.length;
  const shown = unsaid(changes, told).slice(0, room - Math.min(2, told.length));
  const bullets = [...told.slice(0, room - shown.length), ...shown];
  if (!didWork) {
    const [message] = messagesOf(turns);
    if (told.length + checks.length === 0 && message) bullets.push(gistOf(message, events.find(isPrompt)));
    if (bullets.length + checks.length < 2) bullets.push(...unsaid(looks, bullets).slice(0, 1));
  }
  return bullets.length + checks.length > 0 ? bullets : ['Finished without a reply'];
}

/** The last few final messages, latest first. */
function messagesOf(turns: Turn<Marked>[]): string[] {
  const spoken = turns.filter(({ finalMessage }) => finalMessage.length > 0).slice(-MOST_MESSAGES);
  return spoken.map(({ finalMessage }) => finalMessage.map(({ text }) => text).join('\n\n')).reverse();
}

/** The last message says how things stand. Of earlier ones, only what they say was done is sure to hold still. */
function toldIn(turns: Turn<Marked>[], didWork: boolean): string[] {
  const kept: { bullet: string; words: Set<string> }[] = [];
  for (const [age, message] of messagesOf(turns).entries()) {
    if (kept.length >= 2) break;
    for (const told of bulletsTold(message, didWork)) {
      const bullet = withoutClaims(told);
      if (!bullet) continue;
      const words = contentWords(bullet);
      const isRepeat = kept.some((other) => overlap(words, other.words) > 0.75 && words.length <= other.words.size + 1);
      if (!isRepeat && (age === 0 || statementGrammar.deed.test(bullet))) kept.push({ bullet, words: new Set(words) });
      if (kept.length === (didWork ? MOST_BULLETS : MOST_OF_AN_ANSWER)) break;
    }
  }
  return kept.map(({ bullet }) => bullet);
}
