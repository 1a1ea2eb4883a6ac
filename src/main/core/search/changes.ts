import type { Marked } from '../findings/finder.ts';
import type { Db } from '../store/database.ts';
import { type EventChanges, loadEvent, positionOf, searchableEvents, toEventRow, toPacks } from '../store/events.ts';
import { type Said, saidIn } from './said.ts';
import { tokensOf } from './tokens.ts';

interface Reading {
  /** Null for a session that is not in the store yet. */
  ref: number | null;
  events: readonly Marked[];
  /** How many of `events` are in the store already. */
  kept: number;
  /** The conversation as it stands: without what was rewound, and with each queued message once. */
  standing: readonly Marked[];
}

/** What `saveEvents` must do, worked out before the write lock is taken. A message that is indexed already stays so. */
export function eventChanges(db: Db, { ref, events, kept, standing }: Reading): EventChanges {
  const lines = new Set(standing.map(({ line }) => line));
  const messages = events.map(saidIn);
  const wanted = events.map(({ line }, nth) => (messages[nth] && lines.has(line) ? messages[nth] : null));
  const entry = (nth: number, { text, speaker }: Said): [number, string] => [nth, tokensOf(text, speaker)];

  const unchanged = new Set<number>();
  const removed: EventChanges['removed'] = [];
  for (const nth of ref === null ? [] : searchableEvents(db, ref)) {
    const stored = nth < kept ? events[nth] : loadEvent(db, positionOf(ref as number, nth));
    const [was, is] = [stored && saidIn(stored), wanted[nth]];
    if (was?.text === is?.text && was?.speaker === is?.speaker) unchanged.add(nth);
    else if (was) removed.push(entry(nth, was));
  }

  const rows: EventChanges['rows'] = [];
  const added: EventChanges['added'] = [];
  const others = events.map((event, nth) => {
    const said = wanted[nth];
    if (said && !unchanged.has(nth)) added.push(entry(nth, said));
    if (messages[nth] && nth >= kept) rows.push(toEventRow(nth, event, Boolean(said)));
    return messages[nth] ? null : event;
  });
  return { from: kept, rows, packs: toPacks(others, kept), removed, added };
}
