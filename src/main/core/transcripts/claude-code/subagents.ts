import { closeSync, existsSync, openSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isInCheckout } from '../checks/folders.ts';
import type { CallEvent, SessionFacts, SubagentStep, TranscriptEvent } from '../events.ts';
import { asText } from '../fields.ts';
import { type Position, readRows } from '../lines.ts';
import { StepReader } from './subagent-steps.ts';

interface Cursor {
  /** How far each subagent's transcript is read, by its id, and where it works, once a row has said so. */
  read: Record<string, Position & { works?: 'here' | 'apart' }>;
  /** Steps that are later than all that the session's own transcript holds so far. */
  ahead: SubagentStep[];
  waiting: CallEvent[];
}

/** The client's summariser and its prompt suggestions have such files too. */
const TRANSCRIPT = /^agent-(?!acompact-|aprompt_suggestion-)([\w-]+)\.jsonl$/;

/** What cannot be read is left unaccounted for, which puts claims in doubt. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Moves the cursor to the end of each transcript in `from`. `checkout` is the session's own folder. */
function readNewSteps(from: string, checkout: string, cursor: Cursor, events: readonly TranscriptEvent[]): void {
  let reader: StepReader | undefined;

  const readOn = (id: string, path: string) => {
    const start = cursor.read[id] ?? { offset: 0, lines: 0 };
    const stats = statSync(path);
    if (!stats.isFile() || stats.size <= start.offset) return;
    reader ??= new StepReader(checkout, events, cursor.ahead, cursor.waiting);
    let { works } = start;
    const descriptor = openSync(path, 'r');
    try {
      const position = readRows(descriptor, start, stats.size, (row, line) => {
        if (row?.cwd && works !== 'apart') works = isInCheckout(checkout, asText(row.cwd)) ? 'here' : 'apart';
        if (row && works === 'here') cursor.ahead.push(...(attempt(() => reader?.read(row, line)) ?? []));
      });
      cursor.read[id] = { ...position, works };
      cursor.waiting = reader.waiting;
    } finally {
      closeSync(descriptor);
    }
  };

  for (const name of attempt(() => readdirSync(from, { recursive: true, encoding: 'utf8' })) ?? []) {
    const id = TRANSCRIPT.exec(basename(name))?.[1];
    if (id) attempt(() => readOn(id, join(from, name)));
  }
}

/** Puts each step of the session's subagents on the first of the `fresh` events that came after it. */
export function addSubagentSteps(
  path: string,
  facts: SessionFacts,
  earlier: readonly TranscriptEvent[],
  fresh: TranscriptEvent[],
): void {
  const folder = join(path.replace(/\.jsonl$/, ''), 'subagents');
  if (fresh.length === 0 || !existsSync(folder)) return;
  const cursor = structuredClone((facts.cursor as Cursor | undefined) ?? { read: {}, ahead: [], waiting: [] });
  readNewSteps(folder, facts.folder ?? '', cursor, [...earlier, ...fresh]);
  const steps = cursor.ahead.sort((a, b) => a.at - b.at);

  for (const event of [...steps, ...fresh])
    if (event.kind === 'result' && cursor.read[event.subagent ?? '']?.works === 'here') event.accounted = true;
  let next = 0;
  for (const event of fresh) {
    // A message of the person's can still be moved or taken back.
    if (event.kind === 'person' || event.kind === 'unsent') continue;
    const from = next;
    while ((steps[next]?.at ?? Number.POSITIVE_INFINITY) <= event.at) next += 1;
    // What a reply claims is judged by what stands before its line.
    const line = event.kind === 'reply' ? event.line - 1 : event.line;
    if (next > from) event.meanwhile = steps.slice(from, next).map((step) => ({ ...step, line }));
  }
  facts.cursor = { ...cursor, ahead: steps.slice(next) };
}
