import { readFileSync } from 'node:fs';
import type { Task } from '../../../shared/tasks.ts';
import { codeOf, reasonOf } from '../errors.ts';
import { normalId } from './ids.ts';
import { layoutOf, type Place } from './layout.ts';
import { isKnownStatus, STATUSES } from './status.ts';
import { parseTask, UnreadableTask } from './task-file.ts';

/** The task's file is no longer the one that the caller saw. */
export class TaskConflict extends Error {}

export interface Guard {
  expected?: string;
}

export interface Stored {
  task: Task;
  place: Place;
  path: string;
  bytes: Buffer;
}

/** Importing `node:crypto` would slow down every command, and most need no version. */
export const versionOf = ({ bytes }: Stored): string =>
  process.getBuiltinModule('node:crypto').hash('sha256', bytes).slice(0, 16);

export function load(place: Place): Stored {
  const path = place.file as string;
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw codeOf(error) === 'ENOENT' ? error : new UnreadableTask(`Cannot read ${path}: ${reasonOf(error)}`);
  }
  return { task: parseTask(bytes, place.id, path), place, path, bytes };
}

export type Tree = ReturnType<typeof openTree>;

/** The tree as it is now. Files are read when asked for, and once. */
export function openTree(root: string) {
  const { top, places, warnings } = layoutOf(root);
  const loaded = new Map<string, Stored | UnreadableTask>();

  function attempt(id: string): Stored | UnreadableTask | undefined {
    const place = places.get(id);
    if (!place?.file || loaded.has(id)) return loaded.get(id);
    try {
      const stored = load(place);
      loaded.set(id, stored);
      stored.task.children = place.children.map((child) => child.id).filter(find);
    } catch (error) {
      if (!(error instanceof UnreadableTask)) throw error;
      loaded.set(id, error);
    }
    return loaded.get(id);
  }

  /** Nothing for a task that is missing or unreadable. */
  function find(id: string): Stored | undefined {
    const found = attempt(id);
    return found instanceof UnreadableTask ? undefined : found;
  }

  /** The task that a person named. `what` words the error. */
  function get(typed: string, { expected, what = 'Task' }: Guard & { what?: string } = {}): Stored {
    const found = attempt(places.has(typed) ? typed : normalId(typed));
    if (!found) throw new Error(`${what} not found: ${typed}`);
    if (found instanceof UnreadableTask) throw found;
    if (expected !== undefined && expected !== versionOf(found)) {
      throw new TaskConflict(`${found.task.id} was changed by someone else since you opened it. Nothing was saved.`);
    }
    return found;
  }

  const all = (): Stored[] => [...places.keys()].flatMap((id) => find(id) ?? []);

  /** What is wrong anywhere in the tree. */
  function problems(): string[] {
    const inFiles = [...places.keys()].flatMap((id) => {
      const found = attempt(id);
      if (found instanceof UnreadableTask) return found.message;
      if (!found || isKnownStatus(found.task.status)) return [];
      return `Unknown status "${found.task.status}" in ${found.path}. Use one of: ${STATUSES.join(', ')}`;
    });
    return [...warnings, ...inFiles];
  }

  return { root, top, places, find, get, all, problems };
}

/** Readers take no lock, so a file may move between being listed and being read. They then start again. */
export function reading<T>(root: string, read: (tree: Tree) => T, attempts = 20): T {
  try {
    return read(openTree(root));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || attempts === 1) throw error;
    return reading(root, read, attempts - 1);
  }
}

/** Replies have `warnings` only when there are some. */
export const warned = (warnings: string[]): { warnings?: string[] } => (warnings.length ? { warnings } : {});
