import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Task } from '../../../shared/tasks.ts';
import { reasonOf } from '../errors.ts';
import { replaceFile } from '../replace-file.ts';
import { isWithin, movedId, nameOf, parentOf } from './ids.ts';
import { INDEX, type Place } from './layout.ts';
import { locked } from './lock.ts';
import { timestamp } from './status.ts';
import { editedFile, parseTask } from './task-file.ts';
import { load, openTree, type Stored, type Tree } from './tree.ts';

// Every step here is one rename, and the tree can be read after each, so a writer may be killed at any point.

/** Where files wait on their way in or out. Whatever a killed writer leaves there has a whole copy elsewhere. */
export const stagingOf = (root: string): string => join(root, '.staging');
/** Names the subtree that is moving or leaving, until the deps on it have followed. */
const intentOf = (root: string) => join(root, '.moving');
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

export async function save(root: string, path: string, bytes: Buffer | string): Promise<void> {
  // The lock is renewed by a timer, which must get its turn during a change of many files.
  await nextTurn();
  try {
    replaceFile(path, bytes, stagingOf(root));
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}

/** Writes changes to a task, with the time, and returns it as it now reads. */
export async function edit(root: string, stored: Stored, changes: Partial<Task>, now = timestamp()): Promise<Task> {
  const { task, path } = stored;
  const bytes = editedFile(stored.bytes, task.id, path, { ...changes, updated: now });
  await save(root, path, bytes);
  return { ...parseTask(bytes, task.id, path), children: task.children };
}

/** Makes a task a folder with its own data inside, and returns that folder. */
function asFolder(place: Place): string {
  const folder = place.folder ?? (place.file as string).slice(0, -'.md'.length);
  if (place.id && place.file && dirname(place.file) !== folder) {
    mkdirSync(folder, { recursive: true });
    renameSync(place.file, join(folder, INDEX));
    Object.assign(place, { folder, file: join(folder, INDEX) });
  }
  return folder;
}

/** The one file or folder that holds all of a task. */
export const wholeOf = (place: Place): string => (place.folder ? asFolder(place) : (place.file as string));

/** Where such a file or folder goes to become the task `id` under `parent`. */
export const pathUnder = (parent: Place, id: string, isFolder: boolean): string =>
  join(asFolder(parent), nameOf(id) + (isFolder ? '' : '.md'));

/** A folder stays one while it holds anything of the person's, task or not. */
function collapseIfEmpty(place: Place | undefined): void {
  if (!place?.folder || !place.file) return;
  const { folder, file } = place;
  const others = readdirSync(folder).filter((name) => join(folder, name) !== file);
  const isInside = dirname(file) === folder;
  if (!others.every((name) => LITTER.has(name)) || (isInside && existsSync(`${folder}.md`))) return;
  if (isInside) renameSync(file, `${folder}.md`);
  for (const name of others) rmSync(join(folder, name));
  rmdirSync(folder);
}

/** Points deps at a subtree's new place, or drops them if it has none, and tidies the place that it left. */
async function follow(root: string, from: string, to: string | null): Promise<void> {
  const tree = openTree(root);
  if (!tree.places.get(from)?.file) {
    for (const { task, place } of tree.all()) {
      if (!task.deps.some((dep) => isWithin(dep, from))) continue;
      // Read afresh, since editors take no lock and this loop may be long.
      const stored = load(place);
      const deps = stored.task.deps.flatMap((dep) => (to ? movedId(dep, from, to) : isWithin(dep, from) ? [] : dep));
      await edit(root, stored, { deps });
    }
  }
  for (const id of [from, to ?? '']) collapseIfEmpty(tree.places.get(parentOf(id)));
  rmSync(intentOf(root));
}

/** Renames the subtree `from` to the id `to`, or out of the tree. If this is killed, the next writer finishes it. */
export async function relocate(root: string, from: string, to: string | null, rename: () => void): Promise<void> {
  await save(root, intentOf(root), [from, to].join('\n'));
  try {
    rename();
  } finally {
    rmSync(stagingOf(root), { recursive: true, force: true });
    await follow(root, from, to);
  }
}

async function finishKilledChange(root: string): Promise<void> {
  rmSync(stagingOf(root), { recursive: true, force: true });
  if (!existsSync(intentOf(root))) return;
  const [from = '', to] = readFileSync(intentOf(root), 'utf8').split('\n');
  await follow(root, from, to || null);
}

export const changing = <T>(root: string, change: (tree: Tree) => Promise<T>): Promise<T> =>
  locked(root, async () => {
    await finishKilledChange(root);
    return change(openTree(root));
  });
