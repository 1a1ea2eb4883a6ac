import type { Input, Output } from '../../../shared/operations.ts';
import { secretLines } from '../secrets/mask.ts';
import { linesOf } from './block.ts';
import { validateBlock } from './check.ts';
import { parsePage, SECTIONS } from './page.ts';

const MOST_LINES = 40;

type Findings = Pick<Output<'handoffs.check'>, 'faults' | 'remarks'>;

export const secretWords = (lines: number[]): string =>
  `${lines.length === 1 ? 'Line' : 'Lines'} ${lines.join(', ')} ${lines.length === 1 ? 'holds' : 'hold'} what looks like a secret`;

function reviewBlock(text: string): Findings {
  const { errors, warnings } = validateBlock(text);
  const blank = errors.flatMap((code) => /^missing:(.*)/.exec(code)?.[1] ?? []);
  const fault = blank.includes('block') ? 'There is no [compact-handoff] block' : `Blank: ${blank.join(', ')}`;
  return { faults: blank.length > 0 ? [fault] : [], remarks: warnings.map(() => 'The tests have not all been run') };
}

function reviewPage(text: string, lines: number): Findings {
  const { sections } = parsePage(text);
  const absent = SECTIONS.filter((section) => !sections.has(section));
  const remarks = [
    absent.length > 0 && `Missing: ${absent.join(', ')}`,
    lines > MOST_LINES && `Longer than ${MOST_LINES} lines`,
  ];
  return { faults: lines === 0 ? ['It is empty'] : [], remarks: remarks.filter((remark) => remark !== false) };
}

/** What is wrong with a handoff that is about to leave us, in words. */
export async function reviewHandoff({ format, text }: Input<'handoffs.check'>): Promise<Output<'handoffs.check'>> {
  const lines = text.trim() ? linesOf(text.trimEnd()).length : 0;
  const secrets = await secretLines(text);
  const { faults, remarks } = format === 'block' ? reviewBlock(text) : reviewPage(text, lines);
  if (secrets.length > 0) faults.unshift(secretWords(secrets));
  return { lines, hasSecret: secrets.length > 0, faults, remarks };
}
