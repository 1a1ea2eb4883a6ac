import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Context } from '../core/context.ts';
import { findItem } from '../core/decide.ts';
import { worktreeRoot } from '../core/handoffs/repository.ts';
import { projectOf } from '../core/projects.ts';
import { listSessions } from '../core/store/sessions.ts';
import { knownItem } from '../core/task-trees/links.ts';
import { realPathOf } from '../core/tasks/root.ts';

function isUnder(top: string, path: string): boolean {
  const inside = relative(top, path);
  return !isAbsolute(inside) && inside.split(sep)[0] !== '..';
}

/** The project that the server started in. Every id and path that an agent gives goes through here. */
export function scopeOf(env: NodeJS.ProcessEnv) {
  const folder = realPathOf(resolve(env.CLAUDE_PROJECT_DIR || '.'));
  const project = projectOf(folder);
  const tops = [worktreeRoot(folder) ?? folder, project];

  /** Links are followed. A network path is not even looked at, since Windows would sign in there. */
  const holds = (path: string) =>
    !/^[\\/]{2}/.test(path) && tops.some((top) => isUnder(top, realPathOf(resolve(folder, path))));

  return {
    folder,
    project,
    holds,

    path(given: string): string {
      if (!holds(given)) throw new Error(`${given} leads outside this project, ${project}.`);
      return resolve(folder, given);
    },

    session({ store, liveness }: Context, given: string | undefined): string {
      const own = listSessions(store.index, { project }).map(({ id }) => id);
      if (given) {
        const [first, second] = own.includes(given) ? [given] : own.filter((id) => id.startsWith(given));
        if (second) throw new Error(`More than one session starts with "${given}".`);
        if (!first) throw new Error(`No session of this project starts with "${given}".`);
        return first;
      }
      // "/clear" starts a new session but not a new server, so the one that we were told of may be over.
      const told = own.filter((id) => id === env.CLAUDE_CODE_SESSION_ID);
      const running = new Set(liveness.runningSessions());
      const candidates = [...told, ...own];
      const current = candidates.find((id) => running.has(id)) ?? candidates[0];
      if (!current) throw new Error(`No session was found for ${project}.`);
      return current;
    },

    item(context: Context, prefix: string) {
      const item = knownItem(context, findItem(context, prefix).id);
      if (item?.project !== project) throw new Error(`No item starts with "${prefix}".`);
      return item;
    },
  };
}

export type Scope = ReturnType<typeof scopeOf>;
