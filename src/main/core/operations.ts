import { existsSync } from 'node:fs';
import type { Health } from '../../shared/health.ts';
import type { Item } from '../../shared/items.ts';
import type { ModelOperation } from '../../shared/models.ts';
import type { CoreOperation, Handlers, Input, Output, Shelf } from '../../shared/operations.ts';
import type { TaskOperation } from '../../shared/task-operations.ts';
import { compactionHandlers } from './compactions/operations.ts';
import type { Context } from './context.ts';
import { decide, findItem } from './decide.ts';
import { handoffHandlers } from './handoffs/operations.ts';
import { pluginHandlers } from './plugin/operations.ts';
import { projectName } from './projects.ts';
import { queueOf } from './records/queue.ts';
import { reviewOf } from './records/review.ts';
import { searchHandlers } from './search/operations.ts';
import { loadDecisions } from './store/decisions.ts';
import { listProjects, listSessions, sessionFiles, sessionRow } from './store/sessions.ts';
import { agents } from './transcripts/agents.ts';
import { decisionOn, type Entry, openBoard, withDecision } from './views/board.ts';
import { conversationAround, conversationPage } from './views/conversation.ts';
import { cardOf, describeSession, findSession, overview } from './views/sessions.ts';

function listItems(context: Context, { shelf, project, kinds, limit }: Input<'items.list'>): Output<'items.list'> {
  const board = openBoard(context, { project });
  const entries = board.entries.filter(({ item }) => !kinds?.length || kinds.includes(item.kind));
  const on = (...shelves: Shelf[]) => entries.filter((entry) => shelves.includes(entry.shelf));
  const shelves: Record<Shelf, Entry[]> = {
    recent: on('recent'),
    older: on('older'),
    maybe: on('maybe'),
    decided: on('decided'),
    open: on('recent', 'older'),
  };
  const page = shelves[shelf].slice(0, limit);
  const rows = new Set(page.flatMap((entry) => entry.session ?? []));
  const counts = Object.entries(shelves).map(([name, { length }]) => [name, length]);
  return {
    items: page.map((entry) => entry.item),
    sessions: Array.from(rows, (row) => describeSession(context, row, board)),
    counts: Object.fromEntries(counts),
  };
}

function health({ store, indexer, liveness, sources, notices }: Context): Health {
  return {
    ...indexer.report(),
    dataFolder: store.folder,
    sources: sources().map(({ agent, folder, added }) => ({
      agent: agents[agent].name,
      folder,
      added,
      exists: existsSync(folder),
      transcripts: indexer.transcriptsIn(folder),
    })),
    outlived: sessionFiles(store.index).filter(({ path }) => !existsSync(path)).length,
    running: liveness.runningSessions().length,
    notices: notices(),
  };
}

/** The operation table's handlers. Inputs are trusted here; each door checks its own. */
export function createOperations(context: Context) {
  const { store } = context;

  const sessionCard = (session: string) => {
    const row = findSession(context, session);
    const board = openBoard(context, { session: row.id });
    return cardOf(context, row, board, board.itemsOf(row.id));
  };

  return {
    overview: () => overview(context),
    health: () => health(context),

    'items.list': (input) => listItems(context, input),
    'items.evidence': ({ id }) => {
      const stored = findItem(context, id);
      const row = sessionRow(store.index, stored.session);
      return {
        item: withDecision(stored, decisionOn(stored, loadDecisions(store.state))),
        session: row ? describeSession(context, row, openBoard(context, { session: row.id })) : null,
        conversation: row ? conversationAround(context, row, stored) : { messages: [], total: 0 },
      };
    },
    'items.decide': ({ ids, status }) =>
      decide(
        context,
        ids.map((id) => ({ id, status })),
      ),
    'items.restore': ({ undo }) => decide(context, undo),
    'items.prioritise': (change) => decide(context, [change]).items[0] as Item,
    'items.edit': (change) => decide(context, [change]),
    'capture.review': ({ session }) => reviewOf(context, session),
    queue: ({ project }) => ({ items: queueOf(context, project) }),
    'questions.clear': ({ session }) =>
      decide(
        context,
        sessionCard(session).questions.map(({ id }) => ({ id, status: 'dismissed' })),
      ),

    'sessions.list': ({ project, limit }) => {
      const board = openBoard(context, { project });
      const rows = listSessions(store.index, { project });
      return { sessions: rows.slice(0, limit).map((row) => describeSession(context, row, board)), total: rows.length };
    },
    'sessions.card': ({ session }) => sessionCard(session),
    'sessions.conversation': ({ session, from, count }) =>
      conversationPage(context, findSession(context, session), from, count),
    'projects.list': () => {
      const open = Map.groupBy(openBoard(context).counted, ({ item }) => item.project);
      return listProjects(store.index).map(({ path, sessions }) => ({
        path,
        name: projectName(path),
        sessions,
        openCount: open.get(path)?.length ?? 0,
      }));
    },

    ...compactionHandlers(context),
    ...pluginHandlers(context),
    ...handoffHandlers(context),
    ...searchHandlers(context),

    'settings.get': () => context.settings(),
    'settings.update': async (changes) => {
      const { updateSettingsFile } = await import('./settings/settings-file.ts');
      updateSettingsFile(context.settingsFile, changes);
      await context.reloadSettings();
      return context.settings();
    },
  } satisfies Handlers<Exclude<CoreOperation, TaskOperation | ModelOperation>>;
}
