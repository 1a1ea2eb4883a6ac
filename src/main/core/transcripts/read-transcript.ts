import { fstatSync } from 'node:fs';
import { maskAll } from '../secrets/mask.ts';
import type { Agent } from './agent.ts';
import type { SessionFacts, TranscriptEvent } from './events.ts';
import { type Position, readRows } from './lines.ts';

/** Everything needed to go on reading a transcript later, besides its events. */
export interface Bookmark extends Position {
  facts: SessionFacts;
  badLines: number;
  firstBadLine: number | null;
}

export const START: Bookmark = { offset: 0, lines: 0, facts: {}, badLines: 0, firstBadLine: null };

/** Fields that hold ids and our own vocabulary. Every other string is masked, so that a new field is safe by default. */
const NOT_TEXT = new Set(['key', 'kind', 'callId', 'after', 'via', 'action', 'outcome', 'stop']);

const LARGEST_FILE_GB = 4;
/** Allows for a wrong time zone, and for a folder that is shared between machines. */
const CLOCK_SLACK_MS = 2 * 86_400_000;

/** A row is no later than its file. One that claims to be would stay the newest, and close others' items, for years. */
function dropFutureTimes(events: TranscriptEvent[], descriptor: number, earlier: readonly TranscriptEvent[]): void {
  const horizon = Math.max(fstatSync(descriptor).mtimeMs, Date.now()) + CLOCK_SLACK_MS;
  for (const [nth, event] of events.entries()) {
    if (event.at > horizon || event.at < 0) event.at = (events[nth - 1] ?? earlier.at(-1))?.at ?? 0;
  }
}

/** The one way from a transcript's bytes to masked events: those between `from` and byte `size`. */
export async function readTranscript(
  agent: Agent,
  file: { path: string; descriptor: number; size: number },
  from: Bookmark,
  earlier: readonly TranscriptEvent[],
): Promise<{ events: TranscriptEvent[]; bookmark: Bookmark }> {
  if (file.size > LARGEST_FILE_GB * 2 ** 30) throw new Error(`it is larger than ${LARGEST_FILE_GB} GB`);
  const facts = { ...from.facts };
  const readRow = await agent.createReader(facts, earlier);
  const events: TranscriptEvent[] = [];
  let { badLines, firstBadLine } = from;

  const position = readRows(file.descriptor, from, file.size, (row, line) => {
    try {
      if (row) return void events.push(...readRow(row, line));
    } catch {
      // A row of a known type with a shape that no client writes is a bad line like any other.
    }
    badLines += 1;
    firstBadLine ??= line;
  });

  dropFutureTimes(events, file.descriptor, earlier);
  await agent.addSubagentSteps?.(file.path, facts, earlier, events);
  await maskAll([facts, ...events], NOT_TEXT);
  return { events, bookmark: { ...position, facts, badLines, firstBadLine } };
}

/** Why a file that was read to its end cannot be taken as a transcript, if so. */
export function whyUnreadable(agent: Agent, bookmark: Bookmark): string | null {
  if (bookmark.facts.recognised || bookmark.lines === 0) return null;
  return bookmark.badLines > 0 ? 'none of its lines could be read as JSON' : `it holds no ${agent.name} records`;
}
