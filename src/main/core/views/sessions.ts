import { existsSync } from 'node:fs';
import type { Item } from '../../../shared/items.ts';
import type { Overview } from '../../../shared/operations.ts';
import type { Session, SessionCard } from '../../../shared/sessions.ts';
import type { Context } from '../context.ts';
import { modelTrouble } from '../models/status.ts';
import { projectName } from '../projects.ts';
import { withModelRecap } from '../store/model-words.ts';
import { listSessions, readSession, type SessionRow, sessionIdsStartingWith, sessionRow } from '../store/sessions.ts';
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

export function describeSession({ liveness, sources }: Context, row: SessionRow, board: Board): Session {
  const { id, project, folder, branch, title, startedAt, lastActiveAt, prompts, badLines } = row;
  const items = board.itemsOf(id);
  const endedOnQuestion = items.some(
    (item) => item.kind === 'question' && item.session === id && item.line > row.lastPromptLine,
  );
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
    openCount: items.length,
    resumeCommand: existsSync(row.path) ? resumeCommand(row, sources(), process.platform) : null,
    ...liveness.stateOf(row, endedOnQuestion),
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

export function overview(context: Context): Overview {
  const { store, liveness, indexer, now } = context;
  const board = openBoard(context);
  // An approved item whose session is gone has no card to stand on; the "older" row leads to it.
  const reachable = board.counted.filter((entry) => entry.shelf === 'recent' && entry.holder);
  const held = Map.groupBy(reachable, (entry) => entry.holder?.id);

  const recent = listSessions(store.index, { activeSince: now() - RECENT_MS });
  const running = liveness.runningSessions().flatMap((id) => sessionRow(store.index, id) ?? []);
  const rows = [
    ...reachable.flatMap((entry) => entry.holder ?? []),
    ...[...running, ...recent].filter((row) => row.ending !== 'empty' && !row.scripted && liveness.isLive(row)),
    ...recent.filter((row) => !row.scripted).slice(0, QUIET_CARDS),
  ];
  if (rows.length === 0) rows.push(...listSessions(store.index, { limit: 1 }));

  // A session that has ended with nothing open must not push open items out of sight, unless it is the very latest.
  const rankOf = ({ session }: SessionCard) =>
    session.state === 'waiting'
      ? 0
      : session.state !== 'ended' || held.has(session.id) || session.id === recent[0]?.id
        ? 1
        : 2;
  const cards = [...new Map(rows.map((row) => [row.id, row])).values()]
    .map((row) => cardOf(context, row, board, held.get(row.id)?.map((entry) => entry.item) ?? []))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.session.lastActiveAt - a.session.lastActiveAt);
  const { sessions, skipped } = indexer.report();
  return {
    count: reachable.length,
    older: board.counted.length - reachable.length,
    cards,
    sessions,
    skipped: skipped.length,
    progress: indexer.progress(),
  };
}
