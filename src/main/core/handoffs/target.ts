import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Context } from '../context.ts';
import { projectName } from '../projects.ts';
import type { SessionRow } from '../store/sessions.ts';
import { worktreeRoot } from './repository.ts';

export const FILE_NAME = 'HANDOFF.md';

/** Where a session's handoff belongs: at the top of the worktree that it ran in. */
export function targetOf({ store, sample }: Context, { folder, project }: SessionRow): string {
  if (sample) {
    const inSample = join(store.folder, 'projects', projectName(project));
    mkdirSync(inSample, { recursive: true });
    return join(inSample, FILE_NAME);
  }
  if (!isAbsolute(folder) || !existsSync(folder)) {
    throw new Error(`Nothing was saved: the session's folder, ${folder}, is not on this machine.`);
  }
  return join(worktreeRoot(folder) ?? folder, FILE_NAME);
}

/** The handoff that a path means: the file itself, or the one in a folder or at the top of its worktree. */
export function handoffAt(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  const beside = join(path, FILE_NAME);
  return existsSync(beside) ? beside : join(worktreeRoot(path) ?? path, FILE_NAME);
}

/** The bytes that a save would replace; null if there is no file yet. Throws for what must not be written to. */
export function readTarget(path: string): Buffer | null {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return null;
  // A cloned repository can hold a link to any file of the person's.
  if (entry.isSymbolicLink()) throw new Error(`it is a symbolic link to ${readlinkSync(path)}`);
  if (!entry.isFile()) throw new Error('it is not a regular file');
  // A rename would get past a file that was made read-only.
  accessSync(path, constants.W_OK);
  return readFileSync(path);
}
