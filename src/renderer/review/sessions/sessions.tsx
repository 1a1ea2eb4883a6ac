import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Session } from '../../../shared/sessions.ts';
import { countOf, number } from '../../../shared/wording.ts';
import { Age } from '../../common/age.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Place, State } from '../../common/session-facts.tsx';
import { Empty, Loaded, NoHistory, StillReading } from '../../common/states.tsx';
import { LongList } from '../long-list.tsx';
import { ViewHeader, type ViewProps } from '../view.tsx';
import { SessionDetail } from './session-detail.tsx';

const FIRST_BATCH = 300;

function Row({ session }: { session: Session }) {
  return (
    <div className="session-row">
      <div className="row">
        <span className="row-title clip" title={session.title}>
          {session.title}
        </span>
        {session.openCount > 0 && <span className="tag accent">{number(session.openCount)} open</span>}
      </div>
      <div className="row">
        <Place session={session} />
        <State session={session} />
        <Age at={session.lastActiveAt} />
      </div>
    </div>
  );
}

interface PickerProps extends ViewProps {
  title: string;
  className?: string;
  children: (session: string) => ReactNode;
}

/** A view that lists the sessions, and shows something of the chosen one beside them. */
export function SessionPicker({
  route,
  project,
  projectFilter,
  overview,
  title,
  className = '',
  children,
}: PickerProps) {
  const [limit, setLimit] = useState(FIRST_BATCH);
  const [current, setCurrent] = useState(route.session);
  const answer = useAnswer('sessions.list', { project, limit }, { keep: true });
  const newest = answer.data?.sessions[0]?.id;
  // Pinned, or the pane would change under the reader whenever another session became the newest.
  if (!current && newest) setCurrent(newest);

  let empty = <NoHistory skipped={overview?.skipped ?? 0} />;
  if (overview?.progress) empty = <StillReading />;
  else if (project) empty = <Empty icon={MessagesSquare} title="This project has no sessions" />;

  return (
    <div className={`view ${className}`}>
      <ViewHeader title={title}>
        {!!answer.data?.total && <span className="muted">{countOf(answer.data.total, 'session')}</span>}
        <span className="push" />
        {overview?.sessions !== 0 && projectFilter}
      </ViewHeader>
      <div className="split">
        <Loaded answer={answer} what="sessions">
          {({ sessions, total }) =>
            total === 0 || !current ? (
              empty
            ) : (
              <>
                <LongList
                  label="Sessions"
                  entries={sessions}
                  rowHeight={54}
                  current={current}
                  onGo={setCurrent}
                  onNearEnd={sessions.length < total ? () => setLimit(sessions.length * 2) : undefined}
                >
                  {(session) => <Row session={session} />}
                </LongList>
                {children(current)}
              </>
            )
          }
        </Loaded>
      </div>
    </div>
  );
}

export function Sessions(view: ViewProps) {
  return (
    <SessionPicker {...view} title="Sessions">
      {(id) => <SessionDetail id={id} navigate={view.navigate} />}
    </SessionPicker>
  );
}
