import type { RowReader } from '../agent.ts';
import type { SessionFacts, TranscriptEvent } from '../events.ts';
import { asText } from '../fields.ts';
import { asksIn, readCall } from './calls.ts';
import { readCompaction } from './compaction.ts';
import { Journal } from './journal.ts';
import { readCommandEnd, readOutput, readPatchEnd } from './results.ts';
import { type Payload, textsOf } from './rows.ts';
import { hear, readTypedLine } from './spoken.ts';

const ROW_TYPES = new Set<unknown>(['session_meta', 'event_msg', 'response_item', 'turn_context', 'compacted']);
/** What the client sends when the person picks "implement" under a plan. */
const PLAN_APPROVAL = 'Implement the plan.';
const CITATIONS = '<oai-mem-citation>';

/** The row repeats, and a fork holds its parent's too. The first says what the session is. */
function readMeta({ facts, cursor }: Journal, { id, cwd, git, source, thread_source: starter }: Payload): void {
  cursor.scope = id;
  if (facts.folder !== undefined) return;
  facts.folder = asText(cwd);
  facts.branch = asText(git?.branch) || undefined;
  facts.scripted = source === 'exec' || source === 'mcp' || starter === 'automation';
  facts.subagent = starter === 'subagent' || 'subagent' in Object(source) || 'internal' in Object(source);
}

function readPrompt(journal: Journal, text: string): void {
  const { cursor } = journal;
  // The client writes a review's brief as if it were typed, and twice.
  if (cursor.inReview) return;
  if (cursor.plan && text.trim() === PLAN_APPROVAL)
    journal.add({ kind: 'result', callId: cursor.plan, outcome: 'ok', text: '' });
  cursor.plan = undefined;
  for (const heard of hear(text, cursor.turn === 'under-way' ? 'mid-turn' : 'prompt')) journal.add(heard);
  cursor.turn &&= 'under-way';
}

/** A turn in which the agent is the first to speak was started by the client, as for a goal or a hook. */
function noteAgent(journal: Journal): void {
  if (journal.cursor.turn !== 'opened') return;
  journal.add({ kind: 'machine', source: 'client', text: '' });
  journal.cursor.turn = 'under-way';
}

function readReply(journal: Journal, said: Payload, callId: string): void {
  noteAgent(journal);
  const asks = asksIn(callId, said.questions);
  // The message repeats the questions of a call, unless a script computed those.
  const unheard = asks.filter((ask) => !journal.hasInTurn(ask));
  for (const ask of unheard) journal.add(ask);
  if (unheard.length > 0) journal.add({ kind: 'result', callId, outcome: 'ok', text: '' });
  const [words = ''] = textsOf(said.message ?? said.content)
    .join('')
    .split(CITATIONS, 1);
  const stop = said.phase === 'commentary' || said.delivery === 'async' ? 'tool' : said.phase ? 'turn' : undefined;
  if (asks.length === 0 && words.trim()) journal.add({ kind: 'reply', text: words.trim(), stop });
}

function endTurn(journal: Journal, kind: 'turn-end' | 'interrupt' | 'error', text = ''): void {
  journal.add({ kind, text });
  Object.assign(journal.cursor, { turn: undefined, inReview: false });
}

/** The stream that the client shows: as events in older clients, as items in newer ones. */
function readEvent(journal: Journal, payload: Payload, line: number): void {
  const { cursor, facts, prompts } = journal;
  const event = payload.type === 'item_completed' ? (payload.item ?? {}) : payload;
  const callId = event.call_id ?? event.id ?? `line ${line}`;
  switch (event.type) {
    case 'task_started':
    case 'turn_started':
      cursor.scope = event.turn_id ?? cursor.scope;
      cursor.turn = cursor.inReview ? 'under-way' : 'opened';
      cursor.attributed = event.turn_attribution ? true : cursor.attributed && false;
      break;
    case 'user_message':
    case 'UserMessage':
      readPrompt(journal, textsOf(event.message ?? event.content).join(''));
      break;
    case 'agent_message':
    case 'AgentMessage':
      readReply(journal, event, callId);
      break;
    case 'Plan':
      journal.add({ kind: 'call', callId, tool: 'plan', action: 'plan', text: asText(event.text) });
      cursor.plan = callId;
      break;
    case 'exec_command_end':
    case 'CommandExecution':
      readCommandEnd(journal, event, callId);
      break;
    case 'patch_apply_end':
    case 'FileChange':
      readPatchEnd(journal, event, callId);
      break;
    case 'entered_review_mode':
    case 'EnteredReviewMode':
      journal.add({ kind: 'person', via: 'command', text: '/review' });
      Object.assign(cursor, { turn: 'under-way', inReview: true });
      break;
    case 'exited_review_mode':
    case 'ExitedReviewMode':
      cursor.inReview = false;
      break;
    case 'task_complete':
    case 'turn_complete':
    case 'error':
      if (event.error || event.type === 'error') endTurn(journal, 'error', asText((event.error ?? event).message));
      else endTurn(journal, 'turn-end');
      break;
    case 'turn_aborted':
      endTurn(journal, 'interrupt');
      break;
    case 'thread_rolled_back': {
      const standing = cursor.rewindTo ? prompts.lastIndexOf(cursor.rewindTo) : prompts.length;
      cursor.rewindTo = prompts[Math.max(0, standing - (event.num_turns ?? 0))];
      break;
    }
    case 'thread_name_updated':
      facts.title = asText(event.thread_name);
  }
}

/** The model's copy of the conversation. Its messages repeat the events, with the client's own text among them. */
function readResponse(journal: Journal, payload: Payload, line: number, itemised: boolean): void {
  const type = asText(payload.type);
  if (type.endsWith('_call_output')) readOutput(journal, payload, itemised);
  else if (type === 'message' && payload.role === 'user') readTypedLine(journal, textsOf(payload.content)[0] ?? '');
  else if (type.endsWith('_call')) {
    noteAgent(journal);
    const callId = payload.call_id ?? payload.id ?? `line ${line}`;
    readCall(journal, payload, callId);
    // The service searches by itself, and no output follows.
    if (type === 'web_search_call') journal.add({ kind: 'result', callId, outcome: 'ok', text: '' });
  }
}

export function createReader(facts: SessionFacts, earlier: readonly TranscriptEvent[]): RowReader {
  const journal = new Journal(facts, earlier);
  return (row, line) => {
    // A subagent's brief and report are not the person's conversation.
    if (!ROW_TYPES.has(row.type) || facts.subagent) return [];
    facts.recognised = true;
    const payload = row.payload as Payload;
    const events = journal.startRow(line, Date.parse(asText(row.timestamp)));
    if (row.type === 'session_meta') readMeta(journal, payload);
    else if (row.type === 'event_msg') readEvent(journal, payload, line);
    else if (row.type === 'response_item') readResponse(journal, payload, line, 'ordinal' in row);
    else if (row.type === 'compacted') readCompaction(journal, payload);
    return events;
  };
}
