import { existsSync, realpathSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import type { Evidence } from '../../../../shared/handoffs.ts';
import type { Item } from '../../../../shared/items.ts';
import { pinnedRules } from '../../compactions/pins.ts';
import type { Context } from '../../context.ts';
import type { Pair } from '../../findings/digest/note.ts';
import { maskAll } from '../../secrets/mask.ts';
import { loadDecisions } from '../../store/decisions.ts';
import { readDigest } from '../../store/digests.ts';
import { sessionItems } from '../../store/items.ts';
import { readSession, type SessionRow } from '../../store/sessions.ts';
import { findRoot } from '../../tasks/root.ts';
import { byPriority, decisionOn, openBoard, withDecision } from '../../views/board.ts';
import { openRepository } from '../repository.ts';

/** Entries from elsewhere, such as a model. Each is used only if its `quote` stands at its `line` of the transcript. */
export type Additions = Partial<Record<'decisions' | 'edgeCases', (Omit<Pair, 'at'> & { quote: string })[]>>;

export const evidenceOf = ({ session, line, id }: Pick<Item, 'session' | 'line' | 'id'>): Evidence | undefined =>
  line > 0 ? { session, line, item: id } : undefined;

type TreeTasks = Partial<Record<'running' | 'next', { id: string | null; title: string }>>;

async function treeTasks(folder: string): Promise<TreeTasks> {
  const root = existsSync(folder) && findRoot(folder, process.env);
  if (!root) return {};
  const { readTree } = await import('../../tasks/queries.ts');
  const { tasks, running, next } = readTree(root);
  const named = (id: string | null) => tasks.filter((task) => task.id === id).map(({ title }) => ({ id, title }))[0];
  const found = { running: named(running), next: next === running ? undefined : named(next) };
  await maskAll([found]);
  return found;
}

async function checked({ store }: Context, { ref }: SessionRow, additions: Additions['decisions'] = []) {
  if (additions.length === 0) return [];
  const { loadEvents } = await import('../../store/events.ts');
  const events = loadEvents(store.index, ref);
  return additions.flatMap(({ quote, ...pair }) => {
    const event = quote.trim() && events.find(({ line, text }) => line === pair.line && text.includes(quote));
    return event ? { ...pair, at: event.at } : [];
  });
}

/** Everything that a handoff is written from. */
export async function gather(context: Context, session: SessionRow, additions: Additions = {}) {
  const { store } = context;
  const { id, ref, project, folder } = session;
  // Git runs while the store is read.
  const outside = Promise.all([openRepository(folder, 'normal'), treeTasks(folder)]);
  const decisions = loadDecisions(store.state);
  const items = sessionItems(store.index, ref)
    .map((item) => withDecision(item, decisionOn(item, decisions)))
    .filter(({ status, maybe }) => status !== 'dismissed' && !maybe)
    .sort((a, b) => a.line - b.line);
  const open = openBoard(context, { session: id, withRunningTasks: true }).itemsOf(id).sort(byPriority);
  const hasApproved = [...decisions.values()].some(({ status }) => status === 'approved');
  const approved = (hasApproved ? openBoard(context, { project }).counted : [])
    .map(({ item }) => item)
    .filter((item) => item.status === 'approved' && !open.some((own) => own.id === item.id))
    .sort(byPriority);
  const stated = [
    ...pinnedRules(store, project),
    ...[...items, ...open].filter(({ kind, closedAtLine }) => kind === 'rule' && closedAtLine === null),
  ];
  const [opened, tasks] = await outside;

  // The session may have run on another system.
  const paths = /^[a-z]:|^\\\\/i.test(folder) ? win32 : posix;
  const isHere = existsSync(folder);
  const real = isHere ? realpathSync(folder) : folder;
  const root = opened?.repository.root ?? real;
  return {
    session,
    digest: readDigest(store.index, ref),
    pullRequest: readSession(store.index, id)?.bookmark.facts.pullRequest,
    items,
    open,
    /** What other sessions of the project left approved. */
    approved,
    rules: [...Map.groupBy(stated, ({ quote }) => quote).values()].flatMap((same) => same.slice(-1)),
    tasks,
    repository: opened?.repository,
    git: opened?.git,
    root,
    added: {
      decisions: await checked(context, session, additions.decisions),
      edgeCases: await checked(context, session, additions.edgeCases),
    },
    at: ({ line }: { line: number }): Evidence => ({ session: id, line }),
    isGone: (path: string) => isHere && !existsSync(path),
    /** From the root, unless it lies outside. */
    shortPath(path: string): string {
      if (!folder || !paths.isAbsolute(path)) return path;
      const relative = paths.relative(
        root,
        path.startsWith(folder + paths.sep) ? real + path.slice(folder.length) : path,
      );
      return relative.startsWith('..') || paths.isAbsolute(relative) ? path : relative.replaceAll('\\', '/') || path;
    },
  };
}

export type Material = Awaited<ReturnType<typeof gather>>;
