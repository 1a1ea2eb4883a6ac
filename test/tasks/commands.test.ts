import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as tasks from '../../src/main/core/tasks/tasks.ts';
import { emptyProject, projectWith, taskFile } from './project.ts';

const PENDING = taskFile();
const RUNNING = taskFile('status: in_progress');
const needs = (...deps) => taskFile(`deps:\n${deps.map((dep) => `  - ${dep}`).join('\n')}`);

test('bare done completes the deepest running task under the first running one', async () => {
  const { root } = projectWith({
    '01-a/00-index.md': RUNNING,
    '01-a/01-b.md': RUNNING,
    '01-a/02-c/00-index.md': PENDING,
    '01-a/02-c/01-d.md': RUNNING,
    '02-e.md': RUNNING,
  });
  for (const id of ['01-a/02-c/01-d', '01-a/01-b', '01-a', '02-e']) expect((await tasks.finishTask(root)).id).toBe(id);
});

test('children are filled in every reply', async () => {
  const { root, data } = projectWith({ '01-a/00-index.md': PENDING, '01-a/01-b.md': PENDING });
  const replies = [
    tasks.showTask(root, '01-a'),
    await tasks.startTask(root, '01-a'),
    await tasks.removeTask(root, '01-a', data),
  ];
  for (const { task } of replies) expect(task.children).toEqual(['01-a/01-b']);
});

test('tasks are ordered by number', async () => {
  const { root, ids } = projectWith({
    '100-x.md': PENDING,
    '11-x.md': PENDING,
    '10-x.md': taskFile('status: complete'),
  });
  await tasks.addTask(root, { title: 'y' });
  expect(ids()).toEqual(['10-x', '11-x', '100-x', '101-y']);
  expect(tasks.nextTask(root).id).toBe('11-x');
});

test('deps follow a whole subtree, and go with it', async () => {
  const { root, data, task } = projectWith({
    '01-a/00-index.md': PENDING,
    '01-a/01-b.md': PENDING,
    '01-a/02-c.md': needs('01-a/01-b'),
    '01-ab.md': PENDING,
    '02-d.md': needs('01-a/01-b.md', '01-ab'),
  });
  const { renamed } = await tasks.moveTask(root, '01-a');
  expect(renamed).toEqual({ '01-a': '03-a', '01-a/01-b': '03-a/01-b', '01-a/02-c': '03-a/02-c' });
  expect([task('02-d').deps, task('03-a/02-c').deps]).toEqual([['03-a/01-b', '01-ab'], ['03-a/01-b']]);
  expect((await tasks.removeTask(root, '03-a', data)).warnings).toEqual(['02-d no longer depends on 03-a/01-b']);
  expect(task('02-d').deps).toEqual(['01-ab']);
});

test('a refused change changes nothing', async () => {
  const { root, data, cwd, snapshot, entries } = projectWith({
    '01-a/00-index.md': PENDING,
    '01-a/01-b.md': needs('02-c'),
    '02-c.md': needs('03-d'),
    '03-d.md': PENDING,
  });
  writeFileSync(join(cwd, '.claude/mine.md'), PENDING);
  const before = [snapshot(), entries()];
  for (const [change, error] of [
    [() => tasks.updateTask(root, '03-d', { deps: ['03-d.md'] }), 'cannot depend on itself'],
    [() => tasks.updateTask(root, '03-d', { deps: ['01-a/01-b'] }), 'cycle: 03-d -> 01-a/01-b -> 02-c -> 03-d'],
    [() => tasks.moveTask(root, '03-d', '03-d'), 'under itself'],
    [() => tasks.moveTask(root, '01-a', '01-a/01-b'), 'under itself'],
    [() => tasks.addTask(root, { title: 'x', parent: '03-d', deps: ['09-z'] }), 'Dependency not found: 09-z'],
    [() => tasks.addTask(root, { title: 'x', deps: ['../mine'] }), 'Dependency not found: ../mine'],
    [() => tasks.addTask(root, { title: 'x', parent: '..' }), 'Parent task not found: ..'],
    [() => tasks.addTask(root, { title: ' ', parent: '03-d' }), 'cannot be empty'],
    [() => tasks.updateTask(root, '03-d', { title: 'a\nb' }), 'line break'],
    ...['../mine', '', '.', '/', '01', join(cwd, '.claude/mine')].map((id) => [
      () => tasks.removeTask(root, id, data),
      `Task not found: ${id}`,
    ]),
  ]) {
    await expect(change()).rejects.toThrow(error);
  }
  expect([snapshot(), entries()]).toEqual(before);
  expect(existsSync(join(cwd, '.claude/mine.md'))).toBe(true);
});

test('ids are normalised', async () => {
  const { root } = projectWith({ '01-a/00-index.md': PENDING, '01-a/01-b.md': PENDING, '02-c.md': PENDING });
  expect((await tasks.addTask(root, { title: 'd', parent: '01-a/' })).id).toBe('01-a/02-d');
  const { task } = await tasks.addTask(root, {
    title: 'e',
    parent: '02-c.md',
    deps: ['./01-a//01-b.md', '01-a/00-index.md'],
  });
  expect(task).toMatchObject({ id: '02-c/01-e', deps: ['01-a/01-b', '01-a'] });
});

test("an emptied folder becomes a file again, unless it holds files of the person's", async () => {
  const { root, data, entries } = projectWith({
    '01-a/00-index.md': PENDING,
    '01-a/.DS_Store': '',
    '01-a/01-b/00-index.md': PENDING,
    '01-a/01-b/01-c.md': PENDING,
    '02-d/00-index.md': PENDING,
    '02-d/01-e.md': PENDING,
    '02-d/sketch.png': '',
  });
  await tasks.removeTask(root, '01-a/01-b', data);
  await tasks.moveTask(root, '02-d/01-e');
  expect(entries()).toEqual(['01-a.md', '02-d', '02-d/00-index.md', '02-d/sketch.png', '03-e.md']);
});

test('a removal lists all that went, and can be undone', async () => {
  const { root, data, snapshot, task } = projectWith({
    '01-a/00-index.md': PENDING,
    '01-a/01-b.md': needs('03-d'),
    '01-a/sketch.png': 'pixels',
    '02-c.md': needs('01-a/01-b', '03-d'),
    '03-d.md': PENDING,
  });
  const before = snapshot();
  const reply = await tasks.removeTask(root, '01-a', data);
  expect(reply).toMatchObject({
    removed_ids: ['01-a', '01-a/01-b'],
    removed_files: ['01-a/00-index.md', '01-a/01-b.md', '01-a/sketch.png'],
    kept_in: expect.stringContaining(data),
  });
  await tasks.restoreTask(root, reply.token, data);
  expect(snapshot()).toEqual({ ...before, '02-c.md': expect.any(String) });
  expect(task('02-c').deps).toEqual(['01-a/01-b', '03-d']);
  await expect(tasks.restoreTask(root, reply.token, data)).rejects.toThrow('Removed task not found');
});

test('undo overwrites nothing, and finds tasks that have moved', async () => {
  const { root, data, task } = projectWith();
  for (const title of ['a', 'b']) await tasks.addTask(root, { title });
  await tasks.addTask(root, { title: 'c', description: 'old', deps: ['01-a'] });
  await tasks.updateTask(root, '02-b', { deps: ['03-c'] });
  const { token } = await tasks.removeTask(root, '03-c', data);
  await tasks.addTask(root, { title: 'c', description: 'new' });
  await tasks.moveTask(root, '01-a');
  await tasks.moveTask(root, '02-b');
  expect((await tasks.restoreTask(root, token, data)).task).toMatchObject({
    id: '06-c',
    description: 'old',
    deps: ['04-a'],
  });
  expect([task('03-c').description, task('05-b').deps]).toEqual(['new', ['06-c']]);
});

test('nothing is removed if no copy can be kept', async () => {
  const { root, data, ids } = projectWith({ '01-a.md': PENDING });
  writeFileSync(data, '');
  await expect(tasks.removeTask(root, '01-a', data)).rejects.toThrow('Nothing was removed');
  expect(ids()).toEqual(['01-a']);
});

test('next skips held subtrees, and says what each task waits on', () => {
  const { root } = projectWith({
    '01-a/00-index.md': taskFile('status: blocked'),
    '01-a/01-b/00-index.md': RUNNING,
    '01-a/01-b/01-c.md': PENDING,
    '02-d/00-index.md': taskFile('status: wont_do'),
    '02-d/01-e.md': PENDING,
    '03-f/00-index.md': needs('02-d', '09-z'),
    '03-f/01-g.md': PENDING,
  });
  expect(tasks.nextTask(root)).toEqual({
    task: null,
    reason: 'no available tasks',
    warnings: [
      '01-a/01-b/01-c waits on its parent 01-a (blocked)',
      '02-d/01-e waits on its parent 02-d (wont_do)',
      '03-f waits on 02-d (wont_do), 09-z (missing)',
      '03-f/01-g waits on its parent 03-f (waiting)',
    ],
  });
  expect(tasks.readTree(root).tasks.slice(-2)).toMatchObject([
    { waitsOn: ['02-d', '09-z'], heldBy: null, parent: null },
    { waitsOn: [], heldBy: '03-f', parent: '03-f' },
  ]);
});

test('a parent that waits for its own subtask does not hold it back', () => {
  const { root } = projectWith({ '01-a/00-index.md': needs('01-a/01-b'), '01-a/01-b.md': PENDING });
  expect(tasks.nextTask(root).id).toBe('01-a/01-b');
});

test('stamps and the reason follow the status by any route', async () => {
  const { root, read } = projectWith({ '01-a.md': taskFile('approach: Try', '# A\n\nWords.') });
  const set = async (fields) => (await tasks.updateTask(root, '01-a', fields)).task;
  const { started, updated } = await set({ status: 'in_progress' });
  expect(started).toBe(updated);
  await tasks.blockTask(root, '01-a', 'Review');
  expect((await tasks.blockTask(root, '01-a')).task.blocked_reason).toBe('Review');
  expect((await tasks.finishTask(root, '01-a')).task.blocked_reason).toBe('');
  const finished = read('01-a.md');
  await tasks.unblockTask(root, '01-a');
  expect(read('01-a.md')).toBe(finished);
  expect(await set({ status: 'in_progress' })).toMatchObject({ started, completed: '' });
  const done = await set({ status: 'complete', description: '', approach: '' });
  expect(done).toMatchObject({ completed: done.updated, description: '', approach: '' });
});

test.for([
  ['Привет мир', 'привет-мир'],
  ['Café déjà vu', 'cafe-deja-vu'],
  ['Straße, Łódź', 'strasse-lodz'],
  ['Мой ёж', 'мой-ёж'],
  ['データ移行 ✔️', 'データ移行'],
  ['हिन्दी', 'हिन्दी'],
  [`${'a'.repeat(49)} b`, `${'a'.repeat(49)}-`],
])('the slug of %s', async ([title, slug]) => {
  const { root, task } = projectWith();
  await tasks.addTask(root, { title });
  expect(task(`01-${slug}`.normalize('NFD')).id).toBe(`01-${slug}`);
});

test("the client's own tasks folder is never a root", () => {
  const { home, cwd, env } = emptyProject();
  const elsewhere = { ...env, CLAUDE_CONFIG_DIR: join(cwd, '.claude') };
  expect(() => tasks.createRoot(home, env)).toThrow('belongs to Claude Code');
  mkdirSync(join(home, '.claude/tasks'), { recursive: true });
  expect(tasks.findRoot(cwd, elsewhere)).toBe(null);
  const { path } = tasks.createRoot(cwd, env);
  expect([tasks.findRoot(join(cwd, 'src/deep'), env), tasks.findRoot(cwd, elsewhere)]).toEqual([path, null]);
});
