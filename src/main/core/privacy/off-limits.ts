import { hash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { normalFolder, projectOf } from '../projects.ts';
import { type Db, sql } from '../store/database.ts';
import { excludedFolders, type Reason, whyLeftOut } from '../store/left-out.ts';

/** As it was written, and where its links lead. */
const spellingsOf = (folder: string): string[] =>
  [folder, ...(existsSync(folder) ? [realpathSync.native(folder)] : [])].map(normalFolder);

function isWithin(outer: string, inner: string): boolean {
  const paths = /^[A-Z]:|^\\\\/.test(outer) ? win32 : posix;
  const way = paths.relative(outer, inner);
  return paths.isAbsolute(inner) && way.split(paths.sep)[0] !== '..' && !paths.isAbsolute(way);
}

export interface Whereabouts {
  folder: string;
  project?: string;
}

/** A worktree counts as lying in its main checkout too. */
export function liesIn(folders: readonly string[], { folder, project }: Whereabouts): boolean {
  if (folders.length === 0) return false;
  const places = [...spellingsOf(folder), project ?? projectOf(folder)];
  return folders.flatMap(spellingsOf).some((outer) => places.some((place) => isWithin(outer, place)));
}

/** A forgotten project's name is not kept either. */
export const projectHash = (project: string): string => hash('sha256', project);

/** Why nothing of this session may be stored or used, if so. */
export function whyOffLimits(state: Db, session: Whereabouts & { id: string; startedAt?: number }): Reason | undefined {
  const { id, project, startedAt } = session;
  const known = whyLeftOut(state, id);
  if (known) return known;
  const forgottenSince = sql(state, 'SELECT 1 FROM forgottenProjects WHERE hash = ? AND at >= ?');
  if (project && startedAt && forgottenSince.get(projectHash(project), startedAt)) return 'forgotten';
  return liesIn(excludedFolders(state), session) ? 'excluded' : undefined;
}

export const OFF_LIMITS: Record<Reason, string> = {
  excluded: 'its session ran in a folder that you excluded',
  forgotten: 'you had its session forgotten',
};
