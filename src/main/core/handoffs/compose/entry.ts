import type { Evidence } from '../../../../shared/handoffs.ts';
import type { CheckRun } from '../../transcripts/checks/runs.ts';

/** A line of a handoff. Its text opens with words or a quotation mark of ours, so it cannot pose as another kind. */
export interface Line {
  text: string;
  evidence?: Evidence;
}

/** Of the entries that do not all fit, the lowest priority goes first. */
export interface Entry extends Line {
  priority: number;
}

/** Without line breaks of any kind, and without what steers a terminal or turns text round. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
    .toWellFormed();

export const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);
export const timeOf = (at: number): string => `${dayOf(at)} ${new Date(at).toISOString().slice(11, 16)} UTC`;

/** The fence is longer than any run of backticks in the text, which therefore cannot end it. */
export function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  return [fence, text, fence].join(longest > 0 ? ' ' : '');
}

/** "a, b and 3 more" */
export const someOf = (names: readonly string[], most: number): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');

/** "`npm test` passed (40 passed) at 2026-05-04 10:20 UTC" */
export function runText({ command, result, passed, failed, subset, bySubagent, at }: CheckRun): string {
  const notes = [
    failed && `${failed} failed`,
    passed && `${passed} passed`,
    subset && 'a partial run',
    bySubagent && 'run by a subagent',
  ].filter(Boolean);
  const outcome = result === 'unknown' ? 'ran with no result shown' : result;
  // A long command is stored cut short.
  const words = command.split('"').length % 2 === 0 ? `${command} …` : command;
  return `${code(words)} ${outcome}${notes.length > 0 ? ` (${notes.join(', ')})` : ''} at ${timeOf(at)}`;
}
