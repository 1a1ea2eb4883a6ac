import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientRecord } from '../agent.ts';
import { firstRowOf } from '../lines.ts';
import { lockHolders } from '../processes.ts';
import { ARCHIVE, homeOf, LOCKS, sessionOf, threadOf } from './files.ts';

/** A client holds a lock on an empty file for each open thread. We never take one, which could keep it out. */
export function listClients(home: string): ClientRecord[] {
  const locks = join(home, LOCKS);
  try {
    const sessions = readdirSync(locks).flatMap((name) => /^([\w-]+)\.lock$/.exec(name)?.[1] ?? []);
    const holders = sessions.length > 0 ? lockHolders() : undefined;
    return sessions.flatMap((session) => {
      const inode = statSync(join(locks, `${session}.lock`), { bigint: true, throwIfNoEntry: false })?.ino;
      if (inode === undefined) return [];
      return { session, alive: true, pid: holders?.get(String(inode)) ?? null, status: null, host: null };
    });
  } catch {
    // Older clients have no such folder.
    return [];
  }
}

/** A rollout records no exit. But a client that numbers its rows also locks its threads, so there the lock tells. */
export function wasClosed(path: string): boolean {
  const { home, subfolder } = homeOf(path) ?? {};
  if (home === undefined || subfolder === ARCHIVE) return subfolder === ARCHIVE;
  const lock = join(home, LOCKS, `${threadOf(sessionOf(path) ?? '')}.lock`);
  return existsSync(join(home, LOCKS)) && !existsSync(lock) && 'ordinal' in firstRowOf(path);
}
