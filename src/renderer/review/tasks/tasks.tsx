import { ListTree, Plus, Search } from 'lucide-react';
import { type KeyboardEvent, useRef, useState } from 'react';
import { Button } from '../../common/button.tsx';
import { once, useKeys } from '../../common/keys.ts';
import { Empty, Loaded, NoHistory, StillReading } from '../../common/states.tsx';
import { showToast } from '../../common/toast.tsx';
import { ProjectFilter } from '../project-filter.tsx';
import { Segments } from '../segments.tsx';
import { ViewHeader, type ViewProps } from '../view.tsx';
import { AgentLists } from './agent-lists.tsx';
import { changesTo } from './changes.ts';
import { type Cursor, useCursor } from './cursor.ts';
import { Detail } from './detail.tsx';
import { Editor, TaskEditor } from './editor.tsx';
import { Journal } from './journal.tsx';
import { createTree, NoTasks, Problems } from './no-tasks.tsx';
import type { Branch } from './outline.ts';
import { BlockPrompt, MovePrompt, NotePrompt } from './prompts.tsx';
import { type Ask, Toolbar } from './toolbar.tsx';
import { Progress, Tree } from './tree.tsx';
import { type TreeAnswer, useTree } from './tree-answer.ts';
import './tasks.css';
import './dialog.css';

const PANES = { details: 'Details', journal: 'Journal', agent: 'Agent lists' };
type Pane = keyof typeof PANES;
const PANE_ORDER = Object.keys(PANES) as Pane[];
const PROMPTS = { note: NotePrompt, block: BlockPrompt, move: MovePrompt };

function Find({ cursor: { search, find } }: { cursor: Cursor }) {
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.select(), escape: () => search !== '' && find('') });
  function onKey(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || !/^(?:Escape|Enter|ArrowDown)$/.test(event.key)) return;
    if (event.key === 'Escape') find('');
    event.preventDefault();
    document.querySelector<HTMLElement>('[role=tree]')?.focus();
  }
  return (
    <label className="row task-find">
      <Search />
      <input
        ref={input}
        aria-label="Find a task"
        placeholder="Find a task"
        value={search}
        onChange={({ target }) => find(target.value)}
        onKeyDown={onKey}
      />
    </label>
  );
}

function Workspace({
  tree,
  failure,
  route,
  chooseProject,
  navigate,
}: ViewProps & { tree: TreeAnswer; failure: Error | null }) {
  const { project, state, outline, next } = tree;
  const hasTasks = outline.branches.length > 0;
  const cursor = useCursor(project, outline, route.task ?? next ?? undefined);
  const { current, show } = cursor;
  const changes = changesTo(project, show);
  const [chosenPane, setPane] = useState<Pane>('details');
  const pane = hasTasks ? chosenPane : 'agent';
  // The task is fixed when the dialog opens, since the cursor may move when the files change.
  const [asked, setAsked] = useState<{ what: Ask; task: Branch | undefined }>();

  const add = () => (state === 'none' ? createTree(project) : setAsked({ what: 'add', task: current?.parent }));
  const turn = (by: number) => () => setPane(PANE_ORDER.at((PANE_ORDER.indexOf(pane) + by) % 3) ?? pane);
  useKeys({
    n: state === 'gone' ? undefined : once(add),
    g: () => (next ? show(next) : showToast({ text: 'No task is ready' })),
    '[': turn(-1),
    ']': turn(1),
  });

  function dialog({ what, task }: NonNullable<typeof asked>) {
    const common = { outline, onClose: () => setAsked(undefined) };
    if (what === 'add') return <Editor {...common} project={project} show={show} parent={task} />;
    if (what === 'edit') return task && <TaskEditor {...common} project={project} show={show} id={task.id} />;
    const Prompt = PROMPTS[what];
    return task && <Prompt {...common} task={task} changes={changes} />;
  }

  return (
    <div className="view">
      <ViewHeader title="Tasks">
        {hasTasks && (
          <Segments label="Beside the tree" choices={PANE_ORDER} chosen={pane} onChange={setPane}>
            {(choice) => PANES[choice]}
          </Segments>
        )}
        <span className="push" />
        <ProjectFilter project={project} withAll={false} onChange={chooseProject} />
      </ViewHeader>
      <div className="split">
        <div className="task-side">
          {hasTasks && (
            <div className="task-side-bar">
              <Find cursor={cursor} />
              <Progress {...outline.whole} />
              <Button look="quiet" icon={Plus} tip="New task" hint="n" onPress={add} />
            </div>
          )}
          {!current && <NoTasks tree={tree} add={add} />}
          {hasTasks && <Tree outline={outline} cursor={cursor} next={next} />}
          <Problems tree={tree} failure={failure} />
        </div>
        <section className="detail" aria-label={PANES[pane]}>
          {current && <Toolbar task={current} changes={changes} ask={(what) => setAsked({ what, task: current })} />}
          {pane === 'details' && current && (
            <Detail project={project} id={current.id} outline={outline} show={show} navigate={navigate} />
          )}
          {pane === 'journal' && <Journal project={project} outline={outline} show={show} />}
          {pane === 'agent' && <AgentLists project={project} navigate={navigate} />}
        </section>
      </div>
      {asked && dialog(asked)}
    </div>
  );
}

export function Tasks(props: ViewProps) {
  const { route, overview, projectFilter } = props;
  const [project, setProject] = useState(route.project ?? props.project);
  const answer = useTree(project);
  // Pinned, or the tree would change under the reader whenever another project became the latest.
  if (!project && answer.data) setProject(answer.data.project);
  // A failed refresh must not close a dialog with text in it.
  if (project && answer.data) return <Workspace {...props} tree={answer.data} failure={answer.error} />;

  let empty = <Empty icon={ListTree} title="No project is known yet" />;
  if (overview?.progress) empty = <StillReading />;
  else if (overview?.sessions === 0) empty = <NoHistory skipped={overview.skipped} />;
  return (
    <div className="view">
      <ViewHeader title="Tasks">
        <span className="push" />
        {answer.error && projectFilter}
      </ViewHeader>
      <Loaded answer={answer} what="the tasks">
        {() => empty}
      </Loaded>
    </div>
  );
}
