import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isStoreDamage } from '../errors.ts';
import { isRunning } from '../transcripts/processes.ts';
import { assertInPlace, type Db, sql } from './database.ts';
import { betweenRepairs } from './gate.ts';
import { type Store, storePaths } from './store.ts';

/** How many rows each connection had changed when it last renewed the backup. */
const backedUp = new WeakMap<Db, number>();

function removeDeadDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(/^state\.backup\.db\.(\d+)/.exec(name)?.[1]);
    if (pid && !isRunning(pid)) rmSync(join(folder, name), { force: true });
  }
}

function renew(folder: string, state: Db): void {
  const backup = storePaths(folder).stateBackup;
  const draft = `${backup}.${process.pid}`;
  const outsideWrites = () => state.pragma('data_version', { simple: true });
  try {
    removeDeadDrafts(folder);
    // If another process wrote meanwhile, this copy may have taken the place of a later one.
    for (let seen: unknown; seen !== outsideWrites(); ) {
      seen = outsideWrites();
      writeFileSync(draft, '', { mode: 0o600 });
      sql(state, 'VACUUM INTO ?').run(draft);
      renameSync(draft, backup);
    }
  } catch (error) {
    rmSync(draft, { force: true });
    // Otherwise the change itself is saved and the previous backup stands, so there is no failure to report.
    if (isStoreDamage(error)) throw error;
  }
}

/**
 * Renews the backup if this connection has changed `state.db`. Throws if that file is damaged or is no longer the
 * one in the data folder, since the change must then be made again.
 */
export function backUpState({ folder, state }: Pick<Store, 'folder' | 'state'>, patienceMs?: number): void {
  const changes = sql<number>(state, 'SELECT total_changes()').pluck().get() ?? 0;
  if (changes === (backedUp.get(state) ?? 0)) return;
  // The gate is in the folder, which may be gone.
  assertInPlace(state);
  const renewInPlace = () => {
    assertInPlace(state);
    renew(folder, state);
  };
  betweenRepairs(folder, renewInPlace, patienceMs);
  backedUp.set(state, changes);
}
