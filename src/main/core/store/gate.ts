import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

/** A repair of a long history takes this long at most. */
const REPAIR_MS = 120_000;

/** SQLite's lock on an empty file: it can be shared, and the system frees it the moment its holder is killed. */
function behindGate<Result>(folder: string, take: string, timeout: number, work: () => Result): Result {
  const path = join(folder, 'repair.lock');
  if (statSync(path, { throwIfNoEntry: false })?.size !== 0) writeFileSync(path, '', { mode: 0o600 });
  const gate = new Database(path, { timeout });
  try {
    gate.exec(take);
    return work();
  } finally {
    gate.close();
  }
}

/** Runs `work` while no process swaps a store's files. */
export const betweenRepairs = <Result>(folder: string, work: () => Result, patienceMs = REPAIR_MS): Result =>
  behindGate(folder, 'BEGIN; SELECT 1 FROM sqlite_schema', patienceMs, work);

/** Runs `work` while no other process opens, backs up or repairs a store. */
export const repairing = <Result>(folder: string, work: () => Result): Result =>
  behindGate(folder, 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE', REPAIR_MS, work);
