import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { reasonOf } from '../errors.ts';
import { isTooDeep } from '../nesting.ts';
import { readText } from '../read-text.ts';
import { replaceFile } from '../replace-file.ts';
import type { Entry } from './entries.ts';

export interface CompactionRecord extends Record<string, unknown> {
  incompleteItems: (Entry | string | null)[];
}

export const textOf = (record: CompactionRecord): string => `${JSON.stringify(record, null, 2)}\n`;

/** Undefined if there is none. A file that is no record is set aside, since someone may have been editing it. */
export function readRecord(path: string, now: number, notice: (text: string) => void): CompactionRecord | undefined {
  if (!existsSync(path)) return undefined;
  const text = readText(path);
  try {
    const record = JSON.parse(text);
    if (Array.isArray(record.incompleteItems) && !isTooDeep(record)) return record;
  } catch {
    // Set aside below.
  }
  const aside = `${path}.damaged-${now}`;
  renameSync(path, aside);
  notice(`${path} was not a record any more. It is kept as ${aside}.`);
  return undefined;
}

/** Returns what the file then holds. */
export function writeRecord(path: string, record: CompactionRecord): CompactionRecord {
  const text = textOf(record);
  try {
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      replaceFile(path, text);
    }
    const readBack = readFileSync(path, 'utf8');
    if (readBack !== text) throw new Error('it read back differently');
    return JSON.parse(readBack);
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
