import type { TaskArguments } from '../../../shared/task-commands.ts';
import type { Task } from '../../../shared/tasks.ts';
import { runningTask } from './order.ts';
import { keepFile } from './trash.ts';
import { reading } from './tree.ts';

const WORDED = ['title', 'description', 'approach', 'criteria', 'files'] as const;

const drops = (before: string | string[], after: string | string[] | undefined) =>
  after !== undefined && [before].flat().some((words) => words && !after.includes(words));

function dropsWords(task: Task, args: TaskArguments): boolean {
  const { command, status, reason } = args;
  if (command === 'block') return drops(task.blocked_reason, reason || undefined);
  const unblocks = command !== 'update' || (status && status !== 'blocked');
  return (!!unblocks && !!task.blocked_reason) || WORDED.some((field) => drops(task[field], args[field]));
}

/** Copies a task's file if the command would take words out of it, and says where to. */
export function keepIfReplaced(root: string, args: TaskArguments, dataFolder: string): { kept_in: string } | undefined {
  if (!['update', 'start', 'done', 'block', 'unblock'].includes(args.command)) return undefined;
  const stored = reading(root, (tree) => {
    const id = args.id ?? runningTask(tree)?.id;
    return id === undefined ? undefined : tree.get(id);
  });
  return stored && dropsWords(stored.task, args) ? { kept_in: keepFile(dataFolder, stored.path) } : undefined;
}
