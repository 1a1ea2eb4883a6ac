import { setImmediate as breathe } from 'node:timers/promises';
import type { AgentList } from '../../../shared/task-operations.ts';
import { isUnfinished, replayTasks } from '../findings/tasks/replay.ts';
import { loadEvents } from '../store/events.ts';
import { listSessions, revisionOf, type SessionRow } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';

/** The agent's own task lists, latest session first. A session is replayed again only after it has grown. */
export function createAgentLists({ index }: Store) {
  const replayed = new Map<string, { revision: number | undefined; tasks: AgentList['tasks'] }>();

  async function tasksOf({ id, ref }: SessionRow): Promise<AgentList['tasks']> {
    const revision = revisionOf(index, id);
    const known = replayed.get(id);
    if (known && known.revision === revision) return known.tasks;
    const all = replayTasks(loadEvents(index, ref)).filter(({ status }) => status !== 'deleted');
    const unfinished = new Map(all.filter(isUnfinished).map((task) => [task.id, task.subject]));
    const tasks = all.map((task) => ({
      subject: task.subject,
      status: task.status === 'completed' ? 'complete' : task.status,
      waitsOn: isUnfinished(task) ? task.blockedBy.flatMap((other) => unfinished.get(other) ?? []) : [],
    }));
    replayed.set(id, { revision, tasks });
    await breathe();
    return tasks;
  }

  return async ({ project, limit }: { project: string; limit: number }) => {
    const lists: AgentList[] = [];
    for (const row of listSessions(index, { project })) {
      const tasks = await tasksOf(row);
      if (tasks.length === 0) continue;
      if (lists.length === limit) return { lists, hasMore: true };
      lists.push({ session: row.id, title: row.title, lastActiveAt: row.lastActiveAt, tasks });
    }
    return { lists, hasMore: false };
  };
}
