import { ArrowLeft, CheckCheck, ListOrdered } from 'lucide-react';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import type { IntentItem, QueueItem } from '../../../shared/capture.ts';
import type { ReviewPoint } from '../../../shared/compactions.ts';
import type { ItemStatus } from '../../../shared/items.ts';
import type { Route } from '../../../shared/operations.ts';
import { number } from '../../../shared/wording.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { isWithin, useKeys } from '../../common/keys.ts';
import { Empty, Loaded } from '../../common/states.tsx';
import { DecisionBar, isSettled, Tick, useDeciding } from '../inbox/deciding.tsx';
import { LongList } from '../long-list.tsx';
import { EditItem } from './edit-item.tsx';
import { ItemDetail, Lead } from './item-detail.tsx';
import { itemsAt, occasionOf } from './point-items.ts';
import './review.css';

type Navigate = (route: Route) => void;
type Groups = ComponentProps<typeof LongList<IntentItem>>['groups'];

interface Props {
  label: string;
  listed: IntentItem[];
  groups: Groups;
  leaves: (status: ItemStatus) => boolean;
  empty: ReactNode;
  onEscape?: () => void;
  navigate: Navigate;
}

function Items({ label, listed, groups, leaves, empty, onEscape, navigate }: Props) {
  const deciding = useDeciding(listed, undefined, leaves);
  const { items, checked, go } = deciding;
  const current = items.find(({ id }) => id === deciding.current?.id);
  useKeys({ escape: (event) => checked.size === 0 && !isWithin(event, '.detail') && onEscape?.() });
  if (!current) return empty;
  return (
    <div className="split intents">
      <LongList
        label={label}
        entries={items}
        groups={groups}
        rowHeight={72}
        current={current.id}
        checked={checked}
        onGo={go}
      >
        {(item) => (
          <>
            <Tick item={item} isChecked={checked.has(item.id)} />
            <Lead item={item} />
          </>
        )}
      </LongList>
      <section className="detail" aria-label="Item">
        <DecisionBar deciding={deciding}>
          <EditItem item={current} />
        </DecisionBar>
        <ItemDetail item={current} navigate={navigate} />
      </section>
    </div>
  );
}

const named = (keyOf: (item: IntentItem) => string, label = (key: string) => key): Groups => ({
  keyOf,
  label,
  heading: (key) => <span className="place-project clip">{label(key)}</span>,
});
const BY_STATE = named((item) => (item.open ? 'Unfinished' : 'Done, unconfirmed'));
const BY_PROJECT = named(
  (item) => item.project,
  (path) => path.split(/[\\/]/).findLast(Boolean) ?? 'No project',
);

interface ReviewProps {
  point: ReviewPoint;
  onClose: () => void;
  onQueue: () => void;
  navigate: Navigate;
}

/** The items of one compaction or session end, to be decided on. */
export function Review({ point, onClose, onQueue, navigate }: ReviewProps) {
  const answer = useAnswer('capture.review', { session: point.session });
  const { open = [], unconfirmed = [] } = answer.data ? itemsAt(point, answer.data) : {};
  const waiting = open.filter(({ status }) => status === 'pending').length;
  return (
    <>
      <div className="session-bar review-bar">
        <Button
          look="quiet"
          className="small"
          icon={ArrowLeft}
          tip="Back to the list"
          hint="escape"
          onPress={onClose}
        />
        <strong className="clip">{point.title}</strong>
        <span className="muted clip">{occasionOf(point)}</span>
        {answer.data && (
          <span className="muted push">{waiting > 0 ? `${number(waiting)} to decide` : 'All decided'}</span>
        )}
        <Button look="quiet" className="small" icon={ListOrdered} hint="q" onPress={onQueue}>
          Show the queue
        </Button>
      </div>
      <Loaded answer={answer} what="this review">
        {() => (
          <Items
            label="Items to review"
            listed={[...open, ...unconfirmed]}
            groups={BY_STATE}
            leaves={isSettled}
            empty={
              <Empty icon={CheckCheck} title="Nothing is left to decide here">
                <Button hint="escape" onPress={onClose}>
                  Back to the list
                </Button>
              </Empty>
            }
            onEscape={onClose}
            navigate={navigate}
          />
        )}
      </Loaded>
    </>
  );
}

/** What the person approved: each project's, highest priority first. */
export function Queue({ items, navigate }: { items: QueueItem[]; navigate: Navigate }) {
  const listed = useMemo(() => [...Map.groupBy(items, ({ project }) => project).values()].flat(), [items]);
  return (
    <Items
      label="Queue"
      listed={listed}
      groups={BY_PROJECT}
      leaves={(status) => status !== 'approved'}
      empty={
        <Empty icon={ListOrdered} title="The queue is empty">
          <p>
            What you approve waits here for the next agent, which reads it with <code>loose-ends queue</code>.
          </p>
        </Empty>
      }
      navigate={navigate}
    />
  );
}
