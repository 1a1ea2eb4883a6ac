import type { Task, TaskStatus } from '../../../shared/tasks.ts';
import { isKnownStatus } from './status.ts';

const GROUPS: Record<TaskStatus | 'unknown', [heading: string, line: (task: Task) => string]> = {
  in_progress: ['In Progress', ({ id, title }) => `**${id}** ${title}`],
  pending: ['Pending', ({ id, title }) => `**${id}** ${title}`],
  blocked: [
    'Blocked',
    (it) => `[ ] **${it.id}** ${it.title} [BLOCKED]${it.blocked_reason && ` (${it.blocked_reason})`}`,
  ],
  complete: ['Completed', ({ id, title }) => `[x] **${id}** ${title}`],
  wont_do: ["Won't Do", ({ id, title }) => `[~] **${id}** ~~${title}~~`],
  unknown: ['Unknown Status', ({ id, title, status }) => `**${id}** ${title} (status: ${status})`],
};

const linesIn = (text: string) => text.split(/\r\n?|\n/);

function linesFor(task: Task, headline: string): string[] {
  const { id, deps, approach, criteria, files, notes } = task;
  const lines = [`- ${headline}${deps.length ? ` _(depends on: ${deps.join(', ')})_` : ''}`];
  if (approach) lines.push(`  _Approach: ${approach}_`);
  const doneWhen = criteria.length ? ['  _Done when:_', ...criteria.map((criterion) => `    - ${criterion}`)] : [];
  const where = files.length ? [`  _Files: ${files.map((file) => `\`${file}\``).join(', ')}_`] : [];
  const quoted = notes.flatMap(({ text }) => linesIn(text).map((line) => `  > ${line}`.trimEnd()));
  const indent = '  '.repeat(id.split('/').length - 1);
  return [...lines, ...doneWhen, ...where, ...quoted].map((line) => indent + linesIn(line).join(' '));
}

/** The lines of a Markdown outline of tasks, grouped by status. */
export function renderTasks(tasks: readonly Task[]): string[] {
  if (tasks.length === 0) return ['# Tasks', '', '_No tasks._'];
  const groups = Object.groupBy(tasks, ({ status }) => (isKnownStatus(status) ? status : 'unknown'));
  const sections = Object.entries(GROUPS).flatMap(([status, [heading, line]]) => {
    const members = groups[status as TaskStatus];
    return members ? ['', `## ${heading}`, ...members.flatMap((task) => linesFor(task, line(task)))] : [];
  });
  return ['# Tasks', ...sections];
}
