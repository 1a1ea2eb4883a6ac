import { messageOf } from '../core/errors.ts';
import * as tasks from '../core/tasks/tasks.ts';
import { inert, printJson, printLines, warn } from './output.ts';
import { parseTaskArguments, type TaskArguments } from './task-arguments.ts';

const dataFolder = async () => (await import('../core/folders.ts')).dataFolderOf(process.env);

async function replyTo(args: TaskArguments): Promise<object | undefined> {
  if (args.command === 'init') return tasks.createRoot(process.cwd(), process.env);
  const root = tasks.findRoot(process.cwd(), process.env);
  if (!root) throw new Error("No .claude/tasks found. Run 'loose-ends task init' first.");
  switch (args.command) {
    case 'add':
      return tasks.addTask(root, args);
    case 'update':
      return tasks.updateTask(root, args.id, args);
    case 'remove': {
      const reply = await tasks.removeTask(root, args.id, await dataFolder());
      const { removed, task, warnings } = reply;
      // For a single file, task-tracker's reply already says all that went.
      return reply.removed_files.length > 1 ? reply : { removed, task, warnings };
    }
    case 'restore':
      return tasks.restoreTask(root, args.token, await dataFolder());
    case 'list':
      return tasks.listTasks(root, args.status);
    case 'show':
      return tasks.showTask(root, args.id);
    case 'next':
      return tasks.nextTask(root);
    case 'start':
      return tasks.startTask(root, args.id);
    case 'done':
      return tasks.finishTask(root, args.id);
    case 'block':
      return tasks.blockTask(root, args.id, args.reason);
    case 'unblock':
      return tasks.unblockTask(root, args.id);
    case 'note':
      return tasks.addNote(root, args.id, args.text);
    case 'notes':
      return tasks.listNotes(root);
    case 'move': {
      const { old_id, new_id, task } = await tasks.moveTask(root, args.id, args.parent);
      return { old_id, new_id, task };
    }
  }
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
