import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { twoProjects } from './support.ts';

const blockListing = (files) => `[compact-handoff]\n- objective: Tidy up\n- files-changed: ${files}\n`;

test("another project's items and sessions cannot be read or changed", async () => {
  const { call, foreign, theirs, itemOf, serve, session, ours } = await twoProjects();
  const { id } = await itemOf('leftover', foreign);
  expect(JSON.stringify([await call('open_items'), await call('search', { query: 'chart' })])).not.toContain(
    'invoices',
  );
  await expect(call('complete_item', { id, evidence: 'Done.' })).rejects.toThrow('No item starts with');
  await expect(call('search', { query: 'invoices', project: theirs.root })).rejects.toThrow('project');
  for (const other of [foreign.id, foreign.path]) {
    for (const [name, input] of [['recap'], ['handoff', { save: true }], ['capture', { step: 'prompt' }]]) {
      await expect(call(name, { ...input, session: other })).rejects.toThrow('No session of this project');
    }
  }
  const misled = await serve(ours.root, { CLAUDE_CODE_SESSION_ID: foreign.id });
  expect((await misled.call('recap')).session).toBe(session.id);
});

test('a task tree above the project, or behind a link, is not its own', async () => {
  const { call, ours, theirs } = await twoProjects();
  mkdirSync(join(dirname(ours.root), '.claude/tasks'), { recursive: true });
  await expect(call('task', { command: 'list' })).rejects.toThrow('has no .claude/tasks');

  mkdirSync(join(theirs.root, '.claude'));
  symlinkSync(join(theirs.root, '.claude'), join(ours.root, '.claude'));
  await expect(call('task', { command: 'init' })).rejects.toThrow('outside this project');
  mkdirSync(join(theirs.root, '.claude/tasks'));
  await expect(call('task', { command: 'add', title: 'Stray' })).rejects.toThrow('has no .claude/tasks');
  expect(readdirSync(join(theirs.root, '.claude/tasks'))).toEqual([]);
});

test('no path outside the project is read, or told of', async () => {
  const { call, ours, theirs } = await twoProjects();
  theirs.write({ 'HANDOFF.md': blockListing('src/tide.ts') });
  symlinkSync(join(theirs.root, 'HANDOFF.md'), join(ours.root, 'HANDOFF.md'));
  for (const path of [undefined, '../ledger', join(theirs.root, 'HANDOFF.md'), '../ledger/absent.md']) {
    await expect(call('resume', { path })).rejects.toThrow('outside this project');
  }
  await expect(call('handoff', { save: true })).rejects.toThrow('symbolic link');
  const { files } = await call('resume', {
    text: blockListing('src/tide.ts, ../ledger/src/tide.ts, ../ledger/src/no.ts'),
  });
  expect(files.map(({ state }) => state)).toEqual(['unchanged', 'unknown', 'unknown']);
});

test('a subfolder and a worktree are the same project', async () => {
  const { call, serve, ours, session, machine } = await twoProjects();
  const worktree = join(machine.home, 'elsewhere');
  ours.git('worktree', 'add', worktree);
  await call('task', { command: 'init' });
  expect(await (await serve(join(ours.root, 'src'))).call('task', { command: 'list' })).toMatchObject({ count: 0 });
  expect((await (await serve(worktree)).call('recap')).session).toBe(session.id);
});
