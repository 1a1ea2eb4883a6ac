import { ListPlus, ListTree } from 'lucide-react';
import type { Item } from '../../../shared/items.ts';
import type { Route } from '../../../shared/operations.ts';
import { act, undoable } from '../../common/actions.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { once, useKeys } from '../../common/keys.ts';
import { showToast } from '../../common/toast.tsx';

const makeTask = (item: Item) =>
  undoable('tasks.fromItem', { item: item.id }, ({ project, id, isNew }) => ({
    text: isNew ? `Made a task of “${item.title}”` : 'It is a task already',
    revert: isNew ? () => act('tasks.remove', { project, id }, () => showToast({ text: 'Undone' })) : undefined,
  }));

/** Makes an open item a task, or leads to the task that it has become. */
export function ItemTask({ item, navigate }: { item: Item; navigate: (route: Route) => void }) {
  const task = useAnswer('tasks.ofItem', { item: item.id }).data;
  const isOpen = item.status === 'pending' || item.status === 'approved';
  const run = () => (task ? navigate({ view: 'tasks', project: task.project, task: task.id }) : makeTask(item));
  useKeys({ n: task || isOpen ? once(run) : undefined });
  if (!task && !isOpen) return null;
  const [label, tip] = task ? ['Show task', task.id] : ['Make task', 'Add it to the project’s task tree'];
  return (
    <Button
      look="quiet"
      className={`small task-aside ${task ? 'accent' : ''}`}
      icon={task ? ListTree : ListPlus}
      tip={tip}
      hint="n"
      onPress={run}
    >
      {label}
    </Button>
  );
}
