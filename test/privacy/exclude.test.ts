import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { liesIn } from '../../src/main/core/privacy/off-limits.ts';
import { withModels } from '../models/support.ts';
import { machineWithPlugin } from '../plugin/support.ts';
import { quotesOf, scratchMachine } from '../support/core.ts';
import { filesHolding } from '../support/hostile.ts';
import { repositoryAt } from '../support/repository.ts';
import { rollout } from '../support/rollout.ts';

const PRIVATE = 'Should I file the quokka patent?';
const PUBLIC = 'Should I commit the cart?';

test('sessions in an excluded folder are counted, never stored, and read only once', async () => {
  const machine = scratchMachine();
  const session = machine.session({ cwd: '/clients/acme/api' }).prompt('Draft it.').reply(PRIVATE);
  rollout(machine, { meta: { cwd: '/clients/acme' } })
    .prompt('Draft it.')
    .reply(PRIVATE);
  machine.session({ cwd: '/clients/acme-two' }).prompt('Fix the cart.').reply(PUBLIC);
  expect(machine.cli(['exclude', '/clients/acme/']).stdout).toContain('no such folder now');

  expect(machine.json(['doctor'])).toMatchObject({ sessions: 1, excluded: 2, skipped: [] });
  expect(machine.cli(['doctor']).stdout).toContain('2 sessions excluded');
  expect(machine.cli(['recap', session.path]).stderr).toContain('a folder that you excluded');
  await machine.use(async ({ indexer }) => {
    session.prompt('More quokka.');
    expect(await indexer.catchUp()).toBe(false);
  });
  expect(filesHolding(machine.data, 'quokka')).toEqual([]);

  expect(machine.cli(['include', '/clients']).stderr).toContain('not one of the excluded folders');
  machine.cli(['include', '/clients/acme']);
  expect(machine.json(['doctor'])).toMatchObject({ sessions: 3, excluded: 0 });
});

test('the threads of a bulk catch-up leave them out too', () => {
  const machine = scratchMachine();
  for (let n = 0; n < 45; n++) machine.session({ cwd: '/clients/acme' }).prompt('Draft it.').reply(PRIVATE);
  machine.cli(['exclude', '/clients']);
  expect(machine.json(['doctor'])).toMatchObject({ sessions: 0, excluded: 45, skipped: [] });
});

test('the person is told of sessions that are stored already, and can have them forgotten', async () => {
  const machine = scratchMachine();
  machine.session({ cwd: '/clients/acme' }).prompt('Draft it.').reply(PRIVATE);
  machine.session().prompt('Fix the cart.').reply(PUBLIC);
  await machine.report();
  expect(machine.cli(['exclude', '/clients']).stdout).toContain('Stored already: 1 session');
  machine.cli(['forget', '--folder', '/clients', '--yes']);
  expect(machine.json(['exclude']).excluded).toMatchObject([{ folder: '/clients', stored: 0 }]);
  expect(quotesOf(await machine.items())).toEqual([PUBLIC]);
});

test('words that were queued before any row named the folder do not stay', async () => {
  const machine = scratchMachine();
  machine.cli(['exclude', '/clients']);
  const session = machine.session({ cwd: '/clients/acme' }).queue('enqueue', 'Draft the quokka patent.');
  await machine.report();
  session.prompt('Draft the quokka patent.');
  expect((await machine.report()).sessions).toBe(0);
  expect(filesHolding(machine.data, 'quokka')).toEqual([]);
});

test('links, worktrees and other spellings of a folder lie in it', () => {
  const { home } = scratchMachine();
  const { root, git } = repositoryAt(join(home, 'acme'));
  git('worktree', 'add', join(home, 'elsewhere'));
  symlinkSync(root, join(home, 'link'));
  mkdirSync(join(home, 'other'));
  const inside = (outer, folder) => liesIn([outer], { folder });
  expect(inside(root, join(home, 'elsewhere'))).toBe(true);
  expect(inside(join(home, 'link'), join(root, 'src'))).toBe(true);
  expect(inside('C:\\Clients', '/mnt/c/clients/acme')).toBe(true);
  expect([inside(root, join(home, 'other')), inside('/', ''), inside('C:\\a', 'D:\\a')]).toEqual([false, false, false]);
});

test('hooks say nothing there, and save nothing', async () => {
  const machine = machineWithPlugin();
  const session = machine.session().prompt('Draft it.').reply(PRIVATE);
  await machine.call('items.decide', { ids: [(await machine.items())[0].id], status: 'approved' });
  expect(await machine.hook(session, 'SessionStart', { source: 'startup' })).toContain('quokka');
  machine.cli(['exclude', machine.home]);
  expect(await machine.hook(machine.session(), 'SessionStart', { source: 'startup' })).toBe('');
  expect(await machine.hook(session, 'PreCompact')).toBe('');
  expect(filesHolding(join(machine.data, 'records'), 'quokka')).toEqual([]);
});

test('no model is given a session that was stored before its folder was excluded', async () => {
  const { machine, server, app, turn } = await withModels();
  turn({ cwd: '/clients/acme' }).exit();
  await machine.call('folders.exclude', { folder: '/clients' });
  await app();
  expect(server.requests).toEqual([]);
  await machine.call('folders.include', { folder: '/clients' });
  await app();
  expect(server.requests).not.toEqual([]);
});
