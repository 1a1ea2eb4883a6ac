import { resolve } from 'node:path';
import type { ToolInput } from '../../shared/agent-tools.ts';
import { HANDOFF_HOLDS } from '../../shared/wording.ts';
import type { Core } from '../core/core.ts';
import { reasonOf } from '../core/errors.ts';
import { composeHandoff } from '../core/handoffs/compose/compose.ts';
import { exportHandoff } from '../core/handoffs/export.ts';
import { resumeHandoff } from '../core/handoffs/resume/resume.ts';
import { FILE_NAME, handoffAt } from '../core/handoffs/target.ts';
import { readText } from '../core/read-text.ts';
import { maskAll } from '../core/secrets/mask.ts';
import type { Scope } from './scope.ts';

export async function handoff(core: Core, scope: Scope, input: ToolInput<'handoff'>) {
  const { format, fills, save, replacing } = input;
  if (fills && format !== 'block') throw new Error('"fills" goes with the format "block".');
  const session = scope.session(core, input.session);
  const { text, cut, unfilled } = await composeHandoff(core, session, format, { fills });
  const drafted = { session, text, cut, unfilled };
  if (!save) return { ...drafted, saved: false };
  const outcome = await exportHandoff(core, { session, format, text, replacing, edited: !!fills, byAgent: true });
  if (outcome.saved) return { ...drafted, ...outcome };
  const { version, ...clash } = outcome;
  const refused = { ...drafted, ...clash, holds: HANDOFF_HOLDS[clash.holds] };
  if (clash.holds === 'other-session') return { ...refused, version };
  const command = `loose-ends handoff ${session}${format === 'block' ? ' --block' : ''} --out ${FILE_NAME} --force`;
  const next = `Only the person can replace that text: in the app's Handoff view, or with "${command}" in the file's folder.`;
  return { ...refused, next };
}

function read(path: string): string {
  try {
    return readText(path);
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

export async function resume(scope: Scope, { path, text }: ToolInput<'resume'>) {
  if (path && text) throw new Error('Give "path" or "text", not both.');
  const file = text ? null : scope.path(handoffAt(scope.path(path ?? '.')));
  const resumed = await resumeHandoff(file ? read(file) : (text ?? ''), file, scope.folder);
  if (!resumed) throw new Error(`It has neither the sections of ${FILE_NAME} nor a [compact-handoff] block.`);
  await maskAll(resumed.commits);
  // A handoff can list any path, and whether one elsewhere exists is not ours to tell.
  const isOwn = (listed: string) => scope.holds(resolve(resumed.root, listed));
  return {
    ...resumed,
    files: resumed.files.map((it) => (isOwn(it.path) ? it : { path: it.path, state: 'unknown', git: null })),
    stale: resumed.stale
      .map(({ line, because }) => ({ line, because: because.filter(isOwn) }))
      .filter(({ because }) => because.length > 0),
  };
}
