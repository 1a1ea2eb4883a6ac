import { basename } from 'node:path';
import type { Git } from '../git.ts';
import { type FileNow, fileNow, type Since } from './files.ts';
import { namesIn } from './history.ts';
import { timeIn } from './stamp.ts';
import { NAMES_CHECK } from './statement.ts';

const IS_PROSE = /\.(?:md|markdown|txt|rst)$/i;

/** A handoff can be written long after its checks ran, so a line that gives its time is also judged from then. */
async function filesSince(at: number | null, since: Since, git: Git | undefined): Promise<FileNow[]> {
  if (at === null || !git) return [];
  const log = await git(
    'log',
    '-z',
    '--format=',
    '--name-only',
    '--no-renames',
    `--since=${new Date(at).toISOString()}`,
  );
  const committed = new Set(namesIn(log));
  const files = [...new Set([...committed, ...since.uncommitted.keys()])];
  // Nothing tells when a file was deleted.
  return files
    .map((path) => fileNow({ ...since, committed, writtenAt: at }, path))
    .filter(({ state }) => state === 'changed');
}

/** A line about particular files depends on those. A check, or a line that names none, depends on all the code. */
export async function staleLines(verified: string[], known: FileNow[], since: Since, git: Git | undefined) {
  const stale: { line: string; because: string[] }[] = [];
  for (const line of verified) {
    const files = [...known, ...(await filesSince(timeIn(line), since, git))];
    const named = files.filter(({ path }) => basename(path).includes('.') && line.includes(basename(path)));
    const code = named.length > 0 && !NAMES_CHECK.test(line) ? [] : files.filter(({ path }) => !IS_PROSE.test(path));
    const moved = [...named, ...code].filter(({ state }) => state === 'changed' || state === 'vanished');
    if (moved.length > 0) stale.push({ line, because: [...new Set(moved.map(({ path }) => path))] });
  }
  return stale;
}
