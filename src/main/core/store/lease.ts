import { isRunning } from '../transcripts/processes.ts';
import { type Db, sql, writing } from './database.ts';

export const LEASE_MS = 15_000;

/** Takes or renews the right to catch up in bulk. False while another living process has it. */
export function takeLease(db: Db, now: number): boolean {
  return writing(db, () => {
    const held = sql<{ pid: number; expiresAt: number }>(db, 'SELECT pid, expiresAt FROM lease').get();
    // A lease that ends too far ahead was taken before the clock was set back.
    const isCurrent = held && held.expiresAt > now && held.expiresAt <= now + 2 * LEASE_MS;
    if (isCurrent && held.pid !== process.pid && isRunning(held.pid)) return false;
    sql(db, 'REPLACE INTO lease VALUES (1, ?, ?)').run(process.pid, now + LEASE_MS);
    return true;
  });
}

export function releaseLease(db: Db): void {
  sql(db, 'DELETE FROM lease WHERE pid = ?').run(process.pid);
}
