import { oneLine } from '../../../../shared/wording.ts';
import type { Marked } from '../finder.ts';

/** Words for a handoff, with the place and time of what they rest on. */
export interface Note {
  text: string;
  line: number;
  at: number;
}

/** An entry of two halves: a decision and its reason, a case and how it was handled. */
export interface Pair extends Note {
  detail?: string;
}

export const noteAt = (event: Marked, text: string): Note => ({
  text,
  line: (event.kind === 'person' && event.typedAtLine) || event.line,
  at: event.at,
});

/** The opening of a text on one line, with an ellipsis where more followed. */
export function brief(text: string, length: number): string {
  const line = oneLine(text.slice(0, length * 4));
  if (line.length <= length) return line;
  const space = line.lastIndexOf(' ', length);
  return `${line.slice(0, space > length / 2 ? space : length).toWellFormed()}…`;
}

export const quoted = (text: string, length = 220): string => `“${brief(text, length)}”`;
