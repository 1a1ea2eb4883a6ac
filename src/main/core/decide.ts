import type { Edit, Item, ItemStatus, Undo } from '../../shared/items.ts';
import type { Context } from './context.ts';
import { followDecisions } from './records/record.ts';
import { backUpState } from './store/backup.ts';
import { currentItem } from './store/captured.ts';
import { writing } from './store/database.ts';
import { loadDecisions, saveDecision } from './store/decisions.ts';
import { itemIdsStartingWith, type StoredItem } from './store/items.ts';
import { decisionOn, withDecision } from './views/board.ts';

interface Change extends Edit {
  /** An id or a unique prefix of one. */
  id: string;
  status?: ItemStatus;
  agentWord?: string;
}

const EDITABLE = ['priority', 'title', 'doneMeans'] as const;

export function findItem({ store }: Context, prefix: string): StoredItem {
  const [id = '', second] = prefix ? itemIdsStartingWith(store, prefix.toLowerCase()) : [];
  if (second) throw new Error(`More than one item starts with "${prefix}".`);
  const item = currentItem(store, id);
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
        priority: null,
        title: null,
        doneMeans: null,
        ...before,
        status: change.status ?? status,
        // An agent's word goes with the completion that it was given for.
        agentWord: change.agentWord ?? (change.status && change.status !== status ? null : (before?.agentWord ?? null)),
        decidedAt: now(),
      };
      const back = { id: stored.id, status, ...(before?.agentWord && { agentWord: before.agentWord }) };
      for (const field of EDITABLE.filter((name) => change[name] !== undefined)) {
        Object.assign(back, { [field]: after[field] });
        Object.assign(after, { [field]: change[field] });
      }
      saveDecision(store.state, stored, after);
      undo.push(back);
      return withDecision(stored, after);
    });
  });
  followDecisions(context, items);
  backUpState(store);
  return { items, undo };
}
