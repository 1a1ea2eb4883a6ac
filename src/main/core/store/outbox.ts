import type { Outgoing } from '../../../shared/plugin.ts';
import { type Db, sql } from './database.ts';
import type { StoredItem } from './items.ts';
import type { Store } from './store.ts';

/** The hook that follows a compaction runs just before its summary is written, and for at most this long. */
const HOOK_LEAD_MS = 15_000;

export function saveOutgoing(state: Db, outgoing: Outgoing, deliveredAt: number | null = null): void {
  sql(
    state,
    `REPLACE INTO outbox VALUES
       (@session, @item, @answer IS NOT NULL, @kind, @quote, @context, @answer, @createdAt, @deliveredAt)`,
  ).run({ ...outgoing, deliveredAt });
}

/** What waits for one session, or for any, oldest first. */
export const waitingFor = (state: Db, session = ''): Outgoing[] =>
  sql<Outgoing>(
    state,
    `SELECT session, item, kind, quote, context, answer, createdAt FROM outbox
     WHERE deliveredAt IS NULL AND ? IN ('', session) ORDER BY createdAt, rowid`,
  ).all(session);

/** Returns whether it was still waiting. */
export const removeWaiting = (state: Db, session: string, item: string, isAnswer: boolean): boolean =>
  sql(state, 'DELETE FROM outbox WHERE session = ? AND item = ? AND isAnswer = ? AND deliveredAt IS NULL').run(
    session,
    item,
    Number(isAnswer),
  ).changes > 0;

/** `waiting`, `put-back` or nothing, for words that the summary written at `summaryAt` lost. */
export function putBackState(state: Db, session: string, item: string, summaryAt: number) {
  const at = sql<number | null>(state, 'SELECT deliveredAt FROM outbox WHERE session = ? AND item = ? AND NOT isAnswer')
    .pluck()
    .get(session, item);
  if (at === null) return 'waiting';
  return at !== undefined && at > summaryAt - HOOK_LEAD_MS ? 'put-back' : undefined;
}

export const hasOutgoing = (state: Db): boolean => sql(state, 'SELECT 1 FROM outbox').get() !== undefined;

/** The item, closed if the plugin has delivered its answer, or has given the rule back since it was last lost. */
export function afterDeliveries({ index, state }: Store, item: StoredItem): StoredItem {
  const closed = (why: string) => ({ ...item, open: false, why });
  if (item.open && item.kind === 'question') {
    const delivered = 'SELECT 1 FROM outbox WHERE item = ? AND isAnswer AND deliveredAt IS NOT NULL';
    if (sql(state, delivered).get(item.id)) return closed('You answered it from Loose Ends.');
  }
  if (item.open && item.lostAt?.length) {
    const lostAt = sql<number>(
      index,
      'SELECT at FROM compactions JOIN sessions ON ref = session WHERE id = ? AND line = ?',
    )
      .pluck()
      .get(item.session, item.lostAt.at(-1));
    if (lostAt !== undefined && putBackState(state, item.session, item.id, lostAt) === 'put-back')
      return closed('The plugin gave it back after the compaction.');
  }
  return item;
}
