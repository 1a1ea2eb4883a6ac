import { z } from 'zod';
import { JournalNote, Task, TaskFields, TaskStatus } from './tasks.ts';

const Id = z.string().min(1);
/** The project must be one that has sessions. An id is looked up among its tasks, and never becomes a path. */
const InProject = z.object({ project: Id });
const OneTask = InProject.extend({ id: Id });
const Page = InProject.extend({ limit: z.int().min(1) });
const Changed = z.object({ id: z.string(), warnings: z.array(z.string()).optional() });
const Named = Task.pick({ id: true, title: true });

const Form = TaskFields.omit({ status: true });
export type TaskForm = Required<z.infer<typeof Form>>;

/** What the tree draws of a task. */
export interface TaskRow {
  id: string;
  title: string;
  status: string;
  /** The deps that an unfinished task still waits on. */
  waitsOn?: string[];
  reason?: string;
}

const AgentList = z.object({
  session: z.string(),
  title: z.string(),
  lastActiveAt: z.number(),
  tasks: z.array(z.object({ subject: z.string(), status: z.string(), waitsOn: z.array(z.string()) })),
});
export type AgentList = z.infer<typeof AgentList>;

export const taskReads = {
  'tasks.tree': {
    /** With no project, the latest that has a tree. `known` is the revision whose rows the caller has already. */
    input: z.object({ project: Id.optional(), known: Id.optional() }),
    output: z
      .object({
        project: z.string(),
        /** `gone`: the project's folder is not there. `none`: it has no tree. */
        state: z.enum(['gone', 'none', 'found']),
        revision: z.string(),
        /** `TaskRow[]` in tree order, as JSON, which crosses to a page far faster than objects do. Null if known. */
        rows: z.string().nullable(),
        next: z.string().nullable(),
        /** The files that could not be read, each with the reason. */
        problems: z.array(z.string()),
        /** False when some of its folders have no watch. */
        isWatched: z.boolean(),
      })
      .nullable(),
  },
  'tasks.show': {
    input: OneTask,
    output: z
      .object({
        task: Task,
        path: z.string(),
        heldBy: Named.nullable(),
        /** The item that it was made from, if this machine knows it. */
        item: z.object({ id: z.string(), session: z.string() }).nullable(),
      })
      .nullable(),
  },
  'tasks.journal': {
    input: Page,
    /** Newest first. */
    output: z.object({ notes: z.array(JournalNote), total: z.int() }),
  },
  'tasks.glance': { input: InProject, output: z.object({ running: Named.nullable(), next: Named.nullable() }) },
  'tasks.agentLists': { input: Page, output: z.object({ lists: z.array(AgentList), hasMore: z.boolean() }) },
  'tasks.ofItem': { input: z.object({ item: Id }), output: OneTask.nullable() },
} as const;

export const taskWrites = {
  'tasks.createTree': { input: InProject, output: z.void() },
  'tasks.add': {
    input: InProject.extend({ parent: Id.optional(), fields: Form.required({ title: true }) }),
    output: Changed,
  },
  'tasks.edit': {
    /** Nothing is saved unless each changed field still holds what the person had `seen`. */
    input: OneTask.extend({ changes: Form, seen: Form }),
    output: z.object({ saved: z.boolean() }),
  },
  'tasks.setStatus': {
    /** With `from`, it fails if the task has another status by now. */
    input: OneTask.extend({ status: TaskStatus, reason: z.string().optional(), from: TaskStatus.optional() }),
    output: Changed.extend({ before: z.object({ status: TaskStatus, reason: z.string() }) }),
  },
  'tasks.note': { input: OneTask.extend({ text: z.string().trim().min(1) }), output: z.void() },
  'tasks.move': { input: OneTask.extend({ parent: Id.optional() }), output: Changed },
  'tasks.remove': { input: OneTask, output: Changed.extend({ token: z.string(), count: z.int() }) },
  'tasks.restore': { input: InProject.extend({ token: Id }), output: Changed },
  /** Creates the tree if there is none. An item that is a task already stays one task. */
  'tasks.fromItem': { input: z.object({ item: Id }), output: OneTask.extend({ isNew: z.boolean() }) },
} as const;

export type TaskOperation = keyof typeof taskReads | keyof typeof taskWrites;
