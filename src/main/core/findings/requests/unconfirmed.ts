import type { Turn } from '../../transcripts/turns.ts';
import type { Marked } from '../finder.ts';
import { type Move, type Wish, wordsOf } from './candidates.ts';
import type { Request } from './request.ts';
import { Work } from './work.ts';

const RECENT_TURNS = 3;

/** Marks what the last few turns did by edits alone: since then no check has passed, and the person has not approved. */
export function markUnconfirmed(
  requests: readonly Request[],
  turns: readonly Turn<Marked>[],
  candidatesOf: (event: Marked) => (Wish | Move)[],
): void {
  const recent = turns.slice(-RECENT_TURNS);
  const events = recent.flatMap((turn) => turn.events);
  const passed = new Work(events).checks().findLast(({ result }) => result === 'passed');
  const approved = events.findLast((event) => candidatesOf(event).some((it) => 'move' in it && it.move === 'approve'));
  const confirmedAt = Math.max(passed?.line ?? 0, approved?.line ?? 0);

  for (const turn of recent) {
    const work = new Work(turn.events);
    const number = turns.lastIndexOf(turn);
    for (const { turn: takenUpIn, from, wish, closed } of requests) {
      if (takenUpIn !== number || closed?.how !== 'done' || closed.line > (turn.events.at(-1)?.line ?? 0)) continue;
      if (wish.type === 'question' || wish.traceless || wish.deeds || wish.implied || wordsOf(wish).length < 2)
        continue;
      if ((work.lastCall(from, work.isEdit)?.line ?? 0) > confirmedAt) closed.how = 'unconfirmed';
    }
  }
}
