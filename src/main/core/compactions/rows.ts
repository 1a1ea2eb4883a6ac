import type { FoundItem } from '../findings/find-items.ts';
import type { Marked } from '../findings/finder.ts';
import { cutsOf, judge, saysAgain, triggerOf } from '../findings/summaries/losses.ts';
import type { CompactionRow } from '../store/compactions.ts';

/**
 * What the index keeps of a session's compactions. Only what is open now can need a review, so this uses the items
 * that were just found, and reads a summary only if one of them, or a long brief, came before it.
 * `known` are the rows from before an append, which stand unless words may have been put back.
 */
export function compactionRows(
  events: readonly Marked[],
  items: readonly FoundItem[],
  known: readonly CompactionRow[],
): CompactionRow[] {
  let eventOf: Map<string, Marked> | undefined;
  return cutsOf(events).map((cut) => {
    const { line, at } = cut.summary;
    const row = known.find((it) => it.line === line);
    if (row?.clauses === 0) return row;
    eventOf ??= new Map(events.map((event) => [event.key, event]));
    const lost = judge(cut, items, eventOf).filter(({ verdict }) => verdict === 'missing');
    const isPutBack = (quote: string) =>
      saysAgain(
        events.filter((event) => event.line > line),
        quote,
      );
    return {
      line,
      at,
      trigger: triggerOf(cut),
      missing: lost.flatMap(({ id, kind }) => (kind === 'clause' ? [] : id)),
      clauses: lost.filter(({ kind, quote }) => kind === 'clause' && !isPutBack(quote)).length,
    };
  });
}
