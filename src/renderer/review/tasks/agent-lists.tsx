import { ListTodo, Lock } from 'lucide-react';
import { useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Route } from '../../../shared/operations.ts';
import { Age } from '../../common/age.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { Empty, Loaded } from '../../common/states.tsx';
import { StatusIcon } from '../../common/task-status.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { isFinished } from './outline.ts';
import { Progress } from './tree.tsx';

const BATCH = 10;

export function AgentLists({ project, navigate }: { project: string; navigate: (route: Route) => void }) {
  const [limit, setLimit] = useState(BATCH);
  return (
    <Loaded answer={useAnswer('tasks.agentLists', { project, limit }, { keep: true })} what="the agent’s lists">
      {({ lists, hasMore }) =>
        lists.length === 0 ? (
          <Empty icon={ListTodo} title="No agent lists">
            <p>When an agent keeps its own task list in a session of this project, it shows here.</p>
          </Empty>
        ) : (
          <DetailScroll label="Each session’s list">
            <p className="row muted task-entry">
              <Lock />
              The agent’s own lists, as its sessions left them. Read-only.
            </p>
            {lists.map(({ session, title, lastActiveAt, tasks }) => (
              <article key={session} className="task-entry" aria-label={title}>
                <div className="row">
                  <AriaButton className="task-link" onPress={() => navigate({ view: 'sessions', session })}>
                    <span className="clip">{title}</span>
                  </AriaButton>
                  <Progress done={tasks.filter(isFinished).length} total={tasks.length} />
                  <Age at={lastActiveAt} />
                </div>
                <ul className="selectable">
                  {tasks.map((task, nth) => (
                    <li key={nth} className="agent-task">
                      <StatusIcon status={task.status} />
                      <span data-finished={isFinished(task) || undefined}>
                        {task.subject}
                        {task.waitsOn.length > 0 && (
                          <span className="muted"> · waits on {task.waitsOn.join(', ')}</span>
                        )}
                      </span>
                    </li>
                  ))}
                </ul>
              </article>
            ))}
            {hasMore && <Button onPress={() => setLimit(limit + BATCH)}>Earlier sessions…</Button>}
          </DetailScroll>
        )
      }
    </Loaded>
  );
}
