import { Check, type LucideIcon, RotateCcw, ThumbsUp, X } from 'lucide-react';
import type { Item, ItemStatus } from '../../../shared/items.ts';
import { Button } from '../../common/button.tsx';
import { once, useKeys } from '../../common/keys.ts';

const DECISIONS: { status: ItemStatus; label: string; key: string; icon: LucideIcon; from: ItemStatus[] }[] = [
  { status: 'approved', label: 'Approve', key: 'a', icon: ThumbsUp, from: ['pending'] },
  { status: 'pending', label: 'Reopen', key: 'r', icon: RotateCcw, from: ['approved', 'completed', 'dismissed'] },
  { status: 'completed', label: 'Complete', key: 'c', icon: Check, from: ['pending', 'approved'] },
  { status: 'dismissed', label: 'Dismiss', key: 'd', icon: X, from: ['pending', 'approved'] },
];

/** The decisions that would change any of `items`, as buttons and as keys. */
export function Decisions({ items, onDecide }: { items: Item[]; onDecide: (status: ItemStatus) => void }) {
  const offered = DECISIONS.filter(({ from }) => items.some(({ status }) => from.includes(status)));
  useKeys(Object.fromEntries(offered.map(({ key, status }) => [key, once(() => onDecide(status))])));
  return offered.map(({ status, label, key, icon }) => (
    <Button key={status} className="decision" icon={icon} hint={key} onPress={() => onDecide(status)}>
      {label}
    </Button>
  ));
}
