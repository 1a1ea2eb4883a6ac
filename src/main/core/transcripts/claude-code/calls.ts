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
/** The editing tools of well-known servers: an editor's bridge, the file system server, Serena, JetBrains. */
const SERVED_EDIT =
  /^mcp__.+__(?:Edit|MultiEdit|Write|(?:edit|write|create_text|create_new)_file|edit_block|replace_(?:symbol_body|regex|content|text_in_file)|insert_(?:after|before)_symbol|rename_symbol)$/;
const READ_ONLY_SUBAGENT = /^(?:Explore|Plan|claude-code-guide)$|reviewer$/;
const EDITED_FIELDS = ['file_path', 'notebook_path', 'path', 'relative_path', 'pathInProject'];
const SUBJECT_FIELDS = [
  'file_path',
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
  const action = ACTIONS.get(tool) ?? (SERVED_EDIT.test(tool) ? 'edit' : 'other');
  const call = { kind: 'call', callId, tool, action } as const;
  switch (action) {
    case 'edit':
      return [{ ...call, text: subjectFrom(input, EDITED_FIELDS) }];
    case 'delegate': {
      const readOnly = READ_ONLY_SUBAGENT.test(asText(input.subagent_type)) || undefined;
      return [{ ...call, text: subjectFrom(input, SUBJECT_FIELDS), readOnly }];
    }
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
