import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Forgettable, Forgetting } from '../../../shared/privacy.ts';
import type { Context } from '../context.ts';
import { isOurs, updateRecord } from '../records/record.ts';
import { recordId } from '../records/record-path.ts';
import { backUpState } from '../store/backup.ts';
import { sql, writing } from '../store/database.ts';
import { leaveOut, whyLeftOut } from '../store/left-out.ts';
import { sessionsRecording } from '../store/records.ts';
import { everySession } from '../store/sessions.ts';
import { findSession } from '../views/sessions.ts';
import { storedIn } from './exclude.ts';
import { forgetInState, keptItems } from './forget-state.ts';
import { projectHash } from './off-limits.ts';
import { ownFiles, removeAll } from './own-files.ts';
import { removeFromIndex, rewriteSearch, scrub } from './scrub.ts';
import { holdsAny, type Trace } from './traces.ts';

function sessionsOf(context: Context, { kind, id }: Forgettable): string[] {
  const { index, state } = context.store;
  if (kind === 'folder') return storedIn(context.store, [id]);
  // An import can keep items of a session that was never indexed.
  const all = [...everySession(index).map((row) => ({ ...row, session: row.id })), ...keptItems(state)];
  if (kind === 'project') return [...new Set(all.flatMap((it) => (it.project === id ? it.session : [])))];
  // Forgetting a session again finishes what an interruption left undone.
  const isKnown = whyLeftOut(state, id) || all.some(({ session }) => session === id);
  return [isKnown ? id : findSession(context, id).id];
}

export const forgetting = (context: Context, target: Forgettable): Forgetting => ({
  sessions: sessionsOf(context, target),
  damagedCopies: ownFiles(context.store.folder, ['damaged']),
});

const mentionsAny = (path: string, words: readonly string[]) => {
  const text = readFileSync(path, 'utf8');
  return words.some((it) => text.includes(it));
};

/** The sessions' own records, other sessions' blocks that hold their items, and removed tasks that were made from them. */
function filesHolding(folder: string, sessions: readonly string[], traces: readonly Trace[]): string[] {
  const names = sessions.map((id) => `${recordId(id)}.`);
  const isOwn = (path: string) => names.some((name) => basename(path).startsWith(name));
  return [
    ...ownFiles(folder, ['records']).filter(isOwn),
    ...ownFiles(folder, ['blocks']).filter((path) => isOwn(path) || holdsAny(readFileSync(path, 'utf8'), traces)),
    ...ownFiles(folder, ['removedTasks']).filter((cwd) =>
      globSync('**/*.md', { cwd }).some((file) => mentionsAny(join(cwd, file), sessions)),
    ),
  ];
}

export function forget(context: Context, target: Forgettable): Forgetting {
  const { index, state, folder } = context.store;
  const plan = forgetting(context, target);
  const sessions = new Set(plan.sessions);

  // This comes first: from here on no writer stores them, not even one that has read them already.
  writing(state, () => {
    for (const id of sessions) leaveOut(state, id, 'forgotten');
    if (target.kind === 'project')
      sql(state, 'REPLACE INTO forgottenProjects VALUES (?, ?)').run(projectHash(target.id), context.now());
  });
  const { touched, gone, traces } = writing(state, () => forgetInState(context.store, sessions));
  removeAll(filesHolding(folder, plan.sessions, traces));
  for (const row of everySession(index)) if (sessions.has(row.id)) writing(index, () => removeFromIndex(index, row));
  writing(index, () => {
    // What they had closed in other sessions is worked out again.
    sql(index, 'UPDATE work SET unsettled = 1').run();
    rewriteSearch(index);
  });

  for (const session of new Set([...touched].flatMap((id) => sessionsRecording(state, { id, session: '' })))) {
    updateRecord(context, session, (record) => ({
      ...record,
      // Other programs address entries by position, so a gap is left.
      incompleteItems: record.incompleteItems.map((it) => (isOurs(it) && gone.has(it.looseEndsId) ? null : it)),
    }));
  }
  // Nothing can be taken out of a damaged file, and a backup that cannot be renewed must not stay.
  removeAll([...plan.damagedCopies, ...ownFiles(folder, ['backups'])]);
  backUpState(context.store);
  scrub(state);
  scrub(index);
  return plan;
}
