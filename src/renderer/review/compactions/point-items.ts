import type { Review } from '../../../shared/capture.ts';
import type { ReviewPoint } from '../../../shared/compactions.ts';
import type { Item } from '../../../shared/items.ts';
import { triggerWords } from '../../../shared/wording.ts';

export const occasionOf = ({ line, trigger }: ReviewPoint) => (line === null ? 'Session ended' : triggerWords(trigger));

/** The part of a session's review that belongs to one compaction. Its end has all of it. */
export function itemsAt({ after, line, items }: ReviewPoint, review: Review) {
  const belongs = (item: Item) => line === null || items.includes(item.id) || (item.line > after && item.line < line);
  return { open: review.items.filter(belongs), unconfirmed: review.unconfirmed.filter(belongs) };
}
