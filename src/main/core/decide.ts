import type { Item, ItemStatus, Undo } from '../../shared/items.ts';
import type { Context } from './context.ts';
import { writing } from './store/database.ts';
import { backUpState, decidedCopy, loadDecisions, saveDecision } from './store/decisions.ts';
import { itemIdsStartingWith, readItem, type StoredItem } from './store/items.ts';
import { decisionOn, withDecision } from './views/board.ts';

interface Change {
  /** An id or a unique prefix of one. */
  id: string;
  status?: ItemStatus;
  priority?: number;
}

export function findItem({ store }: Context, prefix: string): StoredItem {
  const [id = '', second] = prefix ? itemIdsStartingWith(store, prefix.toLowerCase()) : [];
  if (second) throw new Error(`More than one item starts with "${prefix}".`);
  const item = readItem(store.index, id) ?? decidedCopy(store.state, id);
  if (!item) throw new Error(`No item starts with "${prefix}".`);
  return item;
}

/** Makes all of the changes, or none if an id is unknown. */
export function decide(context: Context, changes: readonly Change[]): { items: Item[]; undo: Undo } {
  const { store, now } = context;
  const targets = changes.map((change) => ({ change, stored: findItem(context, change.id) }));
  const undo: Undo = [];
  const items = writing(store.state, () => {
    const decisions = loadDecisions(store.state);
    return targets.map(({ change, stored }) => {
      const before = decisionOn(stored, decisions);
      const status = before?.status ?? 'pending';
      const after = {
        status: change.status ?? status,
        priority: change.priority ?? before?.priority ?? null,
        decidedAt: now(),
      };
      saveDecision(store.state, stored, after);
      undo.push({ id: stored.id, status });
      return withDecision(stored, after);
    });
  });
  backUpState(store);
  return { items, undo };
}
