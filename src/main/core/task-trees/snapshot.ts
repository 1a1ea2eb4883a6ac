import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codeOf, messageOf } from '../errors.ts';
import { type Layout, layoutOf, type Place } from '../tasks/layout.ts';
import { chooseNext, runningTask } from '../tasks/order.ts';
import { load, type Stored, type Tree } from '../tasks/tree.ts';

/** The front matter key that names the item that a task was made from. */
export const ITEM_KEY = 'loose_ends_item';
const ITEM_LINE = new RegExp(`^${ITEM_KEY}:[ \\t]*["']?([0-9a-f]+)`, 'm');
/** Other calls are answered between batches of this many files. */
const BATCH = 250;

export interface TaskFile extends Stored {
  item: string | undefined;
}

/** The task, or why it cannot be read, or nothing if its file has gone. */
export function readTaskFile(place: Place): TaskFile | string | undefined {
  try {
    const stored = load(place);
    return { ...stored, item: ITEM_LINE.exec(legacyHookDecode(stored.bytes))?.[1] };
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? undefined : messageOf(error);
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch (error) {
    return codeOf(error);
  }
}

/** A folder that is renamed while the tree is being listed makes the listing fail, so it is tried again. */
function listing(root: string, attempts = 5): Layout {
  try {
    return layoutOf(root);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' && attempts > 1) return listing(root, attempts - 1);
    return { top: { id: '', children: [] }, places: new Map(), warnings: [messageOf(error)] };
  }
}

function snapshotOf(root: string, { top, places }: Layout, tasks: Map<string, TaskFile>, problems: string[]) {
  const all = [...tasks.values()];
  for (const { task } of all) {
    task.children = places.get(task.id)?.children.flatMap(({ id }) => (tasks.has(id) ? id : [])) ?? [];
  }
  const find = (id: string) => tasks.get(id);
  const tree: Tree = { root, top, places, find, get: find as Tree['get'], all: () => all, problems: () => problems };
  return {
    revision: randomUUID(),
    tree,
    find,
    next: chooseNext(tree)?.task,
    running: runningTask(tree),
    /** Where a file was copied, the first task has the link. */
    byItem: new Map(all.flatMap((file) => (file.item ? [[file.item, file] as const] : [])).reverse()),
  };
}

export type Snapshot = ReturnType<typeof snapshotOf>;

/** Reads a tree again and again, opening only the files that have changed. An unchanged tree gives the same snapshot. */
export function createReader(root: string) {
  let known = new Map<string, { stamp: string; file: ReturnType<typeof readTaskFile> }>();
  let last: Snapshot | undefined;

  /** `onFolders` is told all folders before any file is read. */
  async function read(onFolders?: (folders: string[]) => void): Promise<Snapshot> {
    const layout = listing(root);
    onFolders?.([root, ...layout.places.values().flatMap(({ folder }) => (folder ? [folder] : []))]);
    const seen: typeof known = new Map();
    const tasks = new Map<string, TaskFile>();
    const problems = layout.warnings;
    let isSame = true;
    for (const place of layout.places.values()) {
      if (!place.file) continue;
      const stamp = stampOf(place.file);
      const before = known.get(place.file);
      const entry = before?.stamp === stamp ? before : { stamp, file: readTaskFile(place) };
      isSame &&= entry === before;
      seen.set(place.file, entry);
      if (typeof entry.file === 'string') problems.push(entry.file);
      else if (entry.file) tasks.set(place.id, entry.file);
      if (seen.size % BATCH === 0) await breathe();
    }
    isSame &&= seen.size === known.size && isDeepStrictEqual(problems, last?.tree.problems());
    known = seen;
    if (!last || !isSame) last = snapshotOf(root, layout, tasks, problems);
    return last;
  }

  /** For a file that is known to have changed: two writes within one tick of the clock can leave the same stamp. */
  const distrust = (path: string) => Object.assign(known.get(path) ?? {}, { stamp: '' });

  return { read, distrust };
}
