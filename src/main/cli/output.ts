import { styleText } from 'node:util';
import { inert, inertJson } from '../../shared/wording.ts';

export { inert };

/** `styleText` asks about the terminal each time, which tells in a list of thousands. */
function styled(format: 'bold' | 'dim'): (text: string) => string {
  let codes: string[] | undefined;
  return (text) => {
    codes ??= styleText(format, ' ').split(' ');
    return codes.join(inert(text));
  };
}

export const bold = styled('bold');
export const dim = styled('dim');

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
