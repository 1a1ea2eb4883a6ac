import { projectOf } from '../projects.ts';
import { sql } from '../store/database.ts';
import { findRoot } from '../tasks/root.ts';
import type { HookOptions, Payload } from './payload.ts';
import { ifPossible, withState } from './stores.ts';

/** An item's project is asked of the index, since its folder may have joined a repository since it was approved. */
const MAY_HAVE_ANY =
  "SELECT 1 FROM decisions WHERE status = 'approved' UNION ALL SELECT 1 FROM pins WHERE project = ? LIMIT 1";

/** What the person approved and pinned for this project, and its next task. Without any, little is loaded. */
export async function newSession({ cwd }: Payload, options: HookOptions): Promise<string> {
  const project = projectOf(cwd);
  const tasks = findRoot(cwd, options.env);
  const isKept = await ifPossible(() => withState(options, (state) => sql(state, MAY_HAVE_ANY).get(project)));
  if (!project || !(tasks || isKept)) return '';
  return (await import('./carried-over.ts')).carriedOver(options, isKept ? project : null, tasks);
}
