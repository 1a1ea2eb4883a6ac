import { chmodSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** The global `crypto` is loaded on first use, where an import would slow down every command. */
const draftFor = (path: string) => `${path}.${crypto.randomUUID()}.tmp`;

/**
 * Writes by rename, and keeps the permissions of the file that was there. The libraries for this (`atomically`,
 * `write-file-atomic`) take a short write for a whole one, so a disk that fills midway leaves half a file.
 */
export function replaceFile(path: string, content: string | Buffer, draft = draftFor(path)): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  try {
    writeFileSync(draft, content, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
