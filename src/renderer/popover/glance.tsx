import { Button as AriaButton } from 'react-aria-components';
import type { Route } from '../../shared/operations.ts';
import { useAnswer } from '../common/ask.ts';
import { StatusIcon } from '../common/task-status.tsx';

/** A project's running and next task. It is asked for apart from the cards, so that no tree can hold them up. */
export function Glance({ project, open }: { project: string; open: (route: Route) => void }) {
  const { running, next } = useAnswer('tasks.glance', { project }).data ?? {};
  if (!running && !next) return null;
  const line = (task: typeof next, status: string, label: string) =>
    task && (
      <li>
        <AriaButton className="item-open" data-stop onPress={() => open({ view: 'tasks', project, task: task.id })}>
          <StatusIcon status={status} />
          <span className="item-title clip">{task.title}</span>
          <span className="age">{label}</span>
        </AriaButton>
      </li>
    );
  return (
    <div className="summary-part">
      <div className="summary-head">
        <h3>Tasks</h3>
      </div>
      <ul className="items" aria-label="Tasks">
        {line(running, 'in_progress', 'Running')}
        {line(next, 'pending', 'Next')}
      </ul>
    </div>
  );
}
