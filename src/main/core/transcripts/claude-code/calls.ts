import { readCommand } from '../checks/command.ts';
import { clipBetweenWords } from '../clip.ts';
import type { AskEvent, CallEvent } from '../events.ts';
import { asText, type Block, type Input, listOf, type Unplaced } from './rows.ts';
import { readTaskCall } from './tasks.ts';

const ACTIONS = new Map<string, CallEvent['action']>(
  Object.entries({
    shell: ['Bash', 'PowerShell'],
    edit: ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'],
    read: ['Read', 'Grep', 'Glob', 'LS', 'WebFetch', 'WebSearch'],
    delegate: ['Agent', 'Task'],
    plan: ['ExitPlanMode', 'exit_plan_mode'],
    tasks: ['TaskCreate', 'TaskUpdate', 'TodoWrite'],
  } satisfies Partial<Record<CallEvent['action'], string[]>>).flatMap(([action, tools]) =>
    tools.map((tool) => [tool, action as CallEvent['action']] as const),
  ),
);
const SUBJECT_FIELDS = [
  'file_path',
  'notebook_path',
  'pattern',
  'url',
  'query',
  'skill',
  'description',
  'summary',
  'title',
  'task_id',
  'bash_id',
];
const COMMAND_LENGTH = 800;
const SUBJECT_LENGTH = 300;

/** A command without the bodies of its here-documents, which are file contents and not commands. */
function withoutHereDocuments(command: string): string {
  if (!command.includes('<<')) return command;
  const kept: string[] = [];
  let terminator: string | undefined;
  let atFirstLine = false;
  for (const line of command.split('\n')) {
    if (terminator === undefined) {
      kept.push(line);
      terminator = /(?<!<)<<-? ?['"]?([A-Za-z_]\w*)/.exec(line)?.[1];
      // The first line of a commit's or pull request's message says what was done.
      atFirstLine = /\b(?:git|gh) /.test(line);
    } else if (line.trim() === terminator) {
      kept.push(line);
      terminator = undefined;
    } else if (atFirstLine) {
      kept.push(line);
      atFirstLine = false;
    }
  }
  return kept.join('\n');
}

function asks(callId: string, input: Input): Unplaced<AskEvent>[] {
  return listOf(input.questions)
    .map((question) => ({
      kind: 'ask' as const,
      callId,
      text: asText(question.question).trim(),
      topic: asText(question.header) || undefined,
      options: listOf(question.options).map((option) => asText(option.label ?? option)),
    }))
    .filter(({ text }) => text);
}

export function readCall(block: Block): Unplaced<AskEvent | CallEvent>[] {
  const [callId, tool, input] = [asText(block.id), asText(block.name), block.input ?? {}];
  if (/(?:^|__)AskUserQuestion$/.test(tool)) return asks(callId, input);
  const call = { kind: 'call', callId, tool, action: ACTIONS.get(tool) ?? 'other' } as const;
  switch (call.action) {
    case 'plan':
      return [{ ...call, text: asText(input.plan) }];
    case 'tasks':
      return [{ ...call, ...readTaskCall(tool, input) }];
    case 'shell': {
      const text = clipBetweenWords(withoutHereDocuments(asText(input.command)), COMMAND_LENGTH);
      const purpose = clipBetweenWords(asText(input.description), SUBJECT_LENGTH) || undefined;
      return [{ ...call, text, purpose, ...readCommand(asText(input.command), purpose) }];
    }
    default: {
      const subject = SUBJECT_FIELDS.map((field) => asText(input[field])).find(Boolean) ?? '';
      return [{ ...call, text: clipBetweenWords(subject, SUBJECT_LENGTH) }];
    }
  }
}
