import { posix, win32 } from 'node:path';
import { join as shellLine } from 'shlex';
import type { AskEvent, CallEvent, TaskStatus } from '../events.ts';
import { asText, type Input, listOf, type Unplaced } from '../fields.ts';
import { shellSubject, subjectFrom } from '../subjects.ts';
import { type Journal, partId } from './journal.ts';
import { objectIn, type Payload } from './rows.ts';
import { invocationsIn } from './script.ts';

type Subject = Omit<Unplaced<CallEvent>, 'kind' | 'callId' | 'tool'>;

const SHELLS = new Set(['exec_command', 'shell', 'shell_command', 'local_shell', 'container.exec']);
const READS = /^(?:view_image|read_file|list_dir|grep_files|web_search|web__run|read_mcp_resource)$/;
const SUBJECT_FIELDS = ['path', 'file_path', 'query', 'url', 'task_name', 'message', 'title'];
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm;

export const POLL = 'write_stdin';
/** It ends with a stop, so that one process's name is no part of another's. */
export const processName = (id: unknown): string => `Process ${id}.`;

/** `["bash", "-lc", line]` is the line. */
export function commandOf(command: unknown): string {
  if (!Array.isArray(command)) return asText(command);
  const words = command.map(String);
  return /^(?:-l?c|-Command|\/c)$/i.test(words.at(-2) ?? '') ? asText(words.at(-1)) : shellLine(words);
}

export function editOf(path: string, folder = ''): Subject {
  const paths = /^(?:[a-z]:|\\\\)/i.test(folder) ? win32 : posix;
  return { action: 'edit', text: paths.isAbsolute(path) ? path : paths.join(folder, path) };
}

function planOf(steps: Input[]): Subject {
  const tasks = steps.map(({ step, status }): { subject: string; status: TaskStatus } => ({
    subject: asText(step),
    status: status === 'completed' || status === 'in_progress' ? status : 'pending',
  }));
  return { action: 'tasks', text: tasks.map(({ subject }) => subject).join('\n'), tasks: { change: 'replace', tasks } };
}

function subjectsOf(tool: string, input: Input, folder: string | undefined): Subject[] {
  const command = SHELLS.has(tool) ? commandOf(input.cmd ?? input.command) : '';
  const patch = tool === 'apply_patch' ? asText(input.input) : command.startsWith('apply_patch') ? command : '';
  const edits = Array.from(patch.matchAll(PATCHED_FILE), ([, path = '']) => editOf(path.trim(), folder));
  if (edits.length > 0) return edits;
  if (command) {
    const subject = shellSubject(command, asText(input.justification));
    return [{ action: 'shell', ...subject, ...(subject.moves && { cwd: asText(input.workdir) || undefined }) }];
  }
  if (tool === POLL && input.session_id) return [{ action: 'other', text: processName(input.session_id) }];
  const isPlan = tool === 'update_plan' && Array.isArray(input.plan);
  if (isPlan && listOf(input.plan).every((it) => asText(it?.step) && it.status)) return [planOf(listOf(input.plan))];
  const action = tool.endsWith('spawn_agent') ? 'delegate' : READS.test(tool) ? 'read' : 'other';
  return [{ action, text: subjectFrom(input, SUBJECT_FIELDS) }];
}

export function asksIn(callId: string, questions: unknown): Unplaced<AskEvent>[] {
  return listOf(questions)
    .map((it) => ({
      kind: 'ask' as const,
      callId,
      text: asText(it?.question ?? it?.title).trim(),
      topic: asText(it?.header) || undefined,
      options: listOf(it?.options).map((option) => asText(option?.label ?? option)),
    }))
    .filter(({ text }) => text);
}

function invocationsOf(payload: Payload): { tool: string; input: Input }[] {
  const tool = payload.name ?? asText(payload.type).replace(/_call$/, '');
  if (tool !== 'exec' || typeof payload.input !== 'string')
    return [{ tool, input: payload.action ?? { input: payload.input, ...objectIn(payload.arguments) } }];
  // A script's patches are reported by rows of their own.
  return invocationsIn(payload.input)
    .filter((it) => it.tool !== 'apply_patch')
    .map((it) => ({ tool: it.tool, input: Object(it.input) }));
}

/** A tool call, or each of those in a script. */
export function readCall(journal: Journal, payload: Payload, callId: string): void {
  let nth = 0;
  for (const { tool, input } of invocationsOf(payload)) {
    if (tool.startsWith('request_user_input')) {
      for (const ask of asksIn(partId(callId, nth++), input.questions)) journal.add(ask);
      const byId = listOf(input.questions).map((it) => [asText(it?.id), asText(it?.question).trim()]);
      journal.cursor.asked = Object.fromEntries(byId);
    } else {
      for (const subject of subjectsOf(tool, input, journal.facts.folder))
        journal.add({ kind: 'call', callId: partId(callId, nth++), tool, ...subject });
    }
  }
}
