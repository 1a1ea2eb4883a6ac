import { FolderX, ListTree, SearchX, TriangleAlert } from 'lucide-react';
import { countOf } from '../../../shared/wording.ts';
import { act } from '../../common/actions.ts';
import { Button } from '../../common/button.tsx';
import { Empty } from '../../common/states.tsx';
import type { TreeAnswer } from './tree-answer.ts';

const MOST_NAMED = 100;

export const createTree = (project: string) => act('tasks.createTree', { project });

/** Why there is no row to show. */
export function NoTasks({ tree: { project, state, outline, problems }, add }: { tree: TreeAnswer; add: () => void }) {
  if (outline.branches.length > 0) return <Empty icon={SearchX} title="No task matches" />;
  if (state === 'gone') {
    return (
      <Empty icon={FolderX} title="This project’s folder is gone">
        <p>
          Its tasks would be in <code className="selectable">{project}</code>, which is not on this machine now.
        </p>
      </Empty>
    );
  }
  if (state === 'none') {
    return (
      <Empty icon={ListTree} title="This project has no task tree">
        <p>
          A task tree is a plan that you and your agents share: one Markdown file per task, under{' '}
          <code>.claude/tasks</code> in the project. Unlike an agent’s own list, it outlasts the session.
        </p>
        <Button look="primary" hint="n" onPress={() => createTree(project)}>
          Create a task tree
        </Button>
      </Empty>
    );
  }
  return (
    <Empty icon={ListTree} title={problems.length > 0 ? 'No task could be read' : 'No tasks yet'}>
      <p>
        Add one here, from an item in the Inbox, or with <code>loose-ends task add</code>.
      </p>
      <Button look="primary" hint="n" onPress={add}>
        Add a task
      </Button>
    </Empty>
  );
}

export function Problems({ tree: { problems, isWatched }, failure }: { tree: TreeAnswer; failure: Error | null }) {
  return (
    <>
      {problems.length > 0 && (
        <section className="task-problems" aria-label="Unreadable files">
          <h2 className="row">
            <TriangleAlert />
            {countOf(problems.length, 'file')} could not be read
          </h2>
          <ul className="selectable">
            {problems.slice(0, MOST_NAMED).map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
            {problems.length > MOST_NAMED && <li>“loose-ends task list” names them all.</li>}
          </ul>
        </section>
      )}
      {failure && (
        <p className="task-problems" role="alert">
          These tasks may be out of date: {failure.message}
        </p>
      )}
      {!isWatched && (
        <p className="task-problems">Not every folder can be watched, so an outside edit may take a minute to show.</p>
      )}
    </>
  );
}
