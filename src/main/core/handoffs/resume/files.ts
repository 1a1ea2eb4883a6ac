import { lstatSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep, win32 } from 'node:path';
import { projectName, projectOf } from '../../projects.ts';
import type { ChangedFile } from '../repository.ts';

/** What is known of a folder since a handoff was written. */
export interface Since {
  root: string;
  writtenAt: number | null;
  tracked: ReadonlySet<string>;
  committed: ReadonlySet<string>;
  uncommitted: ReadonlyMap<string, ChangedFile['change']>;
}

export interface FileNow {
  /** From the root, unless it lies outside. */
  path: string;
  /** `unknown` is on another machine, or has no time to be compared with. */
  state: 'unchanged' | 'changed' | 'vanished' | 'unknown';
  /** How it differs in git: not yet committed, or committed since the handoff. */
  git: ChangedFile['change'] | 'committed' | null;
}

/** A handoff's paths are only ever looked at, never opened. */
function entryAt(path: string) {
  try {
    return lstatSync(path);
  } catch {
    return null;
  }
}

function fromRoot(root: string, path: string): string | null {
  const inside = relative(root, path);
  return isAbsolute(inside) || inside.split(sep)[0] === '..' ? null : inside.replaceAll(sep, '/') || '.';
}

/** A listed path as git spells it; absolute if it is outside the root; null if it is not on this machine. */
function locate(root: string, listed: string): string | null {
  const slashed = listed.replaceAll('\\', '/').replace(/^~(?=\/)/, () => homedir());
  // On Windows, a mere look at a network path sends the person's credentials there.
  if (slashed.startsWith('//')) return null;
  const isForeign = win32.isAbsolute(slashed) && !isAbsolute(slashed);
  const path = resolve(root, slashed);
  const folder = !isForeign && entryAt(dirname(path)) ? dirname(path) : null;
  const inside = isForeign ? null : fromRoot(root, path);
  if (inside) return inside;
  if (folder) return fromRoot(root, join(realpathSync(folder), basename(path))) ?? path;
  // Written in another checkout: what follows the project's name is the path here.
  const parts = slashed.split('/');
  const top = parts.findIndex((part) => [basename(root), projectName(projectOf(root))].includes(part));
  return top === -1 ? null : fromRoot(root, resolve(root, ...parts.slice(top + 1)));
}

export const covers = (listed: string, path: string): boolean => path === listed || path.startsWith(`${listed}/`);

export function fileNow({ root, writtenAt, tracked, committed, uncommitted }: Since, path: string): FileNow {
  const git = uncommitted.get(path) ?? (committed.has(path) ? 'committed' : null);
  const entry = entryAt(resolve(root, path));
  if (!entry) return { path, state: 'vanished', git };
  // A checkout or a rebase touches files and leaves them as they were.
  if (!git && tracked.has(path)) return { path, state: 'unchanged', git };
  if (writtenAt === null) return { path, state: git ? 'changed' : 'unknown', git };
  return { path, state: entry.mtimeMs > writtenAt ? 'changed' : 'unchanged', git };
}

export function listedNow(since: Since, listed: string, changes: readonly FileNow[]): FileNow {
  const path = locate(since.root, listed);
  if (path === null) return { path: listed, state: 'unknown', git: null };
  const now = fileNow(since, path);
  const isFolder = entryAt(resolve(since.root, path))?.isDirectory() && since.tracked.size > 0;
  if (!isFolder) return /[*{]/.test(path) && now.state === 'vanished' ? { ...now, state: 'unknown' } : now;
  const hasChanged = changes.some((change) => covers(path, change.path) && change.state !== 'unchanged');
  return { ...now, state: hasChanged ? 'changed' : 'unchanged' };
}
