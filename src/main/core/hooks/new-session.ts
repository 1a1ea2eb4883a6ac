import { projectOf } from '../projects.ts';
import type { Db } from '../store/database.ts';
import { projectsWithKept } from '../store/decisions.ts';
import { findRoot } from '../tasks/root.ts';
import type { HookOptions, Payload } from './payload.ts';
import { ifPossible, withState } from './stores.ts';

/** A folder may have become part of a repository since. */
const keepsAnyFor = (state: Db, project: string) =>
  projectsWithKept(state).some((kept) => kept === project || projectOf(kept) === project);

/** What the person approved and pinned for this project, and its next task. Without any, little is loaded. */
export async function newSession({ cwd }: Payload, options: HookOptions): Promise<string> {
  const project = projectOf(cwd);
  const tasks = findRoot(cwd, options.env);
  const isKept = await ifPossible(() => withState(options, (state) => keepsAnyFor(state, project)));
  if (!project || !(tasks || isKept)) return '';
  return (await import('./carried-over.ts')).carriedOver(options, isKept ? project : null, tasks);
}
