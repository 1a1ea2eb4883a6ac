import { styleText } from 'node:util';

/** Control characters, and those that reorder text, would be acted on by the terminal. */
const ACTIVE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Anyone's text as one harmless line. */
export const inert = (text: string): string => text.replace(/[\t\r\n]+/g, ' ').replace(ACTIVE, '\ufffd');

export const bold = (text: string): string => styleText('bold', inert(text));
export const dim = (text: string): string => styleText('dim', inert(text));

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printLines([JSON.stringify(value).replace(ACTIVE, escaped)]);
}

export interface Format {
  json?: boolean;
}

export function print({ json }: Format, value: unknown, forPeople: () => string[]): void {
  if (json) printJson(value);
  else printLines(forPeople());
}

export function warn(message: string): void {
  process.stderr.write(`loose-ends: ${inert(message)}\n`);
}
