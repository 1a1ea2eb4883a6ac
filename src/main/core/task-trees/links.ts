import { existsSync } from 'node:fs';
import type { Item } from '../../../shared/items.ts';
import type { Context } from '../context.ts';
import { decide } from '../decide.ts';
import { currentItem } from '../store/captured.ts';
import { loadDecisions } from '../store/decisions.ts';
import { loadLinks, saveLink, type TaskLink } from '../store/task-links.ts';
import { decisionOn, withDecision } from '../views/board.ts';
import type { TaskFile } from './snapshot.ts';

export function knownItem({ store }: Context, id: string): Item | undefined {
  const stored = currentItem(store, id);
  return stored && withDecision(stored, decisionOn(stored, loadDecisions(store.state)));
}

const isUndecided = (item: Item | undefined) => item?.status === 'pending' || item?.status === 'approved';

/** Links whose items still wait for their tasks. */
export const waitingLinks = (context: Context): TaskLink[] =>
  loadLinks(context.store.state).filter((link) => !link.statusBefore && isUndecided(knownItem(context, link.item)));

/**
 * Completes the items whose tasks have been finished since they were last seen, and reopens those whose tasks were
 * reopened. Only such a change acts, so what the person decides on the item afterwards stands.
 */
export function followTasks(context: Context, root: string, tasks: ReadonlyMap<string, TaskFile>): boolean {
  if (tasks.size === 0) return false;
  const { state } = context.store;
  const links = new Map(loadLinks(state).flatMap((link) => (link.root === root ? [[link.item, link]] : [])));
  let anyChanged = false;
  for (const [id, { task, path }] of tasks) {
    const before = links.get(id)?.statusBefore ?? null;
    const isDone = task.status === 'complete';
    if (links.get(id)?.path === path && isDone === (before !== null)) continue;
    const item = knownItem(context, id);
    if (!item) continue;
    if (isDone && !before && isUndecided(item)) decide(context, [{ id, status: 'completed' }]);
    if (!isDone && before && item.status === 'completed') decide(context, [{ id, status: before }]);
    saveLink(state, { item: id, root, path, statusBefore: isDone ? (before ?? item.status) : null });
    anyChanged = true;
  }
  return anyChanged;
}

/** Brings items up to date with their tasks. It reads one file per link, and a whole tree only to find a task again. */
export async function followLinks(context: Context): Promise<boolean> {
  const links = loadLinks(context.store.state);
  if (links.length === 0) return false;
  const { createReader, readTaskFile } = await import('./snapshot.ts');
  let anyChanged = false;
  for (const [root, own] of Map.groupBy(links, (link) => link.root)) {
    if (!existsSync(root)) continue;
    const inPlace = new Map<string, TaskFile>();
    let isAnyLost = false;
    for (const { item, path, statusBefore } of own) {
      const file = readTaskFile({ id: '', file: path, children: [] });
      if (typeof file === 'object' && file.item === item) inPlace.set(item, file);
      else isAnyLost ||= !statusBefore && isUndecided(knownItem(context, item));
    }
    const tasks = isAnyLost ? (await createReader(root).read()).byItem : inPlace;
    anyChanged = followTasks(context, root, tasks) || anyChanged;
  }
  return anyChanged;
}
