import type { Route } from '../../../shared/operations.ts';
import { countOf } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { projectName } from '../projects.ts';
import { recordNotified, wasNotified } from '../store/notified.ts';
import { listSessions, type SessionRow, sessionRow } from '../store/sessions.ts';
import { byPriority, type Entry, openBoard } from '../views/board.ts';
import { IDLE_END_MS } from './liveness.ts';

export interface Notice {
  title: string;
  body: string;
  /** Where a click leads. */
  route: Route;
}

function noticeFor(entries: readonly Entry[]): Notice | null {
  const items = entries.map((entry) => entry.item).sort(byPriority);
  const [top] = items;
  if (!top) return null;
  const sessions = new Set(items.map((item) => item.session)).size;
  const projects = [...new Set(items.map((item) => projectName(item.project)))].join(', ');
  return {
    title: `${projects}: ${countOf(items.length, 'open item')}${sessions > 1 ? ` in ${sessions} sessions` : ''}`,
    body: top.title,
    route: { view: 'inbox', item: top.id },
  };
}

/** Decides when the end of a session is worth a notification. Whatever ended before this was called is history. */
export function watchEndings(context: Context) {
  const { store, liveness, now } = context;
  const startedAt = now();
  const seenLive = new Set<string>();
  /** The last activity of each session whose end was dealt with. New activity makes room for another end. */
  const settled = new Map<string, number>();

  function hasEnded(session: SessionRow): boolean {
    const { state } = liveness.stateOf(session, false);
    if (state === 'ended') return seenLive.has(session.id) || session.lastActiveAt >= startedAt;
    seenLive.add(session.id);
    const idleEndAt = session.lastActiveAt + IDLE_END_MS;
    return state !== 'working' && idleEndAt > startedAt && idleEndAt <= now();
  }

  function ended(): SessionRow[] {
    for (const id of liveness.runningSessions()) seenLive.add(id);
    const recent = listSessions(store.index, { activeSince: now() - IDLE_END_MS });
    const ids = new Set([...seenLive, ...recent.map((session) => session.id)]);
    return [...ids]
      .flatMap((id) => sessionRow(store.index, id) ?? [])
      .filter((session) => hasEnded(session) && settled.get(session.id) !== session.lastActiveAt);
  }

  return {
    anyEnded: (): boolean => ended().length > 0,

    /** One notice for all the sessions that have ended since the last call, or null. */
    takeNotice(): Notice | null {
      const sessions = ended();
      const { notifications, mutedProjects } = context.settings();
      const board = openBoard(context);
      const unfinished = sessions.flatMap((session) => {
        settled.set(session.id, session.lastActiveAt);
        if (!liveness.isLive(session)) seenLive.delete(session.id);
        if (!notifications || session.scripted || mutedProjects.includes(session.project)) return [];
        // An item that a fork or a follow-on session carries on is held by that one, and so is left out here.
        const entries = board.counted.filter(({ holder }) => holder?.id === session.id);
        const isNews = ({ item, earlier }: Entry) => ![item.id, ...earlier].some((id) => wasNotified(store.state, id));
        return entries.filter(isNews);
      });
      if (unfinished.length > 0)
        recordNotified(
          store.state,
          unfinished.map(({ item }) => item.id),
          now(),
        );
      return noticeFor(unfinished);
    },
  };
}
