import type { AskEvent, CallEvent, ResultEvent } from '../events.ts';
import { asText, listOf } from '../fields.ts';
import { shellSubject } from '../subjects.ts';
import { commandOf, editOf, POLL } from './calls.ts';
import { type Journal, partId } from './journal.ts';
import { envelopeIn, exitOf, type Report, reportIn } from './outputs.ts';
import { objectIn, type Payload, textsOf } from './rows.ts';

type Outcome = ResultEvent['outcome'];

const SCRIPT_HEADER = /^Script (completed|failed|running|terminated)\b.*\n(?:.*\n)?Output:\n?/;
const FAULT = /^(?:fatal|error)\b|: command not found/im;

const runsProcess = (part: CallEvent | AskEvent) =>
  part.kind === 'call' && (part.action === 'shell' || part.tool === POLL);

function settle(journal: Journal, callId: string, outcome: Outcome, more: Partial<ResultEvent> = {}): void {
  if (!journal.isSettled(callId)) journal.add({ kind: 'result', callId, outcome, text: '', ...more });
}

/** `unsure` is the outcome of a command whose exit code the script did not print. */
function settleProcess(journal: Journal, call: CallEvent, report: Report, unsure: Outcome): void {
  const { output, exit, running, stopped } = report;
  const { callId, text } = call;
  if (journal.isSettled(callId)) return;
  if (stopped) return void settle(journal, callId, stopped);
  if (call.tool === POLL) {
    const starter = journal.processes.get(text);
    if (starter && journal.isSettled(starter)) return void settle(journal, callId, 'ok');
    settle(journal, callId, 'ok', journal.follower.read(callId, { exit, output }));
    if (starter && exit) settle(journal, starter, exit);
    return;
  }
  const outcome = exit ?? (running ? 'background' : unsure === 'ok' && FAULT.test(output ?? '') ? 'failed' : unsure);
  const checks = journal.follower.read(callId, { exit, output, partial: !exit }, running);
  settle(journal, callId, outcome, { ...checks, ...(running && { outputAt: running }) });
}

function readAnswers(journal: Journal, callId: string, text: string): void {
  for (const [id, given] of Object.entries(Object(objectIn(text).answers))) {
    const said = listOf(Object(given).answers).map((answer) => asText(answer).replace(/^user_note: /, ''));
    const question = journal.cursor.asked?.[id];
    if (said.some(Boolean)) journal.add({ kind: 'person', via: 'answer', callId, question, text: said.join('\n') });
  }
}

/** What a script printed belongs to its commands only if there is one piece for each, or one command for all of it. */
function reportsOf(parts: (CallEvent | AskEvent)[], pieces: string[]): Report[] {
  const printers = parts.filter((part) => part.kind !== 'call' || part.action !== 'tasks');
  if (!printers.every(runsProcess)) return [];
  const printed = pieces.filter((piece) => piece !== '{}');
  const envelopes = printed.flatMap((piece) => envelopeIn(piece) ?? []);
  if (envelopes.length === printers.length) return envelopes;
  if (printers.length === 1) return [{ output: printed.join('\n') }];
  return printed.length === printers.length ? printed.map((output) => envelopeIn(output) ?? { output }) : [];
}

/** `itemised`: the client reports each command's end in a row of its own, so one without that is still running. */
export function readOutput(journal: Journal, payload: Payload, itemised: boolean): void {
  const parts = journal.partsOf(asText(payload.call_id));
  if (parts.every(({ callId }) => journal.isSettled(callId))) return;
  const [first = '', ...rest] = textsOf(payload.output);
  const [header, script] = SCRIPT_HEADER.exec(first) ?? [];
  const direct = header ? undefined : reportIn([first, ...rest].join('\n'));
  const pieces = header ? [first.slice(header.length), ...rest].filter(Boolean) : [first];
  const reports = header ? reportsOf(parts, pieces) : [];
  const ofScript = script === 'running' ? 'background' : script === 'completed' ? 'ok' : 'failed';

  for (const part of parts) {
    if (journal.isSettled(part.callId)) continue;
    if (part.kind === 'call' && runsProcess(part)) {
      const report = direct ?? reports.shift() ?? {};
      settleProcess(journal, part, report, ofScript === 'ok' && !itemised ? 'ok' : 'background');
    } else if (direct || ofScript !== 'background') {
      settle(journal, part.callId, direct ? (direct.stopped ?? direct.exit ?? 'ok') : ofScript);
      if (part.kind === 'ask') for (const piece of pieces) readAnswers(journal, part.callId, piece);
    }
  }
}

/** The client's own report of a command's end. A script's commands have ids that no call shows. */
export function readCommandEnd(journal: Journal, payload: Payload, callId: string): void {
  if (payload.source === 'user_shell' || payload.source === 'unified_exec_interaction') return;
  const exit = exitOf(payload.exit_code);
  const stopped = payload.status === 'declined' ? 'refused' : undefined;
  const report: Report = { exit, stopped, output: asText(payload.aggregated_output) };
  let [call] = journal.partsOf(callId);
  if (!call) {
    const subject = shellSubject(commandOf(payload.command));
    call = journal.awaiting(subject.text);
    if (!call) journal.add({ kind: 'call', callId, tool: 'exec_command', action: 'shell', ...subject });
    call ??= journal.partsOf(callId)[0];
  }
  if (call?.kind === 'call' && call.action === 'shell') settleProcess(journal, call, report, 'background');
}

export function readPatchEnd(journal: Journal, { changes = {}, status, success }: Payload, callId: string): void {
  const [first] = journal.partsOf(callId);
  // A patch can also be found inside a longer command, whose own end is still to come.
  const patchId = first?.kind === 'call' && first.action === 'shell' ? `${callId}/patch` : callId;
  if (journal.partsOf(patchId).length === 0) {
    Object.keys(changes).forEach((path, nth) => {
      const edit = editOf(path, journal.facts.folder);
      journal.add({ kind: 'call', callId: partId(patchId, nth), tool: 'apply_patch', ...edit });
    });
  }
  const outcome = status === 'declined' ? 'refused' : (success ?? status === 'completed') ? 'ok' : 'failed';
  for (const part of journal.partsOf(patchId)) settle(journal, part.callId, outcome);
}
