import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  type AriaAttributes,
  type MouseEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
} from 'react';
import { isWithin, useKeys } from '../common/keys.ts';

const HEADING_HEIGHT = 36;
const PAGE = 10;

export type Gesture = 'move' | 'extend' | 'toggle';

interface Props<Entry> {
  label: string;
  entries: Entry[];
  /** Entries that follow one another with the same key stand under one heading. */
  groups?: { keyOf: (entry: Entry) => string; label: (key: string) => string; heading: (key: string) => ReactNode };
  rowHeight: number;
  /** Rows grow past `rowHeight` with their text, and are measured as they come into view. */
  wraps?: boolean;
  current: string | undefined;
  /** Given by a list in which several entries can be selected. */
  checked?: ReadonlySet<string>;
  onGo: (id: string, gesture: Gesture) => void;
  onNearEnd?: () => void;
  /** Given by a tree: an entry's level, its place among its siblings, and whether it is open. */
  placeOf?: (entry: Entry) => AriaAttributes;
  children: (entry: Entry) => ReactNode;
}

/** For a field that closes, and would take the focus with it. */
export const focusList = () => document.querySelector<HTMLElement>('.list')?.focus();

/** A list box that draws only the rows in view. The focus stays on the box, so it survives any row's removal. */
export function LongList<Entry extends { id: string }>(props: Props<Entry>) {
  const { label, entries, groups, rowHeight, wraps, current, checked, onGo, onNearEnd, placeOf, children } = props;
  const box = useRef<HTMLDivElement>(null);
  const prefix = useId();
  const keyOf = groups?.keyOf;

  const rows = useMemo(
    () =>
      entries.map((entry, at) => {
        const group = keyOf?.(entry) ?? '';
        const before = entries[at - 1];
        return { entry, group, leads: keyOf !== undefined && (!before || keyOf(before) !== group) };
      }),
    [entries, keyOf],
  );
  const position = useMemo(() => entries.findIndex(({ id }) => id === current), [entries, current]);

  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    estimateSize: (at) => rowHeight + (rows[at]?.leads ? HEADING_HEIGHT : 0),
    // A new function makes the virtualiser lay the rows out again.
    getItemKey: useCallback((at: number) => rows[at]?.entry.id ?? at, [rows]),
    // The current row is always drawn, because `aria-activedescendant` points at it.
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), Math.max(position, 0)])].sort((a, b) => a - b),
      [position],
    ),
    overscan: 6,
    paddingStart: groups ? 0 : 6,
    paddingEnd: 6,
  });
  const drawn = virtual.getVirtualItems().flatMap((slot) => {
    const row = rows[slot.index];
    return row ? [{ ...row, slot }] : [];
  });

  const reveal = useEffectEvent(() => position >= 0 && virtual.scrollToIndex(position));
  useEffect(() => {
    if (current) reveal();
  }, [current]);

  const isNearEnd = (virtual.range?.endIndex ?? 0) > rows.length - 3 * PAGE;
  useEffect(() => {
    if (isNearEnd) onNearEnd?.();
  }, [isNearEnd, onNearEnd]);

  useEffect(() => {
    if (!document.activeElement?.closest('[role=dialog]')) box.current?.focus();
  }, []);

  const step = (by: number) => (event: KeyboardEvent) => {
    // In the detail pane, the keys that scroll keep doing so.
    if (event.key.length > 1 && isWithin(event, '.detail')) return false;
    const entry = entries[Math.max(0, Math.min(entries.length - 1, position + by))];
    if (entry) onGo(entry.id, event.shiftKey ? 'extend' : 'move');
    return box.current?.focus();
  };
  const steps = {
    j: 1,
    arrowdown: 1,
    k: -1,
    arrowup: -1,
    pagedown: PAGE,
    pageup: -PAGE,
    end: Infinity,
    home: -Infinity,
  };
  useKeys({
    ...Object.fromEntries(
      Object.entries(steps).flatMap(([key, by]) => [key, `shift+${key}`].map((name) => [name, step(by)])),
    ),
    enter: ({ target }) => target === box.current && document.querySelector<HTMLElement>('.detail-scroll')?.focus(),
    escape: (event) => isWithin(event, '.detail') && box.current?.focus(),
  });

  const gestureOf = (event: MouseEvent): Gesture => {
    if (event.shiftKey) return 'extend';
    return event.ctrlKey || event.metaKey || isWithin(event.nativeEvent, '.tick') ? 'toggle' : 'move';
  };

  const draw = ({ entry, group, leads, slot }: (typeof drawn)[number]) => (
    <div
      key={entry.id}
      ref={wraps ? virtual.measureElement : undefined}
      data-index={slot.index}
      className="list-slot"
      style={{ top: slot.start }}
    >
      {leads && (
        <div className="list-heading" style={{ height: HEADING_HEIGHT }} aria-hidden>
          {groups?.heading(group)}
        </div>
      )}
      {/* biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list box holds the focus and the keys */}
      <div
        id={prefix + entry.id}
        role="option"
        className="list-row"
        style={wraps ? { minHeight: rowHeight } : { height: rowHeight }}
        data-current={entry.id === current || undefined}
        aria-selected={checked?.size ? checked.has(entry.id) : entry.id === current}
        aria-posinset={slot.index + 1}
        aria-setsize={rows.length}
        {...(placeOf && { role: 'treeitem', ...placeOf(entry) })}
        onClick={(event) => onGo(entry.id, gestureOf(event))}
      >
        {children(entry)}
      </div>
    </div>
  );

  return (
    <div
      ref={box}
      className="list"
      role="listbox"
      {...(placeOf && { role: 'tree' })}
      tabIndex={0}
      aria-label={label}
      aria-multiselectable={checked !== undefined}
      aria-activedescendant={position >= 0 ? prefix + current : undefined}
    >
      <div style={{ height: virtual.getTotalSize() }}>
        {groups
          ? [...Map.groupBy(drawn, ({ group }) => group)].map(([key, members]) => (
              // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot stand in a list box
              <div key={key} role="group" aria-label={groups.label(key)}>
                {members.map(draw)}
              </div>
            ))
          : drawn.map(draw)}
      </div>
    </div>
  );
}
