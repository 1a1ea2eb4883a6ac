import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, STORE_MOVED, storeError } from '../errors.ts';
import { assertInPlace, connect, type Db, migrate, versionOf } from './database.ts';
import { betweenRepairs } from './gate.ts';
import { INDEX_MIGRATIONS, STATE_MIGRATIONS } from './migrations.ts';

/** `index` holds what the transcripts said; `state` holds what nothing can rebuild. */
export interface Store {
  folder: string;
  index: Db;
  state: Db;
  close(): void;
}

export const storePaths = (folder: string) => ({
  index: join(folder, 'index.db'),
  state: join(folder, 'state.db'),
  stateBackup: join(folder, 'state.backup.db'),
});

/** A `state.db` that is empty or missing is new only if it never had a backup. */
export const isEmptied = (state: Db, folder: string): boolean =>
  versionOf(state) === 0 && existsSync(storePaths(folder).stateBackup);

/** Looks at all of the stores before it changes any, so that one from a newer version leaves each as it was. */
function openTogether<Name extends 'index' | 'state'>(folder: string, names: Name[], patienceMs?: number) {
  const migrations = { index: INDEX_MIGRATIONS, state: STATE_MIGRATIONS };
  const stores: Partial<Record<'index' | 'state', Db>> = {};
  const close = () => {
    for (const db of Object.values(stores)) db.close();
  };
  const open = () => {
    for (const name of names) {
      const db = connect(storePaths(folder)[name], migrations[name], patienceMs);
      stores[name] = db;
      versionOf(db);
    }
    if (stores.state && isEmptied(stores.state, folder)) throw storeError('SQLITE_CORRUPT', 'state.db is empty');
    stores.state?.pragma('synchronous = FULL');
    Object.values(stores).forEach(migrate);
  };
  try {
    betweenRepairs(folder, open, patienceMs);
    return { folder, ...(stores as Record<Name, Db>), close };
  } catch (error) {
    close();
    throw error;
  }
}

export const openStore = (folder: string, patienceMs?: number): Store =>
  openTogether(folder, ['index', 'state'], patienceMs);

export const openState = (folder: string, patienceMs?: number) => openTogether(folder, ['state'], patienceMs);

/** For whoever keeps the stores open: throws if one has since been replaced, removed, or upgraded by a newer version. */
export function assertCurrent({ index, state }: Store): void {
  for (const db of [index, state]) {
    assertInPlace(db);
    try {
      versionOf(db);
    } catch (error) {
      // With this code the stores are closed, and opening them again is then refused.
      throw codeOf(error) ? error : storeError(STORE_MOVED, 'a newer version has taken it over');
    }
  }
}

/** Differs whenever another connection has written. */
export const outsideWrites = ({ index, state }: Store): string =>
  [index, state].map((db) => db.pragma('data_version', { simple: true })).join();
