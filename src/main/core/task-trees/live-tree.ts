import { relative, sep } from 'node:path';
import { oneAtATime } from '../one-at-a-time.ts';
import { createReader, type Snapshot } from './snapshot.ts';
import { type Budget, watchFolders } from './watches.ts';

/** Lets the steps of one save land together. */
const SETTLE_MS = 25;
/** Elsewhere one watch covers a whole tree, and on Windows a watched subfolder would keep its parent from being moved. */
const NEEDS_WATCH_PER_FOLDER = process.platform === 'linux';

interface Listener {
  changed(snapshot: Snapshot): void;
  failed(error: unknown): void;
}

/** One tree, kept in memory. It is compared with its files only after a sign that they have changed. */
export function liveTree(root: string, budget: Budget, listener: Listener) {
  const reader = createReader(root);
  let snapshot: Snapshot | undefined;
  let isStale = true;
  let isClosed = false;
  let timer: NodeJS.Timeout | undefined;

  function lookSoon(): void {
    isStale = true;
    timer ??= setTimeout(() => {
      timer = undefined;
      update().catch(listener.failed);
    }, SETTLE_MS);
  }

  function hint(path: string): void {
    // Locks, half-written files and editors' swap files.
    if ((sep + relative(root, path)).includes(`${sep}.`)) return;
    reader.distrust(path);
    lookSoon();
  }
  const watches = watchFolders(budget, hint, { recursive: !NEEDS_WATCH_PER_FOLDER });

  const update = oneAtATime(async () => {
    if (!isStale) return;
    isStale = false;
    const before = snapshot;
    snapshot = await reader.read((folders) => {
      // What happened in a folder between its listing and its first watch takes one more look to see.
      if (!isClosed && watches.cover(NEEDS_WATCH_PER_FOLDER ? folders : [root])) lookSoon();
    });
    if (snapshot !== before && !isClosed) listener.changed(snapshot);
  });

  return {
    async current({ compare = false } = {}): Promise<Snapshot> {
      isStale ||= compare;
      await update();
      return snapshot as Snapshot;
    },
    /** A folder above it may have been swapped, which its own watches cannot see. */
    watchAnew(): void {
      watches.close();
      lookSoon();
    },
    isWatched: watches.isWhole,
    close(): void {
      isClosed = true;
      clearTimeout(timer);
      watches.close();
    },
  };
}

export type LiveTree = ReturnType<typeof liveTree>;
