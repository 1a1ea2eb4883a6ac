import { statSync } from 'node:fs';
import { agoOf, countOf } from '../../shared/wording.ts';
import type { FileNow } from '../core/handoffs/resume/files.ts';
import { type Resumed, resumeHandoff } from '../core/handoffs/resume/resume.ts';
import { FILE_NAME, handoffAt } from '../core/handoffs/target.ts';
import { maskAll } from '../core/secrets/mask.ts';
import { readInput, typedPath } from './handoff-input.ts';
import { bold, type Format, inert, print } from './output.ts';

const MOST_LISTED = 20;
const MOST_CAUSES = 3;

const firstOf = (entries: string[], most: number, total = entries.length) =>
  total > most ? [...entries.slice(0, most), `and ${total - most} more`] : entries;

const section = (heading: string, entries: (string | null | false)[]) => {
  const lines = entries.flatMap((entry) => (entry ? `  ${inert(entry)}` : []));
  return lines.length > 0 ? ['', bold(heading), ...lines] : [];
};

const gitWords = (git: FileNow['git']) => (git === 'committed' ? 'committed since' : `${git}, not committed`);
const fileLine = ({ path, state, git }: FileNow) => `${state.padEnd(9)}  ${path}${git ? ` (${gitWords(git)})` : ''}`;

function repositoryLines({ root, now, stamp, stamped, writtenAt }: Resumed) {
  const written = writtenAt !== null && `The handoff was written ${agoOf(writtenAt, Date.now())}.`;
  if (!now)
    return [`Git reads no repository at ${root}, so only the listed files were compared, by their times.`, written];
  return [
    `${root} is on ${now.branch ?? 'no branch'}, ${now.commit ? `at ${now.commit.slice(0, 7)}` : 'with no commit yet'}.`,
    written,
    stamp.branch !== null && stamp.branch !== now.branch && `It was written on another branch, ${stamp.branch}.`,
    stamped === 'rewritten' &&
      `Its commit, ${stamp.commit}, is not in this branch's history: rebased, amended or reset.`,
    stamped === 'missing' && `Its commit, ${stamp.commit}, is not in this repository.`,
  ];
}

function linesFor(resumed: Resumed): string[] {
  const { objective, inProgress, nextStep, files, unlisted, commits, commitCount, stale, verified } = resumed;
  const staleLines = stale.map(
    ({ line, because }) => `${line} (changed since: ${firstOf(because, MOST_CAUSES).join(', ')})`,
  );
  const commitLines = commits.map(({ commit, subject }) => `${commit} ${subject}`);
  return [
    ...section('Objective', [objective ?? 'The handoff does not say.']),
    ...section('In progress', [inProgress]),
    ...section('Debug first', resumed.failing),
    ...section('Next step', [nextStep ?? 'The handoff does not say.']),
    ...section(
      'Also open',
      resumed.openThreads.filter(
        (thread) => !thread.endsWith(nextStep ?? '\n') && !resumed.inProgress?.includes(thread),
      ),
    ),
    ...section('Leave alone', [resumed.forbidden]),
    ...section('Repository', repositoryLines(resumed)),
    ...section('Listed files', files.map(fileLine)),
    ...section(
      'Changes that it does not list',
      firstOf(
        unlisted.map(({ path, git }) => `${path} (${gitWords(git)})`),
        MOST_LISTED,
      ),
    ),
    ...section(`${countOf(commitCount, 'commit')} since`, firstOf(commitLines, commits.length, commitCount)),
    ...section('Verified then, stale now', staleLines),
    ...section(
      'Verified then, no change found',
      verified.filter((claim) => !stale.some(({ line }) => line === claim)),
    ),
    '',
    'Run the checks again before calling anything done.',
  ].slice(1);
}

export async function resume(given: string, options: Format): Promise<void> {
  const path = given === '-' ? null : handoffAt(typedPath(given));
  const text = await readInput(path);
  // A pipe has a path but no place or time of its own.
  const resumed = await resumeHandoff(text, path && statSync(path).isFile() ? path : null, process.cwd());
  if (!resumed) {
    throw new Error(
      `${path ?? 'Standard input'} has neither the sections of ${FILE_NAME} nor a [compact-handoff] block.`,
    );
  }
  await maskAll(resumed.commits);
  print(options, resumed, () => linesFor(resumed));
}
