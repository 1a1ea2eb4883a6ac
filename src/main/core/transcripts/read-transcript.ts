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

/** The one way from a transcript's bytes to masked events: those between `from` and byte `size`. */
export async function readTranscript(
  agent: Agent,
  file: { descriptor: number; size: number },
  from: Bookmark,
  earlier: readonly TranscriptEvent[],
): Promise<{ events: TranscriptEvent[]; bookmark: Bookmark }> {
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

  await maskAll([facts, ...events]);
  return { events, bookmark: { ...position, facts, badLines, firstBadLine } };
}

/** Why a file that was read to its end cannot be taken as a transcript, if so. */
export function whyUnreadable(agent: Agent, bookmark: Bookmark): string | null {
  if (bookmark.facts.recognised || bookmark.lines === 0) return null;
  return bookmark.badLines > 0 ? 'none of its lines could be read as JSON' : `it holds no ${agent.name} records`;
}
