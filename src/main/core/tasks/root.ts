import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { reasonOf } from '../errors.ts';

export const rootIn = (folder: string) => resolve(folder, '.claude', 'tasks');

export const realPathOf = (path: string): string =>
  existsSync(path) || dirname(path) === path ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));

/** Claude Code keeps its own task lists in its `tasks/`, and deletes the old folders there. */
function belongsToClient(root: string, env: NodeJS.ProcessEnv): boolean {
  const owned = [rootIn(homedir()), env.HOME && rootIn(env.HOME)];
  if (env.CLAUDE_CONFIG_DIR) owned.push(resolve(env.CLAUDE_CONFIG_DIR, 'tasks'));
  return owned.some((path) => path && realPathOf(path) === realPathOf(root));
}

/** The nearest `.claude/tasks` at or above a folder. */
export function findRoot(folder: string, env: NodeJS.ProcessEnv): string | null {
  const root = rootIn(folder);
  if (existsSync(root) && statSync(root).isDirectory() && !belongsToClient(root, env)) return root;
  const above = resolve(folder, '..');
  return above === resolve(folder) ? null : findRoot(above, env);
}

/** Creates `.claude/tasks` in this very folder. The reply's `path` is the root. */
export function createRoot(folder: string, env: NodeJS.ProcessEnv): { message: string; path: string } {
  const path = rootIn(folder);
  if (belongsToClient(path, env)) {
    throw new Error(`${path} belongs to Claude Code, which deletes old folders there. Use a project's folder.`);
  }
  if (existsSync(path)) throw new Error(`${path} already exists`);
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new Error(`Cannot create ${path}: ${reasonOf(error)}.`);
  }
  return { message: `Created ${path}`, path };
}
