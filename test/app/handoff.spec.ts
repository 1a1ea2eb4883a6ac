import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryAt } from '../support/repository.ts';
import { expect, test } from './fixtures.ts';

function working(machine) {
  const { root } = repositoryAt(join(machine.home, 'harbour'));
  const session = machine.session({ cwd: root }).prompt('Show the tides.').edit('src/tide.ts');
  session.reply('The table is in. Should the tides be in local time?');
  const path = join(root, 'HANDOFF.md');
  return { session, path, read: () => (existsSync(path) ? readFileSync(path, 'utf8') : '') };
}

test('one click in the popover exports, and other text is replaced only after asking', async ({ machine, launch }) => {
  const { path, read } = working(machine);
  const { popover, window, onPopoverWindow } = await launch();
  await onPopoverWindow('show');
  await popover.getByRole('button', { name: 'Export HANDOFF.md' }).click();
  await expect(popover.getByRole('status')).toContainText(`Saved ${path}`);
  expect(read()).toMatch(/^# Handoff: .*local time/s);

  writeFileSync(path, 'Call the pilot.\n');
  await popover.getByRole('button', { name: 'Export HANDOFF.md' }).click();
  await expect(window.getByRole('dialog').getByRole('deletion')).toHaveText('- Call the pilot.');
  await window.getByRole('button', { name: 'Keep the file' }).click();
  expect(read()).toBe('Call the pilot.\n');
  await window.getByRole('button', { name: 'Save', exact: true }).click();
  await window.getByRole('button', { name: 'Replace' }).click();
  await expect.poll(read).toContain('local time');
});

test('the tray menu exports', async ({ machine, launch }) => {
  const { session, read } = working(machine);
  const { app } = await launch();
  await app.evaluate(({ Menu }) => {
    const build = Menu.buildFromTemplate;
    Menu.buildFromTemplate = (entries) => {
      globalThis.exportEntry ??= entries.find(({ label }) => label === 'Export HANDOFF.md');
      return build(entries);
    };
  });
  session.prompt('Go on.').reply('1. Should the moon be drawn?\n2. Do you want a legend too?');
  await expect.poll(() => app.evaluate(() => globalThis.exportEntry?.submenu.length)).toBe(1);
  await app.evaluate(() => globalThis.exportEntry.submenu[0].click());
  await expect.poll(read).toContain('# Handoff: ');
});

test('a line leads to its evidence, and an edit is checked, kept and saved', async ({ machine, launch }) => {
  const { session, read } = working(machine);
  const { app, window } = await launch();
  const openView = () => window.getByRole('navigation').getByRole('button', { name: 'Handoff' }).click();
  await openView();
  await window
    .getByRole('article')
    .getByRole('button', { name: /local time/ })
    .click();
  await expect(window.getByRole('region', { name: 'Evidence' }).locator('mark')).toContainText('local time');

  await window.keyboard.press('e');
  const editor = window.getByRole('textbox', { name: 'Handoff text' });
  const composed = await editor.inputValue();
  const save = window.getByRole('button', { name: 'Save', exact: true });
  await editor.fill(`${composed}- password=swordfish`);
  await expect(window.getByLabel('Validation')).toContainText('looks like a secret');
  await expect(save).toBeDisabled();
  expect(await window.evaluate(() => JSON.stringify(localStorage))).not.toContain('swordfish');
  await editor.fill(`${composed}- Call the pilot`);
  await expect(window.getByLabel('Validation')).toContainText(`${composed.split('\n').length} lines`);

  session.prompt('Yes.').reply('Should the moon be drawn too?');
  await expect(window.getByText('The session has moved on')).toBeVisible();
  await window.reload();
  await openView();
  await expect(window.getByRole('article')).toContainText('Call the pilot');
  await save.click();
  await expect.poll(read).toBe(`${composed}- Call the pilot\n`);
  await window.getByRole('button', { name: 'Discard edits' }).click();
  await expect(window.getByRole('article')).toContainText('moon');

  await window.getByRole('radio', { name: 'Block' }).click();
  await expect(window.getByLabel('Validation')).toContainText(/To fill in: .*forbidden-surface/);
  await window.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/^\[compact-handoff\]\n/);
});

test('a sample session is exported inside the sample’s folder', async ({ machine, launch }) => {
  const { popover, onPopoverWindow } = await launch(['--sample']);
  await onPopoverWindow('show');
  await popover.getByRole('button', { name: 'Export HANDOFF.md' }).first().click();
  await expect(popover.getByRole('status')).toContainText(`Saved ${join(machine.data, 'sample', 'projects')}`);
});
