import { copyFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { codeOf, isStoreDamage } from '../errors.ts';
import { eventChanges } from '../search/changes.ts';
import { conversationOf } from '../transcripts/conversation.ts';
import { connect, type Db, migrate, sql, versionOf, writing } from './database.ts';
import { loadEvents, saveEvents } from './events.ts';
import { repairing } from './gate.ts';
import { INDEX_MIGRATIONS, STATE_MIGRATIONS } from './migrations.ts';
import { readSession, saveSession } from './sessions.ts';
import { isEmptied, storePaths } from './store.ts';

function using<Result>(path: string, migrations: readonly string[], work: (db: Db) => Result): Result {
  const db = connect(path, migrations);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Throws if it is from a newer version, or if the fault is the disk's. */
function isDamaged(db: Db): boolean {
  try {
    versionOf(db);
    return db.pragma('integrity_check(1)', { simple: true }) !== 'ok';
  } catch (error) {
    if (isStoreDamage(error)) return true;
    throw error;
  }
}

function remove(path: string, suffixes = ['-shm', '-wal', '-journal', '']): void {
  for (const suffix of suffixes) rmSync(path + suffix, { force: true });
}

/** A fault of the disk ends the repair, whereas a part that cannot be read is only left behind. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (/^SQLITE_(?:FULL|IOERR)/.test(codeOf(error))) throw error;
    return undefined;
  }
}

/**
 * Builds the new store beside the old one and swaps it in last, so that a repair that is cut short starts afresh.
 * `origin` is a file to start from. Returns where the damaged file is kept, unless it was empty.
 */
function rebuild(
  { path, migrations, origin }: { path: string; migrations: readonly string[]; origin?: string },
  now: number,
  salvage: (damaged: Db, fresh: Db) => void,
): string | undefined {
  const [aside, draft] = [path.replace(/\.db$/, `.damaged-${now}.db`), `${path}.repaired`];
  const wasEmpty = statSync(path).size === 0;
  try {
    remove(draft);
    if (origin) copyFileSync(origin, draft);
    for (const suffix of ['', '-wal']) if (existsSync(path + suffix)) copyFileSync(path + suffix, aside + suffix);
    using(draft, migrations, (fresh) => {
      fresh.pragma('journal_mode = WAL');
      migrate(fresh);
      using(aside, migrations, (damaged) => salvage(damaged, fresh));
      // Closing would do this too, but would keep quiet about a full disk.
      fresh.pragma('wal_checkpoint(TRUNCATE)');
    });
  } catch (error) {
    for (const copy of [draft, aside]) remove(copy);
    throw error;
  }
  remove(path, ['-shm', '-wal']);
  renameSync(draft, path);
  if (wasEmpty) remove(aside);
  return wasEmpty ? undefined : aside;
}

/** A table that is whole is newer than the backup. Of any other, the rows that the backup lacks are taken. */
function salvageState(damaged: Db, fresh: Db): void {
  fresh.pragma('foreign_keys = OFF');
  const tables = sql<string>(fresh, "SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  writing(fresh, () => {
    for (const table of tables) {
      if (attempt(() => damaged.pragma(`integrity_check(${table})`, { simple: true })) === 'ok')
        fresh.exec(`DELETE FROM ${table}`);
      attempt(() => {
        for (const row of sql<object>(damaged, `SELECT * FROM ${table} NOT INDEXED`).iterate()) {
          const columns = Object.keys(row);
          sql(fresh, `INSERT OR IGNORE INTO ${table} (${columns}) VALUES (@${columns.join(', @')})`).run(row);
        }
      });
    }
  });
}

/** Copies every session that can still be read. Its items are derived again, and the rest comes from the transcripts. */
function salvageIndex(damaged: Db, fresh: Db): void {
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

const keptAs = (aside?: string) => (aside ? ` The damaged file is kept as ${aside}.` : '');

/** Rebuilds whichever store is damaged, unless another process just has. Returns what the person should be told. */
export const repairStore = (folder: string, now: number): string[] =>
  repairing(folder, () => {
    const { index, state, stateBackup } = storePaths(folder);
    // Both are looked at first: neither is changed if one is from a newer version.
    const lostIndex = using(index, INDEX_MIGRATIONS, isDamaged);
    const lostState = using(state, STATE_MIGRATIONS, (db) => isDamaged(db) || isEmptied(db, folder));
    const notices: string[] = [];
    if (lostState) {
      const isGood = (db: Db) => !isDamaged(db) && versionOf(db) > 0;
      const origin = existsSync(stateBackup) && using(stateBackup, STATE_MIGRATIONS, isGood) ? stateBackup : undefined;
      const aside = rebuild({ path: state, migrations: STATE_MIGRATIONS, origin }, now, salvageState);
      const outcome = origin
        ? 'Your decisions were restored from the backup.'
        : 'There was no usable backup, so only what could still be read was kept.';
      notices.push(
        `The store of your decisions was ${aside ? 'damaged' : 'missing or empty'}. ${outcome}${keptAs(aside)}`,
      );
    }
    if (lostIndex) {
      const aside = rebuild({ path: index, migrations: INDEX_MIGRATIONS }, now, salvageIndex);
      notices.push(`The index was damaged and has been rebuilt.${keptAs(aside)}`);
    }
    return notices;
  });
