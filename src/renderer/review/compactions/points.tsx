import { CheckCheck, FoldVertical, Power } from 'lucide-react';
import { useEffect } from 'react';
import type { ReviewPoint } from '../../../shared/compactions.ts';
import { number, triggerWords } from '../../../shared/wording.ts';
import { Age } from '../../common/age.tsx';
import { Empty, StillReading } from '../../common/states.tsx';
import { LongList } from '../long-list.tsx';
import { PointDetail } from './point-detail.tsx';

function Row({ point }: { point: ReviewPoint }) {
  const { line, trigger, title, missing, pending } = point;
  return (
    <div className="session-row">
      <div className="row">
        <span className="row-title clip" title={title}>
          {title}
        </span>
        <Age at={point.at} />
      </div>
      <div className="row">
        <span className="place" title={line === null ? undefined : triggerWords(trigger)}>
          {line === null ? <Power /> : <FoldVertical />}
          <span className="place-project clip">{point.projectName}</span>
          <span className="occasion clip">{line === null ? 'Ended' : 'Compacted'}</span>
        </span>
        {missing > 0 && <span className="tag warning">{number(missing)} not found</span>}
        {missing === 0 && pending > 0 && <span className="tag accent">{number(pending)} open</span>}
      </div>
    </div>
  );
}

interface Props {
  points: ReviewPoint[];
  chosen: string | undefined;
  onGo: (id: string) => void;
  onOpen: (point: ReviewPoint) => void;
  onNearEnd: (() => void) | undefined;
  isAll: boolean;
  isReading: boolean;
}

/** Compactions and session ends, beside what the current one left open. */
export function Points({ points, chosen, onGo, onOpen, onNearEnd, isAll, isReading }: Props) {
  const current = points.find(({ id }) => id === chosen) ?? points[0];
  // Held on to, or the pane would change under the reader whenever another session was compacted.
  useEffect(() => {
    if (current && current.id !== chosen) onGo(current.id);
  }, [current, chosen, onGo]);

  if (!current && isReading) return <StillReading />;
  if (!current) {
    return (
      <Empty icon={CheckCheck} title={isAll ? 'No compactions yet' : 'Nothing to review'}>
        <p>When a conversation is compacted or ends with work unfinished, it shows up here.</p>
      </Empty>
    );
  }
  return (
    <>
      <LongList
        label="Compactions and session ends"
        entries={points}
        rowHeight={54}
        current={current.id}
        onGo={onGo}
        onNearEnd={onNearEnd}
      >
        {(point) => <Row point={point} />}
      </LongList>
      <PointDetail key={current.id} point={current} onOpen={() => onOpen(current)} />
    </>
  );
}
