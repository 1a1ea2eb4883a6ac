import { existsSync } from 'node:fs';
import type { Item } from '../../../shared/items.ts';
import type { Overview } from '../../../shared/operations.ts';
import type { LiveState, Session, SessionCard } from '../../../shared/sessions.ts';
import type { Context } from '../context.ts';
import { IDLE_END_MS } from '../live/liveness.ts';
import { modelTrouble } from '../models/status.ts';
import { projectName } from '../projects.ts';
import { withModelRecap } from '../store/model-words.ts';
import {
  countAgents,
  listSessions,
  readSession,
  type SessionRow,
  sessionIdsStartingWith,
  sessionRow,
} from '../store/sessions.ts';
import { agents } from '../transcripts/agents.ts';
import { type Board, byPriority, openBoard, RECENT_MS } from './board.ts';
import { resumeCommand } from './resume-command.ts';

/** Sessions with nothing open are in the popover for their recaps, so only the latest few are. */
const QUIET_CARDS = 5;

export function findSession({ store }: Context, idOrPrefix: string): SessionRow {
  const [first = '', second] = sessionIdsStartingWith(store.index, idOrPrefix);
  if (second && first !== idOrPrefix) throw new Error(`More than one session starts with "${idOrPrefix}".`);
  const session = sessionRow(store.index, first);
  if (!session) throw new Error(`No session starts with "${idOrPrefix}".`);
  return session;
}

function stateOf({ liveness }: Context, row: SessionRow, board: Board): LiveState {
  const isOfLastTurn = ({ kind, session, line }: Item) =>
    kind === 'question' && session === row.id && line > row.lastPromptLine;
  return liveness.stateOf(row, board.itemsOf(row.id).some(isOfLastTurn));
}

export function describeSession(context: Context, row: SessionRow, board: Board): Session {
  const { id, project, folder, branch, title, startedAt, lastActiveAt, prompts, badLines } = row;
  return {
    id,
    agent: agents[row.agent].name,
    project,
    projectName: projectName(project),
    folder,
    branch,
    title,
    startedAt,
    lastActiveAt,
    prompts,
    badLines,
    openCount: board.itemsOf(id).length,
    resumeCommand: existsSync(row.path) ? resumeCommand(row, context.sources(), process.platform) : null,
    ...stateOf(context, row, board),
  };
}

export function cardOf(context: Context, row: SessionRow, board: Board, items: readonly Item[]): SessionCard {
  const { index, state } = context.store;
  const recap = readSession(index, row.id)?.recap ?? { done: [], receipts: [], outcome: null, clientSummary: null };
  return {
    session: describeSession(context, row, board),
    recap: withModelRecap(state, recap),
    modelTrouble: modelTrouble(context, row.id, recap),
    questions: items.filter((item) => item.kind === 'question').sort((a, b) => b.at - a.at || b.line - a.line),
    others: items.filter((item) => item.kind !== 'question').sort(byPriority),
  };
}

export function overview(context: Context, limit?: number): Overview {
  const { store, liveness, indexer, now } = context;
  const board = openBoard(context);
  // An approved item whose session is gone has no card to stand on; the "older" row leads to it.
  const reachable = board.counted.filter((entry) => entry.shelf === 'recent' && entry.holder);
  const held = Map.groupBy(reachable, (entry) => entry.holder?.id);

  const [latest] = listSessions(store.index, { limit: 1 });
  const active = listSessions(store.index, { activeSince: now() - IDLE_END_MS });
  const running = liveness.runningSessions().flatMap((id) => sessionRow(store.index, id) ?? []);
  const rows = [
    ...reachable.flatMap((entry) => entry.holder ?? []),
    ...[...running, ...active].filter((row) => row.ending !== 'empty' && !row.scripted && liveness.isLive(row)),
    ...listSessions(store.index, { activeSince: now() - RECENT_MS, typed: true, limit: QUIET_CARDS }),
  ];
  if (rows.length === 0 && latest) rows.push(latest);

  // A session that has ended with nothing open must not push open items out of sight, unless it is the very latest.
  function rankOf(row: SessionRow): number {
    const { state } = stateOf(context, row, board);
    if (state === 'waiting') return 0;
    return state !== 'ended' || held.has(row.id) || row.id === latest?.id ? 1 : 2;
  }
  const ranked = [...new Map(rows.map((row) => [row.id, row])).values()]
    .map((row) => ({ row, rank: rankOf(row) }))
    .sort((a, b) => a.rank - b.rank || b.row.lastActiveAt - a.row.lastActiveAt);
  const cards = ranked
    .slice(0, limit)
    .map(({ row }) => cardOf(context, row, board, held.get(row.id)?.map((entry) => entry.item) ?? []));
  const { sessions, skipped } = indexer.report();
  return {
    count: reachable.length,
    older: board.counted.length - reachable.length,
    waiting: ranked.filter(({ rank }) => rank === 0).length,
    cards,
    sessions,
    agents: countAgents(store.index),
    skipped: skipped.length,
    progress: indexer.progress(),
  };
}
