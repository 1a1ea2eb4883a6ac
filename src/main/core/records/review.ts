import type { IntentItem, Review } from '../../../shared/capture.ts';
import type { Item } from '../../../shared/items.ts';
import type { Context } from '../context.ts';
import { type Captured, currentItem, loadCaptured, modelReadAt } from '../store/captured.ts';
import { loadDecisions } from '../store/decisions.ts';
import { sessionItems } from '../store/items.ts';
import { byPriority, decisionOn, type Entry, openBoard, withDecision } from '../views/board.ts';
import { findSession } from '../views/sessions.ts';
import { withIntent } from './done-means.ts';

const isSettled = ({ status }: Item) => status === 'completed' || status === 'dismissed';

/**
 * The board's items, but with the person's request in place of an open question that took it over: being asked about
 * it is not getting it. The question stays beside it only if the person decided on the question itself.
 */
export function unmetIntent({ store }: Context, entries: readonly Entry[]): IntentItem[] {
  const decisions = loadDecisions(store.state);
  const items = new Map(entries.map(({ item }) => [item.id, item]));
  for (const { item, earlier } of entries) {
    if (item.kind !== 'question') continue;
    const request = earlier.map((id) => currentItem(store, id)).find((it) => it?.kind === 'request');
    if (!request) continue;
    if (!decisions.has(item.id)) items.delete(item.id);
    const reopened = { ...request, open: true, closedAtLine: null, why: `The agent went on to ask: ${item.title}` };
    if (!items.has(request.id)) items.set(request.id, withDecision(reopened, decisionOn(request, decisions)));
  }
  return Array.from(items.values(), withIntent).sort(byPriority);
}

/** What a capture of this session lists. `unsaved` shows a reply's items as they will be once saved. */
export function reviewOf(context: Context, session: string, unsaved?: readonly Captured[]): Review {
  const { store, now } = context;
  const { id, ref } = findSession(context, session);
  const open = unmetIntent(context, openBoard(context, { session: id, withRunningTasks: true }, unsaved).entries);
  const listed = new Set(open.map((item) => item.id));
  const decisions = loadDecisions(store.state);
  const found = sessionItems(store.index, ref).flatMap((item) =>
    item.unconfirmed ? (currentItem(store, item.id) ?? item) : [],
  );
  const read = [...loadCaptured(store.state, 'session', id), ...(unsaved ?? [])].flatMap(({ item }) =>
    item.unconfirmed ? item : [],
  );
  const unconfirmed = [...new Map([...found, ...read].map((item) => [item.id, item])).values()]
    .filter((item) => !listed.has(item.id))
    .map((item) => withIntent(withDecision(item, decisionOn(item, decisions))));
  return {
    session: id,
    items: open.filter((item) => !item.maybe && !isSettled(item)),
    unconfirmed: unconfirmed.filter((item) => !isSettled(item)),
    decided: [...open, ...unconfirmed].filter(isSettled),
    modelReadAt: unsaved ? now() : modelReadAt(store.state, id),
  };
}
