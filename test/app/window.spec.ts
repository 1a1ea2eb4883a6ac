import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollout } from '../support/rollout.ts';
import { hasSharedData, NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';
import { transcript } from '../support/transcript.ts';
import { expect, test } from './fixtures.ts';

test('character references in a reply are decoded, except in code', async ({ machine, launch }) => {
  machine.session().prompt('Add caching.').reply('Q&amp;A &#8594; &lt;b&gt; `&amp;` &amp;lt;. Should entries expire?');
  const { window } = await launch();
  await expect(window.locator('.prose:has(mark)')).toHaveText('Q&A → <b> &amp; &lt;. Should entries expire?');
  await expect(window.locator('.prose mark')).toHaveText('Should entries expire?');
});

test('a long title is shown to its end, with its lead-up, and rows do not overlap', async ({ machine, launch }) => {
  const question =
    'Should the importer guess the currency from the shipping address, or reject every order with a blank currency field in the northern warehouse feed?';
  machine.session().prompt('Add an importer.').reply(`1. ${question}\n2. Should coupons stack?`);
  const { window, popover, onPopoverWindow } = await launch();
  const rows = window.getByRole('option');
  await expect(rows).toHaveText([/blank currency field…\? Should the importer/, /coupons/]);
  await expect
    .poll(async () => {
      const [long, short] = await Promise.all([0, 1].map((at) => rows.nth(at).boundingBox()));
      return { wraps: long.height > 1.5 * short.height, gap: Math.round(short.y - long.y - long.height) };
    })
    .toEqual({ wraps: true, gap: 0 });
  await onPopoverWindow('show');
  await expect(popover.locator('.lead-up')).toHaveText([question]);
});

test('agents are named only once there are two', async ({ machine, launch }) => {
  machine.session().prompt('Add caching.').reply('Should entries expire?');
  const { window } = await launch();
  await expect(window.getByRole('option')).toHaveCount(1);
  await expect(window.locator('.agent-name')).toHaveCount(0);
  rollout(machine).prompt('Add logging.').reply('Should logs rotate?');
  await expect(window.locator('.list .agent-name')).toHaveText(['Codex', 'Claude']);
});

test('the inbox marks the words in their conversation, and is worked from the keyboard', async ({
  machine,
  launch,
}) => {
  const session = machine.session().prompt('Add caching.');
  session.reply('1. Should entries **expire** after an hour?\n2. Do you want a metrics page too?').exit();
  const { window } = await launch();
  const items = window.getByRole('option');
  await items.filter({ hasText: 'expire' }).click();
  await expect
    .poll(async () => (await window.locator('mark').allTextContents()).join(''))
    .toBe('Should entries expire after an hour?');

  await window.keyboard.press('d');
  await expect(items).toHaveText([/metrics/]);
  await window.keyboard.press('ControlOrMeta+z');
  await expect(items).toHaveCount(2);
  await window.keyboard.press('ControlOrMeta+a');
  await window.keyboard.press('a');
  await expect(items.filter({ hasText: 'Approved' })).toHaveCount(2);
});

test("a transcript's markup stays text, and a page reaches nothing but the operations", async ({ machine, launch }) => {
  const markup =
    '<img src="x" onerror="document.title=1"> [link](https://example.com) ![pic](https://example.com/a.png)';
  machine.session().prompt(markup).reply(`${markup}\n\nShould I remove the banner?`).exit();
  const { window } = await launch();
  const evidence = window.getByRole('region', { name: 'Evidence' });
  await expect(evidence).toContainText('<img src="x"');
  await expect(evidence.locator('img, a')).toHaveCount(0);

  expect(
    await window.evaluate(async () => ({
      node: typeof require + typeof process,
      fetched: await fetch('/review/index.html').then(
        () => true,
        () => false,
      ),
      opened: open('about:blank'),
      unknown: (await looseEnds.call('constructor', {})).ok,
      malformed: (await looseEnds.call('items.decide', { ids: 'all' })).ok,
    })),
  ).toEqual({ node: 'undefinedundefined', fetched: false, opened: null, unknown: false, malformed: false });
});

test('an ended session gives its resume command', async ({ machine, launch }) => {
  const { id } = machine.session().prompt('Hello.').reply('Hello.').exit();
  const { app, popover, onPopoverWindow } = await launch();
  await onPopoverWindow('show');
  await popover.getByRole('button', { name: 'Copy resume command' }).click();
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toContain(`claude --resume ${id}`);
});

test('a machine with no history is offered marked samples, kept apart from real data', async ({ launch }) => {
  const { window } = await launch();
  await window.getByRole('button', { name: 'Show sample sessions' }).click();
  await expect(window.getByText('These are sample sessions')).toBeVisible();
  await expect(window.getByRole('option').first()).toBeVisible();
  await window.getByRole('button', { name: 'Show my sessions' }).click();
  await expect(window.getByRole('button', { name: 'Show sample sessions' })).toBeVisible();
  await expect(window.getByRole('option')).toHaveCount(0);
});

test('--sample starts on the samples', async ({ launch }) => {
  const { popover } = await launch(['--sample']);
  await expect(popover.getByText('These are sample sessions')).toBeVisible();
  await expect(popover.getByRole('article').first()).toContainText('Waiting on you');
});

test('settings are saved and take effect at once', async ({ machine, launch }) => {
  const second = join(machine.home, 'second');
  transcript(second).prompt('Hello.').reply('Which region should I use?');
  const { app, window, popover } = await launch();
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ filePaths: [folder] });
  }, second);
  await window.getByRole('navigation').getByText('Settings').click();
  await window.getByRole('button', { name: 'Add a folder…' }).click();
  await expect(popover.getByRole('article')).toContainText('Which region');

  await window.getByRole('radio', { name: 'Dark' }).click();
  await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.shouldUseDarkColors)).toBe(true);
  await window.getByRole('button', { name: `Remove ${second}` }).click();
  const saved = () => JSON.parse(readFileSync(join(machine.data, 'settings.json'), 'utf8'));
  await expect.poll(saved).toEqual({ version: 1, sourceFolders: [], theme: 'dark' });
  expect(existsSync(join(machine.home, '.config', 'Loose Ends'))).toBe(false);
});

test('all the public sessions are listed', async ({ machine, launch }) => {
  test.skip(!hasSharedData, NO_SHARED_DATA);
  machine.env.CLAUDE_CONFIG_DIR = sharedPath('transcripts/public/claude');
  const { window } = await launch();
  await window.getByRole('navigation').getByText('Sessions').click();
  await expect(window.getByText('40 sessions')).toBeVisible();
  await expect(window.getByRole('region', { name: 'Session' })).toContainText('Done last prompt');
});
