import { existsSync, statSync } from 'node:fs';
import type { Exclusion } from '../../../shared/privacy.ts';
import { normalFolder } from '../projects.ts';
import { sql, writing } from '../store/database.ts';
import { excludedFolders, leaveOut } from '../store/left-out.ts';
import { everySession } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { liesIn } from './off-limits.ts';

export const storedIn = ({ index }: Store, folders: readonly string[]): string[] =>
  folders.length === 0 ? [] : everySession(index).flatMap((session) => (liesIn(folders, session) ? session.id : []));

const described = (store: Store, folder: string): Exclusion => ({
  folder,
  exists: existsSync(folder),
  stored: storedIn(store, [folder]).length,
});

export const exclusions = (store: Store): Exclusion[] =>
  excludedFolders(store.state).map((folder) => described(store, folder));

/** Sessions that are stored already stay, but are neither read further nor given to a hook or a model. */
function markStored(store: Store): void {
  for (const id of storedIn(store, excludedFolders(store.state))) leaveOut(store.state, id, 'excluded');
}

export function excludeFolder(store: Store, given: string): Exclusion {
  const folder = normalFolder(given);
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error(`${folder} is a file, not a folder.`);
  writing(store.state, () => {
    sql(store.state, 'INSERT OR IGNORE INTO excludedFolders VALUES (?)').run(folder);
    markStored(store);
  });
  return described(store, folder);
}

export function includeFolder(store: Store, given: string): void {
  const folder = normalFolder(given);
  writing(store.state, () => {
    const { changes } = sql(store.state, 'DELETE FROM excludedFolders WHERE folder = ?').run(folder);
    if (changes === 0) throw new Error(`${folder} is not one of the excluded folders.`);
    // Where an unstored session ran is not kept, so the next catch-up judges each afresh.
    sql(store.state, "DELETE FROM leftOut WHERE reason = 'excluded'").run();
    markStored(store);
  });
}
