import type { CallEvent, TaskChange, TaskStatus } from '../../transcripts/events.ts';
import type { Marked } from '../finder.ts';

/** An entry of the agent's own task list. */
export interface AgentTask {
  /** Entries of a list that is replaced whole have none. */
  id?: string;
  subject: string;
  description: string;
  status: TaskStatus;
  blockedBy: string[];
  /** The call that first wrote it, and its subject in that call. */
  created: CallEvent;
  firstSubject: string;
  /** The line at which its status last changed. */
  changedAtLine: number;
}

export const isUnfinished = ({ status }: AgentTask): boolean => status === 'pending' || status === 'in_progress';

function setStatus(task: AgentTask, status: TaskStatus, line: number): void {
  if (task.status !== status) Object.assign(task, { status, changedAtLine: line });
}

/** Every task that the session ever had, as it stands at the end. */
export function replayTasks(events: readonly Marked[]): AgentTask[] {
  if (!events.some((event) => event.kind === 'call' && event.tasks)) return [];
  const results = new Map(events.flatMap((event) => (event.kind === 'result' ? [[event.callId, event] as const] : [])));
  const tasks: AgentTask[] = [];
  const byId = new Map<string, AgentTask>();
  let wholeList: AgentTask[] = [];

  const add = (created: CallEvent, subject: string, description = ''): AgentTask => {
    const task = { subject, description, created, firstSubject: subject, changedAtLine: created.line };
    return tasks[tasks.push({ ...task, status: 'pending', blockedBy: [] }) - 1] as AgentTask;
  };
  const drop = (task: AgentTask | undefined, line: number) => {
    if (task && isUnfinished(task)) setStatus(task, 'deleted', line);
  };

  function apply(call: CallEvent, change: TaskChange, id: string | undefined): void {
    if (change.change === 'create') {
      const task = Object.assign(add(call, change.subject, change.description), { id });
      if (id === undefined) return;
      // An id that is given out again means that the earlier list is gone.
      drop(byId.get(id), call.line);
      byId.set(id, task);
    } else if (change.change === 'update') {
      const task = byId.get(change.id);
      if (!task) return;
      task.subject = change.subject ?? task.subject;
      task.description = change.description ?? task.description;
      task.blockedBy = [...new Set([...task.blockedBy, ...(change.blockedBy ?? [])])];
      setStatus(task, change.status ?? task.status, call.line);
    } else {
      const before = Map.groupBy(wholeList, (task) => task.subject);
      wholeList = change.tasks.map(({ subject, status }) => {
        const task = before.get(subject)?.shift() ?? add(call, subject);
        setStatus(task, status, call.line);
        return task;
      });
      for (const task of [...before.values()].flat()) drop(task, call.line);
    }
  }

  for (const event of events) {
    if (event.kind === 'task-list') {
      for (const [id, task] of byId) {
        const status = event.statuses[id];
        if (status) setStatus(task, status, event.line);
        else drop(task, event.line);
      }
    } else if (event.kind === 'call' && event.tasks) {
      const result = results.get(event.callId);
      if (!result || result.outcome === 'ok') apply(event, event.tasks, result?.taskId);
    }
  }
  return tasks;
}
