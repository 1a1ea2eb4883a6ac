import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { desktopEnv, ROOT } from '../support/app.ts';
import { askedSession, indexedItems, QUESTION, withRunningApp } from '../support/installed.ts';
import { machineIn } from '../support/machine.ts';
import { expect, needsLinuxDesktop, test } from './fixtures.ts';

needsLinuxDesktop();

/** What Node prints under NODE_DEBUG=worker when a thread starts on the packed script. */
const PACKED_WORKER = /instantiating Worker.*app\.asar\/out\/main\/worker\.cjs/;
const SANDBOX = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
let scratch = '';
let program = '';

test.beforeAll(async () => {
  test.setTimeout(300_000);
  scratch = mkdtempSync(join(tmpdir(), 'loose énds packaged '));
  await execa(process.execPath, ['scripts/package.js', '--dir', `-c.directories.output=${scratch}`], { cwd: ROOT });
  const unpacked = readdirSync(scratch).find((name) => name.endsWith('-unpacked'));
  program = join(scratch, unpacked, 'loose-ends-app');
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.beforeEach(({ machine }) => {
  // Nothing at all is on this PATH, and so no Node.
  machine.env.PATH = join(machine.home, 'nothing');
  // Every desktop sets a locale, and Electron needs one in a folder whose name is not ASCII.
  machine.env.LANG = 'C.UTF-8';
});

const run = (machine, file, args, { env, ...options } = {}) =>
  execa(file, args, { cwd: machine.home, env: { ...machine.env, ...env }, extendEnv: false, ...options });
const openSettings = (window) => window.getByRole('navigation').getByRole('button', { name: 'Settings' }).click();

async function flip(window, name, isOn) {
  await window.getByRole('switch', { name }).click();
  await expect(window.getByRole('switch', { name })).toBeChecked({ checked: isOn });
}

test('the packaged app shows an item, and reads a backlog on worker threads', async ({ machine, launch }) => {
  askedSession(machine);
  machine.env.NODE_DEBUG = 'worker';
  const { app, window } = await launch([], program);
  let log = '';
  app.process().stderr.on('data', (text) => (log += text));
  expect(await app.evaluate(({ app }) => app.isPackaged)).toBe(true);
  await expect(window.getByText(QUESTION).first()).toBeVisible();

  const elsewhere = machineIn(join(machine.home, 'elsewhere'));
  for (let pier = 1; pier <= 80; pier++) askedSession(elsewhere, `Should pier ${pier} be listed?`);
  await window.evaluate(
    (it) => globalThis.looseEnds.call('settings.update', { sourceFolders: [it] }),
    elsewhere.config,
  );
  await expect.poll(() => indexedItems(machine)).toBe(81);
  expect(log).toMatch(PACKED_WORKER);
});

test('its command and its hooks run with no Node', async ({ machine, launch }) => {
  const session = askedSession(machine);
  const command = join(machine.home, '.local/bin/loose-ends');
  const plugin = join(machine.config, 'skills/loose-ends');
  const { app, window } = await launch([], program);
  await openSettings(window);
  expect(existsSync(command)).toBe(false);
  await flip(window, 'The loose-ends command', true);
  await window.getByRole('button', { name: 'Install', exact: true }).click();
  await expect(window.getByRole('button', { name: 'Uninstall' })).toBeVisible();
  const shipped = readdirSync(join(ROOT, 'plugin'), { recursive: true });
  expect(readdirSync(plugin, { recursive: true })).toEqual(expect.arrayContaining(shipped));
  await app.close();

  const [{ id }] = JSON.parse((await run(machine, command, ['list', '--json'])).stdout).items;
  await run(machine, command, ['approve', id]);
  const payload = { hook_event_name: 'SessionStart', source: 'startup', session_id: session.id, cwd: machine.home };
  const hook = await run(machine, join(plugin, 'bin/loose-ends'), ['hook'], { input: JSON.stringify(payload) });
  expect(JSON.parse(hook.stdout).hookSpecificOutput.additionalContext).toContain(QUESTION);
  expect(hook.stderr).toBe('');

  for (let pier = 1; pier <= 80; pier++) askedSession(machine, `Should pier ${pier} be listed?`);
  const backlog = await run(machine, command, ['list', '--json'], { env: { NODE_DEBUG: 'worker' } });
  expect(backlog.stdout).toContain('Should pier 80 be listed?');
  expect(backlog.stderr).toMatch(PACKED_WORKER);

  await run(machine, command, ['app'], { env: desktopEnv() });
  await withRunningApp(machine, (started) => expect.poll(started.windows).toBe(1));
});

test('the command comes off the path, and never replaces another', async ({ machine, launch }) => {
  const command = join(machine.home, '.local/bin/loose-ends');
  const { window } = await launch([], program);
  await openSettings(window);
  await flip(window, 'The loose-ends command', true);
  await flip(window, 'The loose-ends command', false);
  expect(existsSync(command)).toBe(false);

  writeFileSync(command, '#!/bin/sh\necho mine\n', { mode: 0o755 });
  await window.reload();
  await openSettings(window);
  await expect(window.getByText('was not written by Loose Ends, so it is left alone')).toBeVisible();
  await expect(window.getByRole('switch', { name: 'The loose-ends command' })).toBeHidden();
  expect((await run(machine, command, [])).stdout).toBe('mine');
});

test('a start at login goes to the tray, and a second launch opens its window', async ({ machine, launch }) => {
  const entry = join(machine.home, '.config/autostart/loose-ends.desktop');
  const { app, window } = await launch([], program);
  await openSettings(window);
  await expect(window.getByRole('switch', { name: 'Start at login' })).not.toBeChecked();
  await flip(window, 'Start at login', true);
  await flip(window, 'Start at login', false);
  expect(existsSync(entry)).toBe(false);
  await flip(window, 'Start at login', true);
  await app.close();

  askedSession(machine);
  const env = { ...desktopEnv(), PATH: process.env.PATH };
  await run(machine, 'gio', ['launch', entry], { env, stdio: 'ignore' });
  await withRunningApp(machine, async (first) => {
    await expect.poll(() => indexedItems(machine)).toBe(1);
    await run(machine, program, [...SANDBOX, '--hidden'], { env, timeout: 30_000 });
    expect(await first.windows()).toBe(0);
    await run(machine, program, SANDBOX, { env, timeout: 30_000 });
    await expect.poll(first.windows).toBe(1);
  });
});

test('the window comes back where it was, on a screen that exists', async ({ machine, launch }) => {
  async function start() {
    const { app, window } = await launch([], program);
    const handle = await app.browserWindow(window);
    const ask = (method, value) => handle.evaluate((it, [method, value]) => it[method](value), [method, value]);
    return { app, ask };
  }
  mkdirSync(join(machine.data, 'electron'), { recursive: true });
  const far = { bounds: { x: 5000, y: -3000, width: 900, height: 600 }, isMaximized: false };
  writeFileSync(join(machine.data, 'electron/window.json'), JSON.stringify(far));
  const first = await start();
  const { x, y, width } = await first.ask('getBounds');
  expect(width).toBe(900);
  expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
  expect(x + width).toBeLessThanOrEqual(1442);

  await first.ask('setBounds', { x: 130, y: 170, width: 810, height: 530 });
  await expect.poll(() => first.ask('getBounds')).toMatchObject({ width: 810 });
  await first.app.close();
  const second = await start();
  await expect.poll(() => second.ask('getBounds')).toEqual({ x: 130, y: 170, width: 810, height: 530 });

  await second.ask('maximize');
  await expect.poll(() => second.ask('isMaximized')).toBe(true);
  await second.app.close();
  const third = await start();
  await expect.poll(() => third.ask('isMaximized')).toBe(true);
  await third.ask('unmaximize');
  await expect.poll(() => third.ask('getBounds')).toMatchObject({ width: 810, height: 530 });
});
