import type { Git } from '../git.ts';

const MOST_COMMITS = 20;

export interface History {
  /** The commit that the handoff was written on: the stamped one, or else the last before it was written. */
  base: string | null;
  /** `rewritten`: the stamped commit is not behind HEAD. `missing`: the repository does not have it. */
  stamped: 'ancestor' | 'rewritten' | 'missing' | null;
  /** The newest, without those that a rebase only made again. */
  commits: { commit: string; subject: string }[];
  commitCount: number;
  /** Files that differ between `base` and HEAD. */
  committed: string[];
}

export const NO_HISTORY: History = { base: null, stamped: null, commits: [], commitCount: 0, committed: [] };

export const namesIn = (output: string | null): string[] => output?.split('\0').filter(Boolean) ?? [];

const hashFrom = async (output: Promise<string | null>) => (await output)?.trim() || null;

/** `stamp` is hexadecimal, so git cannot take it for an option or a range. */
export async function historySince(git: Git, stamp: string | null, writtenAt: number | null): Promise<History> {
  const found = stamp && (await hashFrom(git('rev-parse', '--verify', '--quiet', `${stamp}^{commit}`)));
  const before = writtenAt && `--before=${new Date(writtenAt).toISOString()}`;
  const base = found || (before ? await hashFrom(git('rev-list', '-1', before, 'HEAD', '--')) : null);
  const missing = stamp ? 'missing' : null;
  if (!base && !before) return { ...NO_HISTORY, stamped: missing };

  const range = base ? ['--cherry-pick', '--right-only', `${base}...HEAD`] : ['HEAD'];
  const [log, committed, ancestry] = await Promise.all([
    git('log', '-z', '--format=%h %s', '--encoding=UTF-8', ...range, '--'),
    base
      ? git('diff-tree', '-r', '-z', '--name-only', base, 'HEAD', '--')
      : git('ls-tree', '-r', '-z', '--name-only', 'HEAD'),
    found && git('merge-base', '--is-ancestor', found, 'HEAD'),
  ]);
  const commits = namesIn(log);
  return {
    base,
    stamped: found ? (ancestry === null ? 'rewritten' : 'ancestor') : missing,
    commits: commits.slice(0, MOST_COMMITS).map((entry) => {
      const space = entry.indexOf(' ');
      return { commit: entry.slice(0, space), subject: entry.slice(space + 1) };
    }),
    commitCount: commits.length,
    committed: namesIn(committed),
  };
}
