import { z } from 'zod';

export const TaskStatus = z.enum(['pending', 'in_progress', 'blocked', 'complete', 'wont_do']);
export type TaskStatus = z.infer<typeof TaskStatus>;

export const TaskNote = z.object({ text: z.string(), created: z.string() });
export type TaskNote = z.infer<typeof TaskNote>;

/** A task as task-tracker prints it. What is not set is `""` or `[]`, and times are the file's own text. */
export const Task = z.object({
  id: z.string(),
  title: z.string(),
  /** A `TaskStatus`, or whatever else a person wrote in the file. */
  status: z.string(),
  description: z.string(),
  deps: z.array(z.string()),
  approach: z.string(),
  criteria: z.array(z.string()),
  files: z.array(z.string()),
  notes: z.array(TaskNote),
  created: z.string(),
  updated: z.string(),
  started: z.string(),
  completed: z.string(),
  blocked_reason: z.string(),
  children: z.array(z.string()),
});
export type Task = z.infer<typeof Task>;

const TreeTask = Task.extend({
  /** Null at the top level, and under a parent whose own file is unreadable. */
  parent: z.string().nullable(),
  /** The absolute path of its file. */
  path: z.string(),
  /** A hash of its file. An edit that passes it as `expected` fails if the file has changed since. */
  version: z.string(),
  /** Those of its deps that are not complete. */
  waitsOn: z.array(z.string()),
  /** The blocked, cancelled or waiting ancestor that keeps it from being next. */
  heldBy: z.string().nullable(),
});

export const TaskTree = z.object({
  /** Flat, in tree order. */
  tasks: z.array(TreeTask),
  next: z.string().nullable(),
  /** The task that a bare `done` would complete. */
  running: z.string().nullable(),
  warnings: z.array(z.string()),
});
export type TaskTree = z.infer<typeof TaskTree>;

/** What an edit may set. A key that is absent stays as it is; `""` and `[]` clear. */
export const TaskFields = Task.pick({
  title: true,
  description: true,
  deps: true,
  approach: true,
  criteria: true,
  files: true,
})
  .extend({ status: TaskStatus })
  .partial();
export type TaskFields = z.infer<typeof TaskFields>;

export const JournalNote = TaskNote.extend({ task_id: z.string(), task_title: z.string() });
export type JournalNote = z.infer<typeof JournalNote>;
