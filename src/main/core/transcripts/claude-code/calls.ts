import type { AskEvent, CallEvent } from '../events.ts';
import { asText, type Input, listOf, type Unplaced } from '../fields.ts';
import { shellSubject, subjectFrom } from '../subjects.ts';
import type { Block } from './rows.ts';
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
    case 'shell':
      return [{ ...call, ...shellSubject(asText(input.command), asText(input.description)) }];
    default:
      return [{ ...call, text: subjectFrom(input, SUBJECT_FIELDS) }];
  }
}
