import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

test.skipIf(process.platform === 'win32')('a write that runs out of room midway leaves the old file whole', () => {
  const folder = scratchFolder();
  const path = join(folder, 'task.md');
  writeFileSync(path, 'old');
  const module = new URL('../../src/main/core/replace-file.ts', import.meta.url).href;
  const script = `(await import('${module}')).replaceFile(process.argv[1], 'x'.repeat(20000))`;
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, '-e', script, path]);
  expect([String(stderr), readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual([
    expect.stringContaining('EFBIG'),
    'old',
    ['task.md'],
  ]);
});
