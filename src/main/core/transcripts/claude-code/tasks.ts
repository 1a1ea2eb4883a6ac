import type { CallEvent, TaskChange, TaskListEvent, TaskStatus } from '../events.ts';
import { asText, type Input, listOf, type Unplaced } from '../fields.ts';
import type { Row } from './rows.ts';

const STATUSES: readonly unknown[] = ['pending', 'in_progress', 'completed', 'deleted'] satisfies TaskStatus[];

const statusOf = (value: unknown) => (STATUSES.includes(value) ? (value as TaskStatus) : undefined);

function taskChange(tool: string, input: Input): TaskChange {
  if (tool === 'TodoWrite') {
    const tasks = listOf(input.todos).map((todo) => ({
      subject: asText(todo.content),
      status: statusOf(todo.status) ?? 'pending',
    }));
    return { change: 'replace', tasks };
  }
  const [subject, description] = [asText(input.subject), asText(input.description)];
  if (tool === 'TaskCreate') return { change: 'create', subject, description };
  return {
    change: 'update',
    id: String(input.taskId),
    status: statusOf(input.status),
    subject: subject || undefined,
    description: description || undefined,
    blockedBy: Array.isArray(input.addBlockedBy) ? input.addBlockedBy.map(String) : undefined,
  };
}

export function readTaskCall(tool: string, input: Input): Pick<CallEvent, 'text' | 'tasks'> {
  const tasks = taskChange(tool, input);
  const subjects = tasks.change === 'replace' ? tasks.tasks.map((task) => task.subject) : [tasks.subject ?? ''];
  return { text: subjects.join('\n'), tasks };
}

/** The whole list, where a row shows it: in the client's reminder to the agent, or in the result of TaskList. */
export function readTaskList({ attachment, toolUseResult }: Row): Unplaced<TaskListEvent>[] {
  const listed = attachment?.type === 'task_reminder' ? attachment.content : toolUseResult?.tasks;
  if (!Array.isArray(listed)) return [];
  const statuses = listOf(listed).map((task) => [String(task.id), statusOf(task.status) ?? 'pending']);
  return [{ kind: 'task-list', text: '', statuses: Object.fromEntries(statuses) }];
}
