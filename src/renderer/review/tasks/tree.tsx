import { ChevronRight, Hourglass } from 'lucide-react';
import { number } from '../../../shared/wording.ts';
import { StatusIcon } from '../../common/task-status.tsx';
import { LongList } from '../long-list.tsx';
import type { Cursor } from './cursor.ts';
import { type Branch, isFinished, type Outline } from './outline.ts';

const INDENT = 18;
/** Deeper rows would be all indent. */
const DEEPEST = 8;

export function Progress({ done, total }: { done: number; total: number }) {
  if (total === 0) return null;
  return (
    <span className="task-progress" role="img" aria-label={`${number(done)} of ${number(total)} complete`}>
      <span className="task-meter">
        <span style={{ width: `${(100 * done) / total}%` }} />
      </span>
      {number(done)}/{number(total)}
    </span>
  );
}

function Waiting({ branch: { waitsOn = [], reason }, outline }: { branch: Branch; outline: Outline }) {
  const text = reason || waitsOn.map((id) => outline.byId.get(id)?.title ?? id).join(', ');
  if (!text) return null;
  const label = reason ? 'Blocked by' : 'Waits on';
  return (
    <span className="task-waiting" title={`${label}: ${text}`}>
      <Hourglass role="img" aria-label={label} />
      <span className="clip">{text}</span>
    </span>
  );
}

export function Tree({ outline, cursor, next }: { outline: Outline; cursor: Cursor; next: string | null }) {
  const { rows, current, show, isOpen, toggle } = cursor;
  return (
    <LongList
      label="Tasks"
      entries={rows}
      rowHeight={32}
      current={current?.id}
      onGo={show}
      placeOf={(branch) => ({
        'aria-level': branch.depth + 1,
        'aria-posinset': branch.nth,
        'aria-setsize': (branch.parent ?? outline.whole).children,
        'aria-expanded': branch.children > 0 ? isOpen(branch) : undefined,
      })}
    >
      {(branch) => (
        <>
          <span
            className="task-twisty"
            aria-hidden
            style={{ marginLeft: INDENT * Math.min(branch.depth, DEEPEST) - 8 }}
            onClick={() => branch.children > 0 && toggle(branch)}
          >
            {branch.children > 0 && <ChevronRight />}
          </span>
          <StatusIcon status={branch.status} />
          <span className="task-title clip" data-finished={isFinished(branch) || undefined} title={branch.title}>
            {branch.title}
          </span>
          <Waiting branch={branch} outline={outline} />
          {branch.id === next && <span className="tag accent">Next</span>}
          <Progress done={branch.done} total={branch.total} />
        </>
      )}
    </LongList>
  );
}
