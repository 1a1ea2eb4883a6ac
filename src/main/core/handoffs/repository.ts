import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { type Git, openGit } from './git.ts';

export interface ChangedFile {
  /** From the worktree's root, with forward slashes. A folder that is new as a whole is one entry, ending in "/". */
  path: string;
  change: 'modified' | 'added' | 'deleted' | 'untracked' | 'conflicted';
}

export interface Repository {
  root: string;
  /** Null when HEAD is detached. */
  branch: string | null;
  /** The full hash; null before the first commit. */
  commit: string | null;
  uncommitted: ChangedFile[];
  /** How many commits no remote has; null where there is no remote. */
  unpushed: number | null;
}

/** The top of the worktree that `folder` is in; null if it is in none, or is not there. */
export function worktreeRoot(folder: string): string | null {
  if (!isAbsolute(folder) || !existsSync(folder)) return null;
  for (let root = realpathSync(folder); ; root = dirname(root)) {
    if (existsSync(join(root, '.git'))) return root;
    if (root === dirname(root)) return null;
  }
}

function changedFile(entry: string): ChangedFile[] {
  const [kind, states = ''] = entry.split(' ', 2);
  const after = (fields: number) => entry.split(' ').slice(fields).join(' ');
  if (kind === '?') return [{ path: after(1), change: 'untracked' }];
  if (kind === 'u') return [{ path: after(10), change: 'conflicted' }];
  if (kind !== '1') return [];
  return [{ path: after(8), change: states.includes('D') ? 'deleted' : states.includes('A') ? 'added' : 'modified' }];
}

async function countUnpushed(git: Git): Promise<number | null> {
  const count = await git('rev-list', '--count', 'HEAD', '--not', '--remotes', '--');
  return count === null ? null : Number(count);
}

/** The repository as it is now, and the git that read it. */
export async function openRepository(folder: string, untracked: 'normal' | 'all') {
  const root = worktreeRoot(folder);
  const opened = root && (await openGit(root));
  if (!root || !opened) return null;
  const { git, hasRemote } = opened;
  const [status, unpushed] = await Promise.all([
    // Looking inside a submodule would start a git under that submodule's settings.
    git('status', '--porcelain=v2', '--branch', '-z', '--no-renames', '--ignore-submodules=dirty', `-u${untracked}`),
    hasRemote ? countUnpushed(git) : null,
  ]);
  if (status === null) return null;
  const entries = status.split('\0');
  const header = (name: string, absent: string) => {
    const value = entries.find((entry) => entry.startsWith(`# branch.${name} `))?.split(' ')[2];
    return value && value !== absent ? value : null;
  };
  const repository: Repository = {
    root,
    branch: header('head', '(detached)'),
    commit: header('oid', '(initial)'),
    uncommitted: entries.flatMap(changedFile),
    unpushed,
  };
  return { repository, git };
}

/** Null where there is no folder, no repository or no git. */
export const readRepository = async (folder: string): Promise<Repository | null> =>
  (await openRepository(folder, 'normal'))?.repository ?? null;
