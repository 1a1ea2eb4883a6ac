import type { Item } from '../../../shared/items.ts';
import type { Context } from '../context.ts';
import { IDLE_END_MS } from '../live/liveness.ts';
import { labelled } from '../records/done-means.ts';
import { asItStands, type Captured, loadCaptured } from '../store/captured.ts';
import { type Decision, decidedCopy, loadDecisions } from '../store/decisions.ts';
import { openCopies, readItem, type StoredItem } from '../store/items.ts';
import { hasQuestionWords, withModelWords } from '../store/model-words.ts';
import { afterDeliveries, hasOutgoing } from '../store/outbox.ts';
import { remembered, stampOf, writeStamp } from '../store/remembered.ts';
import {
  countActiveSince,
  listSessions,
  type SessionRow,
  sessionRow,
  sessionRows,
  successorIds,
} from '../store/sessions.ts';
import type { Store } from '../store/store.ts';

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

const bySessionId = (a: Item, b: Item) => Number(a.session > b.session) - Number(a.session < b.session);

/** An item's own decision, else that of the latest earlier asking. */
export function decisionOn({ id, earlier }: StoredItem, decisions: Map<string, Decision>): Decision | undefined {
  return decisions.get(id) ?? decisions.get(earlier.find((asking) => decisions.has(asking)) ?? '');
}

export function withDecision(stored: StoredItem, decision: Omit<Decision, 'id'> | undefined): Item {
  const { place: _place, earlier: _earlier, approved: _approved, maybe, titleByModel, ...item } = stored;
  const status = decision?.status ?? 'pending';
  // The person's approval ends the doubt.
  if (maybe && status !== 'approved') Object.assign(item, { maybe });
  if (titleByModel && !decision?.title) Object.assign(item, { titleByModel });
  if (!decision) return Object.assign(item, { status });
  return {
    ...item,
    status,
    priority: decision.priority ?? item.priority,
    title: decision.title ?? item.title,
    ...(decision.agentWord && {
      agentWord: decision.agentWord,
      why: `The agent says that it is done, which nothing has checked: ${decision.agentWord}`,
    }),
    ...(decision.doneMeans && {
      intent: { source: 'rules', ...item.intent, doneMeans: labelled(decision.doneMeans), edited: true },
    }),
  };
}

interface Filter {
  project?: string;
  session?: string;
  /** For a record of the session, which is often made from inside its running turn. */
  withRunningTasks?: boolean;
}

/** Most of the cost of a board, and a decision changes none of it. */
function readIndex(store: Store, filter: Filter, carried: readonly string[]) {
  const read = () => {
    const inIndex = [filter, ...carried.map((session) => ({ session }))].flatMap((it) => openCopies(store.index, it));
    return { inIndex, theirRows: sessionRows(store.index, new Set(inIndex.map((copy) => copy.session))) };
  };
  return filter.session || filter.project ? read() : remembered(store, 'open copies', stampOf(store.index), read);
}

function buildBoard({ store, liveness, now }: Context, filter: Filter, unsaved: readonly Captured[]) {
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
    if (!successors.has(id)) return [id];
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
  const { inIndex, theirRows } = readIndex(store, filter, carried);
  for (const row of theirRows) rows.set(row.id, row);
  const found = inIndex.filter((copy) => !isUnderWay(copy));
  const captured = new Map([...loadCaptured(store.state), ...unsaved].map((it) => [it.item.id, it]));
  const isWanted = ({ session, project }: StoredItem) =>
    only ? lineOf(session).includes(only) : project === (filter.project ?? project);
  // Most stores have neither, and are spared two queries for each item.
  const [hasWords, hasSent] = [hasQuestionWords(store.state), hasOutgoing(store.state)];
  const copies = [
    ...found.map((copy) => {
      const item = captured.get(copy.id)?.item;
      if (item?.open) return { ...item, session: copy.session, project: copy.project };
      return hasWords ? withModelWords(store.state, copy) : copy;
    }),
    ...[...captured.values()]
      .filter(({ item }) => isWanted({ ...item, project: rowOf(item.session)?.project ?? item.project }))
      .map((it) => asItStands(store, it))
      .filter((item) => item.open && !found.some(({ id, session }) => id === item.id && session === item.session)),
  ].filter((copy) => !hasSent || afterDeliveries(store, copy).open);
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
  const all = new Map(Array.from(new Set([...copies, ...shown.values()]), (copy) => [copy, entryOf(copy)]));
  const entries: readonly Entry[] = Array.from(shown.values(), (copy) => all.get(copy) as Entry).sort(
    (a, b) => activity(b) - activity(a) || bySessionId(a.item, b.item) || byPriority(a.item, b.item),
  );
  const counted: readonly Entry[] = entries.filter(isCounted);
  const bySession = new Map<string, Item[]>();
  for (const { item } of all.values().filter(isCounted)) {
    for (const id of lineOf(item.session)) bySession.get(id)?.push(item) ?? bySession.set(id, [item]);
  }

  return {
    /** Sessions by latest activity; within one, highest priority first. */
    entries,
    /** Those that are pending or approved, without the doubtful. */
    counted,
    /** The counted items of one session, including those that it shares with a fork or carries on. */
    itemsOf: (session: string): Item[] => [...(bySession.get(session) ?? [])],
  };
}

export type Board = ReturnType<typeof buildBoard>;

/** Differs when a session's state or shelf has changed with nothing written: by its client, or by the clock. */
export function clockStamp({ store, liveness, now }: Context): string {
  const { index } = store;
  const rows = [
    ...listSessions(index, { activeSince: now() - IDLE_END_MS }),
    ...liveness.runningSessions().flatMap((id) => sessionRow(index, id) ?? []),
  ];
  const states = rows.map((row) => [row.id, liveness.stateOf(row, false)]);
  return JSON.stringify([states, countActiveSince(index, now() - RECENT_MS)]);
}

/** The items that are open in the transcripts, each once, with what the person decided and where each is shown. */
export function openBoard(context: Context, filter: Filter = {}, unsaved: readonly Captured[] = []): Board {
  const build = () => buildBoard(context, filter, unsaved);
  if (filter.session || unsaved.length > 0) return build();
  const stamp = `${writeStamp(context.store)} ${clockStamp(context)} ${JSON.stringify(filter)}`;
  return remembered(context.store, filter.project ? 'project board' : 'board', stamp, build);
}
