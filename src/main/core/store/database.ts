import { closeSync, existsSync, openSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import Database from 'better-sqlite3';
import { STORE_MOVED, storeError } from '../errors.ts';

export type Db = Database.Database;

/** Other processes write too, each for a moment; a bulk catch-up's largest sessions take longest. */
const BUSY_TIMEOUT_MS = 20_000;

const opened = new WeakMap<Db, { inode: bigint | undefined; migrations: readonly string[] }>();
const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** How many migrations it has had. Throws if it has had some that we do not know. */
export function versionOf(db: Db): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version <= (opened.get(db)?.migrations.length ?? 0)) return version;
  throw new Error(`${db.name} was written by a newer Loose Ends and was left untouched. Upgrade to open it.`);
}

/** Opens a store and changes nothing in it. */
export function connect(path: string, migrations: readonly string[], patienceMs = BUSY_TIMEOUT_MS): Db {
  // SQLite would make it readable by all, and the person may have chosen a data folder that others can enter.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const db = new Database(path, { timeout: patienceMs });
  opened.set(db, { inode: inodeOf(path), migrations });
  return db;
}

export function migrate(db: Db): void {
  const migrations = opened.get(db)?.migrations ?? [];
  if (versionOf(db) === migrations.length) return;
  db.pragma('journal_mode = WAL');
  writing(db, () => {
    // Read again under the lock: another process may have got there first.
    for (const script of migrations.slice(versionOf(db))) db.exec(script);
    db.pragma(`user_version = ${migrations.length}`);
  });
}

/** SQLite goes on writing to a file that was deleted or replaced, where nobody will read it. */
export function assertInPlace(db: Db): void {
  if (inodeOf(db.name) !== opened.get(db)?.inode)
    throw storeError(STORE_MOVED, `${basename(db.name)} was replaced or removed while it was open`);
}

/** A transaction that takes the write lock first, because one that reads first fails at once beside another writer. */
export const writing = <Result>(db: Db, work: () => Result): Result => db.transaction(work).immediate();

const statements = new WeakMap<Db, Map<string, Database.Statement>>();

/** A statement, prepared once per connection. */
export function sql<Row = unknown>(db: Db, source: string): Database.Statement<unknown[], Row> {
  const prepared = statements.get(db) ?? new Map<string, Database.Statement>();
  const statement = prepared.get(source) ?? db.prepare(source);
  statements.set(db, prepared.set(source, statement));
  return statement as Database.Statement<unknown[], Row>;
}

/** A condition on `column` that takes a prefix as `@prefix`, and can use an index. */
export const startsWith = (column: string): string => `${column} >= @prefix AND ${column} < @prefix || char(1114111)`;
