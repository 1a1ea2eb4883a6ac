import { existsSync } from 'node:fs';
import type { Health } from '../../shared/health.ts';
import type { Item } from '../../shared/items.ts';
import type { ModelOperation } from '../../shared/models.ts';
import type { CoreOperation, Handlers, Input } from '../../shared/operations.ts';
import type { TaskOperation } from '../../shared/task-operations.ts';
import { compactionHandlers } from './compactions/operations.ts';
import type { Context } from './context.ts';
import { decide, findItem } from './decide.ts';
import { handoffHandlers } from './handoffs/operations.ts';
import { pluginHandlers } from './plugin/operations.ts';
import { privacyHandlers } from './privacy/operations.ts';
import { projectName } from './projects.ts';
import { queueOf } from './records/queue.ts';
import { reviewOf } from './records/review.ts';
import { searchHandlers } from './search/operations.ts';
import { loadDecisions } from './store/decisions.ts';
import { leftOutSessions } from './store/left-out.ts';
import { remembered, writeStamp } from './store/remembered.ts';
import { countListed, listProjects, listSessions, sessionFiles, sessionRow } from './store/sessions.ts';
import { agents } from './transcripts/agents.ts';
import { decisionOn, openBoard, withDecision } from './views/board.ts';
import { conversationAround, conversationPage } from './views/conversation.ts';
import { listItems } from './views/items.ts';
import { cardOf, describeSession, findSession, overview } from './views/sessions.ts';

function health({ store, indexer, liveness, sources, notices }: Context): Health {
  const leftOut = Object.groupBy(leftOutSessions(store.state).values(), (reason) => reason);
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
    excluded: leftOut.excluded?.length ?? 0,
    forgotten: leftOut.forgotten?.length ?? 0,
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

  /** What the person types can hold a secret too. */
  async function decideInWords(changes: Parameters<typeof decide>[1]) {
    await (await import('./secrets/mask.ts')).maskAll(changes);
    return decide(context, changes);
  }

  return {
    overview: ({ limit }: Input<'overview'> = {}) => overview(context, limit),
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
    'items.restore': ({ undo }) => decideInWords(undo),
    'items.prioritise': (change) => decide(context, [change]).items[0] as Item,
    'items.edit': (change) => decideInWords([change]),
    'capture.review': ({ session }) => reviewOf(context, session),
    queue: ({ project }) => ({ items: queueOf(context, project) }),
    'questions.clear': ({ session }) =>
      decide(
        context,
        sessionCard(session).questions.map(({ id }) => ({ id, status: 'dismissed' })),
      ),

    'sessions.list': ({ project, limit }) => {
      const board = openBoard(context, { project });
      const sessions = listSessions(store.index, { project, limit }).map((row) => describeSession(context, row, board));
      return { sessions, total: countListed(store.index, project) };
    },
    'sessions.card': ({ session }) => sessionCard(session),
    'sessions.conversation': ({ session, from, count }) =>
      conversationPage(context, findSession(context, session), from, count),
    'projects.list': () => {
      const open = Map.groupBy(openBoard(context).counted, ({ item }) => item.project);
      const projects = remembered(store, 'projects', writeStamp(store), () => listProjects(store.index));
      return projects.map(({ path, sessions }) => ({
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
    ...privacyHandlers(context),

    'settings.get': () => context.settings(),
    'settings.update': async (changes) => {
      const { updateSettingsFile } = await import('./settings/settings-file.ts');
      updateSettingsFile(context.settingsFile, changes);
      await context.reloadSettings();
      return context.settings();
    },
  } satisfies Handlers<Exclude<CoreOperation, TaskOperation | ModelOperation>>;
}
