import type { ReviewPoint } from '../../../shared/compactions.ts';
import type { Item } from '../../../shared/items.ts';
import type { Input, Output } from '../../../shared/operations.ts';
import type { Context } from '../context.ts';
import { projectName } from '../projects.ts';
import { allCompactions, type CompactionRow } from '../store/compactions.ts';
import { listSessions, type SessionRow } from '../store/sessions.ts';
import { openBoard } from '../views/board.ts';

const isPending = ({ status }: Item) => status === 'pending';

/** A compaction has the items of its stretch and those that it lost. A session's end has all, if any is in neither. */
function pointsOf(session: SessionRow, compactions: CompactionRow[], items: Item[], isLive: boolean): ReviewPoint[] {
  const point = (line: number | null, at: number, own: Item[]) => ({
    id: `${session.id}:${line ?? 'end'}`,
    session: session.id,
    line,
    at,
    title: session.title,
    project: session.project,
    projectName: projectName(session.project),
    items: own.map(({ id }) => id),
    pending: own.filter(isPending).length,
  });
  const points: ReviewPoint[] = compactions.map(({ line, at, trigger, missing, clauses }, nth) => {
    const from = compactions[nth - 1]?.line ?? 0;
    const isLost = ({ id }: Item) => missing.includes(id);
    const own = items.filter((item) => isLost(item) || (item.line > from && item.line < line));
    // A clause cannot be decided on, so it asks for attention only while there is a session to put it back into.
    const cut = isLive ? clauses : 0;
    const place = point(line, at, own);
    return { ...place, after: from, trigger, pending: place.pending + cut, missing: own.filter(isLost).length + cut };
  });
  const reviewed = new Set(points.flatMap((it) => it.items));
  if (!isLive && items.some(({ id }) => !reviewed.has(id)))
    points.push({ ...point(null, session.lastActiveAt, items), after: 0, trigger: null, missing: 0 });
  return points.reverse();
}

export function listReviews(
  context: Context,
  { project, all, limit }: Input<'compactions.list'>,
): Output<'compactions.list'> {
  const { store, liveness } = context;
  const compactions = allCompactions(store.index);
  const { counted } = openBoard(context, { project });
  const held = Map.groupBy(counted, ({ item }) => item.session);
  const sessions = [
    ...listSessions(store.index, { project, compacted: true }),
    ...counted.flatMap((it) => it.session ?? []),
  ];
  const points = [...new Map(sessions.map((session) => [session.id, session])).values()]
    .flatMap((session) => {
      const items = held.get(session.id)?.map(({ item }) => item) ?? [];
      return pointsOf(session, compactions.get(session.ref) ?? [], items, liveness.isLive(session));
    })
    .sort((a, b) => b.at - a.at);
  const toReview = points.filter(({ pending }) => pending > 0);
  const listed = all ? points : toReview;
  return { points: listed.slice(0, limit), total: listed.length, toReview: toReview.length };
}
