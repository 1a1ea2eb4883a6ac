import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isOwnFolder } from '../data-folder.ts';
import { removeSettings } from '../settings/settings-file.ts';
import { type Db, sql, writing } from '../store/database.ts';
import { openState, type Store, storePaths } from '../store/store.ts';
import { ownFiles, removeAll, removeEmptyFolders } from './own-files.ts';
import { scrub } from './scrub.ts';

/** Without these, the next start would read what the person had ruled out. */
const REFUSALS = ['excludedFolders', 'leftOut', 'forgottenProjects'];

export const tablesOf = (db: Db): string[] =>
  sql<string>(
    db,
    "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'",
  )
    .pluck()
    .all();

function empty(db: Db, kept: readonly string[]): void {
  for (const table of tablesOf(db)) if (!kept.includes(table)) db.exec(`DELETE FROM ${table}`);
}

/** The stores are emptied where they are, because other processes may have them open. */
export function erase({ index, state, folder }: Store, settingsFile: string): void {
  writing(state, () => {
    empty(state, [...REFUSALS, 'erasures']);
    state.exec("DELETE FROM leftOut WHERE reason = 'excluded'; INSERT INTO erasures DEFAULT VALUES");
  });
  writing(index, () => {
    empty(index, []);
    index.exec("INSERT INTO search (search) VALUES ('delete-all')");
  });
  removeAll(ownFiles(folder));
  removeEmptyFolders(folder);
  removeSettings(settingsFile);
  scrub(state);
  scrub(index);
}

/**
 * Ends an erasure, once this process has closed the stores: removes the emptied files unless another still has them
 * open. Returns the names of whatever is left in the folder.
 */
export function removeErased(folder: string): string[] {
  const paths = storePaths(folder);
  // The last connection to close takes the log away.
  const isIdle = () => ![paths.index, paths.state].some((path) => existsSync(`${path}-wal`));
  if (isIdle()) {
    const { state } = openState(folder);
    const hasRefusals = REFUSALS.some((table) => sql(state, `SELECT 1 FROM ${table}`).get());
    state.close();
    const folders = ['electron', 'sample'].map((name) => join(folder, name)).filter(isOwnFolder);
    removeAll([
      paths.index,
      ...(hasRefusals ? [] : [paths.state, paths.stateBackup]),
      join(folder, 'repair.lock'),
      ...folders,
    ]);
  }
  return readdirSync(folder).sort();
}
