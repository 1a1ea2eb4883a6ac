import { Check } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Item, ItemStatus } from '../../../shared/items.ts';
import type { Output, Route } from '../../../shared/operations.ts';
import { number } from '../../../shared/wording.ts';
import { decide, STATUS_WORDS } from '../../common/actions.ts';
import { Age } from '../../common/age.tsx';
import { Button } from '../../common/button.tsx';
import { isWithin, useKeys } from '../../common/keys.ts';
import { KindIcon } from '../../common/kinds.tsx';
import { State } from '../../common/session-facts.tsx';
import { LongList } from '../long-list.tsx';
import { ItemTask } from '../tasks/item-task.tsx';
import { Decisions } from './decisions.tsx';
import { Evidence } from './evidence.tsx';
import { Priority } from './priority.tsx';
import { useSelection } from './selection.ts';
import type { ShelfTab } from './shelves.ts';

const sessionOf = (item: Item) => item.session;

function Row({ item, isChecked }: { item: Item; isChecked: boolean }) {
  return (
    <>
      <span className="tick" data-checked={isChecked || undefined}>
        <KindIcon kind={item.kind} />
        <span className="tick-box">{isChecked && <Check />}</span>
      </span>
      <span className="row-title clip" title={item.title}>
        {item.title}
      </span>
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
  navigate: (route: Route) => void;
}

/** One shelf's items beside the evidence for the current one. */
export function Triage({ list, shelf, first, empty, navigate }: Props) {
  // Decided items leave at once, so that quick key presses never land on the same one twice.
  const [leaving, setLeaving] = useState<Item[][]>([]);
  const items = useMemo(() => {
    const gone = new Set(leaving.flat().map(({ id }) => id));
    return list.items.filter(({ id }) => !gone.has(id));
  }, [list.items, leaving]);
  const sessions = useMemo(() => new Map(list.sessions.map((session) => [session.id, session])), [list.sessions]);
  const { current, targets, checked, go, clear, movePast, checkAll } = useSelection(items, first);

  async function onDecide(status: ItemStatus) {
    const leaves = shelf === 'decided' || status === 'completed' || status === 'dismissed';
    if (leaves) setLeaving((batches) => [...batches, targets]);
    movePast(targets);
    await decide(targets, status, () => targets[0] && go(targets[0].id));
    setLeaving((batches) => batches.filter((batch) => batch !== targets));
  }

  const toggle = () => current && go(current.id, 'toggle');
  useKeys({
    x: toggle,
    space: (event) => isWithin(event, '.list') && toggle(),
    'mod+a': (event) => !isWithin(event, '.detail-scroll') && checkAll(),
    escape: (event) => !isWithin(event, '.detail') && clear(),
  });

  if (!current) return empty;

  const heading = (id: string) => {
    const session = sessions.get(id);
    if (!session) return 'Session no longer indexed';
    return (
      <>
        <span className="place-project clip">{session.projectName}</span>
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
        current={current.id}
        checked={checked}
        onGo={go}
      >
        {(item) => <Row item={item} isChecked={checked.has(item.id)} />}
      </LongList>
      <section className="detail" aria-label="Evidence">
        <div className="detail-bar" data-bulk={checked.size > 0 || undefined}>
          {checked.size > 0 && <strong>{number(checked.size)} selected</strong>}
          <Decisions items={targets} onDecide={onDecide} />
          {checked.size > 0 ? (
            <Button look="quiet" className="push" hint="escape" onPress={clear}>
              Deselect
            </Button>
          ) : (
            <>
              <ItemTask item={current} navigate={navigate} />
              <Priority key={current.id} item={current} />
            </>
          )}
        </div>
        <Evidence item={current} session={sessions.get(current.session)} navigate={navigate} />
      </section>
    </>
  );
}
