import type { Task, TaskStatus } from '../../../shared/tasks.ts';

export const STATUSES: readonly TaskStatus[] = ['pending', 'in_progress', 'blocked', 'complete', 'wont_do'];

export const isKnownStatus = (status: string): status is TaskStatus => STATUSES.includes(status as TaskStatus);

/** Reads "In Progress" and "won't do" too. Any other word stays as it was written. */
export function statusFrom(written: string): string {
  const status =
    written
      .toLowerCase()
      .replace(/['’]/g, '')
      .replace(/[\s-]+/g, '_') || 'pending';
  return isKnownStatus(status) ? status : written;
}

/** A status with the stamps and the reason that go with it. */
export function withStatus(task: Task, status: TaskStatus, now: string): Partial<Task> {
  return {
    status,
    started: task.started || (status === 'in_progress' ? now : ''),
    completed: status === 'complete' ? (task.status === status && task.completed) || now : '',
    blocked_reason: status === 'blocked' ? task.blocked_reason : '',
  };
}

let latest = { milliseconds: 0, count: 0 };

/** The clock has no microseconds, so those digits keep the order within a millisecond. */
export function timestamp(): string {
  const milliseconds = Date.now();
  latest = { milliseconds, count: milliseconds === latest.milliseconds ? Math.min(latest.count + 1, 999) : 0 };
  return new Date(milliseconds).toISOString().replace('Z', `${String(latest.count).padStart(3, '0')}+00:00`);
}
