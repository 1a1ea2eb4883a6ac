import type { Task, TaskFields } from '../../../shared/tasks.ts';
import { normalId, slugOf } from './ids.ts';
import { nextId } from './layout.ts';
import { chainOfDeps, runningTask, waitsOn } from './order.ts';
import { timestamp, withStatus } from './status.ts';
import { newFile, parseTask } from './task-file.ts';
import { type Guard, type Tree, warned } from './tree.ts';
import { changing, edit, pathUnder, save } from './writing.ts';

function checkedTitle(typed: string): string {
  const title = typed.trim();
  if (!title) throw new Error('A title cannot be empty.');
  if (/[\r\n]/.test(typed)) throw new Error('A title cannot hold a line break. Put the rest in the description.');
  return title;
}

/** Deps that the task has already may stay, even if they lead nowhere. */
function checkedDeps(tree: Tree, id: string, typed: string[], present: string[] = []): string[] {
  const had = new Set(present);
  const deps = typed.map((dep) =>
    had.has(normalId(dep)) ? normalId(dep) : tree.get(dep, { what: 'Dependency' }).task.id,
  );
  if (deps.includes(id)) throw new Error(`A task cannot depend on itself: ${id}`);
  const chain = chainOfDeps(
    tree,
    deps.filter((dep) => !had.has(dep)),
    id,
  );
  if (chain) throw new Error(`Dependency cycle: ${[id, ...chain].join(' -> ')}`);
  return [...new Set(deps)];
}

const replyWith = (task: Task) => ({ task, id: task.id });

/** Adds a pending task, last under `parent` or at the top level. */
export const addTask = (root: string, fields: Omit<TaskFields, 'status'> & { title: string; parent?: string | null }) =>
  changing(root, async (tree) => {
    const { description, approach, criteria, files } = fields;
    const title = checkedTitle(fields.title);
    const parent = fields.parent ? tree.get(fields.parent, { what: 'Parent task' }).place : tree.top;
    const id = nextId(parent, slugOf(title));
    const deps = checkedDeps(tree, id, fields.deps ?? []);
    const now = timestamp();
    const bytes = newFile({ title, description, approach, criteria, files, deps, created: now, updated: now });
    const path = pathUnder(parent, id, false);
    await save(root, path, bytes);
    return replyWith(parseTask(bytes, id, path));
  });

export const updateTask = (root: string, id: string, fields: TaskFields, guard?: Guard) =>
  changing(root, async (tree) => {
    const stored = tree.get(id, guard);
    const { title, status, deps, description, approach, criteria, files } = fields;
    const now = timestamp();
    const changes = {
      ...{ description, approach, criteria, files },
      title: title === undefined ? title : checkedTitle(title),
      deps: deps && checkedDeps(tree, stored.task.id, deps, stored.task.deps),
      ...(status && withStatus(stored.task, status, now)),
    };
    return replyWith(await edit(root, stored, changes, now));
  });

export const startTask = (root: string, id: string, guard?: Guard) =>
  changing(root, async (tree) => {
    const stored = tree.get(id, guard);
    const unmet = waitsOn(tree, stored.task);
    const now = timestamp();
    return {
      ...replyWith(await edit(root, stored, withStatus(stored.task, 'in_progress', now), now)),
      ...warned(unmet.length ? [`Starting with incomplete dependencies: ${unmet.join(', ')}`] : []),
    };
  });

/** The `done` command. With no id it completes the running task. */
export const finishTask = (root: string, id?: string, guard?: Guard) =>
  changing(root, async (tree) => {
    const chosen = id ?? runningTask(tree)?.id;
    if (chosen === undefined) throw new Error('No in_progress task found. Specify an ID.');
    const stored = tree.get(chosen, guard);
    const now = timestamp();
    return replyWith(await edit(root, stored, withStatus(stored.task, 'complete', now), now));
  });

/** With no reason, an earlier one stays. */
export const blockTask = (root: string, id: string, reason?: string, guard?: Guard) =>
  changing(root, async (tree) => {
    const stored = tree.get(id, guard);
    const task = { ...stored.task, blocked_reason: reason || stored.task.blocked_reason };
    return replyWith(await edit(root, stored, withStatus(task, 'blocked', '')));
  });

export const unblockTask = (root: string, id: string, guard?: Guard) =>
  changing(root, async (tree): Promise<{ task: Task; id: string; warnings?: string[] }> => {
    const stored = tree.get(id, guard);
    const { task } = stored;
    if (task.status === 'blocked') return replyWith(await edit(root, stored, withStatus(task, 'pending', '')));
    const warnings = task.status === 'pending' ? [] : [`${task.id} is not blocked, so it stays ${task.status}`];
    return { ...replyWith(task), ...warned(warnings) };
  });

export const addNote = (root: string, id: string, text: string, guard?: Guard) =>
  changing(root, async (tree) => {
    const note = { text, created: timestamp() };
    const task = await edit(root, tree.get(id, guard), { notes: [note] }, note.created);
    return { task_id: task.id, note, note_count: task.notes.length };
  });
