import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { serveTasks } from '../../src/main/core/task-trees/serve.ts';
import { createReader } from '../../src/main/core/task-trees/snapshot.ts';
import { scratchMachine } from '../support/core.ts';
import { taskProject } from '../support/task-project.ts';

function setUp() {
  const machine = scratchMachine();
  const shop = taskProject(machine);
  /** Runs `work` as the app would: with the task operations, on the shop unless it names another project. */
  const serving = (work, options = {}) =>
    machine.use(async (core) => {
      const changed = vi.fn();
      const failures = [];
      const tasks = serveTasks(core, { env: machine.env, changed, failed: (it) => failures.push(it), ...options });
      const call = (name, input = {}) => tasks.operations[`tasks.${name}`]({ project: shop.folder, ...input });
      const titles = async () => JSON.parse((await call('tree')).rows).map(({ title }) => title);
      const result = await work({ call, titles, changed, refresh: tasks.refresh }).finally(tasks.stop);
      expect(failures).toEqual([]);
      return result;
    });
  return { machine, shop, serving };
}

test('only changed files are read again, and an unchanged tree is the same snapshot', async () => {
  const { shop } = setUp();
  shop.write('01-a.md', 'A');
  shop.write('02-b.md', 'B');
  const reader = createReader(shop.root);
  const first = await reader.read();
  expect(await reader.read()).toBe(first);
  shop.write('02-b.md', 'B, longer');
  const second = await reader.read();
  expect(second.find('01-a')).toBe(first.find('01-a'));
  expect(second.find('02-b').task.title).toBe('B, longer');
});

test('a tree is followed as it appears, grows folders, and is replaced whole', async () => {
  const { shop, serving } = setUp();
  await serving(async ({ call, titles, changed }) => {
    const after = async (change, expected) => {
      changed.mockClear();
      change();
      await vi.waitFor(() => expect(changed).toHaveBeenCalled());
      await expect.poll(titles).toEqual(expected);
    };
    expect((await call('tree')).state).toBe('none');
    await after(() => shop.write('01-a/00-index.md', 'A'), ['A']);
    await after(() => shop.write('01-a/01-b/00-index.md', 'B'), ['A', 'B']);
    await after(() => shop.write('01-a/01-b/00-index.md', 'C'), ['A', 'C']);
    await after(() => {
      rmSync(join(shop.folder, '.claude'), { recursive: true });
      shop.write('01-a/00-index.md', 'D');
    }, ['D']);
    await after(() => shop.write('01-a/00-index.md', 'E'), ['E']);
    await after(() => {
      renameSync(join(shop.folder, '.claude'), join(shop.folder, 'old'));
      shop.write('01-a/00-index.md', 'F');
    }, ['F']);
    await after(() => shop.write('01-a/00-index.md', 'G'), ['G']);
    expect((await call('tree', { known: (await call('tree')).revision })).rows).toBeNull();
  });
});

test.runIf(process.platform === 'linux')('past the limit on watches, a tree says so and is compared', async () => {
  const { shop, serving } = setUp();
  for (const name of ['01-a', '02-b', '03-c']) shop.write(`${name}/00-index.md`, name);
  await serving(
    async ({ call, titles, refresh }) => {
      expect((await call('tree')).isWatched).toBe(false);
      shop.write('03-c/00-index.md', 'Edited');
      await refresh();
      expect(await titles()).toEqual(['01-a', '02-b', 'Edited']);
    },
    { mostWatches: 4 },
  );
});

test("only known projects are reached, and never the client's own folder", async () => {
  const { machine, shop, serving } = setUp();
  machine.session({ cwd: machine.home }).prompt('Hello.').reply('Hello.');
  mkdirSync(join(machine.config, 'tasks'));
  const stranger = join(machine.home, 'stranger');
  mkdirSync(stranger);
  await serving(async ({ call }) => {
    expect((await call('tree')).state).toBe('none');
    await expect(call('createTree', { project: machine.home })).rejects.toThrow('belongs to Claude Code');
    await expect(call('createTree', { project: stranger })).rejects.toThrow('No session was found');
    shop.write('../mine.md', 'Not a task');
    await call('createTree');
    await expect(call('remove', { id: '../mine' })).rejects.toThrow('Task not found');
    rmSync(shop.folder, { recursive: true });
    await expect(call('createTree')).rejects.toThrow('is not on this machine');
  });
  expect([readdirSync(stranger), existsSync(shop.folder)]).toEqual([[], false]);
});

test('an edit is refused only when a field that it changes has changed, and so is an undo', async () => {
  const { shop, serving } = setUp();
  shop.write('01-a.md', 'Theirs', 'status: in_progress\napproach: Theirs');
  await serving(async ({ call }) => {
    const before = shop.read('01-a.md');
    const edit = (changes, seen) => call('edit', { id: '01-a', changes, seen });
    expect(await edit({ title: 'Mine', files: ['a'] }, { title: 'Old', files: [] })).toEqual({ saved: false });
    await expect(call('setStatus', { id: '01-a', status: 'pending', from: 'complete' })).rejects.toThrow('has changed');
    expect(shop.read('01-a.md')).toBe(before);
    expect(await edit({ files: ['a'] }, { files: [] })).toEqual({ saved: true });
    expect((await call('show', { id: '01-a' })).task).toMatchObject({
      title: 'Theirs',
      approach: 'Theirs',
      files: ['a'],
    });
  });
});

async function linked() {
  const { machine, shop, serving } = setUp();
  shop.session.prompt('Add caching.').reply('Should entries expire after an hour?').exit();
  const [item] = await machine.items();
  const twice = await serving(({ call }) => Promise.all([1, 2].map(() => call('fromItem', { item: item.id }))));
  const task = (...args) => JSON.parse(machine.cli(['task', ...args], { cwd: shop.folder }).stdout);
  const listed = () => machine.json(['list', '--all']).items.map(({ status }) => status);
  return { machine, shop, serving, item, twice, id: twice[0].id, task, listed };
}

test('an item becomes one task, with its words and origin', async () => {
  const { shop, item, twice, id, task } = await linked();
  expect(twice.map(({ isNew }) => isNew)).toEqual([true, false]);
  expect(readdirSync(shop.root)).toEqual([`${id}.md`]);
  expect(task('show', id).task.description).toMatch(
    new RegExp(`^> Should entries expire after an hour\\?\n\n.* line ${item.line} .*${shop.session.id}`),
  );
});

test('with no app, an item follows its task through a rewrite, a move, finishing and reopening', async () => {
  const { machine, item, id, task, listed } = await linked();
  machine.cli(['approve', item.id]);
  task('update', id, '-d', 'Rewritten');
  const { new_id: moved } = task('move', id, '-p', task('add', 'Cache').id);
  task('add', 'Pick a time', '-p', moved);
  task('done', moved);
  expect(listed()).toEqual([]);
  expect(await machine.items('decided')).toMatchObject([{ status: 'completed' }]);
  task('update', moved, '-s', 'pending');
  expect(listed()).toEqual(['approved']);

  task('done', moved);
  machine.cli(['reopen', item.id]);
  expect(listed()).toEqual(['pending']);
});

test('a link outlives the absence of its file, and a file as an editor saves it', async () => {
  const { shop, id, listed } = await linked();
  const text = shop.read(`${id}.md`);
  rmSync(join(shop.root, `${id}.md`));
  expect(listed()).toEqual(['pending']);
  writeFileSync(join(shop.root, '07-back.md'), `\ufeff${text.replace('pending', 'Complete').replaceAll('\n', '\r\n')}`);
  expect(listed()).toEqual([]);
});

test('the app watches a linked task although nobody looks at its tree', async () => {
  const { machine, serving, id, task } = await linked();
  await serving(async ({ changed }) => {
    await vi.waitFor(() => expect(changed).toHaveBeenCalled());
    task('done', id);
    await expect.poll(() => machine.items('decided')).toMatchObject([{ status: 'completed' }]);
  });
});
