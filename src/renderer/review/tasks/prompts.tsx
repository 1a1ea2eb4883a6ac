import { useState } from 'react';
import type { Changes } from './changes.ts';
import { Form, TaskDialog } from './dialog.tsx';
import { ancestorsOf, type Branch, type Outline } from './outline.ts';
import { TaskPicker } from './picker.tsx';

interface Props {
  task: Branch;
  outline: Outline;
  changes: Changes;
  onClose: () => void;
}

export function NotePrompt({ task, changes, onClose }: Props) {
  const [text, setText] = useState('');
  return (
    <TaskDialog title="New note" about={task.title} onClose={onClose}>
      <Form action="Add note" isDisabled={!text.trim()} onSubmit={() => changes.note(task, text).then(onClose)}>
        <textarea
          className="task-note-text"
          aria-label="Note"
          placeholder="What was found or decided"
          // biome-ignore lint/a11y/noAutofocus: it is all that the dialog holds
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Form>
    </TaskDialog>
  );
}

export function BlockPrompt({ task, changes, onClose }: Props) {
  const [reason, setReason] = useState('');
  const block = async () => (await changes.setStatus(task, 'blocked', reason.trim())) && onClose();
  return (
    <TaskDialog title="Block" about={task.title} onClose={onClose}>
      <Form action="Block" onSubmit={block}>
        <input
          aria-label="Reason"
          placeholder="What it waits for (optional)"
          // biome-ignore lint/a11y/noAutofocus: it is all that the dialog holds
          autoFocus
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </Form>
    </TaskDialog>
  );
}

export function MovePrompt({ task, outline, changes, onClose }: Props) {
  const isOutside = (other: Branch) => ![other, ...ancestorsOf(other)].some(({ id }) => id === task.id);
  return (
    <TaskDialog title="Move" about={task.title} onClose={onClose}>
      <TaskPicker
        label="Move to the end of"
        withTop
        choices={outline.branches.filter(isOutside)}
        onChoose={(parent) => {
          onClose();
          void changes.move(task, parent);
        }}
      />
    </TaskDialog>
  );
}
