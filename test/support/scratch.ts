import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that goes when the test ends. Its name has a space and an accent, as people's home folders do. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'loose énds ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
