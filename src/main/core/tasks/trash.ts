import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { reasonOf } from '../errors.ts';
import { replaceFile } from '../replace-file.ts';

/** Enough to know a task again after it has moved, or after another has taken its id. */
export interface Known {
  id: string;
  created: string;
}

export interface Removal {
  id: string;
  isFolder: boolean;
  parent?: Known;
  /** The tasks outside the subtree that it depended on. */
  needed: Known[];
  /** The tasks outside it that depended on it, with their deps as they were. */
  dependants: (Known & { deps: string[] })[];
}

const RECORD = 'removal.json';
const trashIn = (dataFolder: string) => join(dataFolder, 'removed-tasks');
export const copyWhole = (from: string, to: string): void =>
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
const copyIn = (folder: string, { isFolder }: Removal) => join(folder, isFolder ? 'task' : 'task.md');

function inNewFolder(dataFolder: string, fill: (folder: string) => void) {
  const token = `${new Date().toISOString().replace(/\D/g, '')}-${crypto.randomUUID().slice(0, 6)}`;
  const folder = join(trashIn(dataFolder), token);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    fill(folder);
  } catch (error) {
    throw new Error(`Nothing was removed, because no copy could be kept in ${folder}: ${reasonOf(error)}.`);
  }
  return { token, kept_in: folder };
}

/** Copies a task's file or folder into the data folder. The record comes last, so it vouches for the copy. */
export const keep = (dataFolder: string, root: string, path: string, removal: Removal) =>
  inNewFolder(dataFolder, (folder) => {
    copyWhole(path, copyIn(folder, removal));
    replaceFile(join(folder, RECORD), JSON.stringify({ root: realpathSync(root), ...removal }));
  });

/** The path of a copy of a file that stays in its tree. It has no record, since there is no removal to undo. */
export function keepFile(dataFolder: string, path: string): string {
  const copy = (folder: string) => join(folder, basename(path));
  return copy(inNewFolder(dataFolder, (folder) => copyWhole(path, copy(folder))).kept_in);
}

/** What was removed from this tree under a token, or else last. */
export function kept(dataFolder: string, root: string, token?: string) {
  const trash = trashIn(dataFolder);
  for (const name of existsSync(trash) ? readdirSync(trash).sort().reverse() : []) {
    const folder = join(trash, name);
    if ((token ?? name) !== name || !existsSync(join(folder, RECORD))) continue;
    const removal: Removal & { root: string } = JSON.parse(readFileSync(join(folder, RECORD), 'utf8'));
    if (removal.root !== realpathSync(root)) continue;
    const discard = () => {
      rmSync(join(folder, RECORD));
      rmSync(folder, { recursive: true });
    };
    return { removal, copy: copyIn(folder, removal), discard };
  }
  throw new Error(token === undefined ? 'No removed task is kept for this tree.' : `Removed task not found: ${token}`);
}
