import { ArgumentParser } from 'argparse';
import type { TaskArguments } from '../../shared/task-commands.ts';
import { inert } from '../../shared/wording.ts';
import { STATUSES } from '../core/tasks/tasks.ts';

type Argument = [names: string[], options: Record<string, unknown>];

const id: Argument = [['id'], { help: "the task's path from the root, such as 01-auth/02-session" }];
const status: Argument = [['-s', '--status'], { choices: [...STATUSES] }];
const parent: Argument = [['-p', '--parent'], { help: "the parent's id (default: the top level)" }];
const details: Argument[] = [
  [['-d', '--description'], { help: 'what the task is about' }],
  [['-a', '--approach'], { help: 'the plan' }],
  [['-c', '--criteria'], { nargs: '*', help: 'what done means' }],
  [['-f', '--files'], { nargs: '*', help: 'where to look' }],
  [['--deps'], { nargs: '*', help: 'the ids of tasks to complete first' }],
];

const COMMANDS = {
  init: ['create .claude/tasks in this folder'],
  add: ['add a task', [['title'], {}], parent, ...details],
  update: ['change a task', id, [['-t', '--title'], {}], status, ...details],
  remove: ['remove a task and its subtasks', id],
  restore: ['undo a removal', [['token'], { nargs: '?', help: 'default: the last removal' }]],
  list: ['list tasks in tree order', status],
  show: ['show a task and what it waits on', id],
  next: ['show the task to do next'],
  start: ['start a task', id],
  done: ['complete a task', [['id'], { nargs: '?', help: 'default: the running task' }]],
  block: ['mark a task as blocked', id, [['-r', '--reason'], {}]],
  unblock: ['make a blocked task pending', id],
  note: ['add a note to a task', id, [['text'], {}]],
  notes: ['list all notes, oldest first'],
  move: ['move a task and its subtasks', id, parent],
  render: ['print the tree as Markdown'],
} satisfies Record<TaskArguments['command'], [help: string, ...Argument[]]>;

/** A usage error repeats the words that it was given. */
class Parser extends ArgumentParser {
  override error(message: string | Error): void {
    super.error(inert(String(message)));
  }
}

/** task-tracker's callers rely on the ways of Python's argparse. A usage mistake ends the process with 2. */
export function parseTaskArguments(words: string[]): TaskArguments {
  const parser = new Parser({ prog: 'loose-ends task', description: 'Work on the tasks in .claude/tasks.' });
  const commands = parser.add_subparsers({ dest: 'command', metavar: 'command', required: true });
  // Building a parser takes time, so the others are built only for help and for errors.
  const isOnly = Object.hasOwn(COMMANDS, words[0] ?? '');
  for (const [name, [help, ...args]] of Object.entries<[string, ...Argument[]]>(COMMANDS)) {
    if (isOnly && name !== words[0]) continue;
    const command = commands.add_parser(name, { help, description: help });
    for (const [names, options] of args) command.add_argument(...(names as [string]), options);
  }
  return parser.parse_args(words) as TaskArguments;
}
