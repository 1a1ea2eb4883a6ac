import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Context } from './context.ts';
import { OFF_LIMITS } from './privacy/off-limits.ts';
import { projectOf } from './projects.ts';
import { whyLeftOut } from './store/left-out.ts';
import { listSessions, readSession } from './store/sessions.ts';
import { identify } from './transcripts/agents.ts';
import { findSession } from './views/sessions.ts';

/** Indexes a transcript, wherever it lies, and returns its session's id. */
async function sessionAt({ store, indexer }: Context, given: string): Promise<string> {
  const path = resolve(given);
  if (!existsSync(path)) throw new Error(`There is no transcript at ${path}.`);
  const { agent, session } = identify(path);
  const known = readSession(store.index, session)?.path;
  const isKnown = known !== undefined && existsSync(known) && realpathSync(known) === realpathSync(path);
  const job = indexer.jobFor({ session, agent, path: isKnown ? known : path });
  const problem = (job && (await indexer.runOne(job))?.reason) ?? readSession(store.index, session)?.problem;
  if (problem) throw new Error(`Cannot read ${path}: ${problem}.`);
  const reason = whyLeftOut(store.state, session);
  if (reason) throw new Error(`${path} is not read: ${OFF_LIMITS[reason]}.`);
  return session;
}

/** A session's id from its id, a prefix or a path. With none of those: the newest of the project that `folder` is in. */
export async function resolveSession(context: Context, given: string | undefined, folder: string): Promise<string> {
  if (given) return /[\\/]|\.jsonl$/.test(given) ? sessionAt(context, given) : findSession(context, given).id;
  const project = projectOf(folder);
  const [newest] = listSessions(context.store.index, { project, limit: 1 });
  if (!newest) throw new Error(`No session was found for ${project}. Name one, or run this in its project.`);
  return newest.id;
}
