import { randomUUID } from 'node:crypto';
import { chmodSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

/**
 * Writes by rename, and keeps the permissions of the file that was there. The libraries for this (`atomically`,
 * `write-file-atomic`) take a short write for a whole one, so a disk that fills midway leaves half a file.
 */
export function replaceFile(path: string, content: string | Buffer, draft = `${path}.${randomUUID()}.tmp`): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  try {
    writeFileSync(draft, content, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
