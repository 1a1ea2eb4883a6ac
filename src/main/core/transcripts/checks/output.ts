import { stripVTControlCharacters } from 'node:util';
import type { Check } from './check.ts';
import { FAILED_COUNT, FAILURES, type Kind, PASSED_COUNT, PASSES, TEST_SUMMARY, TOTAL_COUNT } from './summaries.ts';

const HEAD = 2500;
const TAIL = 5000;
const LONGEST_LINE = 240;
/** What monorepo runners and Compose put before each line. */
const LINE_PREFIX =
  /^(?:[@\w/.-]+:[\w:-]+: |\S+\/\S+ [\w:-]+: |[\w-]+-\d +\| |[\w.-]{1,20}: (?=\d+ examples)|\[[a-z][\w:-]*\] (?!\$))/;

/** The two ends of an output, where runners put what matters, without colours and indentation. */
export function endsOf(output: string): string {
  const ends = output.length > HEAD + TAIL ? `${output.slice(0, HEAD)}\n…${output.slice(-TAIL)}` : output;
  return (ends.includes('\u001b') ? stripVTControlCharacters(ends) : ends)
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, LONGEST_LINE).trim().replace(LINE_PREFIX, '').trimStart())
    .join('\n');
}

/** The part of a line's output that is this check's, as far as echoed words mark it. */
export function sectionOf(output: string, { from, until }: Check): string {
  const lineOf = (words: string | undefined, start: number) =>
    words ? `\n${output}`.indexOf(`\n${words}`, start) : -1;
  const opening = lineOf(from, 0);
  const start = opening === -1 ? 0 : opening + (from?.length ?? 0);
  const end = lineOf(until, start);
  return output.slice(start, end === -1 ? undefined : end);
}

/** No suite has a thousand million tests, so more digits than that are no count. */
const numberIn = (found: RegExpMatchArray | null) => Number(/^\d{1,9}$/.exec(found?.slice(1).find(Boolean) ?? '') ?? 0);

function countsIn(output: string): { passed?: number; failed?: number } {
  if (!TEST_SUMMARY.test(output)) return {};
  const summaries = output.split('\n').filter((line) => TEST_SUMMARY.test(line));
  let [passed, failed] = [0, 0];
  // Maven and XCTest sum up each class and then the whole.
  for (const line of /Tests run|^Executed/.test(summaries[0] ?? '') ? summaries.slice(-1) : summaries) {
    const failures = [...line.matchAll(FAILED_COUNT)].reduce((sum, found) => sum + numberIn(found), 0);
    failed += failures;
    const stated = PASSED_COUNT.exec(line);
    passed += stated ? numberIn(stated) : Math.max(0, numberIn(TOTAL_COUNT.exec(line)) - failures);
  }
  return { ...(passed > 0 && { passed }), ...(failed > 0 && { failed }) };
}

export interface Summary {
  result?: 'passed' | 'failed';
  passed?: number;
  failed?: number;
}

/** What the summaries of this kind of check say, if the output holds any. */
export function summaryOf(output: string, kind: Kind): Summary {
  const counts = kind === 'test' ? countsIn(output) : {};
  if (counts.failed || FAILURES[kind].test(output)) return { result: 'failed', ...counts };
  return counts.passed || PASSES[kind].test(output) ? { result: 'passed', ...counts } : {};
}
