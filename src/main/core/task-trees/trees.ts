import { existsSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import type { Context } from '../context.ts';
import { listProjects } from '../store/sessions.ts';
import { createRoot, findRoot } from '../tasks/tasks.ts';
import { followLinks, followTasks, waitingLinks } from './links.ts';
import { type LiveTree, liveTree } from './live-tree.ts';
import { writeSampleTasks } from './sample.ts';
import { MOST_WATCHES, watchFolders } from './watches.ts';

export interface TreeOptions {
  env: NodeJS.ProcessEnv;
  sample?: boolean;
  mostWatches?: number;
  changed(): void;
  failed(error: unknown): void;
}

/** Of trees, and of projects. Those that were asked for least lately are let go. */
const MOST_KEPT = 64;
const COMPARE_MS = 60_000;

function kept<Value extends { close(): void }>(map: Map<string, Value>, key: string, open: () => Value): Value {
  const value = map.get(key) ?? open();
  map.delete(key);
  map.set(key, value);
  for (const [oldest, unused] of map.entries().take(Math.max(map.size - MOST_KEPT, 0))) {
    unused.close();
    map.delete(oldest);
  }
  return value;
}

/** The trees of known projects. One is read and watched from when it is first asked for, or an item waits for it. */
export function followTrees(context: Context, { env, sample, mostWatches = MOST_WATCHES, ...listener }: TreeOptions) {
  const { store } = context;
  const budget = { left: mostWatches };
  const trees = new Map<string, LiveTree>();
  const lookouts = new Map<string, { check(): void; close(): void }>();
  let isStopped = false;

  const sampleFolder = join(store.folder, 'projects');
  const projects = () => listProjects(store.index).map(({ path }) => path);
  const folderOf = (project: string) => (sample ? join(sampleFolder, basename(project)) : project);
  const isThere = (folder: string) => isAbsolute(folder) && existsSync(folder);

  function rootOf(project: string): string | null {
    const folder = folderOf(project);
    const root = isThere(folder) ? findRoot(folder, env) : null;
    // The sample must never reach a real tree that lies above the data folder.
    return sample && !root?.startsWith(folder) ? null : root;
  }

  /** Tells when a project's tree appears or goes. */
  function lookout(project: string) {
    const folder = folderOf(project);
    const telling = new Set([folder, join(folder, '.claude'), join(folder, '.claude', 'tasks')]);
    const watches = watchFolders(budget, (path) => {
      if (!telling.has(path)) return;
      check();
      trees.get(join(folder, '.claude', 'tasks'))?.watchAnew();
    });
    let seen: string | undefined;
    function check(): void {
      watches.cover([folder, join(folder, '.claude')].filter(isThere));
      const before = seen;
      seen = `${isThere(folder)} ${rootOf(project)}`;
      if (before !== undefined && before !== seen) listener.changed();
    }
    return { check, close: watches.close };
  }

  const treeAt = (root: string) =>
    kept(trees, root, () =>
      liveTree(root, budget, {
        failed: listener.failed,
        changed({ byItem }) {
          followTasks(context, root, byItem);
          listener.changed();
        },
      }),
    );

  /** For what no event announces. A tree whose every folder is watched is compared only when `thorough`. */
  async function compare(thorough: boolean): Promise<void> {
    for (const { check } of lookouts.values()) check();
    for (const tree of [...trees.values()]) {
      if (thorough || !tree.isWatched()) await tree.current({ compare: true });
    }
    if (!thorough || isStopped) return;
    for (const { root } of waitingLinks(context)) if (existsSync(root)) await treeAt(root).current();
    if (!isStopped && (await followLinks(context))) listener.changed();
  }
  const look = (thorough: boolean) =>
    compare(thorough).catch((error) => (isStopped ? undefined : listener.failed(error)));

  const prepared = sample ? writeSampleTasks(sampleFolder, env).catch(listener.failed) : undefined;
  const timer = setInterval(() => look(false), COMPARE_MS);
  void look(true);

  async function locate(project: string) {
    await prepared;
    if (!projects().includes(project)) throw new Error(`No session was found in ${project}.`);
    kept(lookouts, project, () => lookout(project)).check();
    const root = rootOf(project);
    return { isGone: !isThere(folderOf(project)), root, tree: root ? treeAt(root) : undefined };
  }

  return {
    locate,
    /** The latest project that has a tree, or failing that one that could have. */
    async likeliestProject(): Promise<string | undefined> {
      await prepared;
      const all = projects();
      return all.find(rootOf) ?? all.find((project) => isThere(folderOf(project))) ?? all[0];
    },
    /** Runs a change, and resolves once the tree in memory shows it. */
    async change<Result>(project: string, work: (root: string) => Promise<Result>, { create = false } = {}) {
      const { isGone, root: found } = await locate(project);
      if (isGone) throw new Error(`${project} is not on this machine, so its tasks cannot be changed.`);
      if (!found && !create) throw new Error(`${project} has no task tree.`);
      const root = found ?? createRoot(folderOf(project), env).path;
      try {
        return await work(root);
      } finally {
        await treeAt(root).current({ compare: true });
      }
    },
    /** Looks at everything again, as after sleep. */
    refresh: () => look(true),
    stop(): void {
      isStopped = true;
      clearInterval(timer);
      for (const open of [...trees.values(), ...lookouts.values()]) open.close();
    },
  };
}

export type Trees = ReturnType<typeof followTrees>;
