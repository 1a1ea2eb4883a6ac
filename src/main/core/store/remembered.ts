import { type Db, sql } from './database.ts';
import type { Store } from './store.ts';

const memories = new WeakMap<Store, Map<string, { stamp: string; value: unknown }>>();

/** Differs after every write, by this process or another. */
export const stampOf = (db: Db): string =>
  String(sql(db, 'SELECT data_version, total_changes() FROM pragma_data_version').raw().get());

export const writeStamp = ({ index, state }: Store): string => `${stampOf(index)} ${stampOf(state)}`;

/** The value last computed under this name, for as long as its `stamp` is the same. Callers must not change it. */
export function remembered<Value>(store: Store, name: string, stamp: string, compute: () => Value): Value {
  // What a transaction sees may yet be rolled back.
  if (store.index.inTransaction || store.state.inTransaction) return compute();
  const memory = memories.get(store) ?? new Map();
  if (memory.get(name)?.stamp !== stamp) memories.set(store, memory.set(name, { stamp, value: compute() }));
  return memory.get(name).value;
}

/** Lets go of all that was remembered, and of SQLite's cached pages. */
export function freeMemory(store: Store): void {
  memories.delete(store);
  for (const db of [store.index, store.state]) db.pragma('shrink_memory');
}
