import type { TaskRow } from '../../../shared/task-operations.ts';

/** A task with its place in the tree. */
export interface Branch extends TaskRow {
  parent: Branch | undefined;
  depth: number;
  /** Its place among its siblings, from 1. */
  nth: number;
  children: number;
  /** All tasks below it, without the cancelled, and how many of those are complete. */
  total: number;
  done: number;
}

const parentOf = (id: string): string | undefined => id.slice(0, Math.max(id.lastIndexOf('/'), 0)) || undefined;

export const isFinished = ({ status }: { status: string }) => status === 'complete' || status === 'wont_do';

/** Places rows that come in tree order. */
export function outlineOf(rows: TaskRow[]) {
  const byId = new Map<string, Branch>();
  const whole = { children: 0, total: 0, done: 0 };
  const branches = rows.map(({ id, title, status, waitsOn, reason }) => {
    let above = parentOf(id);
    // A parent whose own file cannot be read has no row.
    while (above && !byId.has(above)) above = parentOf(above);
    const parent = byId.get(above ?? '');
    const [depth, nth] = [parent ? parent.depth + 1 : 0, ++(parent ?? whole).children];
    const branch: Branch = { id, title, status, waitsOn, reason, parent, depth, nth, children: 0, total: 0, done: 0 };
    byId.set(id, branch);
    return branch;
  });
  for (const branch of branches.toReversed()) {
    if (branch.status === 'wont_do') continue;
    const above = branch.parent ?? whole;
    above.total += branch.total + 1;
    above.done += branch.done + Number(branch.status === 'complete');
  }
  return { branches, byId, whole };
}

export type Outline = ReturnType<typeof outlineOf>;

export function ancestorsOf({ parent }: Branch): Branch[] {
  return parent ? [...ancestorsOf(parent), parent] : [];
}

export function matcherFor(search: string): (task: TaskRow) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return ({ id, title }) => {
    const text = `${title} ${id}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

/** The rows to draw: the matches with their ancestors, or without a search, all that no closed parent hides. */
export function visibleIn({ branches }: Outline, closed: ReadonlySet<string>, search: string): Branch[] {
  if (search.trim()) {
    const matches = branches.filter(matcherFor(search));
    const kept = new Set(matches.flatMap((branch) => [...ancestorsOf(branch), branch]));
    return [...kept];
  }
  let hiddenBelow = Infinity;
  return branches.filter(({ id, depth }) => {
    if (depth > hiddenBelow) return false;
    hiddenBelow = closed.has(id) ? depth : Infinity;
    return true;
  });
}
