import { closeSync, existsSync, openSync } from 'node:fs';
import Database from 'better-sqlite3';

export type Db = Database.Database;

/** Other processes write too, each for a moment; a bulk catch-up's largest sessions take longest. */
const BUSY_TIMEOUT_MS = 20_000;

function versionOf(db: Db, migrations: readonly string[]): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version <= migrations.length) return version;
  throw new Error(`${db.name} was written by a newer Loose Ends and was left untouched. Upgrade to open it.`);
}

export function openDatabase(path: string, migrations: readonly string[], patienceMs = BUSY_TIMEOUT_MS): Db {
  // SQLite would make it readable by all, and the person may have chosen a data folder that others can enter.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const db = new Database(path, { timeout: patienceMs });
  try {
    if (versionOf(db, migrations) === migrations.length) return db;
    db.pragma('journal_mode = WAL');
    writing(db, () => {
      // Read again under the lock: another process may have got there first.
      for (const script of migrations.slice(versionOf(db, migrations))) db.exec(script);
      db.pragma(`user_version = ${migrations.length}`);
    });
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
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
