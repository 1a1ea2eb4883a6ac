import { useEffect, useRef } from 'react';
import type { Gesture } from '../long-list.tsx';
import type { useDeciding } from './deciding.tsx';

/**
 * Makes "select all" and "go to the end" mean the whole shelf while only its start is here: the rest is fetched, and
 * the action is taken again. `fetchRest` is missing once nothing is left to fetch. Returns the list's `go`.
 */
export function useReach({ items, checked, go, checkAll }: ReturnType<typeof useDeciding>, fetchRest?: () => void) {
  const toRepeat = useRef<{ all?: boolean; end?: Gesture }>({});

  useEffect(() => {
    const { all, end } = toRepeat.current;
    const last = items.at(-1);
    if (fetchRest) {
      toRepeat.current.all = checked.size === items.length && last !== undefined;
      if (toRepeat.current.all) fetchRest();
      return;
    }
    toRepeat.current = {};
    if (end && last) go(last.id, end);
    if (all) checkAll();
  });

  return (id: string, gesture: Gesture) => {
    toRepeat.current.end = fetchRest && gesture !== 'toggle' && id === items.at(-1)?.id ? gesture : undefined;
    go(id, gesture);
  };
}
