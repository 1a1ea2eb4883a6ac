import { type ReactNode, useMemo } from 'react';
import type { Item } from '../../../shared/items.ts';
import { isByModel } from '../../../shared/model-wording.ts';
import type { Output, Route } from '../../../shared/operations.ts';
import { STATUS_WORDS } from '../../common/actions.ts';
import { Age } from '../../common/age.tsx';
import { ModelMark } from '../../common/model-marks.tsx';
import { AgentName, State } from '../../common/session-facts.tsx';
import { LongList } from '../long-list.tsx';
import { DecisionBar, isSettled, Tick, useDeciding } from './deciding.tsx';
import { Evidence } from './evidence.tsx';
import { useReach } from './reach.ts';
import type { ShelfTab } from './shelves.ts';

const sessionOf = (item: Item) => item.session;

function Row({ item, isChecked }: { item: Item; isChecked: boolean }) {
  return (
    <>
      <Tick item={item} isChecked={isChecked} />
      <span className="row-title wrapped" title={[item.title, item.leadUp].join('\n').trimEnd()}>
        {item.title}
        {item.leadUp && <span className="muted"> {item.leadUp}</span>}
      </span>
      {isByModel(item) && <ModelMark />}
      {item.status !== 'pending' && (
        <span className={item.status === 'approved' ? 'tag accent' : 'tag'}>{STATUS_WORDS[item.status]}</span>
      )}
      <Age at={item.at} />
    </>
  );
}

interface Props {
  list: Output<'items.list'>;
  shelf: ShelfTab;
  first: string | undefined;
  empty: ReactNode;
  fetchRest: () => void;
  navigate: (route: Route) => void;
}

/** One shelf's items beside the evidence for the current one. */
export function Triage({ list, shelf, first, empty, fetchRest, navigate }: Props) {
  const deciding = useDeciding(list.items, first, (status) => shelf === 'decided' || isSettled(status));
  const { items, current, checked } = deciding;
  const rest = list.items.length < list.counts[shelf] ? fetchRest : undefined;
  const go = useReach(deciding, rest);
  const sessions = useMemo(() => new Map(list.sessions.map((session) => [session.id, session])), [list.sessions]);

  if (!current) return empty;

  const heading = (id: string) => {
    const session = sessions.get(id);
    if (!session) return 'Session no longer indexed';
    return (
      <>
        <span className="place-project clip">{session.projectName}</span>
        <AgentName session={session} />
        <span className="row-title clip">{session.title}</span>
        {session.state !== 'ended' && <State session={session} />}
      </>
    );
  };

  return (
    <>
      <LongList
        label="Items"
        entries={items}
        groups={{ keyOf: sessionOf, heading, label: (id) => sessions.get(id)?.title ?? 'Session no longer indexed' }}
        rowHeight={32}
        wraps
        current={current.id}
        checked={checked}
        onGo={go}
        onNearEnd={rest}
      >
        {(item) => <Row item={item} isChecked={checked.has(item.id)} />}
      </LongList>
      <section className="detail" aria-label="Evidence">
        <DecisionBar deciding={deciding} />
        <Evidence item={current} session={sessions.get(current.session)} navigate={navigate} />
      </section>
    </>
  );
}
