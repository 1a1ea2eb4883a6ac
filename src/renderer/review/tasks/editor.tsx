import { useState } from 'react';
import type { TaskForm } from '../../../shared/task-operations.ts';
import { act, offerUndo } from '../../common/actions.ts';
import { call, refresh, useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { showToast } from '../../common/toast.tsx';
import { Deps } from './deps.tsx';
import { Form, TaskDialog } from './dialog.tsx';
import { BLANK, changesIn, clashesIn, type Draft, type Field, linesOf, textOf } from './draft.ts';
import type { Branch, Outline } from './outline.ts';

const TEXTS: [Field, label: string, placeholder: string][] = [
  ['title', 'Title', 'What needs doing'],
  ['description', 'Description', 'Markdown'],
  ['approach', 'Approach', 'The plan'],
  ['criteria', 'Done when', 'One criterion per line'],
  ['files', 'Files', 'One path per line'],
];

interface Props {
  project: string;
  outline: Outline;
  /** The task to edit. Without one, a new task is added under `parent`. */
  id?: string | undefined;
  /** What its file says now; null once it is gone. */
  latest?: TaskForm | null | undefined;
  parent?: Branch | undefined;
  show: (id: string) => void;
  onClose: () => void;
}

/** A field follows the file until it is typed in, and only such fields are saved. */
export function Editor({ project, outline, id, latest, parent, show, onClose }: Props) {
  const [draft, setDraft] = useState<Draft>({ typed: {}, seen: {} });
  const [file, setFile] = useState(latest ?? BLANK);
  if (latest && latest !== file) setFile(latest);

  const isGone = latest === null;
  const isNew = !id || isGone;
  const clashes = isNew ? [] : clashesIn(draft, file);
  const textIn = (field: Field) => draft.typed[field] ?? textOf(file[field]);
  const type = (field: Field, text: string) =>
    setDraft({ typed: { ...draft.typed, [field]: text }, seen: { [field]: file[field], ...draft.seen } });
  const settle = (field: Field, text: string) =>
    setDraft({ typed: { ...draft.typed, [field]: text }, seen: { ...draft.seen, [field]: file[field] } });

  async function add(fields: TaskForm) {
    const added = await call('tasks.add', { project, parent: parent?.id, fields });
    show(added.id);
    const undone = () => showToast({ text: 'Undone' });
    offerUndo(`Added “${fields.title}”`, () => act('tasks.remove', { project, id: added.id }, undone));
  }

  async function edit(id: string, changes: Partial<TaskForm>) {
    if (Object.keys(changes).length === 0) return true;
    const { saved } = await call('tasks.edit', { project, id, changes, seen: draft.seen });
    const before = Object.fromEntries(Object.keys(changes).map((field) => [field, draft.seen[field as Field]]));
    const revert = () =>
      act('tasks.edit', { project, id, changes: before, seen: changes }, ({ saved }) =>
        showToast({ text: saved ? 'Undone' : 'The task has changed since, so it was left as it is', failed: !saved }),
      );
    if (saved) offerUndo('Saved', revert);
    return saved;
  }

  const save = async () => {
    const changes = changesIn(draft);
    if (isNew) await add({ ...file, ...changes });
    if (isNew || (await edit(id, changes))) onClose();
    await refresh();
  };

  const clash = (field: Field) =>
    clashes.includes(field) && (
      <div className="task-clash">
        <strong>The file now says</strong>
        <p className="selectable">{textOf(file[field]) || 'Nothing'}</p>
        <div className="row">
          <Button className="small" onPress={() => settle(field, textIn(field))}>
            Keep mine
          </Button>
          <Button className="small" onPress={() => settle(field, textOf(file[field]))}>
            Use the file’s
          </Button>
        </div>
      </div>
    );

  let problem = isGone ? 'This task was moved or removed, or can no longer be read.' : undefined;
  if (clashes.length > 0) problem = 'The file changed while you typed. Choose what to keep.';
  return (
    <TaskDialog title={id ? 'Edit task' : 'New task'} about={id ?? (parent && `in ${parent.title}`)} onClose={onClose}>
      <Form
        action={isGone ? 'Add as a new task' : isNew ? 'Add task' : 'Save'}
        isDisabled={clashes.length > 0 || !textIn('title').trim()}
        problem={problem}
        onSubmit={save}
      >
        {TEXTS.map(([field, label, placeholder]) => {
          const Control = field === 'title' ? 'input' : 'textarea';
          return (
            <div key={field} className="task-field">
              <label htmlFor={`task-${field}`}>{label}</label>
              <Control
                id={`task-${field}`}
                autoFocus={field === 'title'}
                placeholder={placeholder}
                value={textIn(field)}
                onChange={({ target }) => type(field, target.value)}
              />
              {clash(field)}
            </div>
          );
        })}
        <div className="task-field">
          <span>Depends on</span>
          <Deps
            id={id}
            deps={linesOf(textIn('deps'))}
            outline={outline}
            onChange={(deps) => type('deps', textOf(deps))}
          />
          {clash('deps')}
        </div>
      </Form>
    </TaskDialog>
  );
}

export function TaskEditor(props: Props & { id: string }) {
  const { data } = useAnswer('tasks.show', { project: props.project, id: props.id });
  return <Editor {...props} latest={data === null ? null : data?.task} />;
}
