import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Range } from './patterns.ts';

// It would keep performance marks for every call, for as long as the app runs.
secretLintProfiler.setEnabled(false);

const LEFT_OUT = [
  // The words "secretlint-disable" in a transcript must not switch detection off.
  'filter-comments',
  // Our own patterns mask just the secret in these, where the rules take the whole address or miss its end.
  'aws',
  'basicauth',
  'database-connection-string',
  'privatekey',
].map((name) => `@secretlint/secretlint-rule-${name}`);

const config = {
  rules: rules.filter((rule) => !LEFT_OUT.includes(rule.meta.id)).map((rule) => ({ id: rule.meta.id, rule })),
} as Parameters<typeof lintSource>[0]['options']['config'];

/** Its time grows with the square of the matches in one call, so long texts go in overlapping pieces. */
const PIECE_LENGTH = 32_000;
const OVERLAP = 4000;

export async function findBySecretlint(text: string): Promise<Range[]> {
  const ranges: Range[] = [];
  for (let from = 0; from < text.length; from += PIECE_LENGTH) {
    const content = text.slice(from, from + PIECE_LENGTH + OVERLAP);
    const { messages } = await lintSource({
      source: { content, filePath: 'transcript', contentType: 'text' },
      options: { config, noPhysicFilePath: true },
    });
    for (const { range } of messages) ranges.push([from + range[0], from + range[1]]);
  }
  return ranges;
}
