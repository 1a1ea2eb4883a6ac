import { join } from 'node:path';
import { type Db, openDatabase } from './database.ts';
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

export function openStore(folder: string, patienceMs?: number): Store {
  const paths = storePaths(folder);
  const state = openDatabase(paths.state, STATE_MIGRATIONS, patienceMs);
  try {
    state.pragma('synchronous = FULL');
    const index = openDatabase(paths.index, INDEX_MIGRATIONS, patienceMs);
    const close = () => {
      index.close();
      state.close();
    };
    return { folder, index, state, close };
  } catch (error) {
    state.close();
    throw error;
  }
}

/** Differs whenever another connection has written. */
export const outsideWrites = ({ index, state }: Store): string =>
  [index, state].map((db) => db.pragma('data_version', { simple: true })).join();
