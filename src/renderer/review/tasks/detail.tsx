import { CircleMinus, Quote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Output, Route } from '../../../shared/operations.ts';
import { instantOf } from '../../../shared/wording.ts';
import { Age } from '../../common/age.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { Loaded } from '../../common/states.tsx';
import { StatusIcon, statusLabel } from '../../common/task-status.tsx';
import { Markdown } from '../conversation/markdown.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { isFinished, type Outline } from './outline.ts';
import { Progress } from './tree.tsx';

interface Props {
  outline: Outline;
  show: (id: string) => void;
  navigate: (route: Route) => void;
}

export function Prose({ text }: { text: string }) {
  return (
    <div className="prose selectable">
      <Markdown text={text} mark={undefined} />
    </div>
  );
}

export function TaskLink({ id, outline, show }: { id: string } & Omit<Props, 'navigate'>) {
  const task = outline.byId.get(id);
  if (!task) return <span className="danger selectable">{id} (missing)</span>;
  return (
    <AriaButton className="task-link" onPress={() => show(id)}>
      <StatusIcon status={task.status} />
      <span className="clip">{task.title}</span>
    </AriaButton>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="task-part" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function ListPart(props: { title: string; entries: string[]; look?: string; children: (entry: string) => ReactNode }) {
  if (props.entries.length === 0) return null;
  return (
    <Part title={props.title}>
      <ul className={props.look}>
        {[...new Set(props.entries)].map((entry) => (
          <li key={entry}>{props.children(entry)}</li>
        ))}
      </ul>
    </Part>
  );
}

function Shown({ shown, outline, show, navigate }: Props & { shown: NonNullable<Output<'tasks.show'>> }) {
  const { task, path, heldBy, item } = shown;
  const link = (id: string) => <TaskLink id={id} outline={outline} show={show} />;
  const showItem = () => item && navigate({ view: 'inbox', item: item.id });
  useKeys({ o: showItem });
  const branch = outline.byId.get(task.id);

  return (
    <>
      <div className="detail-head">
        <div className="detail-facts">
          <span className="row" aria-hidden>
            <StatusIcon status={task.status} />
          </span>
          <span className="clip">{statusLabel(task.status)}</span>
          <Age at={instantOf(task.updated)} ago />
          {branch && <Progress done={branch.done} total={branch.total} />}
          {item && (
            <Button
              look="quiet"
              className="small task-aside"
              icon={Quote}
              tip="Show the item"
              hint="o"
              onPress={showItem}
            >
              Origin
            </Button>
          )}
        </div>
        <h2 className="selectable">{task.title}</h2>
        <code className="task-id clip selectable" title={path}>
          {task.id}
        </code>
      </div>
      <DetailScroll key={task.id} label="Task details">
        {task.status === 'blocked' && task.blocked_reason && (
          <p className="notice selectable">
            <CircleMinus />
            {task.blocked_reason}
          </p>
        )}
        {task.description && <Prose text={task.description} />}
        {task.approach && (
          <Part title="Approach">
            <Prose text={task.approach} />
          </Part>
        )}
        <ListPart title="Done when" entries={task.criteria} look="recap selectable">
          {(criterion) => criterion}
        </ListPart>
        <ListPart title="Files" entries={task.files} look="options selectable">
          {(file) => <code>{file}</code>}
        </ListPart>
        <ListPart title="Depends on" entries={task.deps}>
          {link}
        </ListPart>
        {heldBy && !isFinished(task) && <Part title="Held back by">{link(heldBy.id)}</Part>}
        {task.notes.length > 0 && (
          <Part title="Notes">
            {task.notes.map(({ text, created }, nth) => (
              <div key={nth} className="task-note">
                <Age at={instantOf(created)} ago />
                <Prose text={text} />
              </div>
            ))}
          </Part>
        )}
        <p className="task-bare muted">No description, plan or notes yet.</p>
      </DetailScroll>
    </>
  );
}

export function Detail({ project, id, ...rest }: Props & { project: string; id: string }) {
  return (
    <Loaded answer={useAnswer('tasks.show', { project, id }, { keep: true })} what="the task">
      {(shown) => shown && <Shown shown={shown} {...rest} />}
    </Loaded>
  );
}
