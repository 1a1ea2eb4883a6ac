import type { TaskArguments } from '../../../shared/task-commands.ts';
import * as tasks from './tasks.ts';

/** The reply, without `ok`, to a command on a tree that exists. */
export async function runTaskCommand(
  root: string,
  args: TaskArguments,
  env: NodeJS.ProcessEnv,
): Promise<object | undefined> {
  const dataFolder = async () => (await import('../data-folder.ts')).dataFolderOf(env);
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
