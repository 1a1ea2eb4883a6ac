import type { JournalNote, Task, TaskStatus, TaskTree } from '../../../shared/tasks.ts';
import { instantOf } from '../../../shared/wording.ts';
import { parentOf } from './ids.ts';
import { chooseNext, heldBy, runningTask, waitsOn } from './order.ts';
import { reading, type Tree, versionOf, warned } from './tree.ts';

/** Everything that a view needs: each task with its version and what it waits on, and the next and running ones. */
export const readTree = (root: string): TaskTree =>
  reading(root, (tree) => ({
    tasks: tree.all().map((stored) => ({
      ...stored.task,
      parent: tree.find(parentOf(stored.task.id))?.task.id ?? null,
      path: stored.path,
      version: versionOf(stored),
      waitsOn: waitsOn(tree, stored.task),
      heldBy: heldBy(tree, stored.task)?.id ?? null,
    })),
    next: chooseNext(tree)?.task.id ?? null,
    running: runningTask(tree)?.id ?? null,
    warnings: tree.problems(),
  }));

export const listTasks = (root: string, status?: TaskStatus) =>
  reading(root, (tree) => {
    const tasks = tree.all().flatMap(({ task }) => (!status || task.status === status ? task : []));
    return { tasks, count: tasks.length, ...warned(tree.problems()) };
  });

export const showTask = (root: string, id: string) =>
  reading(root, (tree) => {
    const { task } = tree.get(id);
    const unmet = waitsOn(tree, task);
    return {
      task,
      id: task.id,
      deps_satisfied: unmet.length === 0,
      ...(unmet.length ? { incomplete_deps: unmet } : {}),
    };
  });

function whyNotReady(tree: Tree, task: Task): string {
  const deps = waitsOn(tree, task).map((dep) => `${dep} (${tree.find(dep)?.task.status ?? 'missing'})`);
  const holder = heldBy(tree, task);
  if (holder) deps.push(`its parent ${holder.id} (${holder.status === 'pending' ? 'waiting' : holder.status})`);
  return `${task.id} waits on ${deps.join(', ')}`;
}

export const nextTask = (root: string): { task: Task | null; id?: string; reason: string; warnings?: string[] } =>
  reading(root, (tree) => {
    const next = chooseNext(tree);
    if (next) return { task: next.task, id: next.task.id, reason: next.reason, ...warned(tree.problems()) };
    const waiting = tree.all().flatMap(({ task }) => (task.status === 'pending' ? whyNotReady(tree, task) : []));
    return { task: null, reason: 'no available tasks', ...warned([...tree.problems(), ...waiting]) };
  });

/** The notes of all tasks, oldest first. */
export const listNotes = (root: string) =>
  reading(root, (tree) => {
    const notes: JournalNote[] = tree
      .all()
      .flatMap(({ task }) => task.notes.map((note) => ({ task_id: task.id, task_title: task.title, ...note })))
      .map((note) => ({ note, at: instantOf(note.created) }))
      .sort((a, b) => a.at - b.at || Number(a.note.created > b.note.created) - Number(a.note.created < b.note.created))
      .map(({ note }) => note);
    return { notes, count: notes.length, ...warned(tree.problems()) };
  });
