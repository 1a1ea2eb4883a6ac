import type { Route, Shelf } from '../../../shared/operations.ts';
import { call } from '../../common/ask.ts';

/** The shelves on offer. `open` is left out, since it is the first two together. */
export const SHELVES = {
  recent: {
    label: 'Recent',
    none: 'No recent loose ends',
    holds: 'Open items from running sessions and the last three days appear here, with all that you approve.',
  },
  older: {
    label: 'Older',
    none: 'Nothing older',
    holds: 'Items move here once their session has ended and three days have passed.',
  },
  maybe: {
    label: 'Maybe',
    none: 'Nothing doubtful',
    holds: 'Findings that may be wrong wait here. They are never counted and never notify you.',
  },
  decided: {
    label: 'Decided',
    none: 'Nothing decided yet',
    holds: 'Items that you complete or dismiss are kept here, so you can reopen them.',
  },
} satisfies Partial<Record<Shelf, unknown>>;

/** A longer shelf is fetched whole only once the person reaches for the rest. */
export const FIRST_ITEMS = 200;

export type ShelfTab = keyof typeof SHELVES;
export const SHELF_TABS = Object.keys(SHELVES) as ShelfTab[];

export const shelfOf = ({ shelf }: Route): ShelfTab => (!shelf || shelf === 'open' ? 'recent' : shelf);

/** Where the item or session that a route names is now, or null if it has nothing on any shelf. */
export async function locate(route: Route) {
  for (const shelf of new Set([shelfOf(route), ...SHELF_TABS])) {
    const { items } = await call('items.list', { shelf });
    const item = items.find(({ id, session }) => (route.item ? id === route.item : session === route.session));
    if (item) return { shelf, item: item.id, isFarDown: items.indexOf(item) >= FIRST_ITEMS };
  }
  return null;
}
