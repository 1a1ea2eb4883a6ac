import type { Turn } from '../../transcripts/turns.ts';
import type { Conversation, Finding, Marked } from '../finder.ts';
import type { Move, Wish } from './candidates.ts';
import { findingsOf } from './findings.ts';
import { Ledger } from './ledger.ts';
import type { Reason } from './request.ts';
import { markUnconfirmed } from './unconfirmed.ts';
import { Work } from './work.ts';

function cutOf({ outcome, events }: Turn<Marked>, isLast: boolean): Reason | undefined {
  if (outcome === 'finished') return undefined;
  if (outcome !== 'unfinished') return outcome;
  return isLast && events.at(-1)?.kind !== 'exit' ? 'inFlight' : 'stopped';
}

/** A turn that a background task or a teammate started goes on with what the person last asked for. */
function withSequels(turns: readonly Turn<Marked>[]): Turn<Marked>[] {
  const joined: Turn<Marked>[] = [];
  for (const turn of turns) {
    const last = joined.at(-1);
    if (!last || turn.events[0]?.kind !== 'machine' || turn.events.some(({ kind }) => kind === 'person')) {
      joined.push({ ...turn, events: [...turn.events] });
      continue;
    }
    for (const event of turn.events) last.events.push(event);
    if (last.outcome !== 'finished' || turn.outcome === 'finished')
      Object.assign(last, { outcome: turn.outcome, finalMessage: turn.finalMessage });
  }
  return joined;
}

/** Goes through a session once, opening and closing its requests. */
export function closeRequests(conversation: Conversation, candidatesOf: (event: Marked) => (Wish | Move)[]): Finding[] {
  const turns = withSequels(conversation.turns);
  const ledger = new Ledger();
  let repliesTo: Marked | undefined;

  turns.forEach((turn, number) => {
    const { events } = turn;
    events.forEach((event, from) => {
      if (event.kind === 'person') ledger.hear({ event, turn: number, from, repliesTo }, candidatesOf(event));
      else if (event.kind === 'reply') repliesTo = event;
    });
    const line = (turn.finalMessage.at(-1) ?? events.at(-1))?.line ?? 0;
    ledger.settle(number, new Work(events), line, cutOf(turn, number === turns.length - 1));
  });
  markUnconfirmed(ledger.all, turns, candidatesOf);
  return findingsOf(ledger.all);
}
