import type { Context } from '../context.ts';
import type { Marked } from '../findings/finder.ts';
import { lastFinished, lastWordIn } from '../findings/recap/recap.ts';
import { IDLE_END_MS } from '../live/liveness.ts';
import { standingEvents } from '../records/placing.ts';
import { isTurnTaken, jobOf, jobsWhere, type NewJob, recapKey } from '../store/model-jobs.ts';
import { listSessions, revisionOf, type SessionRow } from '../store/sessions.ts';
import { type Turn, turnsOf } from '../transcripts/turns.ts';
import { isSkipped } from './skipped.ts';

/** What ended longer ago than this, as while the app was closed, is history. */
const FRESH_MS = 3600_000;
/** Background reports can go on waking the agent all night. */
const MOST_RECAPS_OF_A_PROMPT = 3;

export function recapJob({ store }: Context, session: string, turns: Turn<Marked>[], since = 0): NewJob | undefined {
  const finished = lastFinished(turns);
  const first = finished?.turns[0]?.events[0]?.key;
  if (!finished || !first || finished.at < since || jobOf(store.state, recapKey(finished.key))) return undefined;
  if (jobsWhere(store.state, "first = ? AND kind = 'recap'", first).length >= MOST_RECAPS_OF_A_PROMPT) return undefined;
  return { key: recapKey(finished.key), kind: 'recap', session, first, last: finished.key, turns: [] };
}

/** From the first turn that no model was given, to the end. `planned` holds turns that are about to be taken. */
export function readingJob(
  { store }: Context,
  session: string,
  turns: Turn<Marked>[],
  { since = 0, planned = new Set<string>() } = {},
): NewJob | undefined {
  const ends = turns.map(({ events }) => lastWordIn(events) as Marked);
  const start = ends.findIndex(({ key, at }) => at >= since && !planned.has(key) && !isTurnTaken(store.state, key));
  const unread = start === -1 ? [] : turns.slice(start).flatMap(({ events }) => events);
  const [first, last] = [unread[0]?.key, unread.at(-1)?.key];
  if (!first || !last || !unread.some(({ kind }) => kind === 'person')) return undefined;
  const keys = ends.slice(start).map(({ key }) => key);
  return { key: `reading ${first} ${keys.at(-1)}`, kind: 'reading', session, first, last, turns: keys };
}

/** Finds the calls that the app makes unasked. A session is looked at again only when it has changed. */
export function watchSessions(context: Context) {
  const { store, liveness, now } = context;
  const seen = new Map<string, string>();

  function* jobsFor(row: SessionRow, since: number): Generator<NewJob | undefined> {
    const { state } = liveness.stateOf(row, false);
    const isOver = state === 'ended' || (state !== 'working' && now() - row.lastActiveAt >= IDLE_END_MS);
    // Prose from a client that is still busy may be an aside, or the first block of several.
    if (state === 'working' && row.ending === 'turn') return;
    const isAtRest = isOver || row.ending === 'turn';
    const standing = isAtRest ? `${revisionOf(store.index, row.id)} ${isOver}` : `${row.lastPromptLine}`;
    if (seen.get(row.id) === standing) return;
    seen.set(row.id, standing);

    const turns = turnsOf(standingEvents(context, row));
    yield recapJob(context, row.id, turns, Math.max(since, now() - FRESH_MS));
    // Read in mid-turn, a wish that the agent is about to meet would look unmet.
    if (!isAtRest) return;
    const reading = readingJob(context, row.id, turns, { since });
    const unread = turns.slice(turns.length - (reading?.turns.length ?? 0));
    if (isOver || unread.some(({ events }) => events.some(({ kind }) => kind === 'compaction'))) yield reading;
  }

  /** Lazy, so that a job that was added is seen when a fork of its session is looked at. */
  return function* newJobs(since: number): Generator<NewJob> {
    for (const row of listSessions(store.index, { activeSince: Math.max(since, now() - FRESH_MS) })) {
      if (row.scripted || isSkipped(context, row)) continue;
      for (const job of jobsFor(row, since)) if (job) yield job;
    }
  };
}
