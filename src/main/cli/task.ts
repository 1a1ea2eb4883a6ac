import type { TaskArguments } from '../../shared/task-commands.ts';
import { messageOf } from '../core/errors.ts';
import { runTaskCommand } from '../core/tasks/commands.ts';
import * as tasks from '../core/tasks/tasks.ts';
import { inert, printJson, printLines, warn } from './output.ts';
import { parseTaskArguments } from './task-arguments.ts';

async function replyTo(args: TaskArguments): Promise<object | undefined> {
  if (args.command === 'init') return tasks.createRoot(process.cwd(), process.env);
  const root = tasks.findRoot(process.cwd(), process.env);
  if (!root) throw new Error("No .claude/tasks found. Run 'loose-ends task init' first.");
  return runTaskCommand(root, args, process.env);
}

function render(): void {
  const root = tasks.findRoot(process.cwd(), process.env);
  if (!root) {
    process.stderr.write('No .claude/tasks/ found.\n');
    process.exitCode = 1;
    return;
  }
  const listed = tasks.listTasks(root);
  printLines(tasks.renderTasks(listed.tasks).map((line) => line.split('\t').map(inert).join('\t')));
  listed.warnings?.forEach(warn);
}

export async function task(words: string[]): Promise<void> {
  const args = parseTaskArguments(words);
  if (args.command === 'render') return render();
  try {
    printJson({ ok: true, ...(await replyTo(args)) });
  } catch (error) {
    printJson({ ok: false, error: messageOf(error) });
    process.exitCode = 1;
  }
}
