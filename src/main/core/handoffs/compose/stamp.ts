import { code, someOf, timeOf } from './entry.ts';
import type { Material } from './material.ts';

const MOST_NAMED = 6;

function repositoryText({ repository, session }: Material): string {
  if (!repository) {
    const branch = session.branch ? `Last seen on branch ${code(session.branch)}. ` : '';
    return `${branch}No git repository could be read there.`;
  }
  const { branch, commit, uncommitted, unpushed } = repository;
  const names = uncommitted.map(({ path }) => code(path));
  return [
    `${branch ? `Branch ${code(branch)}` : 'Detached HEAD'}, ${commit ? `commit ${code(commit.slice(0, 12))}` : 'no commit yet'}.`,
    session.branch && session.branch !== branch && `The session itself was on ${code(session.branch)}.`,
    names.length > 0 ? `Uncommitted: ${someOf(names, MOST_NAMED)}.` : 'Nothing uncommitted.',
    unpushed === null ? commit && 'No remote.' : `Unpushed commits: ${unpushed}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Which session this is, and how its repository stands now. */
export function stampOf(material: Material): string {
  const { session, root, pullRequest } = material;
  const place = root ? ` in ${code(root)}` : '';
  const request = pullRequest ? ` Pull request: ${pullRequest} (as last linked).` : '';
  return `Session ${session.id}, last active ${timeOf(session.lastActiveAt)}${place}. ${repositoryText(material)}${request}`;
}
