import { eventChanges } from '../search/changes.ts';
import { type Db, sql } from '../store/database.ts';
import { saveEvents } from '../store/events.ts';

/** To be called under the write lock. Its items, work, digest and compactions go with the row. */
export function removeFromIndex(index: Db, { ref, id }: { ref: number; id: string }): void {
  saveEvents(index, ref, eventChanges(index, { ref, events: [], kept: 0, standing: [] }));
  sql(index, 'DELETE FROM settled WHERE byWhom = ? OR id IN (SELECT id FROM items WHERE session = ?)').run(id, ref);
  sql(index, 'DELETE FROM sessions WHERE ref = ?').run(ref);
}

/** The search index finds its pages by the openings of words, and only a merge drops those of deleted ones. */
export function rewriteSearch(index: Db): void {
  // With a single segment there would be nothing to merge. No event has position 0.
  index.exec(`INSERT INTO search (rowid, tokens) VALUES (0, 'x');
    INSERT INTO search (search) VALUES ('optimize');
    INSERT INTO search (search, rowid, tokens) VALUES ('delete', 0, 'x');`);
}

/** Leaves no deleted bytes in the file or its log. Other processes may keep it open meanwhile. */
export function scrub(db: Db): void {
  db.exec('VACUUM');
  const [result] = db.pragma('wal_checkpoint(TRUNCATE)') as { busy: number }[];
  if (result?.busy) {
    throw new Error(`Another program is reading ${db.name}, so deleted text is still in it. Close that and try again.`);
  }
}
