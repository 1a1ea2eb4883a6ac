import { setTimeout as sleep } from 'node:timers/promises';
import { desktop, expect, needsLinuxDesktop, test } from './fixtures.ts';

test('an appended question appears in the popover, and its answer clears it', async ({ machine, launch }) => {
  const session = machine.session().prompt('Add a dark theme.');
  const client = machine.client(session, 'busy');
  const { popover, onPopoverWindow } = await launch();
  await onPopoverWindow('show');
  const card = popover.getByRole('article');
  await expect(card).toContainText('Working');

  session.edit('theme.css').reply('The dark theme is in place. Should it follow the system setting?');
  client.say({ status: 'idle' });
  await expect(card.getByRole('list', { name: 'Open questions' })).toContainText('follow the system setting');
  await expect(card.getByRole('list', { name: 'Done last prompt' })).toContainText(/dark theme/i);
  await expect(card).toContainText('Waiting on you');

  session.prompt('Yes.');
  await expect(card).not.toContainText('follow the system setting');
});

test('a dismissal can be undone, and survives a restart', async ({ machine, launch }) => {
  machine
    .session()
    .prompt('Add a feed.')
    .reply('1. Should drafts be in the feed?\n2. Do you want a sitemap too?')
    .exit();
  const first = await launch();
  await first.onPopoverWindow('show');
  await first.popover.getByRole('button', { name: 'Clear questions' }).click();
  await expect(first.popover.getByRole('list', { name: 'Open questions' })).toBeHidden();
  await first.popover.getByRole('button', { name: 'Undo' }).click();
  await first.popover.getByRole('button', { name: /^Dismiss: .*drafts/ }).click();
  await expect(first.popover.getByText('1 open')).toBeVisible();
  await first.app.close();

  const questions = (await launch()).popover.getByRole('list', { name: 'Open questions' });
  await expect(questions).toContainText('sitemap');
  await expect(questions).not.toContainText('drafts');
});

test('a killed session raises one real notification, which leads to its item', async ({ machine, launch }) => {
  needsLinuxDesktop();
  const shown = () => Number(desktop('dunstctl', 'count', 'displayed'));
  const history = () => JSON.parse(desktop('dunstctl', 'history')).data[0];
  desktop('dunstctl', 'close-all');
  const before = history().length;
  const session = machine.session().prompt('Tidy the page.').reply('Should the <b>sale</b> banner stay?');
  const client = machine.client(session);
  const { popover, window } = await launch();
  await expect(popover.getByRole('article')).toContainText('Waiting on you');
  await window.getByRole('navigation').getByText('Settings').click();
  expect(shown()).toBe(0);

  await client.kill();
  await expect.poll(shown).toBe(1);
  desktop('dunstctl', 'action');
  await expect(window.getByRole('region', { name: 'Evidence' })).toContainText('banner stay');

  // Long enough for a second one to come, if it were going to.
  await sleep(4000);
  desktop('dunstctl', 'close-all');
  expect(history()).toHaveLength(before + 1);
  expect(history()[0].summary.data).toBe('shop: 1 open item');
  expect(history()[0].body.data).not.toContain('<b>');
});

test('a click on the real tray icon opens the popover beside it, and Escape hides it', async ({ launch }) => {
  needsLinuxDesktop();
  const { app, popover, onPopoverWindow } = await launch();
  await expect(popover.getByRole('button', { name: 'Show sample sessions' })).toBeVisible();
  expect(await onPopoverWindow('isVisible')).toBe(false);

  // Until Chromium has seen the pointer leave its window, it reports the old place. No hand is that quick.
  desktop('xdotool', 'mousemove', '1426', '14');
  await expect.poll(() => app.evaluate(({ screen }) => screen.getCursorScreenPoint())).toEqual({ x: 1426, y: 14 });
  // The icon takes a moment to dock.
  await expect(async () => {
    desktop('xdotool', 'click', '1');
    await expect.poll(() => onPopoverWindow('isVisible'), { timeout: 3000 }).toBe(true);
  }).toPass();
  const { x, y, width } = await onPopoverWindow('getBounds');
  expect([x + width > 1400, x + width <= 1440, y < 60]).toEqual([true, true, true]);

  await popover.keyboard.press('Escape');
  await expect.poll(() => onPopoverWindow('isVisible')).toBe(false);
});

test('the core is started again when it dies', async ({ machine, launch }) => {
  const session = machine.session().prompt('Hello.').reply('Hello.');
  const { app, popover } = await launch();
  await expect(popover.getByRole('article')).toBeVisible();
  const { pid } = await app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Loose Ends core'));
  process.kill(pid, 'SIGKILL');
  session.prompt('Plan the release.').reply('Which version should I tag?');
  await expect(popover.getByRole('article')).toContainText('Which version');
});
