import { existsSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import JSON5 from 'json5';
import { z } from 'zod';
import { Settings } from '../../../shared/settings.ts';
import { reasonOf } from '../errors.ts';
import { readText } from '../read-text.ts';

const VERSION = 1;
const Versioned = z.looseObject({
  version: z.int().max(VERSION, 'it was written by a newer Loose Ends').optional(),
});

export function readSettingsFile(path: string): { known: Partial<Settings>; whole: object } {
  try {
    const whole = Versioned.parse(JSON5.parse(readText(path).trim() || '{}'));
    return { known: Settings.partial().parse(whole), whole };
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const reason = issue ? [issue.path.join('.'), issue.message].filter(Boolean).join(': ') : reasonOf(error);
    throw new Error(`Cannot read ${path}: ${reason.replace('JSON5: ', '')}.`);
  }
}

/** Keeps keys that it does not know, and never writes over a file that it cannot read. */
export function updateSettingsFile(path: string, changes: Partial<Settings>): void {
  const current = existsSync(path) ? readSettingsFile(path).whole : {};
  writeFileSync(path, `${JSON.stringify({ version: VERSION, ...current, ...changes }, null, 2)}\n`);
}
