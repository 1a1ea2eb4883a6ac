import type { PinnedRule } from '../../../shared/compactions.ts';
import type { Context } from '../context.ts';
import { findItem } from '../decide.ts';
import { projectName } from '../projects.ts';
import { backUpState } from '../store/backup.ts';
import { readItem } from '../store/items.ts';
import { deletePin, loadPins, type Pin, pinsMatching, savePin } from '../store/pins.ts';
import type { Store } from '../store/store.ts';

const named = (row: Pin): PinnedRule => ({ ...row, projectName: projectName(row.project) });

/** The rules that the person keeps for a project, or for all of them, oldest first. */
export function pinnedRules({ state }: Store, project = ''): PinnedRule[] {
  return loadPins(state, project).map(named);
}

/** The same words are pinned once in a project, however many sessions said them. */
export function pinRule(context: Context, prefix: string): PinnedRule {
  const { store, now } = context;
  const { id, kind, project, session, line, quote, title } = findItem(context, prefix);
  if (kind !== 'rule') throw new Error(`Only a rule can be pinned, and "${prefix}" is a ${kind}.`);
  const row = savePin(store.state, { id, project, session, line, quote, title, pinnedAt: now() });
  backUpState(store);
  return named(row);
}

/** `prefix` names the pin, or a rule with the same words in the same project. */
export function unpinRule({ store }: Context, prefix: string): PinnedRule {
  const { project = '', quote = '' } = readItem(store.index, prefix) ?? {};
  const [row, second] = pinsMatching(store.state, { prefix: prefix.toLowerCase(), project, quote });
  if (!row || !prefix) throw new Error(`No pinned rule starts with "${prefix}".`);
  if (second) throw new Error(`More than one pinned rule starts with "${prefix}".`);
  deletePin(store.state, row.id);
  backUpState(store);
  return named(row);
}
