import type { ToolInput } from '../../shared/agent-tools.ts';
import type { TaskArguments } from '../../shared/task-commands.ts';
import { dataFolderOf } from '../core/data-folder.ts';
import { runTaskCommand } from '../core/tasks/commands.ts';
import { keepIfReplaced } from '../core/tasks/replaced.ts';
import { rootIn } from '../core/tasks/root.ts';
import { createRoot, findRoot, listTasks, renderTasks } from '../core/tasks/tasks.ts';
import type { Scope } from './scope.ts';

export async function task(scope: Scope, input: ToolInput<'task'>, env: NodeJS.ProcessEnv) {
  if (input.command === 'init') {
    scope.path(rootIn(scope.folder));
    return { ok: true, ...createRoot(scope.folder, env) };
  }
  // The nearest tree may lie above the project, or behind a link, and is then another project's.
  const root = findRoot(scope.folder, env);
  if (!root || !scope.holds(root)) throw new Error('This project has no .claude/tasks. The command "init" creates it.');
  if (input.command !== 'render') {
    const args = input as TaskArguments;
    const kept = keepIfReplaced(root, args, dataFolderOf(env));
    return { ok: true, ...(await runTaskCommand(root, args, env)), ...kept };
  }
  const { tasks, warnings } = listTasks(root);
  return { ok: true, markdown: renderTasks(tasks).join('\n'), warnings };
}
