import type { ItemStatus } from '../../../shared/items.ts';
import { type Db, sql } from './database.ts';
import type { StoredItem } from './items.ts';

export interface Decision {
  id: string;
  status: ItemStatus;
  /** Each of these three is set only when the person chose it. */
  priority: number | null;
  title: string | null;
  doneMeans: string | null;
  /** Set when it was an agent that completed the item. */
  agentWord: string | null;
  decidedAt: number;
}

export function loadDecisions(state: Db): Map<string, Decision> {
  const rows = sql<Decision>(
    state,
    'SELECT id, status, priority, title, doneMeans, agentWord, decidedAt FROM decisions',
  ).all();
  return new Map(rows.map((row) => [row.id, row]));
}

export function saveDecision(state: Db, item: StoredItem, decision: Omit<Decision, 'id'>): void {
  const { status, priority, decidedAt, title, doneMeans, agentWord } = decision;
  const values = [
    item.id,
    item.place.key,
    status,
    priority,
    decidedAt,
    JSON.stringify(item),
    title,
    doneMeans,
    agentWord,
  ];
  sql(state, 'REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)').run(values);
}

/** The item as it was when the person decided on it. */
export function decidedCopy(state: Db, id: string): StoredItem | undefined {
  const json = sql<string>(state, 'SELECT item FROM decisions WHERE id = ?').pluck().get(id);
  return json === undefined ? undefined : JSON.parse(json);
}

/** With those that were approved once, since a decision can be undone. */
export const approvals = (state: Db) =>
  sql<Pick<Decision, 'id' | 'status' | 'decidedAt'> & { key: string }>(
    state,
    `SELECT id, key, status, decidedAt FROM decisions WHERE status = 'approved' OR instr(item, '"approved":')`,
  ).all();

/** The projects that have an approved item or a pinned rule. */
export const projectsWithKept = (state: Db): string[] =>
  sql<string>(
    state,
    "SELECT item ->> 'project' FROM decisions WHERE status = 'approved' UNION SELECT project FROM pins",
  )
    .pluck()
    .all();
