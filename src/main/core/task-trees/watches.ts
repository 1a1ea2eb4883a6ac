import { type FSWatcher, watch } from 'node:fs';
import { basename, join, sep } from 'node:path';

/** For all trees together. Linux gives a user as few as 8,192, and their editor needs most of those. */
export const MOST_WATCHES = 2048;

/** How many watches may still be started. */
export interface Budget {
  left: number;
}

/** Watches a changing set of folders within a budget. `hint` gets the path of whatever may have changed. */
export function watchFolders(budget: Budget, hint: (path: string) => void, { recursive = false } = {}) {
  const watchers = new Map<string, FSWatcher>();
  let isWhole = true;

  function stop(isOver: (folder: string) => boolean): void {
    for (const [folder, watcher] of watchers) {
      if (!isOver(folder)) continue;
      watcher.close();
      watchers.delete(folder);
      budget.left++;
    }
  }

  /** A watch follows a folder that is moved and dies with one that is deleted, so the name needs a new one. */
  function replaced(path: string): void {
    if (watchers.has(path)) stop((folder) => folder === path || folder.startsWith(path + sep));
    hint(path);
  }

  function start(folder: string): boolean {
    if (budget.left === 0) return false;
    try {
      const watcher = watch(folder, { recursive, persistent: false }, (event, name) => {
        const path = join(folder, name ?? '');
        if (event === 'change') return hint(path);
        if (name === basename(folder)) replaced(folder);
        replaced(path);
      });
      watchers.set(
        folder,
        watcher.on('error', () => replaced(folder)),
      );
      budget.left--;
      return true;
    } catch {
      // It has gone, or the system has no watch to give. Either way it is compared on the timer.
      return false;
    }
  }

  return {
    /** Watches just these. Returns whether any is new. */
    cover(folders: string[]): boolean {
      const wanted = new Set(folders);
      stop((folder) => !wanted.has(folder));
      const started = folders.filter((folder) => !watchers.has(folder) && start(folder));
      isWhole = watchers.size === wanted.size;
      return started.length > 0;
    },
    isWhole: () => isWhole,
    close: () => stop(() => true),
  };
}
