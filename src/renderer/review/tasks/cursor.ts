import { useMemo, useState } from 'react';
import { isWithin, useKeys } from '../../common/keys.ts';
import { ancestorsOf, type Branch, type Outline, visibleIn } from './outline.ts';

/** By project, so that a tree looks the same after a visit to another view. */
const lastClosed = new Map<string, ReadonlySet<string>>();

/** Which rows show, and which of them is current. */
export function useCursor(project: string, outline: Outline, first: string | undefined) {
  const [closed, setClosed] = useState(() => lastClosed.get(project) ?? new Set<string>());
  const [search, setSearch] = useState('');
  const [cursor, setCursor] = useState<{ id?: string; at: number }>({ at: 0 });
  // A task that was just added or moved is asked for before its row has arrived.
  const [wanted, setWanted] = useState(first);
  const rows = useMemo(() => visibleIn(outline, closed, search), [outline, closed, search]);

  function close(ids: Iterable<string>) {
    lastClosed.set(project, new Set(ids));
    setClosed(new Set(ids));
  }

  const arrived = outline.byId.get(wanted ?? '');
  const found = rows.findIndex(({ id }) => id === cursor.id);
  // When its task leaves the tree, the cursor keeps its place.
  const at = found >= 0 ? found : Math.max(Math.min(cursor.at, rows.length - 1), 0);
  const current: Branch | undefined = rows[at];
  if (arrived) {
    if (!rows.includes(arrived)) {
      setSearch('');
      close([...closed].filter((id) => !arrived.id.startsWith(`${id}/`)));
    }
    setCursor({ id: arrived.id, at });
    setWanted(undefined);
  } else if (current && (current.id !== cursor.id || at !== cursor.at)) setCursor({ id: current.id, at });

  const isOpen = ({ id }: Branch) => !closed.has(id) || search.trim() !== '';
  function toggle(branch: Branch) {
    close(closed.has(branch.id) ? [...closed].filter((id) => id !== branch.id) : [...closed, branch.id]);
    if (current && ancestorsOf(current).includes(branch)) setWanted(branch.id);
  }

  const inList = (action: (branch: Branch) => void) => (event: KeyboardEvent) =>
    !(event.key.length > 1 && isWithin(event, '.detail')) && current && action(current);
  const out = inList((branch) =>
    branch.children > 0 && isOpen(branch) && !search ? toggle(branch) : setWanted(branch.parent?.id),
  );
  const into = inList(
    (branch) => branch.children > 0 && (isOpen(branch) ? setWanted(rows[at + 1]?.id) : toggle(branch)),
  );
  useKeys({
    h: out,
    arrowleft: out,
    l: into,
    arrowright: into,
    'shift+h': inList((branch) => {
      close(outline.branches.flatMap(({ id, children }) => (children > 0 ? [id] : [])));
      setWanted(ancestorsOf(branch)[0]?.id);
    }),
    'shift+l': () => close([]),
  });

  function find(text: string) {
    setSearch(text);
    if (text) setCursor({ at: 0 });
    else setWanted(current?.id);
  }

  return { rows, current, show: setWanted, isOpen, toggle, search, find };
}

export type Cursor = ReturnType<typeof useCursor>;
