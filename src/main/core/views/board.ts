import type { Item } from '../../../shared/items.ts';
import type { Context } from '../context.ts';
import { labelled } from '../records/done-means.ts';
import { asItStands, type Captured, loadCaptured } from '../store/captured.ts';
import { type Decision, decidedCopy, loadDecisions } from '../store/decisions.ts';
import { openCopies, readItem, type StoredItem } from '../store/items.ts';
import { withModelWords } from '../store/model-words.ts';
import { afterDeliveries } from '../store/outbox.ts';
import { type SessionRow, sessionRow, successorIds } from '../store/sessions.ts';

export const RECENT_MS = 3 * 24 * 3600_000;

export interface Entry {
  item: Item;
  earlier: string[];
  shelf: 'recent' | 'older' | 'maybe' | 'decided';
  /** Missing when only the decision's copy of the item is left. */
  session: SessionRow | undefined;
  /** The session that has it now: its own, or the one that went on from that one's plan. */
  holder: SessionRow | undefined;
}

export const byPriority = (a: Item, b: Item): number => b.priority - a.priority || b.at - a.at || b.line - a.line;

/** An item's own decision, else that of the latest earlier asking. */
export function decisionOn({ id, earlier }: StoredItem, decisions: Map<string, Decision>): Decision | undefined {
  return decisions.get(id) ?? decisions.get(earlier.find((asking) => decisions.has(asking)) ?? '');
}

export function withDecision(stored: StoredItem, decision: Omit<Decision, 'id'> | undefined): Item {
  const { place: _place, earlier: _earlier, maybe, titleByModel, ...item } = stored;
  const status = decision?.status ?? 'pending';
  // The person's approval ends the doubt.
  return {
    ...item,
    ...(maybe && status !== 'approved' && { maybe }),
    ...(titleByModel && !decision?.title && { titleByModel }),
    status,
    priority: decision?.priority ?? item.priority,
    title: decision?.title ?? item.title,
    ...(decision?.agentWord && {
      agentWord: decision.agentWord,
      why: `The agent says that it is done, which nothing has checked: ${decision.agentWord}`,
    }),
    ...(decision?.doneMeans && {
      intent: { source: 'rules', ...item.intent, doneMeans: labelled(decision.doneMeans), edited: true },
    }),
  };
}

/** The items that are open in the transcripts, each once, with what the person decided and where each is shown. */
export function openBoard(
  { store, liveness, now }: Context,
  /** `withRunningTasks` is for a record of the session, which is often made from inside its running turn. */
  filter: { project?: string; session?: string; withRunningTasks?: boolean } = {},
  unsaved: readonly Captured[] = [],
) {
  const decisions = loadDecisions(store.state);
  const rows = new Map<string, SessionRow | undefined>();
  const rowOf = (id: string) => (rows.has(id) ? rows : rows.set(id, sessionRow(store.index, id))).get(id);
  const isLive = (id: string) => {
    const row = rowOf(id);
    return row !== undefined && liveness.isLive(row);
  };

  const successors = successorIds(store.index);
  /** A session and those that went on from it. */
  const lineOf = (id: string) => {
    const line = new Set([id]);
    for (const link of line) line.add(successors.get(link) ?? link);
    return [...line];
  };

  const { session: only } = filter;
  const carried = only ? [...successors.keys()].filter((id) => id !== only && lineOf(id).includes(only)) : [];
  const isUnderWay = ({ id, kind, inFlight, session }: StoredItem) =>
    inFlight &&
    !(filter.withRunningTasks && kind === 'task') &&
    decisions.get(id)?.status !== 'approved' &&
    isLive(session);
  const found = [filter, ...carried.map((session) => ({ session }))]
    .flatMap((scope) => openCopies(store.index, scope))
    .filter((copy) => !isUnderWay(copy));
  const captured = new Map([...loadCaptured(store.state), ...unsaved].map((it) => [it.item.id, it]));
  const isWanted = ({ session, project }: StoredItem) =>
    only ? lineOf(session).includes(only) : project === (filter.project ?? project);
  const copies = [
    ...found.map((copy) => ({
      ...(captured.get(copy.id)?.item.open
        ? (captured.get(copy.id) as Captured).item
        : withModelWords(store.state, copy)),
      session: copy.session,
      project: copy.project,
    })),
    ...[...captured.values()]
      .filter(({ item }) => isWanted({ ...item, project: rowOf(item.session)?.project ?? item.project }))
      .map((it) => asItStands(store, it))
      .filter((item) => item.open && !found.some(({ id, session }) => id === item.id && session === item.session)),
  ].filter((copy) => afterDeliveries(store, copy).open);
  const shown = new Map<string, StoredItem>();
  for (const copy of copies) {
    const latest = shown.get(copy.id);
    if (!latest || (isLive(copy.session) && !isLive(latest.session))) shown.set(copy.id, copy);
  }
  // What the person approved stays in front of them even when its transcript and index entry are gone.
  for (const { id, status } of decisions.values()) {
    if (status !== 'approved' || shown.has(id)) continue;
    const copy = decidedCopy(store.state, id);
    // To approve what was "done, unconfirmed" is to say that it is not done.
    const isOwed = copy?.unconfirmed || (copy?.open && !captured.has(id) && !readItem(store.index, id));
    if (isOwed && isWanted(copy)) shown.set(id, { ...copy, open: true, closedAtLine: null });
  }

  const entryOf = (stored: StoredItem): Entry => {
    const item = withDecision(stored, decisionOn(stored, decisions));
    const session = rowOf(item.session);
    const holder = rowOf(lineOf(item.session).at(-1) ?? '');
    const isRecent =
      item.status === 'approved' || (holder && (now() - holder.lastActiveAt < RECENT_MS || liveness.isLive(holder)));
    const isDecided = item.status === 'completed' || item.status === 'dismissed';
    const shelf = isDecided ? 'decided' : item.maybe ? 'maybe' : isRecent ? 'recent' : 'older';
    return { item, earlier: stored.earlier, shelf, session, holder };
  };
  const isCounted = ({ shelf }: Entry) => shelf === 'recent' || shelf === 'older';

  const activity = (entry: Entry) => entry.session?.lastActiveAt ?? entry.item.at;
  const entries = Array.from(shown.values(), entryOf).sort(
    (a, b) => activity(b) - activity(a) || a.item.session.localeCompare(b.item.session) || byPriority(a.item, b.item),
  );
  const places = [...new Set([...copies, ...shown.values()])].flatMap((copy) =>
    lineOf(copy.session).map((id) => ({ id, copy })),
  );
  const bySession = Map.groupBy(places, ({ id }) => id);

  return {
    /** Sessions by latest activity; within one, highest priority first. */
    entries,
    /** Those that are pending or approved, without the doubtful. */
    counted: entries.filter(isCounted),
    /** The counted items of one session, including those that it shares with a fork or carries on. */
    itemsOf: (session: string): Item[] =>
      (bySession.get(session) ?? [])
        .map(({ copy }) => entryOf(copy))
        .flatMap((entry) => (isCounted(entry) ? [entry.item] : [])),
  };
}

export type Board = ReturnType<typeof openBoard>;
