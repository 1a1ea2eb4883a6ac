import type { Item } from '../../../shared/items.ts';
import { type Db, sql } from './database.ts';
import { decidedCopy } from './decisions.ts';
import { readItem, type StoredItem } from './items.ts';
import { withModelWords } from './model-words.ts';
import { afterDeliveries } from './outbox.ts';
import { sessionRow } from './sessions.ts';
import type { Store } from './store.ts';

/** An item that a model or an import gave, and that nothing can rebuild. */
export interface Captured {
  item: StoredItem & Required<Pick<Item, 'intent'>>;
  /** How far the session had got when the item was judged open. What happens after that can still close it. */
  read: { line: number; at: number };
  /** Its turn was still running. Our rules drop such a request when the turn goes on to meet it. */
  wasInFlight: boolean;
}

export function saveCaptured(state: Db, captured: Captured): void {
  const { id, session, place } = captured.item;
  const { item, ...rest } = captured;
  const values = [id, session, place.key, JSON.stringify(item), JSON.stringify(rest)];
  sql(state, 'REPLACE INTO captured VALUES (?, ?, ?, ?, ?)').run(values);
}

/** All of them, or those with one value in a column. */
export function loadCaptured(state: Db, column: 'id' | 'session' | "''" = "''", value = ''): Captured[] {
  return sql<{ item: string; rest: string }>(state, `SELECT item, rest FROM captured WHERE ${column} = ?`)
    .all(value)
    .map(({ item, rest }) => ({ item: JSON.parse(item), ...JSON.parse(rest) }));
}

/** The captured item, closed if the transcripts have closed it by something that its author could not have seen. */
export function asItStands({ index }: Store, { item, read, wasInFlight }: Captured): StoredItem {
  const found = readItem(index, item.id);
  const session = sessionRow(index, item.session);
  const current = { ...item, project: session?.project ?? item.project };
  if (!found) {
    const wasMet = wasInFlight && session !== undefined && session.lastActiveAt > read.at;
    return wasMet ? { ...current, open: false, why: 'Its turn went on to take it up.' } : current;
  }
  const { closedAtLine, closedIn, why, unconfirmed } = found;
  const closedSince = closedIn || (closedAtLine ?? 0) > read.line;
  return closedSince ? { ...current, open: false, closedAtLine, closedIn, why, unconfirmed } : current;
}

/** An item from wherever it is kept. */
export function currentItem(store: Store, id: string): StoredItem | undefined {
  const [captured] = loadCaptured(store.state, 'id', id);
  if (captured) return afterDeliveries(store, asItStands(store, captured));
  const found = readItem(store.index, id);
  return found ? afterDeliveries(store, withModelWords(store.state, found)) : decidedCopy(store.state, id);
}

export function saveModelRead(state: Db, session: string, at: number): void {
  sql(state, 'REPLACE INTO modelReads VALUES (?, ?)').run(session, at);
}

export const modelReadAt = (state: Db, session: string): number | null =>
  sql<number>(state, 'SELECT at FROM modelReads WHERE session = ?').pluck().get(session) ?? null;
