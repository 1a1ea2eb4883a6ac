import type { Turn } from '../../transcripts/turns.ts';
import type { Conversation, Finding, Marked } from '../finder.ts';
import type { Move, Wish } from './candidates.ts';
import { findingsOf } from './findings.ts';
import { Ledger } from './ledger.ts';
import type { Reason } from './request.ts';
import { markUnconfirmed } from './unconfirmed.ts';
import { Work } from './work.ts';

function cutOf({ outcome, events, finalMessage }: Turn<Marked>, isLast: boolean): Reason | undefined {
  if (outcome === 'finished') {
    // Old clients record no reason for stopping, so only the error after it shows that prose was not the end.
    const last = finalMessage.at(-1);
    const broke = last?.stop === undefined && last && events[events.lastIndexOf(last) + 1]?.kind === 'error';
    return broke ? 'failed' : undefined;
  }
  if (outcome !== 'unfinished') return outcome;
  return isLast && events.at(-1)?.kind !== 'exit' ? 'inFlight' : 'stopped';
}

/** Goes through a session once, opening and closing its requests. */
export function closeRequests({ turns }: Conversation, candidatesOf: (event: Marked) => (Wish | Move)[]): Finding[] {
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
