import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ACTIVE, filesHolding, HOSTILE, hostileSession } from '../support/hostile.ts';
import { desktop, expect, needsLinuxDesktop, test } from './fixtures.ts';

const BIN = fileURLToPath(new URL('../../bin/loose-ends.js', import.meta.url));
const cli = ({ env, home }, words, cwd = home) => spawnSync(process.execPath, [BIN, ...words], { env, cwd });
const go = (window, view) => window.getByRole('navigation').getByText(view).click();

function twoSessions(machine) {
  machine
    .session({ at: Date.now() - 9000 })
    .prompt('Fix the cart.')
    .reply('Should I commit the cart?')
    .exit();
  machine.session({ cwd: '/clients/acme' }).prompt('Draft the quokka brief.').reply('Should I file it?').exit();
}

test('a session is forgotten only after asking, with its handoff draft', async ({ machine, launch }) => {
  twoSessions(machine);
  const { window } = await launch();
  await go(window, 'Handoff');
  await window.getByText('Edit', { exact: true }).click();
  await window.getByRole('textbox').fill('# Handoff: a wombat draft');
  await expect.poll(() => filesHolding(machine.data, 'wombat')).not.toEqual([]);
  await window.reload();
  await go(window, 'Handoff');
  await expect(window.getByText('a wombat draft')).toBeVisible();

  await go(window, 'Sessions');
  const ask = () => window.getByRole('button', { name: 'Forget this session' }).click();
  await ask();
  await expect(window.getByRole('dialog')).toContainText('are not touched');
  await window.keyboard.press('Enter');
  await expect(window.getByRole('option')).toHaveCount(2);
  await ask();
  await window.getByRole('button', { name: 'Forget', exact: true }).click();
  await expect(window.getByRole('option')).toHaveCount(1);
  await expect(window.getByRole('region', { name: 'Session' })).toContainText('Fix the cart');
  expect(filesHolding(machine.data, 'quokka', 'wombat')).toEqual([]);
});

test('Settings excludes a folder, exports and erases', async ({ machine, launch }) => {
  twoSessions(machine);
  const { app, window } = await launch();
  const filePath = join(machine.home, 'all.jsonl');
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ filePaths: ['/clients'] });
    dialog.showSaveDialog = async () => ({ filePath });
  }, filePath);
  await expect(window.getByRole('option')).toHaveCount(2);
  await go(window, 'Settings');
  const press = (name) => window.getByRole('button', { name, exact: true }).click();
  await press('Exclude a folder…');
  await expect(window.getByText('Still stored from before: 1 session.')).toBeVisible();
  await press('Forget the sessions of /clients');
  await press('Forget');
  await expect(window.getByText('1 forgotten.')).toBeVisible();
  await press('Export…');
  await expect(window.getByText('Exported 1 session')).toBeVisible();
  expect(readFileSync(filePath, 'utf8')).toContain('commit the cart');
  expect(await window.evaluate((path) => looseEnds.call('data.export', { path }), `${filePath}2`)).toMatchObject({
    ok: false,
  });

  await press('Erase…');
  await Promise.all([app.waitForEvent('close'), press('Erase and quit')]);
  await expect.poll(() => existsSync(join(machine.data, 'index.db'))).toBe(false);
  expect(filesHolding(machine.data, 'the cart')).toEqual([]);
});

test('an erase from the command line ends the running app, which reads nothing again', async ({ machine, launch }) => {
  twoSessions(machine);
  const { app, window } = await launch();
  await expect(window.getByRole('option')).toHaveCount(2);
  const closed = app.waitForEvent('close');
  expect(cli(machine, ['erase', '--yes']).status).toBe(0);
  await closed;
  await expect.poll(() => existsSync(join(machine.data, 'state.db'))).toBe(false);
  expect(filesHolding(machine.data, 'quokka')).toEqual([]);
});

test('a hostile session does nothing in a view, the tray, a notification or the clipboard', async ({
  machine,
  launch,
}) => {
  needsLinuxDesktop();
  const { app, window, popover, onPopoverWindow } = await launch();
  const requested = [];
  for (const page of [window, popover]) page.on('request', (request) => requested.push(request.url()));
  await app.evaluate(({ Menu }) => {
    const build = Menu.buildFromTemplate;
    globalThis.labels = [];
    Menu.buildFromTemplate = (entries) => {
      globalThis.labels.push(...entries.map(({ label }) => label ?? ''));
      return build(entries);
    };
  });
  const { session, root } = hostileSession(machine);
  const client = machine.client(session);
  for (const words of [['init'], ['add', `den ${HOSTILE}`, '--description', HOSTILE]])
    cli(machine, ['task', ...words], root);

  async function expectInert(page, text = 'den') {
    await expect(page.locator('body')).toContainText(text);
    await expect(page.locator('body')).toContainText('turned');
    await expect(page.locator('body :is(a[href], img[src="x"], img[src^="http"], iframe, [onerror])')).toHaveCount(0);
    const shown = await page.evaluate(
      () => document.body.textContent + [...document.querySelectorAll('[title]')].map((it) => it.title),
    );
    expect(shown).not.toMatch(/[\u202a-\u202e\u2066-\u2069]/);
  }
  await expectInert(window);
  await go(window, 'Sessions');
  await expectInert(window, '<img src=x');
  for (const [view, text] of [
    ['Compactions', 'card numbers'],
    ['Tasks', '<img src=x'],
    ['Handoff', 'Handoff: den'],
  ]) {
    await go(window, view);
    await expectInert(window, text);
  }
  await go(window, 'Search');
  await window.getByRole('searchbox').fill('lantern');
  await expectInert(window, 'I built the lantern');
  await go(window, 'Settings');
  await window.getByRole('button', { name: 'Forget a project…' }).click();
  await expectInert(window, '<b>den');
  await onPopoverWindow('show');
  await expectInert(popover);
  expect(requested.filter((url) => /^https?:|\/x$/.test(url))).toEqual([]);

  const call = (name, input) =>
    window.evaluate(async ([name, input]) => (await looseEnds.call(name, input)).value, [name, input]);
  const [{ id }] = (await call('sessions.card', { session: session.id })).questions;
  const [{ line }] = await call('compactions.review', { session: session.id });
  const outside = [];
  for (const [name, input] of [
    ['answers.copy', { id, text: 'Yes' }],
    ['compactions.copyPutBack', { session: session.id, line }],
  ]) {
    await call(name, input);
    outside.push(await app.evaluate(({ clipboard }) => clipboard.readText()));
  }
  desktop('dunstctl', 'close-all');
  await client.kill();
  await expect.poll(() => Number(desktop('dunstctl', 'count', 'displayed'))).toBe(1);
  desktop('dunstctl', 'close-all');
  const [{ summary, body }] = JSON.parse(desktop('dunstctl', 'history')).data[0];
  const labels = (await app.evaluate(() => globalThis.labels)).join(' ');
  for (const text of [...outside, labels, summary.data + body.data]) {
    expect(text).toContain('turned');
    expect(text).not.toMatch(ACTIVE);
  }
  expect(labels + summary.data).not.toContain('\n');
});
