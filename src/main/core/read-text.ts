import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file that a person may have saved: UTF-8, or whatever its byte order mark says. */
export const readText = (path: string): string => legacyHookDecode(readFileSync(path));
