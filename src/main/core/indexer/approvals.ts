import type { FoundItem } from '../findings/find-items.ts';
import type { Conversation } from '../findings/finder.ts';
import { createSettler, type SessionWork } from '../findings/later-work/settle.ts';
import { approvals, decidedCopy } from '../store/decisions.ts';
import { type Approved, sessionItems } from '../store/items.ts';
import type { StoredSession } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { judgeAfter } from './held-question.ts';
import { FINDER_VERSION, READER_VERSION } from './versions.ts';

type Kept = FoundItem & Approved;

interface Derived {
  conversation: Conversation;
  items: FoundItem[];
  own: SessionWork;
}

const STILL_OWED = 'You approved it, and nothing since shows it as done.';

/** The last line of the turns that were over by then. */
function lineSeenAt({ turns, events }: Conversation, at: number): number {
  const isLater = ({ kind, at: when }: (typeof events)[number]) => when > at && /^(?:person|reply|call)$/.test(kind);
  const next = turns.find((turn) => turn.events.some(isLater))?.events[0];
  return next ? next.line - 1 : (events.at(-1)?.line ?? 0);
}

/**
 * An open item that the finders no longer vouch for is closed as an earlier session's is: by the work that follows. A
 * question is closed by an answer too, or hands its decision on to a later asking among `items`.
 */
function heldOpen(
  item: FoundItem,
  approved: { at: number; line: number },
  { conversation, items, own }: Derived,
): Kept {
  const held = { ...item, approved: { ...approved, isHeld: true as const } };
  const judged = item.kind === 'question' ? judgeAfter(approved.line, item, conversation) : undefined;
  for (const { event, start } of judged?.repeats ?? [])
    items.find(({ place }) => place.key === event.key && place.start === start)?.earlier.push(item.id);
  if (judged?.closedAtLine) return { ...held, open: false, closedAtLine: judged.closedAtLine, why: judged.why };
  const work = own.work.filter(({ line }) => line > approved.line);
  const done = createSettler([{ ...own, work }])({ ...item, ...own }, new Set());
  const why = done ? 'The session went on to do it.' : STILL_OWED;
  return { ...held, open: !done, closedAtLine: done?.line ?? null, why };
}

/**
 * To approve an open item is to say that nothing so far has dealt with it. So when a session is derived anew, by another
 * finder or into a new index, only what came after the approval may close the item.
 */
export function withApprovals({ index, state }: Store, derived: Derived, stored: StoredSession | undefined): Kept[] {
  const { conversation, items } = derived;
  const all = approvals(state);
  const keys = new Set(all.length > 0 ? conversation.events.map(({ key }) => key) : []);
  const decided = all.filter(({ key }) => keys.has(key));
  if (decided.length === 0) return items;
  const isAnew = stored?.finderVersion !== FINDER_VERSION || stored.readerVersion !== READER_VERSION;
  const earlier = new Map((stored ? sessionItems(index, stored.ref) : []).map((item) => [item.id, item]));
  const kept = new Map<string, Kept>(items.map((item) => [item.id, item]));

  for (const { id, status, decidedAt } of decided) {
    const found = kept.get(id);
    const before = stored ? earlier.get(id) : found && decidedCopy(state, id);
    if (!before || !(before.approved || (isAnew && before.open && status === 'approved'))) continue;
    const line = Math.min(lineSeenAt(conversation, decidedAt), stored?.bookmark.lines ?? Number.POSITIVE_INFINITY);
    const { isHeld, ...approved } = before.approved ?? { at: decidedAt, line };
    // A later asking has taken the decision over.
    const last = items.findLast((item) => item.earlier.includes(id)) ?? found;
    const isClosedByOld = last?.closedAtLine ? last.closedAtLine <= approved.line : isHeld || (isAnew && !!stored);
    const { session: _session, project: _project, ...item } = before;
    if (!last?.open && isClosedByOld) kept.set(id, heldOpen(item, approved, derived));
    else if (found) kept.set(id, { ...found, approved });
  }
  return [...kept.values()];
}
