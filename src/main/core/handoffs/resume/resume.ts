import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { maskSecrets } from '../../secrets/mask.ts';
import type { Git } from '../git.ts';
import { openRepository, worktreeRoot } from '../repository.ts';
import { covers, fileNow, listedNow, type Since } from './files.ts';
import { historySince, NO_HISTORY, namesIn } from './history.ts';
import { staleLines } from './stale.ts';
import { type Statement, statementOf } from './statement.ts';

/** The earliest sign of when it was written: a copy or a checkout makes a file look newer than its words. */
async function timeOf({ stamp }: Statement, file: string | null, cleanIn: Git | undefined): Promise<number | null> {
  const committedAt = file && Number(await cleanIn?.('log', '-1', '--format=%ct', '--', file));
  const times = [stamp.at, file && statSync(file).mtimeMs, committedAt && (committedAt + 1) * 1000];
  const known = times.filter((time) => typeof time === 'number' && time > 0) as number[];
  return known.length > 0 ? Math.min(...known) : null;
}

/** The handoff's own repository; or, for one kept elsewhere, the one that we are in. */
function folderOf({ files }: Statement, file: string | null, here: string): string {
  if (!file) return here;
  const beside = dirname(file);
  const hasFilesBeside = files.some((path) => /^\w[^:]*$/.test(path) && existsSync(resolve(beside, path)));
  return worktreeRoot(beside) || hasFilesBeside ? beside : here;
}

/** Compares a handoff with the folder as it is now. `given` is its file, if it has one. Null if it is no handoff. */
export async function resumeHandoff(text: string, given: string | null, here: string) {
  const statement = statementOf(await maskSecrets(text));
  if (!statement) return null;
  const file = given && realpathSync(given);
  const folder = realpathSync(folderOf(statement, file, here));
  const { repository = null, git } = (await openRepository(folder, 'all')) ?? {};
  const root = repository?.root ?? folder;
  const own = file && relative(root, file).replaceAll(sep, '/');
  const uncommitted = new Map(repository?.uncommitted.map(({ path, change }) => [path, change]));
  const writtenAt = await timeOf(statement, file, own && uncommitted.has(own) ? undefined : git);
  const [{ committed, ...history }, tracked] = await Promise.all([
    git && repository?.commit ? historySince(git, statement.stamp.commit, writtenAt) : NO_HISTORY,
    git?.('ls-files', '-z') ?? null,
  ]);

  const since: Since = {
    root,
    writtenAt,
    uncommitted,
    committed: new Set(committed),
    tracked: new Set(namesIn(tracked)),
  };
  const changes = [...new Set([...uncommitted.keys(), ...committed])]
    .filter((path) => path !== own)
    .map((path) => fileNow(since, path));
  const listed = statement.files.map((path) => listedNow(since, path, changes)).filter(({ path }) => path !== own);
  const files = [...new Map(listed.map((it) => [it.path, it])).values()];
  const unlisted = changes.filter((change) => !files.some(({ path }) => covers(path, change.path)));
  const { stamp, files: _listed, ...said } = statement;
  return {
    ...said,
    root,
    writtenAt,
    stamp: { branch: stamp.branch, commit: stamp.commit },
    now: repository && { branch: repository.branch, commit: repository.commit, unpushed: repository.unpushed },
    ...history,
    files,
    unlisted,
    stale: await staleLines(statement.verified, [...files, ...unlisted], since, git),
  };
}

export type Resumed = NonNullable<Awaited<ReturnType<typeof resumeHandoff>>>;
