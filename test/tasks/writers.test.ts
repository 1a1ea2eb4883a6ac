import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import * as tasks from '../../src/main/core/tasks/tasks.ts';
import { BIN, projectWith, taskFile } from './project.ts';

const SLOW = { timeout: 120_000 };
const TWENTY = Array.from({ length: 20 }, (_, nth) => nth);
const inParallel = ({ cwd, env }, argsOf) =>
  Promise.all(TWENTY.map((nth) => promisify(execFile)(process.execPath, [BIN, 'task', ...argsOf(nth)], { cwd, env })));

test('20 parallel adds of one title make 20 tasks', SLOW, async () => {
  const project = projectWith({ '01-a.md': taskFile() });
  await inParallel(project, () => ['add', 'Same', '--parent', '01-a']);
  const children = TWENTY.map((nth) => `01-a/${String(nth + 1).padStart(2, '0')}-same.md`);
  expect(project.entries()).toEqual(['01-a', '01-a/00-index.md', ...children]);
});

test('20 parallel notes are all kept, even behind the lock of a killed writer', SLOW, async () => {
  const project = projectWith({ '01-a.md': taskFile() });
  mkdirSync(join(project.root, '.lock'));
  await inParallel(project, (nth) => ['note', '01-a', `${nth}`]);
  expect(
    project
      .task('01-a')
      .notes.map(({ text }) => Number(text))
      .sort((a, b) => a - b),
  ).toEqual(TWENTY);
  expect(project.entries()).toEqual(['01-a.md']);
});

const titled = (title, front = 'status: pending') => taskFile(front, `# ${title}`);
const TREE = {
  '01-a/00-index.md': titled('A'),
  '01-a/01-b/00-index.md': titled('B'),
  '01-a/01-b/01-c.md': titled('C'),
  '02-d.md': titled('D', 'deps: [01-a/01-b/01-c]'),
  '03-e.md': titled('E', 'deps: [01-a/01-b]'),
};

test.for([
  ['add', 'F', '--parent', '02-d'],
  ['move', '01-a/01-b', '--parent', '03-e'],
  ['remove', '01-a/01-b'],
  ['restore'],
])('%s, killed at each of its steps, loses no task', SLOW, async (args) => {
  const preload = new URL('./killed-writer.ts', import.meta.url).href;
  for (let step = 1; ; step++) {
    const { root, cwd, env, data, entries } = projectWith(TREE);
    const titles = () =>
      tasks
        .listTasks(root)
        .tasks.map(({ title }) => title)
        .filter((title) => title !== 'F')
        .sort()
        .join('');
    if (args[0] === 'restore') await tasks.removeTask(root, '01-a/01-b', data);
    const options = { cwd, env: { ...env, DIE_AT_STEP: `${step}` } };
    const { signal, status } = spawnSync(process.execPath, ['--import', preload, BIN, 'task', ...args], options);
    if (!signal) return expect([status, step > 3]).toEqual([0, true]);

    expect(tasks.listTasks(root).warnings).toBeUndefined();
    expect(args[0].startsWith('re') ? ['ABCDE', 'ADE'] : ['ABCDE']).toContain(titles());
    // Ageing the lock saves waiting for it to go stale.
    if (existsSync(join(root, '.lock'))) utimesSync(join(root, '.lock'), 0, 0);
    await tasks.addNote(root, '02-d', 'The next writer');
    const after = tasks.listTasks(root).tasks;
    expect(after.flatMap(({ deps }) => deps).filter((dep) => !after.some(({ id }) => id === dep))).toEqual([]);
    if (titles() === 'ADE') await tasks.restoreTask(root, undefined, data);
    expect(titles()).toBe('ABCDE');
    expect(entries().filter((name) => name.startsWith('.'))).toEqual([]);
  }
});
