import { quote } from 'shlex';
import { quoted } from '../../findings/digest/note.ts';
import { code, someOf, timeOf } from './entry.ts';
import type { Material } from './material.ts';

/** The hashes of the session's commits that are on the branch now, newest first. */
async function ownCommits({ git, digest, session }: Material): Promise<string[]> {
  if (!git || digest.commits.length === 0) return [];
  const since = new Date(session.startedAt - 1000).toISOString();
  const log = (await git('log', '--no-show-signature', '--format=%h %s', `--since=${since}`, '-n200')) ?? '';
  const subjects = new Set(digest.commits.map(({ text }) => text).filter(Boolean));
  return log.split('\n').flatMap((line) => (subjects.has(line.slice(line.indexOf(' ') + 1)) ? line.split(' ', 1) : []));
}

/** The closest way back that loses nothing. Undefined where none can be told. */
export async function rollbackOf(material: Material): Promise<string | undefined> {
  const { digest, repository, session, root, shortPath } = material;
  const git = (...words: string[]) => code(['git', '-C', root, ...words].map(quote).join(' '));
  const edited = digest.files.filter(({ edits }) => edits > 0);
  if (edited.length + digest.commits.length === 0 && !digest.mayHaveChangedMore)
    return 'Nothing to roll back: the transcript shows no file edit and no commit';
  if (!repository && !session.branch) return undefined;

  const inside = edited.filter(({ path }) => shortPath(path) !== path);
  const lastCommit = digest.commits.at(-1)?.line ?? 0;
  const isDirty = (path: string) =>
    repository?.uncommitted.some((it) => it.path === path || (it.path.endsWith('/') && path.startsWith(it.path)));
  const dirty = inside
    .filter(({ path, line }) => (repository ? repository.commit && isDirty(shortPath(path)) : line > lastCommit))
    .map(({ path }) => shortPath(path));
  const hashes = await ownCommits(material);
  const subjects = digest.commits.flatMap(({ text }) => (text ? quoted(text) : [])).reverse();
  const steps = [
    dirty.length > 0 &&
      `${repository ? 'Set' : 'If they are still uncommitted, set'} the edits aside with ${git('--literal-pathspecs', 'stash', 'push', '--include-untracked', '--', ...dirty)}`,
    hashes.length > 0 && `Undo the session's commits with ${git('revert', ...hashes)}`,
    hashes.length === 0 &&
      lastCommit > 0 &&
      `Find the session's commits${subjects.length > 0 ? ` (${someOf(subjects, 3)})` : ''} with ${git('log', '--oneline', `--since=${timeOf(session.startedAt)}`)} and \`git revert\` them`,
  ].filter(Boolean);
  const outside = edited.filter((file) => !inside.includes(file)).map(({ path }) => path);
  if (steps.length > 0 && outside.length > 0) steps.push(`That does not undo the edits to ${someOf(outside, 3)}`);
  return steps.join('. ') || undefined;
}
