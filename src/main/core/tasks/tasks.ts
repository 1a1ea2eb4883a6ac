/**
 * The task tree under `.claude/tasks/`. It needs neither the index nor the app.
 *
 * A `root` is what `findRoot` or `createRoot` returned. Reads are synchronous; changes wait for the tree's lock.
 * Each command returns task-tracker's reply without `ok`, and throws an `Error` whose message is for the person.
 * Each change of a task takes `{ expected }` last: the `version` from `readTree`. If the file has changed since,
 * nothing is written and the error is a `TaskConflict`.
 */
export { addNote, addTask, blockTask, finishTask, startTask, unblockTask, updateTask } from './edits.ts';
export { moveTask } from './move.ts';
export { listNotes, listTasks, nextTask, readTree, showTask } from './queries.ts';
export { removeTask, restoreTask } from './removal.ts';
export { renderTasks } from './render.ts';
export { createRoot, findRoot } from './root.ts';
export { STATUSES } from './status.ts';
export { TaskConflict } from './tree.ts';
