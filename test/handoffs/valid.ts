import { expect } from 'vitest';
import { REQUIRED_FIELDS } from '../../src/main/core/handoffs/block.ts';
import { checkBlock } from '../../src/main/core/handoffs/check.ts';
import { SECTIONS } from '../../src/main/core/handoffs/page.ts';

const linesOf = ({ text }) => text.slice(0, -1).split(/[\n\r\v\f\x85\u2028\u2029]/);

/** Both kinds have exactly their shape, and no secret. */
export async function expectValid(page, block) {
  const lines = linesOf(page);
  expect(lines.length).toBeLessThanOrEqual(40);
  expect(page.evidence).toHaveLength(lines.length);
  expect(lines[0]).toMatch(/^# Handoff: \S/);
  expect(lines.slice(1).filter((line) => /^[#[]/.test(line))).toEqual(SECTIONS.map((name) => `## ${name}`));
  for (const [at, line] of lines.entries()) if (line.startsWith('## ')) expect(lines[at + 1]).toMatch(/^- \S/);
  expect((await checkBlock(page.text)).secrets).toEqual([]);

  const keys = linesOf(block).map((line) => line.split(':')[0]);
  expect(keys).toEqual(['[compact-handoff]', ...REQUIRED_FIELDS.map((field) => `- ${field}`)]);
  expect((await checkBlock(block.text)).report.errors).toEqual([]);
}
