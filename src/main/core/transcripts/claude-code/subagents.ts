import { closeSync, existsSync, openSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { changesOrChecks } from '../call-kinds.ts';
import type { SessionFacts, SubagentStep, TranscriptEvent } from '../events.ts';
import { asText } from '../fields.ts';
import { type Position, readRows } from '../lines.ts';
import { createReader } from './reader.ts';

interface Cursor {
  /** How far each subagent's transcript is read, by its id. `apart` ones work in a checkout of their own. */
  read: Record<string, Position & { apart?: true }>;
  /** Steps that are later than all that the session's own transcript holds so far. */
  ahead: SubagentStep[];
}

/** The client's summariser and its prompt suggestions have such files too. */
const TRANSCRIPT = /^agent-(?!acompact-|aprompt_suggestion-)([\w-]+)\.jsonl$/;
const OWN_CHECKOUT = /[\\/]\.claude[\\/]worktrees[\\/]agent-/;

/** Takes subagents' rows, and keeps the calls that change files or run checks, with their results. */
function createStepReader(events: readonly TranscriptEvent[], ahead: readonly SubagentStep[]) {
  const known = [...events.flatMap(({ meanwhile }) => meanwhile ?? []), ...ahead];
  const readRow = createReader({}, known);
  const calls = new Set(known.map(({ callId }) => callId));
  // A subagent that is forked from the session starts with a copy of it.
  const copied = new Set(events.flatMap((event) => (event.kind === 'call' ? event.callId : [])));

  return (row: Record<string, unknown>, line: number) =>
    readRow({ ...row, isSidechain: false }, line).flatMap((event): SubagentStep[] => {
      if (event.kind === 'result') return calls.has(event.checksOf ?? event.callId) ? [event] : [];
      if (event.kind !== 'call' || copied.has(event.callId) || !changesOrChecks(event)) return [];
      calls.add(event.callId);
      return [{ ...event, purpose: undefined, text: event.action === 'edit' ? event.text : '' }];
    });
}

/** Moves the cursor to the end of each transcript in `folder`. One that cannot be read is left unaccounted for. */
function readNewSteps(folder: string, cursor: Cursor, events: readonly TranscriptEvent[]): void {
  let readStep: ReturnType<typeof createStepReader> | undefined;

  const readOn = (id: string, path: string) => {
    const from = cursor.read[id] ?? { offset: 0, lines: 0 };
    const stats = statSync(path);
    if (!stats.isFile() || stats.size <= from.offset) return;
    let { apart } = from;
    const descriptor = openSync(path, 'r');
    try {
      const position = readRows(descriptor, from, stats.size, (row, line) => {
        if (OWN_CHECKOUT.test(asText(row?.cwd))) apart = true;
        readStep ??= createStepReader(events, cursor.ahead);
        if (row && !apart) cursor.ahead.push(...(attempt(() => readStep?.(row, line)) ?? []));
      });
      cursor.read[id] = { ...position, apart };
    } finally {
      closeSync(descriptor);
    }
  };

  for (const name of attempt(() => readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? []) {
    const id = TRANSCRIPT.exec(basename(name))?.[1];
    if (id) attempt(() => readOn(id, join(folder, name)));
  }
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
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
  const cursor = structuredClone((facts.cursor as Cursor | undefined) ?? { read: {}, ahead: [] });
  const events = [...earlier, ...fresh];
  readNewSteps(folder, cursor, events);
  const steps = cursor.ahead.sort((a, b) => a.at - b.at);

  const isRead = (id: string | undefined) => id !== undefined && id in cursor.read && !cursor.read[id]?.apart;
  // No row gives a teammate's id, so a transcript that nothing names is taken as theirs.
  const named = new Set(events.map((event) => event.kind === 'result' && event.subagent));
  const readsTeammates = Object.keys(cursor.read).some((id) => !named.has(id) && isRead(id));
  let next = 0;
  for (const event of fresh) {
    if (event.kind === 'result' && isRead(event.subagent)) event.accounted = true;
    if (event.kind === 'machine' && event.source === 'teammate' && readsTeammates) event.accounted = true;
    // A message of the person's can still be moved or taken back.
    if (event.kind === 'person' || event.kind === 'unsent') continue;
    const from = next;
    while ((steps[next]?.at ?? Number.POSITIVE_INFINITY) <= event.at) next += 1;
    if (next > from) event.meanwhile = steps.slice(from, next).map((step) => ({ ...step, line: event.line }));
  }
  facts.cursor = { read: cursor.read, ahead: steps.slice(next) };
}
