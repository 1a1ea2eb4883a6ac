import { copyFileSync, existsSync, renameSync } from 'node:fs';
import Database from 'better-sqlite3';
import { isStoreDamage } from '../errors.ts';
import { eventChanges } from '../search/changes.ts';
import { conversationOf } from '../transcripts/conversation.ts';
import { type Db, openDatabase, sql, writing } from './database.ts';
import { loadEvents, saveEvents } from './events.ts';
import { INDEX_MIGRATIONS } from './migrations.ts';
import { readSession, saveSession } from './sessions.ts';
import { storePaths } from './store.ts';

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isDamaged(path: string): boolean {
  if (!existsSync(path)) return false;
  const db = new Database(path);
  try {
    return db.pragma('integrity_check(1)', { simple: true }) !== 'ok';
  } catch (error) {
    return isStoreDamage(error);
  } finally {
    db.close();
  }
}

function setAside(path: string, now: number): string {
  const aside = path.replace(/\.db$/, `.damaged-${now}.db`);
  for (const suffix of ['-shm', '-wal', '']) if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  return aside;
}

/** Copies every session that can still be read. Its items are derived again, and the rest comes from the transcripts. */
function salvage(damaged: Db, fresh: Db): void {
  const ids = new Set<string>();
  // The table and the index of its ids are separate trees, and either may be the one that is whole.
  for (const from of ['sessions NOT INDEXED', 'sessions ORDER BY id', 'sessions NOT INDEXED ORDER BY ref DESC']) {
    attempt(() => {
      for (const id of sql<string>(damaged, `SELECT id FROM ${from}`).pluck().iterate()) ids.add(id);
    });
  }
  for (const id of ids) {
    attempt(() => {
      const session = readSession(damaged, id);
      if (!session) return;
      const events = loadEvents(damaged, session.ref);
      const changes = eventChanges(fresh, { ref: null, events, kept: 0, standing: conversationOf(events) });
      const outdated = { ...session, readerVersion: 0, finderVersion: 0 };
      writing(fresh, () => saveEvents(fresh, saveSession(fresh, outdated), changes));
    });
  }
}

/** Sets aside whichever store is damaged and puts back what it can. Returns what the person should be told. */
export function repairStore(folder: string, now: number): string[] {
  const paths = storePaths(folder);
  const notices: string[] = [];
  if (isDamaged(paths.state)) {
    const aside = setAside(paths.state, now);
    const hasBackup = existsSync(paths.stateBackup) && !isDamaged(paths.stateBackup);
    if (hasBackup) {
      copyFileSync(paths.stateBackup, paths.state);
      const restored = new Database(paths.state);
      restored.pragma('journal_mode = WAL');
      restored.close();
    }
    const outcome = hasBackup ? 'Your decisions were restored from the backup' : 'There was no backup of it';
    notices.push(`The store of your decisions was damaged. ${outcome}, and the damaged file is kept as ${aside}.`);
  }
  if (isDamaged(paths.index)) {
    const aside = setAside(paths.index, now);
    const [damaged, fresh] = [new Database(aside), openDatabase(paths.index, INDEX_MIGRATIONS)];
    salvage(damaged, fresh);
    damaged.close();
    fresh.close();
    notices.push(`The index was damaged and has been rebuilt. The damaged file is kept as ${aside}.`);
  }
  return notices;
}
