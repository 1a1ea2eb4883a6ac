import { sep } from 'node:path';
import type { Handlers } from '../../../shared/operations.ts';
import type { TaskRow, taskReads } from '../../../shared/task-operations.ts';
import type { Task } from '../../../shared/tasks.ts';
import { instantOf } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { findItem } from '../decide.ts';
import { loadLinks } from '../store/task-links.ts';
import { heldBy, waitsOn } from '../tasks/order.ts';
import { createAgentLists } from './agent-lists.ts';
import { knownItem } from './links.ts';
import type { Snapshot } from './snapshot.ts';
import type { Trees } from './trees.ts';

const named = (task: Task | undefined) => (task ? { id: task.id, title: task.title } : null);

const rowsOf = ({ tree }: Snapshot): TaskRow[] =>
  tree.all().map(({ task }) => {
    const { id, title, status } = task;
    const unmet = status === 'complete' || status === 'wont_do' ? [] : waitsOn(tree, task);
    const reason = status === 'blocked' ? task.blocked_reason : '';
    return { id, title, status, waitsOn: unmet.length > 0 ? unmet : undefined, reason: reason || undefined };
  });

const journalOf = ({ tree }: Snapshot) =>
  tree
    .all()
    .flatMap(({ task }) => task.notes.map((note) => ({ ...note, task_id: task.id, task_title: task.title })))
    .map((note) => ({ note, at: instantOf(note.created) }))
    .sort((a, b) => a.at - b.at)
    .map(({ note }) => note)
    .reverse();

export function createReads(context: Context, trees: Trees) {
  const snapshotOf = async (project: string) => (await trees.locate(project)).tree?.current();
  const journals = new WeakMap<Snapshot, ReturnType<typeof journalOf>>();

  return {
    async 'tasks.tree'({ project: asked, known }) {
      const project = asked ?? (await trees.likeliestProject());
      if (!project) return null;
      const { isGone, tree } = await trees.locate(project);
      const snapshot = await tree?.current();
      const revision = snapshot?.revision ?? 'none';
      return {
        project,
        state: snapshot ? 'found' : isGone ? 'gone' : 'none',
        revision,
        rows: revision === known ? null : JSON.stringify(snapshot ? rowsOf(snapshot) : []),
        next: snapshot?.next?.id ?? null,
        problems: snapshot?.tree.problems().map((problem) => problem.replaceAll(snapshot.tree.root + sep, '')) ?? [],
        isWatched: tree?.isWatched() ?? true,
      };
    },

    async 'tasks.show'({ project, id }) {
      const snapshot = await snapshotOf(project);
      const file = snapshot?.find(id);
      if (!snapshot || !file) return null;
      const item = file.item ? knownItem(context, file.item) : undefined;
      return {
        task: file.task,
        path: file.path,
        heldBy: named(heldBy(snapshot.tree, file.task)),
        item: item ? { id: item.id, session: item.session } : null,
      };
    },

    async 'tasks.journal'({ project, limit }) {
      const snapshot = await snapshotOf(project);
      const notes = snapshot ? (journals.get(snapshot) ?? journalOf(snapshot)) : [];
      if (snapshot) journals.set(snapshot, notes);
      return { notes: notes.slice(0, limit), total: notes.length };
    },

    async 'tasks.glance'({ project }) {
      const snapshot = await snapshotOf(project);
      return { running: named(snapshot?.running), next: named(snapshot?.next) };
    },

    'tasks.agentLists': createAgentLists(context.store),

    async 'tasks.ofItem'({ item }) {
      const { id, earlier, project } = findItem(context, item);
      const askings = [id, ...earlier];
      // Most items have no task, and looking at one must not cost a reading of its project's tree.
      if (!loadLinks(context.store.state).some((link) => askings.includes(link.item))) return null;
      const snapshot = await snapshotOf(project);
      const [file] = askings.flatMap((asking) => snapshot?.byItem.get(asking) ?? []);
      return file ? { project, id: file.task.id } : null;
    },
  } satisfies Handlers<keyof typeof taskReads>;
}
