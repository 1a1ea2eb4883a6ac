import { useState } from 'react';
import type { Item } from '../../../shared/items.ts';
import type { Gesture } from '../long-list.tsx';

const NONE: ReadonlySet<string> = new Set();

/** The item under the cursor, and those ticked for a bulk action. */
export function useSelection(items: Item[], first: string | undefined) {
  const [cursor, setCursor] = useState({ id: first, at: 0 });
  const [ticked, setTicked] = useState(NONE);
  const [anchor, setAnchor] = useState<string>();
  const indexOf = (id: string | undefined) => items.findIndex((item) => item.id === id);

  // When its item leaves the list, the cursor keeps its place; when others come and go, it keeps its item.
  const found = indexOf(cursor.id);
  const at = found >= 0 ? found : Math.min(cursor.at, items.length - 1);
  const current = items[at];
  if (current && (current.id !== cursor.id || at !== cursor.at)) setCursor({ id: current.id, at });

  const checkedItems = ticked.size > 0 ? items.filter(({ id }) => ticked.has(id)) : [];
  const tick = (some: Item[]) => setTicked(new Set(some.map(({ id }) => id)));

  function go(id: string, gesture: Gesture = 'move') {
    const to = indexOf(id);
    setCursor({ id, at: Math.max(to, 0) });
    if (gesture === 'extend') {
      const from = indexOf(anchor) >= 0 ? indexOf(anchor) : at;
      setAnchor(items[from]?.id);
      tick(items.slice(Math.min(from, to), Math.max(from, to) + 1));
      return;
    }
    setAnchor(undefined);
    if (gesture === 'toggle') tick(items.filter((item) => ticked.has(item.id) !== (item.id === id)));
  }

  function clear() {
    setTicked(NONE);
    setAnchor(undefined);
  }

  /** Moves to the first item after those decided, or failing that to the last one before them. */
  function movePast(decided: Item[]) {
    const ids = new Set(decided.map(({ id }) => id));
    const isLeft = ({ id }: Item) => !ids.has(id);
    const next = items.slice(at).find(isLeft) ?? items.findLast(isLeft);
    if (next) go(next.id);
    clear();
  }

  return {
    current,
    checkedItems,
    checked: new Set(checkedItems.map(({ id }) => id)),
    /** What a decision applies to. */
    targets: checkedItems.length > 0 || !current ? checkedItems : [current],
    go,
    clear,
    movePast,
    checkAll: () => tick(items),
  };
}
