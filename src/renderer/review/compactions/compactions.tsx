import { useState } from 'react';
import type { ReviewPoint } from '../../../shared/compactions.ts';
import { number } from '../../../shared/wording.ts';
import { useAnswer } from '../../common/ask.ts';
import { useKeys } from '../../common/keys.ts';
import { Loaded } from '../../common/states.tsx';
import { Segments } from '../segments.tsx';
import { ViewHeader, type ViewProps } from '../view.tsx';
import { Pins } from './pins.tsx';
import { Points } from './points.tsx';
import { Queue, Review } from './review.tsx';
import './compactions.css';

const LABELS = { review: 'To review', all: 'All', queue: 'Queue', pins: 'Pinned' };
type Tab = keyof typeof LABELS;
const TABS = Object.keys(LABELS) as Tab[];
const FIRST_BATCH = 300;

export function Compactions({ route, project, projectFilter, overview, navigate }: ViewProps) {
  // A quiet compaction is not among those to review, so a link to a session looks among all.
  const [tab, setTab] = useState<Tab>(route.session ? 'all' : 'review');
  const [limit, setLimit] = useState(FIRST_BATCH);
  const [current, setCurrent] = useState<string>();
  const [opened, setOpened] = useState<ReviewPoint>();
  const list = useAnswer('compactions.list', { project, all: tab === 'all', limit }, { keep: true });
  const queue = useAnswer('queue', { project });
  const pins = useAnswer('rules.pinned', { project });
  const counts = { review: list.data?.toReview, all: 0, queue: queue.data?.items.length, pins: pins.data?.length };

  const show = (to: Tab) => {
    setOpened(undefined);
    setTab(to);
  };
  const turn = (by: number) => () => show(TABS.at((TABS.indexOf(tab) + by) % TABS.length) ?? tab);
  useKeys({ '[': turn(-1), ']': turn(1), q: () => show('queue') });

  const points = (
    <Loaded answer={list} what="the compactions">
      {({ points, total }) => (
        <Points
          points={points}
          chosen={current ?? points.find(({ session }) => session === route.session)?.id}
          onGo={setCurrent}
          onOpen={setOpened}
          onNearEnd={points.length < total ? () => setLimit(points.length * 2) : undefined}
          isAll={tab === 'all'}
          isReading={!!overview?.progress}
        />
      )}
    </Loaded>
  );
  const panes = {
    review: points,
    all: points,
    queue: (
      <Loaded answer={queue} what="the queue">
        {({ items }) => <Queue items={items} navigate={navigate} />}
      </Loaded>
    ),
    pins: (
      <Loaded answer={pins} what="the pinned rules">
        {(rules) => <Pins rules={rules} />}
      </Loaded>
    ),
  };

  return (
    <div className="view compactions">
      <ViewHeader title="Compactions">
        <Segments label="List" choices={TABS} chosen={tab} onChange={show}>
          {(name) => (
            <>
              {LABELS[name]}
              {!!counts[name] && <span className="segment-count"> {number(counts[name])}</span>}
            </>
          )}
        </Segments>
        <span className="push" />
        {overview?.sessions !== 0 && projectFilter}
      </ViewHeader>
      {opened ? (
        <Review point={opened} onClose={() => setOpened(undefined)} onQueue={() => show('queue')} navigate={navigate} />
      ) : (
        <div key={tab} className="split">
          {panes[tab]}
        </div>
      )}
    </div>
  );
}
