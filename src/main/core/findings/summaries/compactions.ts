import type { TranscriptEvent } from '../../transcripts/events.ts';
import { type Comparison, compareWithSummary, type PreparedSummary, prepareSummary } from './compare.ts';

/** What the agent goes on from after one compaction. */
export interface Compaction {
  /** Whether the agent still sees an earlier event word for word, so that the summary need not carry it. */
  preserves(event: TranscriptEvent): boolean;
  /** The summary is read when this is first called. */
  compare(words: string, options?: { asRule?: boolean }): Comparison;
  /** Whether a meaning (see `meaningsIn`) is anywhere in the summary. */
  mentions(meaning: string): boolean;
}

const rowOf = ({ key }: TranscriptEvent) => key.replace(/#\d+$/, '');
const isAgents = ({ kind }: TranscriptEvent) => kind === 'reply' || kind === 'call' || kind === 'ask';

/** The queued messages since the last summary that the one at `at` leaves in view. */
function queuedInView(events: readonly TranscriptEvent[], at: number, rows: readonly string[]): Set<TranscriptEvent> {
  let from = at;
  while (from > 0 && events[from - 1]?.kind !== 'summary') from -= 1;
  const before = events.slice(from, at).filter(({ kind }) => kind !== 'compaction');
  const listed = new Set(rows);
  const found = before.findIndex((event) => listed.has(rowOf(event)));
  const first = found === -1 ? before.length : found;
  // A message that waited in the queue keeps its first key, while the list names its delivery. Preserved rows are
  // the latest ones, so its place tells: among them, or just before them when the list opens with a row not seen here.
  const opensUnseen = rows.length > 0 && rows[0] !== (before[first] && rowOf(before[first]));
  const lastAgents = before.findLastIndex(isAgents);
  return new Set(
    before.filter((event, index) => {
      if (event.kind !== 'person') return false;
      // Still in the queue, it reaches the agent after the summary.
      if (event.via === 'queued') return index > lastAgents;
      return event.typedAtLine !== undefined && index >= (opensUnseen ? first - 1 : first);
    }),
  );
}

/** The compaction that the `summary` event at `at` of a conversation ends. It does no work until it is asked. */
export function compactionAt(events: readonly TranscriptEvent[], at: number): Compaction {
  let summary: PreparedSummary | undefined;
  let rows: string[] = [];
  for (let index = at - 1, event = events[index]; event && event.kind !== 'summary'; event = events[--index]) {
    if (event.kind === 'compaction') rows = event.preserved;
    if (event.kind === 'compaction' || isAgents(event)) break;
  }
  const listed = new Set(rows);
  let queued: Set<TranscriptEvent> | undefined;
  const prepared = () => {
    summary ??= prepareSummary(events[at]?.text ?? '');
    return summary;
  };
  return {
    preserves(event) {
      if (listed.has(rowOf(event))) return true;
      if (event.kind !== 'person' || (event.via !== 'queued' && event.typedAtLine === undefined)) return false;
      queued ??= queuedInView(events, at, rows);
      return queued.has(event);
    },
    // An encrypted summary has no text, and may well hold the words.
    compare: (words, options) =>
      events[at]?.text ? compareWithSummary(prepared(), words, options) : { verdict: 'cannot-compare' },
    mentions: (meaning) => prepared().passagesWith.has(meaning),
  };
}
