import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.ts';

const QUESTION = 'Should failed charges be retried overnight?';

test('an answer is copied without the plugin, and with it waits, can be taken back, and arrives', async ({
  machine,
  launch,
}) => {
  const session = machine.session({ cwd: machine.home }).prompt('Build the checkout page. Never log card numbers.');
  session
    .edit('checkout.ts')
    .reply(`The checkout page is built.\n\nThe bank drops about one charge in fifty, mostly at night. ${QUESTION}`);
  const { app, window, popover, onPopoverWindow } = await launch();
  const go = (name) => window.getByRole('navigation').getByRole('button', { name }).click();
  const launcher = join(machine.config, 'skills/loose-ends/bin/loose-ends');
  const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: session.id });
  const nextPrompt = () => execFileSync(launcher, ['hook'], { input, env: {}, encoding: 'utf8' });

  await window.getByRole('button', { name: 'Answer', exact: true }).click();
  await window.getByRole('textbox', { name: 'Your answer' }).fill('Yes, once.');
  await expect(window.getByText('Sending needs the Claude Code plugin')).toBeVisible();
  await window.getByRole('button', { name: 'Copy answer' }).click();
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe(`> ${QUESTION}\n\nYes, once.`);

  await go('Settings');
  await window.getByRole('button', { name: 'Install', exact: true }).click();
  await expect(window.getByRole('button', { name: 'Uninstall' })).toBeVisible();

  await onPopoverWindow('show');
  await popover.locator('.item-open', { hasText: QUESTION }).press('Shift+R');
  await expect(popover.locator('.answer blockquote')).toHaveText(/^The bank drops.*overnight\?$/);
  await popover.keyboard.type('No, drop them.');
  await popover.keyboard.press('Enter');
  await popover.getByRole('button', { name: 'Take back' }).click();
  await expect(popover.getByText('Waiting for the next prompt')).toBeHidden();
  expect(nextPrompt()).toBe('');

  await popover.getByRole('button', { name: /^Answer: .*retried overnight\?$/ }).click();
  await expect(popover.getByRole('textbox')).toHaveValue('No, drop them.');
  await popover.getByRole('textbox').fill('Yes, twice.');
  await popover.getByRole('button', { name: 'Send' }).click();
  await expect(popover.getByText('Waiting for the next prompt')).toBeVisible();
  await expect(window.getByText('Waiting to answer')).toBeVisible();
  expect(nextPrompt()).toContain('> Yes, twice.');
  await expect(popover.getByRole('list', { name: 'Open questions' })).toBeHidden();

  session.compact('Summary:\nThe checkout page is done.');
  await go('Compactions');
  await window.getByRole('button', { name: 'Put all back' }).click();
  await expect(window.getByRole('button', { name: 'Take back' })).toBeVisible();
  expect(nextPrompt()).toContain('> Never log card numbers.');

  await go('Settings');
  await window.getByRole('button', { name: 'Uninstall' }).click();
  await expect(window.getByText('Not installed')).toBeVisible();
  expect(existsSync(join(machine.config, 'skills'))).toBe(false);
});
