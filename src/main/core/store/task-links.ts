import type { ItemStatus } from '../../../shared/items.ts';
import { type Db, sql } from './database.ts';

/** Where an item's task was last seen. The link itself is in the task's file. */
export interface TaskLink {
  item: string;
  root: string;
  path: string;
  /** Set while the task is complete: the status that the item gets back if the task is reopened. */
  statusBefore: ItemStatus | null;
}

export const loadLinks = (state: Db): TaskLink[] => sql<TaskLink>(state, 'SELECT * FROM taskLinks').all();

export function saveLink(state: Db, link: TaskLink): void {
  sql(state, 'REPLACE INTO taskLinks VALUES (@item, @root, @path, @statusBefore)').run(link);
}
