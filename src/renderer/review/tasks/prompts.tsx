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

/** The one field of a dialog. */
function useText(label: string, placeholder: string) {
  const [value, setValue] = useState('');
  const onChange = ({ target }: { target: { value: string } }) => setValue(target.value);
  return { 'aria-label': label, placeholder, autoFocus: true, value, onChange };
}

export function NotePrompt({ task, changes, onClose }: Props) {
  const note = useText('Note', 'What was found or decided');
  return (
    <TaskDialog title="New note" about={task.title} onClose={onClose}>
      <Form
        action="Add note"
        isDisabled={!note.value.trim()}
        onSubmit={() => changes.note(task, note.value).then(onClose)}
      >
        <textarea className="task-note-text" {...note} />
      </Form>
    </TaskDialog>
  );
}

export function BlockPrompt({ task, changes, onClose }: Props) {
  const reason = useText('Reason', 'What it waits for (optional)');
  const block = async () => (await changes.setStatus(task, 'blocked', reason.value.trim())) && onClose();
  return (
    <TaskDialog title="Block" about={task.title} onClose={onClose}>
      <Form action="Block" onSubmit={block}>
        <input {...reason} />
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
