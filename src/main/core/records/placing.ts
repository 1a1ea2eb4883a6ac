import { hash } from 'node:crypto';
import type { Context } from '../context.ts';
import { matterWords } from '../findings/one-matter.ts';
import { sharedCount } from '../findings/text/words.ts';
import { loadCaptured } from '../store/captured.ts';
import { loadEvents } from '../store/events.ts';
import { knownIdsAt, type StoredItem, sessionItems } from '../store/items.ts';
import type { SessionRow } from '../store/sessions.ts';
import { conversationOf } from '../transcripts/conversation.ts';
import { type Saying, sayingsIn } from './quotes.ts';

/** An item from outside, as far as placing it goes. */
interface Newcomer {
  quote: string;
  title: string;
  /** Tells apart the messages that hold the same words. */
  line?: number | null;
}

export type Placed = Pick<StoredItem, 'id' | 'line' | 'at' | 'quote' | 'place' | 'earlier'> & {
  /** The stored item whose id it takes. */
  known?: StoredItem;
};

export const idFrom = (...parts: (string | number)[]): string => hash('sha256', parts.join('\n')).slice(0, 16);

const overlapOf = (said: Saying, { place }: StoredItem) =>
  said.key === place.key ? Math.min(said.end, place.end) - Math.max(said.start, place.start) : 0;

/** The same title settles it, then the words that the titles share, then how much of the two quotes is the same. */
function likeness({ title }: Newcomer, said: Saying, item: StoredItem): number {
  const shared = title === item.title ? 100 : sharedCount(matterWords(title), new Set(matterWords(item.title)));
  return shared + overlapOf(said, item) / Math.max(said.end - said.start, item.place.end - item.place.start);
}

export const standingEvents = ({ store }: Context, session: SessionRow) =>
  conversationOf(loadEvents(store.index, session.ref));

/**
 * Finds each newcomer's words in the person's messages (undefined if they are not there) and gives it its id.
 * One sentence can hold two wishes, so a stored request's id goes to the newcomer most like it, and any other
 * on the same words only inherits its decision.
 */
export function placeAll(
  context: Context,
  session: SessionRow,
  newcomers: readonly Newcomer[],
): (Placed | undefined)[] {
  const { store } = context;
  const sayingsOf = sayingsIn(standingEvents(context, session));
  const found = sessionItems(store.index, session.ref).filter((item) => item.kind === 'request');
  const captured = loadCaptured(store.state, 'session', session.id).map(({ item }) => item);
  const stored = [...new Map([...found, ...captured].map((item) => [item.id, item])).values()];
  const under = (said: Saying) => stored.filter((item) => overlapOf(said, item) > 0);

  const located = newcomers.map((newcomer) => {
    const sayings = sayingsOf(newcomer.quote);
    const said =
      sayings.find(({ line }) => line === newcomer.line) ??
      sayings.findLast((it) => under(it).length > 0) ??
      sayings.at(-1);
    return { newcomer, said, known: undefined as StoredItem | undefined };
  });

  const taken = new Set<string>();
  const pairs = located.flatMap((one) => {
    const { newcomer, said } = one;
    return said ? under(said).map((item) => ({ one, item, score: likeness(newcomer, said, item) })) : [];
  });
  for (const { one, item } of pairs.sort((a, b) => b.score - a.score)) {
    if (one.known || taken.has(item.id)) continue;
    one.known = item;
    taken.add(item.id);
  }

  return located.map(({ newcomer, said, known }) => {
    if (!said) return undefined;
    const { key, start, end, ...words } = said;
    const place = { kind: 'request' as const, key, start, end };
    // A fork's item, or one that only its decision remembers.
    const elsewhere = knownIdsAt(store, [place])[0];
    const id = known?.id ?? (elsewhere && !taken.has(elsewhere) ? elsewhere : idFrom(key, start, newcomer.title));
    taken.add(id);
    const earlier = known?.earlier ?? [...new Set([...under(said).map((item) => item.id), elsewhere ?? id])];
    return { id, ...words, place, earlier: earlier.filter((other) => other !== id), known };
  });
}
