import { type Db, sql } from '../store/database.ts';
import { loadEvents } from '../store/events.ts';
import type { StoredItem } from '../store/items.ts';
import { sessionItems } from '../store/items.ts';
import { everySession } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { clearDrafts, tracesOf } from './traces.ts';

const AMONG = 'IN (SELECT value FROM json_each(?))';

function remove(state: Db, table: string, column: string, values: Iterable<string>): void {
  sql(state, `DELETE FROM ${table} WHERE ${column} ${AMONG}`).run(JSON.stringify([...values]));
}

/** The copies of items that `state.db` keeps. */
export const keptItems = (state: Db): StoredItem[] =>
  sql<string>(state, 'SELECT item FROM decisions UNION ALL SELECT item FROM captured')
    .pluck()
    .all()
    .map((json) => JSON.parse(json));

function copyInFork({ index }: Store, id: string, sessions: ReadonlySet<string>): StoredItem | undefined {
  const ref = sql<number>(
    index,
    `SELECT ref FROM items JOIN sessions ON ref = session WHERE items.id = ? AND sessions.id NOT ${AMONG}`,
  )
    .pluck()
    .get(id, JSON.stringify([...sessions]));
  return ref === undefined ? undefined : sessionItems(index, ref).find((item) => item.id === id);
}

/**
 * Takes the sessions out of `state.db`, while the index still has them. Returns the items that they had a part in,
 * those of them that no other session holds, and the words of these.
 */
export function forgetInState(store: Store, sessions: ReadonlySet<string>) {
  const { index, state } = store;
  const refs = everySession(index).flatMap(({ id, ref }) => (sessions.has(id) ? ref : []));
  const kept = keptItems(state);
  const own = [...refs.flatMap((ref) => sessionItems(index, ref)), ...kept.filter((it) => sessions.has(it.session))];
  const decided = new Set(sql<string>(state, 'SELECT id FROM decisions UNION SELECT id FROM pins').pluck().all());
  const gone = new Map<string, StoredItem>();

  for (const item of new Map(own.map((it) => [it.id, it])).values()) {
    const fork = copyInFork(store, item.id, sessions);
    if (!fork) gone.set(item.id, item);
    else if (decided.has(item.id)) {
      sql(state, 'UPDATE decisions SET item = ? WHERE id = ?').run(JSON.stringify(fork), item.id);
      sql(state, 'UPDATE pins SET session = @session, line = @line WHERE id = @id').run(fork);
    }
  }
  const goneCopies = own.filter(({ id }) => gone.has(id));
  const traces = tracesOf(state, goneCopies, decided);
  clearDrafts(state, traces);
  // The reason why another session's item was closed can quote the session that closed it.
  const closedBy = `item ->> '$.closedIn.session' ${AMONG}`;
  const closed = sql<string>(
    state,
    `UPDATE decisions SET item = json_set(json_remove(item, '$.closedIn'), '$.why', 'A later session dealt with it.')
     WHERE ${closedBy} RETURNING id`,
  )
    .pluck()
    .all(JSON.stringify([...sessions]));
  const settled = sql<string>(index, `SELECT id FROM settled WHERE byWhom ${AMONG}`)
    .pluck()
    .all(JSON.stringify([...sessions]));

  for (const table of [
    'captured',
    'modelReads',
    'modelJobs',
    'records',
    'pins',
    'handoffFiles',
    'handoffDrafts',
    'outbox',
  ])
    remove(state, table, 'session', sessions);
  for (const table of ['decisions', 'notified']) remove(state, table, 'id', gone.keys());
  for (const table of ['taskLinks', 'outbox']) remove(state, table, 'item', gone.keys());
  // What a model wrote about a shared row can draw on the rows that were not shared.
  const ownIds = own.map(({ id }) => id);
  remove(state, 'modelQuestions', 'id', ownIds);
  for (const ref of refs) {
    const keys = loadEvents(index, ref).map(({ key }) => key);
    remove(state, 'modelNotes', 'key', keys);
  }
  return { touched: new Set([...ownIds, ...closed, ...settled]), gone, traces };
}
