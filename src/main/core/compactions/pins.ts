import type { PinnedRule } from '../../../shared/compactions.ts';
import type { Context } from '../context.ts';
import { findItem } from '../decide.ts';
import { projectName } from '../projects.ts';
import { backUpState } from '../store/backup.ts';
import { sql, startsWith } from '../store/database.ts';
import { readItem } from '../store/items.ts';
import type { Store } from '../store/store.ts';

type Row = Omit<PinnedRule, 'projectName'>;

const named = (row: Row): PinnedRule => ({ ...row, projectName: projectName(row.project) });

/** The rules that the person keeps for a project, or for all of them, oldest first. */
export function pinnedRules({ state }: Store, project = ''): PinnedRule[] {
  return sql<Row>(state, "SELECT * FROM pins WHERE @project IN ('', project) ORDER BY project, pinnedAt, rowid")
    .all({ project })
    .map(named);
}

/** The same words are pinned once in a project, however many sessions said them. */
export function pinRule(context: Context, prefix: string): PinnedRule {
  const { store, now } = context;
  const { id, kind, project, session, line, quote, title } = findItem(context, prefix);
  if (kind !== 'rule') throw new Error(`Only a rule can be pinned, and "${prefix}" is a ${kind}.`);
  const row = sql<Row>(
    store.state,
    'INSERT INTO pins VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET id = id RETURNING *',
  ).get(id, project, session, line, quote, title, now());
  backUpState(store);
  return named(row as Row);
}

/** `prefix` names the pin, or a rule with the same words in the same project. */
export function unpinRule({ store }: Context, prefix: string): PinnedRule {
  const { project = '', quote = '' } = readItem(store.index, prefix) ?? {};
  const [row, second] = sql<Row>(
    store.state,
    `SELECT * FROM pins WHERE (${startsWith('id')}) OR (project = @project AND quote = @quote)`,
  ).all({ prefix: prefix.toLowerCase(), project, quote });
  if (!row || !prefix) throw new Error(`No pinned rule starts with "${prefix}".`);
  if (second) throw new Error(`More than one pinned rule starts with "${prefix}".`);
  sql(store.state, 'DELETE FROM pins WHERE id = ?').run(row.id);
  backUpState(store);
  return named(row);
}
