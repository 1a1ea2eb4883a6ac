import { projectOf } from '../projects.ts';
import { type Db, sql } from '../store/database.ts';
import { findRoot } from '../tasks/root.ts';
import type { HookOptions, Payload } from './payload.ts';
import { ifPossible, withState } from './stores.ts';

const PROJECTS = "SELECT item ->> 'project' FROM decisions WHERE status = 'approved' UNION SELECT project FROM pins";

/** A folder may have become part of a repository since. */
const keepsAnyFor = (state: Db, project: string) =>
  sql<string>(state, PROJECTS)
    .pluck()
    .all()
    .some((kept) => kept === project || projectOf(kept) === project);

/** What the person approved and pinned for this project, and its next task. Without any, little is loaded. */
export async function newSession({ cwd }: Payload, options: HookOptions): Promise<string> {
  const project = projectOf(cwd);
  const tasks = findRoot(cwd, options.env);
  const isKept = await ifPossible(() => withState(options, (state) => keepsAnyFor(state, project)));
  if (!project || !(tasks || isKept)) return '';
  return (await import('./carried-over.ts')).carriedOver(options, isKept ? project : null, tasks);
}
