import { existsSync, realpathSync, rmSync } from 'node:fs';
import JSON5 from 'json5';
import { z } from 'zod';
import { Settings } from '../../../shared/settings.ts';
import { reasonOf } from '../errors.ts';
import { readText } from '../read-text.ts';
import { replaceFile } from '../replace-file.ts';

const VERSION = 1;
const Versioned = z.looseObject({
  version: z.coerce.number().max(VERSION, 'it was written by a newer Loose Ends').optional(),
});

const reasonsIn = ({ issues }: z.ZodError) =>
  issues.map(({ path, message }) => [...path, message].join(': ')).join('; ');

function readWhole(path: string): Record<string, unknown> {
  try {
    return Versioned.parse(JSON5.parse(readText(path).trim() || '{}'));
  } catch (error) {
    const reason = error instanceof z.ZodError ? reasonsIn(error) : reasonOf(error).replace('JSON5: ', '');
    throw new Error(`Cannot read ${path}: ${reason}.`);
  }
}

/** One wrong value does not cost the person their other settings. */
export function readSettingsFile(path: string): { known: Partial<Settings>; problem: string | null } {
  const whole = readWhole(path);
  if (typeof whole.theme === 'string') whole.theme = whole.theme.trim().toLowerCase();
  const { error } = Settings.partial().safeParse(whole);
  for (const issue of error?.issues ?? []) delete whole[String(issue.path[0])];
  return { known: Settings.partial().parse(whole), problem: error ? `Ignored in ${path}: ${reasonsIn(error)}.` : null };
}

/** Keeps keys that it does not know, and never writes over a file that it cannot read. */
export function updateSettingsFile(path: string, changes: Partial<Settings>): void {
  const current = existsSync(path) ? readWhole(path) : {};
  // People link their settings to a folder of dotfiles.
  replaceFile(
    existsSync(path) ? realpathSync(path) : path,
    `${JSON.stringify({ version: VERSION, ...current, ...changes }, null, 2)}\n`,
  );
}

/** Takes our keys out. A file that holds others, or cannot be read, may be another program's too, and stays. */
export function removeSettings(path: string): void {
  let entries: [string, unknown][];
  try {
    entries = Object.entries(readWhole(path));
  } catch {
    return;
  }
  const others = entries.filter(([key, value]) => !(key in Settings.shape || (key === 'version' && value === VERSION)));
  if (!entries.some(([key]) => key in Settings.shape)) return;
  if (others.length === 0) rmSync(path);
  else replaceFile(realpathSync(path), `${JSON.stringify(Object.fromEntries(others), null, 2)}\n`);
}
