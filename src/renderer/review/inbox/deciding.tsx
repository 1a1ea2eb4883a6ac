import { Check, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Item, ItemStatus } from '../../../shared/items.ts';
import { number } from '../../../shared/wording.ts';
import { decide } from '../../common/actions.ts';
import { Button } from '../../common/button.tsx';
import { isWithin, useKeys } from '../../common/keys.ts';
import { KindIcon } from '../../common/kinds.tsx';
import { Decisions } from './decisions.tsx';
import { Priority } from './priority.tsx';
import { useSelection } from './selection.ts';

/** A list that is decided on by keyboard. `leaves` says which decisions take an item off it. */
export function useDeciding<Listed extends Item>(
  listed: Listed[],
  first: string | undefined,
  leaves: (status: ItemStatus) => boolean,
) {
  // Decided items leave at once, so that quick key presses never land on the same one twice.
  const [leaving, setLeaving] = useState<Item[][]>([]);
  const items = useMemo(() => {
    const gone = new Set(leaving.flat().map(({ id }) => id));
    return listed.filter(({ id }) => !gone.has(id));
  }, [listed, leaving]);
  const selection = useSelection(items, first);
  const { current, targets, checked, go, clear, movePast, checkAll } = selection;

  async function onDecide(status: ItemStatus) {
    if (leaves(status)) setLeaving((batches) => [...batches, targets]);
    movePast(targets);
    await decide(targets, status, () => targets[0] && go(targets[0].id));
    setLeaving((batches) => batches.filter((batch) => batch !== targets));
  }

  const toggle = () => current && go(current.id, 'toggle');
  useKeys({
    x: toggle,
    space: (event) => isWithin(event, '.list') && toggle(),
    'mod+a': (event) => !isWithin(event, '.detail-scroll') && checkAll(),
    escape: (event) => checked.size > 0 && !isWithin(event, '.detail') && clear(),
  });
  return { ...selection, items, onDecide };
}

export const isSettled = (status: ItemStatus) => status === 'completed' || status === 'dismissed';

/** An item's kind, which turns into its tick box. */
export function Tick({ item, isChecked }: { item: Item; isChecked: boolean }) {
  return (
    <span className="tick" data-checked={isChecked || undefined}>
      <KindIcon kind={item.kind} />
      <span className="tick-box">{isChecked && <Check />}</span>
    </span>
  );
}

/** `children` are the actions that apply to one item only. */
export function DecisionBar({
  deciding,
  children,
}: {
  deciding: ReturnType<typeof useDeciding>;
  children?: ReactNode;
}) {
  const { checked, targets, onDecide, clear } = deciding;
  const isBulk = checked.size > 0;
  return (
    <div className="detail-bar" data-bulk={isBulk || undefined}>
      {isBulk && <strong>{number(checked.size)} selected</strong>}
      <Decisions items={targets} onDecide={onDecide} />
      {!isBulk && children}
      <Priority key={targets[0]?.id} items={targets} />
      {isBulk && <Button look="quiet" icon={X} tip="Deselect" hint="escape" onPress={clear} />}
    </div>
  );
}
