import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { reasonOf } from '../core/errors.ts';
import { readText } from '../core/read-text.ts';

/** A shell leaves the tilde alone in quotes and after "=". */
export const typedPath = (path: string): string => resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()));

/** A file's text, or that of standard input for null. */
export async function readInput(path: string | null): Promise<string> {
  try {
    // A handoff that was captured from a terminal carries its colours.
    return stripVTControlCharacters(path === null ? legacyHookDecode(await buffer(process.stdin)) : readText(path));
  } catch (error) {
    throw new Error(`Cannot read ${path ?? 'standard input'}: ${reasonOf(error)}.`);
  }
}
