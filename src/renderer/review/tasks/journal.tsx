import { NotebookText } from 'lucide-react';
import { useState } from 'react';
import { countOf, instantOf } from '../../../shared/wording.ts';
import { Age } from '../../common/age.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { Empty, Loaded } from '../../common/states.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { Prose, TaskLink } from './detail.tsx';
import type { Outline } from './outline.ts';

const BATCH = 50;

export function Journal({ project, ...tree }: { project: string; outline: Outline; show: (id: string) => void }) {
  const [limit, setLimit] = useState(BATCH);
  return (
    <Loaded answer={useAnswer('tasks.journal', { project, limit }, { keep: true })} what="the journal">
      {({ notes, total }) =>
        total === 0 ? (
          <Empty icon={NotebookText} title="No notes yet">
            <p>The notes of all tasks are gathered here, newest first.</p>
          </Empty>
        ) : (
          <DetailScroll label="Journal">
            {notes.map(({ task_id, text, created }, nth) => (
              <article key={nth} className="task-entry">
                <div className="row">
                  <TaskLink id={task_id} {...tree} />
                  <Age at={instantOf(created)} ago />
                </div>
                <Prose text={text} />
              </article>
            ))}
            {total > notes.length && (
              <Button onPress={() => setLimit(limit + BATCH)}>{countOf(total - notes.length, 'earlier note')}…</Button>
            )}
          </DetailScroll>
        )
      }
    </Loaded>
  );
}
