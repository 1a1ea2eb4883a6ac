import { existsSync, globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scan } from '../../src/main/core/scan.ts';

const FOLDER = join(import.meta.dirname, '../../../shared/transcripts/recorded/claude/projects');

/** The lines of the open questions, by the start of the session's id. Every other session has none. */
const OPEN = {
  '00000001': [70, 70],
  '00000002': [36],
  '00000006': [44, 51],
  '00000010': [21],
  '00000017': [22],
  '2983288c': [25],
};

describe.skipIf(!existsSync(FOLDER))('recorded sessions (skipped when ../shared is absent)', () => {
  test('each has exactly its open questions', async () => {
    const open = {};
    for (const path of globSync(join(FOLDER, '*/*.jsonl'))) {
      const lines = (await scan(path)).items
        .filter((item) => item.kind === 'question' && item.open)
        .map(({ line }) => line);
      if (lines.length > 0) open[basename(path).slice(0, 8)] = lines;
    }
    expect(open).toEqual(OPEN);
  });
});
