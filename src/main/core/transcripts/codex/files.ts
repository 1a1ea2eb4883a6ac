import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { Listing, PathRole } from '../agent.ts';
import { asText, type Input } from '../fields.ts';
import { listFiles } from '../listing.ts';
import { objectIn, type Payload } from './rows.ts';

export const LOCKS = 'thread-writer-locks';
export const ARCHIVE = 'archived_sessions';
const SESSIONS = 'sessions';
const NAMES = 'session_index.jsonl';
const ROLLOUT = /^rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-([\w-]+)\.jsonl(?:\.zst)?$/;
/** Covers yesterday in every time zone. */
const WATCHED_MS = 3 * 86_400_000;

export const sessionOf = (path: string): string | null => ROLLOUT.exec(basename(path))?.[1] ?? null;

/** A thread that was reverted goes on in a new file, `<thread>_<rollout>`, which is a session of its own here. */
export const threadOf = (session: string): string => session.replace(/_.*/, '');

export function identify(path: string, firstRow: Input): string | null {
  const id = firstRow.type === 'session_meta' && asText((firstRow.payload as Payload | undefined)?.id);
  return sessionOf(path) ?? (id || null);
}

export const owns = (folder: string): boolean =>
  basename(folder) === '.codex' ||
  existsSync(join(folder, ARCHIVE)) ||
  globSync(`${SESSIONS}/2[0-9][0-9][0-9]`, { cwd: folder }).length > 0;

/** The Codex folder that a rollout lies in, and its subfolder on the way there. */
export function homeOf(path: string): { home: string; subfolder: string } | null {
  const parts = path.split(sep);
  const at = parts.findLastIndex((part) => part === SESSIONS || part === ARCHIVE);
  return at === -1 ? null : { home: parts.slice(0, at).join(sep), subfolder: parts[at] as string };
}

/** Only the folders of the last days are watched, however long the history. */
export function roleOf([top, ...rest]: string[], now: number): PathRole | null {
  if (top === NAMES) return 'names';
  if (top === LOCKS) return rest.length === 0 ? 'folder' : /^[\w-]+\.lock$/.test(rest.join('/')) ? 'client' : null;
  const date = rest.slice(0, 3).join('-');
  if (top !== SESSIONS || date < new Date(now - WATCHED_MS).toISOString().slice(0, date.length)) return null;
  if (rest.length <= 3) return 'folder';
  return rest.length === 4 && rest[3]?.endsWith('.jsonl') ? 'transcript' : null;
}

let lastNames = { stamp: '', names: new Map<string, string>() };

/** The threads' names. A new name is appended, so the last one counts. */
function namesIn(home: string): Map<string, string> {
  const path = join(home, NAMES);
  try {
    const { size, mtimeMs } = statSync(path);
    const stamp = `${path} ${size} ${mtimeMs}`;
    if (stamp !== lastNames.stamp) {
      const rows = readFileSync(path, 'utf8').split('\n').map(objectIn);
      lastNames = { stamp, names: new Map(rows.map((row) => [asText(row.id), asText(row.thread_name).trim()])) };
    }
    return lastNames.names;
  } catch {
    // Without names, the first prompt is the title.
    return new Map();
  }
}

export function nameOf(path: string): string | undefined {
  const home = homeOf(path)?.home;
  return (home !== undefined && namesIn(home).get(threadOf(sessionOf(path) ?? ''))) || undefined;
}

/** `sessions/YYYY/MM/DD/rollout-*.jsonl`, and the same files directly in `archived_sessions`. */
export function listTranscripts(home: string): Listing {
  const listings = [listFiles(join(home, SESSIONS), 3, sessionOf), listFiles(join(home, ARCHIVE), 0, sessionOf)];
  const { plain = [], packed = [] } = Object.groupBy(
    listings.flatMap(({ files }) => files),
    ({ path }) => (path.endsWith('.zst') ? 'packed' : 'plain'),
  );
  const names = namesIn(home);
  return {
    files: plain.map((file) => ({ ...file, name: names.get(threadOf(file.session)) })),
    unreadable: [
      ...listings.flatMap(({ unreadable }) => unreadable),
      ...packed.map(({ path }) => ({ path, reason: 'Codex has compressed it' })),
    ],
  };
}
