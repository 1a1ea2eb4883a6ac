import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { taskProject } from '../support/task-project.ts';
import { faultsOf } from './audit.ts';
import { expect, test } from './fixtures.ts';

const SCREENS = [
  { colorScheme: 'light', size: [720, 480], zoom: 1 },
  { colorScheme: 'dark', size: [1120, 720], zoom: 1 },
  { colorScheme: 'dark', size: [1120, 720], zoom: 2 },
  { colorScheme: 'light', size: [720, 480], zoom: 2 },
];

/** One project with something for every view, under names that are too long for a narrow list. */
function fill(machine) {
  const { folder, session, write } = taskProject(machine, 'storefront-checkout-service');
  write('01-refunds/00-index.md', 'Refund an order from its own page', 'status: in_progress');
  write('01-refunds/01-partial.md', 'Refund a part of an order');
  write('02-receipts.md', 'Email a receipt', 'status: pending\ndeps:\n  - 01-refunds');
  writeFileSync(join(folder, 'HANDOFF.md'), '# Notes of my own\n');
  session.prompt('Build the checkout page. Never log card numbers. Later I also want a refund screen.');
  session.edit('checkout.ts').run('npm test', 'Tests  4 passed (4)').reply('The checkout page is built.');
  session.compact(
    'Summary:\nThe checkout page is done.\n7. Pending Tasks:\n- Deploy. The user said "ship it tonight".',
  );
  session.prompt('Retry failed charges.').edit('charges.ts');
  session.call('TodoWrite', { todos: [{ content: 'Retry charges', status: 'completed' }] }).result();
  session.reply(
    'Charges are retried:\n\n- `retry` waits **a minute**\n\nAll tests pass. Should I retry overnight too?',
  );
  machine.client(session);
}

/** A key that opens something, what is then on the page, and the keys that lead back out of it. */
const dialog = (key) => [key, '[role=dialog]:focus-within', 'Escape'];
const TOUR = {
  'the shortcuts': dialog('?'),
  'the project filter': dialog('f'),
  'the kind filter': dialog('t'),
  'the priority': dialog('p'),
  'a selection': ['ControlOrMeta+a', '[data-bulk]', 'Escape'],
  'the answer box': ['Shift+R', 'textarea:focus', 'Escape'],
  Sessions: ['2', '.session-summary ~ * .prose'],
  Compactions: ['3', '.losses'],
  'a review': ['v', '.intents .detail-scroll'],
  'an item’s form': dialog('e'),
  'an approved item': ['a', '.toast'],
  'the queue': ['q', '[aria-label=Queue] + .detail .detail-scroll'],
  'the pinned rules': [']', '.empty:has-text("pinned")'],
  Tasks: ['4', '.task-id'],
  'a task’s form': dialog('e'),
  'moving a task': dialog('m'),
  'the journal': [']', '.empty:has-text("note")'],
  'the agent’s lists': [']', '.agent-task'],
  Handoff: ['5', '.handoff-preview'],
  'replacing a handoff': ['ControlOrMeta+s', '.handoff-replace :focus', 'Escape'],
  'the handoff’s editor': ['e', 'textarea:focus', 'Escape'],
  'the block': [']', '[data-format=block]'],
};

async function setScreen({ app, window, popover }, { colorScheme, size, zoom }) {
  const frame = await app.browserWindow(window);
  await frame.evaluate((frame, size) => frame.setContentSize(...size), size);
  // The popover has the same origin, so it follows.
  await frame.evaluate((frame, zoom) => frame.webContents.setZoomFactor(zoom), zoom);
  await expect.poll(() => window.evaluate(() => innerWidth)).toBe(size[0] / zoom);
  for (const page of [window, popover]) await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
}

async function tabTo(page, control) {
  await control.waitFor();
  const isFocused = () => control.evaluate((element) => element === document.activeElement);
  for (let stops = 0; stops < 60 && !(await isFocused()); stops++) await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
}

for (const screen of SCREENS) {
  const name = `${screen.colorScheme}, ${screen.size.join('x')}, ${screen.zoom * 100}%`;
  test(`every view is reached by keyboard, passes axe and fits: ${name}`, async ({ machine, launch }) => {
    fill(machine);
    const running = await launch();
    const { window, popover, onPopoverWindow } = running;
    const press = (key) => window.keyboard.press(key);
    async function check(place, shown, page = window) {
      await expect(page.locator(shown).first(), place).toBeVisible();
      await expect(page.locator('.loading')).toHaveCount(0);
      // A menu finds its place and size a frame or two after it opens.
      await expect.poll(() => faultsOf(page), place).toEqual([]);
    }
    async function visit(place, [key, shown, back]) {
      await press(key);
      await check(place, shown);
      if (!back) return;
      await press(back);
      await expect(window.locator(shown), place).toHaveCount(0);
      await expect(window.getByRole('dialog')).toHaveCount(0);
      await expect(window.locator('main :focus'), `the focus after ${place}`).toHaveCount(1);
    }
    await window.getByRole('option', { name: /overnight/ }).waitFor();
    await setScreen(running, screen);

    const titles = await window.getByRole('option').allTextContents();
    for (let above = titles.findIndex((title) => /overnight/.test(title)); above > 0; above--) await press('j');
    await check('Inbox', '.detail-scroll mark:has-text("overnight")');
    for (const [place, steps] of Object.entries(TOUR)) await visit(place, steps);

    await visit('an empty Search', ['6', 'input:focus']);
    await window.keyboard.type('overnight');
    await check('Search', '.detail-scroll .prose');

    await visit('Settings', ['ControlOrMeta+7', '.settings']);
    for (const name of [/^Choose a model/, /^Erase/]) {
      await tabTo(window, window.getByRole('button', { name }));
      await visit(`Settings, ${name.source}`, ['Enter', '[role$=dialog]:focus-within', 'Escape']);
    }

    await onPopoverWindow('show');
    await check('the popover', '.card', popover);
    await tabTo(popover, popover.getByRole('button', { name: /^Answer/ }));
    await popover.keyboard.press('Enter');
    await check('the popover’s answer box', 'textarea:focus', popover);
  });
}
