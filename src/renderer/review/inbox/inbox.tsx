import { useQuery } from '@tanstack/react-query';
import { Archive, CheckCheck } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ItemKind } from '../../../shared/items.ts';
import { countOf, number } from '../../../shared/wording.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { Empty, hasNoHistory, Loaded, NoHistory, StillReading } from '../../common/states.tsx';
import { showToast } from '../../common/toast.tsx';
import { Segments } from '../segments.tsx';
import { ViewHeader, type ViewProps } from '../view.tsx';
import { KindFilter } from './kind-filter.tsx';
import { FIRST_ITEMS, locate, SHELF_TABS, SHELVES, type ShelfTab, shelfOf } from './shelves.ts';
import { Triage } from './triage.tsx';

function Shelves({
  start,
  project,
  projectFilter,
  overview,
  navigate,
}: ViewProps & { start: { shelf: ShelfTab; item?: string; isFarDown?: boolean } }) {
  const [shelf, setShelf] = useState(start.shelf);
  const [kinds, setKinds] = useState<ItemKind[]>([]);
  const input = { shelf, project, kinds: kinds.length > 0 ? kinds : undefined };
  const scope = JSON.stringify(input);
  const [wholeScope, setWholeScope] = useState('');
  const limit = start.isFarDown ? undefined : FIRST_ITEMS;
  const head = useAnswer('items.list', { ...input, limit }, { keep: true });
  const whole = useAnswer('items.list', input, { enabled: wholeScope === scope });
  const answer = wholeScope === scope && !whole.isPending ? whole : head;
  const counts = answer.data?.counts;

  const tabs = SHELF_TABS.filter((tab) => tab !== 'maybe' || tab === shelf || counts?.maybe);
  const turn = (by: number) => () => setShelf(tabs.at((tabs.indexOf(shelf) + by) % tabs.length) ?? shelf);
  useKeys({ '[': turn(-1), ']': turn(1) });

  const showOlder = shelf === 'recent' && !!counts?.older && (
    <Button icon={Archive} onPress={() => setShelf('older')}>
      Show {countOf(counts.older, 'older item')}
    </Button>
  );
  const narrowed = `${kinds.length > 0 ? ' of this kind' : ''}${project ? ' in this project' : ''}`;
  const empty = overview?.progress ? (
    <StillReading />
  ) : (
    <Empty icon={CheckCheck} title={SHELVES[shelf].none + narrowed}>
      <p>{SHELVES[shelf].holds}</p>
      {!!overview?.skipped && <p>Some files could not be read, so there may be more.</p>}
      {showOlder}
    </Empty>
  );

  return (
    <div className="view">
      <ViewHeader title="Inbox">
        <Segments label="Shelf" choices={tabs} chosen={shelf} onChange={setShelf}>
          {(tab) => (
            <>
              {SHELVES[tab].label}
              {!!counts?.[tab] && <span className="segment-count"> {number(counts[tab])}</span>}
            </>
          )}
        </Segments>
        <span className="push" />
        <KindFilter counts={answer.data?.kindCounts ?? {}} kinds={kinds} onChange={setKinds} />
        {projectFilter}
      </ViewHeader>
      <div key={shelf} className="split">
        <Loaded answer={answer} what="the inbox">
          {(list) =>
            !answer.isPlaceholderData && (
              <Triage
                list={list}
                shelf={shelf}
                first={start.item}
                empty={empty}
                fetchRest={() => setWholeScope(scope)}
                navigate={navigate}
              />
            )
          }
        </Loaded>
      </div>
    </div>
  );
}

function Located(props: ViewProps) {
  const { route } = props;
  // Looked up once: after that the person steers.
  const answer = useQuery({
    queryKey: ['locate', route],
    queryFn: () => locate(route),
    staleTime: 'static',
    gcTime: 0,
  });
  useEffect(() => {
    if (answer.data === null) showToast({ text: 'That is no longer open' });
  }, [answer.data]);
  return (
    <Loaded answer={answer} what="the inbox">
      {(start) => <Shelves {...props} start={start ?? { shelf: shelfOf(route) }} />}
    </Loaded>
  );
}

export function Inbox(props: ViewProps) {
  const { route, overview } = props;
  if (overview && hasNoHistory(overview)) {
    return (
      <div className="view">
        <ViewHeader title="Inbox" />
        <NoHistory skipped={overview.skipped} />
      </div>
    );
  }
  return route.item || route.session ? (
    <Located {...props} />
  ) : (
    <Shelves {...props} start={{ shelf: shelfOf(route) }} />
  );
}
