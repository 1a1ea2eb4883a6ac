import { type Db, sql } from './database.ts';

/** What we last wrote to a path. A hash is null where the text is not wholly ours. */
export interface HandoffFile {
  path: string;
  session: string;
  fileHash: string | null;
  blockHash: string | null;
}

export const readHandoffFile = (state: Db, path: string): HandoffFile | undefined =>
  sql<HandoffFile>(state, 'SELECT * FROM handoffFiles WHERE path = ?').get(path);

export function recordHandoffFile(state: Db, file: HandoffFile): void {
  sql(state, 'INSERT OR REPLACE INTO handoffFiles VALUES (@path, @session, @fileHash, @blockHash)').run(file);
}
