import type { Output } from '../../../shared/operations.ts';
import type { TaskStatus } from '../../../shared/tasks.ts';
import { countOf } from '../../../shared/wording.ts';
import { act, undoable } from '../../common/actions.ts';
import { call } from '../../common/ask.ts';
import { showToast } from '../../common/toast.tsx';
import type { Branch } from './outline.ts';

const DID: Record<TaskStatus, string> = {
  pending: 'Reopened',
  in_progress: 'Started',
  blocked: 'Blocked',
  complete: 'Completed',
  wont_do: 'Cancelled',
};

const withWarnings = (text: string, { warnings = [] }: Output<'tasks.move'>) => [text, ...warnings].join('. ');

/** The changes to one project's tasks. `show` puts the cursor on a task. */
export function changesTo(project: string, show: (id: string) => void) {
  function undone(result: Output<'tasks.move'>) {
    showToast({ text: withWarnings('Undone', result) });
    show(result.id);
  }

  return {
    setStatus: ({ id, title, status: was }: Branch, status: TaskStatus, reason?: string) =>
      undoable('tasks.setStatus', { project, id, status, reason }, (result) => ({
        text: withWarnings(
          `${was === 'blocked' && status === 'pending' ? 'Unblocked' : DID[status]} “${title}”`,
          result,
        ),
        revert: () => act('tasks.setStatus', { project, id, ...result.before, from: status }, undone),
      })),

    move: ({ id, title, parent: before }: Branch, parent: string | undefined) =>
      undoable('tasks.move', { project, id, parent }, (moved) => {
        show(moved.id);
        return {
          text: `Moved “${title}”`,
          revert: () => act('tasks.move', { project, id: moved.id, parent: before?.id }, undone),
        };
      }),

    remove: ({ id, title }: Branch) =>
      undoable('tasks.remove', { project, id }, (removed) => ({
        text: withWarnings(
          `Removed “${title}”${removed.count > 1 ? ` and ${countOf(removed.count - 1, 'subtask')}` : ''}`,
          removed,
        ),
        revert: () => act('tasks.restore', { project, token: removed.token }, undone),
      })),

    /** Throws, so that the form can keep the text and say what went wrong. */
    async note({ id }: Branch, text: string) {
      await call('tasks.note', { project, id, text });
      showToast({ text: 'Note added' });
    },
  };
}

export type Changes = ReturnType<typeof changesTo>;
