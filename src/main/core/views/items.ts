import type { Input, Output, Shelf } from '../../../shared/operations.ts';
import type { Context } from '../context.ts';
import { type Entry, openBoard } from './board.ts';
import { describeSession } from './sessions.ts';

const SHELVES: readonly Shelf[] = ['recent', 'older', 'maybe', 'decided', 'open'];

const isOn = (shelf: Shelf) => (entry: Entry) =>
  shelf === 'open' ? entry.shelf === 'recent' || entry.shelf === 'older' : entry.shelf === shelf;

export function listItems(
  context: Context,
  { shelf, project, kinds, limit }: Input<'items.list'>,
): Output<'items.list'> {
  const board = openBoard(context, { project });
  const entries = board.entries.filter(({ item }) => !kinds?.length || kinds.includes(item.kind));
  const page = entries.filter(isOn(shelf)).slice(0, limit);
  const rows = new Set(page.flatMap((entry) => entry.session ?? []));
  const counts = SHELVES.map((name) => [name, entries.filter(isOn(name)).length]);
  const byKind = Map.groupBy(board.entries.filter(isOn(shelf)), ({ item }) => item.kind);
  return {
    items: page.map((entry) => entry.item),
    sessions: Array.from(rows, (row) => describeSession(context, row, board)),
    counts: Object.fromEntries(counts),
    kindCounts: Object.fromEntries(Array.from(byKind, ([kind, { length }]) => [kind, length])),
  };
}
