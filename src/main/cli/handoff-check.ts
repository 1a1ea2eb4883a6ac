import { checkBlock } from '../core/handoffs/check.ts';
import { secretWords } from '../core/handoffs/review.ts';
import { readInput, typedPath } from './handoff-input.ts';
import { type Format, printLines, warn } from './output.ts';

/** Escaped as Python writes JSON, which also leaves nothing for a terminal to act on. */
const asAscii = (json: string) =>
  json.replace(/[\u007f-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export async function check(given: string, { json }: Format): Promise<void> {
  const { report, secrets } = await checkBlock(await readInput(given === '-' ? null : typedPath(given)));
  const list = (name: 'errors' | 'warnings') =>
    report[name].length > 0 ? [`${name}:`, ...report[name].map((code) => `- ${code}`)] : [];
  printLines(
    json
      ? [asAscii(JSON.stringify(report, null, 2))]
      : [`status: ${report.status}`, `field_count: ${report.field_count}`, ...list('errors'), ...list('warnings')],
  );
  if (secrets.length > 0) warn(`${secretWords(secrets).replace('L', 'l')}.`);
  if (report.errors.length > 0) process.exitCode = 1;
}
