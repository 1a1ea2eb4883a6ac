import type { Digest } from '../findings/digest/digest.ts';
import { type Db, sql } from './database.ts';

export function saveDigest(db: Db, ref: number, digest: Digest): void {
  sql(db, 'REPLACE INTO digests VALUES (?, ?)').run(ref, JSON.stringify(digest));
}

export const readDigest = (db: Db, ref: number): Digest =>
  JSON.parse(sql<string>(db, 'SELECT digest FROM digests WHERE session = ?').pluck().get(ref) as string);
