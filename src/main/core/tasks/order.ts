import type { Task } from '../../../shared/tasks.ts';
import { isWithin, parentOf } from './ids.ts';
import type { Tree } from './tree.ts';

export const waitsOn = (tree: Tree, task: Task): string[] =>
  task.deps.filter((dep) => tree.find(dep)?.task.status !== 'complete');

/** A parent that waits for its own subtasks must not hold them back. */
function holdsBack(tree: Tree, task: Task): boolean {
  if (task.status === 'pending') return waitsOn(tree, task).some((dep) => !isWithin(dep, task.id));
  return task.status === 'blocked' || task.status === 'wont_do';
}

/** The nearest ancestor that is blocked, cancelled or still waiting. */
export function heldBy(tree: Tree, { id }: Task): Task | undefined {
  for (let above = parentOf(id); above; above = parentOf(above)) {
    const ancestor = tree.find(above)?.task;
    if (ancestor && holdsBack(tree, ancestor)) return ancestor;
  }
  return undefined;
}

export function chooseNext(tree: Tree): { task: Task; reason: string } | undefined {
  const tasks = tree.all().map(({ task }) => task);
  const isReady = (task: Task) => task.status === 'pending' && waitsOn(tree, task).length === 0 && !heldBy(tree, task);
  const child = tasks
    .filter(({ status }) => status === 'in_progress')
    .flatMap(({ children }) => children.map((id) => tree.get(id).task))
    .find(isReady);
  if (child) return { task: child, reason: 'pending child of in_progress task' };
  const first = tasks.find(isReady);
  return first && { task: first, reason: 'first pending task with satisfied dependencies' };
}

/** The deepest running task under the first running one. */
export function runningTask(tree: Tree): Task | undefined {
  const running = tree.all().flatMap(({ task }) => (task.status === 'in_progress' ? task : []));
  const depth = ({ id }: Task) => id.split('/').length;
  return running.filter(({ id }) => isWithin(id, running[0]?.id as string)).sort((a, b) => depth(b) - depth(a))[0];
}

/** The chain of deps from one of `starts` to `goal`, if there is one. */
export function chainOfDeps(tree: Tree, starts: string[], goal: string): string[] | undefined {
  const reachedFrom = new Map<string, string | undefined>(starts.map((start) => [start, undefined]));
  for (const id of reachedFrom.keys()) {
    if (id === goal) {
      const chain: string[] = [];
      for (let link: string | undefined = id; link !== undefined; link = reachedFrom.get(link)) chain.push(link);
      return chain.reverse();
    }
    for (const dep of tree.find(id)?.task.deps ?? []) if (!reachedFrom.has(dep)) reachedFrom.set(dep, id);
  }
  return undefined;
}
