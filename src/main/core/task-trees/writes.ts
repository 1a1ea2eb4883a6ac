import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../../../shared/items.ts';
import type { Handlers, Input } from '../../../shared/operations.ts';
import type { TaskForm, taskWrites } from '../../../shared/task-operations.ts';
import type { Context } from '../context.ts';
import { findItem } from '../decide.ts';
import { isKnownStatus } from '../tasks/status.ts';
import * as tasks from '../tasks/tasks.ts';
import { reading, versionOf } from '../tasks/tree.ts';
import { addTaskFor } from './from-item.ts';
import { knownItem } from './links.ts';
import type { createReads } from './reads.ts';
import type { Trees } from './trees.ts';

function readNow(root: string, id: string) {
  const stored = reading(root, (tree) => tree.get(id));
  return { task: stored.task, guard: { expected: versionOf(stored) } };
}

/** A change to another field, such as an agent's note, is no reason to refuse the person's. */
async function edit(root: string, { id, changes, seen }: Input<'tasks.edit'>) {
  const { task, guard } = readNow(root, id);
  const fields = Object.keys(changes) as (keyof TaskForm)[];
  const isAsSeen = (field: keyof TaskForm) => [seen, changes].some((it) => isDeepStrictEqual(task[field], it[field]));
  if (!fields.every(isAsSeen)) return { saved: false };
  await tasks.updateTask(root, id, changes, guard);
  return { saved: true };
}

async function setStatus(root: string, { id, status, reason, from }: Input<'tasks.setStatus'>) {
  const { task, guard } = readNow(root, id);
  if (from && from !== task.status) throw new Error(`“${task.title}” has changed since, so it was left as it is.`);
  const before = { status: isKnownStatus(task.status) ? task.status : 'pending', reason: task.blocked_reason };
  if (status === 'blocked') await tasks.blockTask(root, id, reason, guard);
  else if (status !== 'in_progress') await tasks.updateTask(root, id, { status }, guard);
  else return { id, before, warnings: (await tasks.startTask(root, id, guard)).warnings };
  return { id, before };
}

export function createWrites(context: Context, { change }: Trees, reads: ReturnType<typeof createReads>) {
  const { folder } = context.store;

  async function fromItem({ item: typed }: Input<'tasks.fromItem'>) {
    const item = knownItem(context, findItem(context, typed).id) as Item;
    const { project } = item;
    const existing = await reads['tasks.ofItem']({ item: item.id });
    if (existing) return { ...existing, isNew: false };
    const id = await change(project, (root) => addTaskFor(context, root, item), { create: true });
    return { project, id, isNew: true };
  }
  let lastFromItem: Promise<unknown> = Promise.resolve();

  return {
    'tasks.createTree': ({ project }) => change(project, async () => {}, { create: true }),
    'tasks.add': ({ project, parent, fields }) =>
      change(project, async (root) => ({ id: (await tasks.addTask(root, { ...fields, parent })).id })),
    'tasks.edit': (input) => change(input.project, (root) => edit(root, input)),
    'tasks.setStatus': (input) => change(input.project, (root) => setStatus(root, input)),
    'tasks.note': ({ project, id, text }) =>
      change(project, async (root) => void (await tasks.addNote(root, id, text))),
    'tasks.move': ({ project, id, parent }) =>
      change(project, async (root) => ({ id: (await tasks.moveTask(root, id, parent)).new_id })),
    'tasks.remove': ({ project, id }) =>
      change(project, async (root) => {
        const { token, removed_ids, warnings } = await tasks.removeTask(root, id, folder);
        return { id, token, count: removed_ids.length, warnings };
      }),
    'tasks.restore': ({ project, token }) =>
      change(project, async (root) => {
        const { id, warnings } = await tasks.restoreTask(root, token, folder);
        return { id, warnings };
      }),
    /** One after another, or a double click would make two tasks. */
    'tasks.fromItem'(input) {
      const result = lastFromItem.then(() => fromItem(input));
      lastFromItem = result.catch(() => {});
      return result;
    },
  } satisfies Handlers<keyof typeof taskWrites>;
}
