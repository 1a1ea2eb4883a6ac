import { styleText } from 'node:util';
import { inert, inertJson } from '../../shared/wording.ts';

export { inert };

export const bold = (text: string): string => styleText('bold', inert(text));
export const dim = (text: string): string => styleText('dim', inert(text));

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  printLines([inertJson(value)]);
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
