import { expect, test } from './fixtures.ts';

const openView = (window) => window.getByRole('navigation').getByRole('button', { name: 'Compactions' }).click();

test('a review goes from a compaction to the queue, by keyboard', async ({ machine, launch }) => {
  const session = machine.session({ cwd: machine.home });
  session.prompt('Build the checkout page. Never log card numbers. Later I also want a refund screen.');
  session.edit('checkout.ts').run('npm test', 'Tests  4 passed (4)');
  session.reply('The checkout page is built. Should failed charges be retried overnight?');
  const { app, window } = await launch();
  const press = (key) => window.keyboard.press(key);
  await openView(window);
  session.compact(
    'Summary:\nThe checkout page is done.\n7. Pending Tasks:\n- Deploy. The user said "ship it tonight".',
  );

  const losses = window.getByRole('list', { name: 'Not found in the summary' }).getByRole('listitem');
  await expect(losses).toHaveText([/card numbers/, /refund screen/, /retried overnight/]);
  await expect(window.locator('.beliefs mark').first()).toHaveText('ship it tonight');
  await press('b');
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toContain('> Never log card numbers.');
  for (const key of ['n', 'n', 'Shift+B']) await press(key);
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^(?!.*card numbers).*refund screen/s);
  for (const key of ['Shift+N', 'Shift+P']) await press(key);
  await expect(window.getByRole('button', { name: 'Unpin' })).toBeVisible();

  await press('v');
  const items = window.getByRole('option');
  await expect(items).toHaveText([/card numbers.*Done means:/, /overnight.*Done means:/, /refund.*Done means:/]);
  await press('d');
  await expect(items).toHaveCount(2);
  await press('ControlOrMeta+z');
  await expect(items).toHaveCount(3);
  await expect(items.first()).toHaveAttribute('data-current');
  await press('c');

  await press('ControlOrMeta+a');
  await press('p');
  await window.getByRole('spinbutton').fill('80');
  await press('Enter');
  await expect(items).toHaveText([/80/, /80/]);
  await press('a');
  await expect(window.getByText('All decided')).toBeVisible();

  await press('q');
  await expect(window.getByRole('listbox', { name: 'Queue' }).getByRole('option')).toHaveCount(2);
  await items.filter({ hasText: 'refund' }).click();
  await press('e');
  await window.getByLabel('Done means').fill('I can refund an order');
  await press('Enter');
  await expect(items.filter({ hasText: 'Done means: I can refund an order' })).toHaveCount(1);
  await press('p');
  await window.getByRole('spinbutton').fill('95');
  await press('Enter');
  await expect(items).toHaveText([/refund.*95/, /overnight/]);

  const queued = await window.evaluate(() => globalThis.looseEnds.call('queue', {}));
  expect(queued.value.items).toMatchObject([{ kind: 'request', priority: 95 }, { kind: 'question' }]);
  await press(']');
  await window.getByRole('button', { name: 'Unpin' }).click();
  await expect(window.getByText('No pinned rules')).toBeVisible();
});

test("a session's end is reviewed, and Escape leads back to the list", async ({ machine, launch }) => {
  machine.session().prompt('Add caching.').reply('Should entries expire after an hour?').exit();
  const { window } = await launch();
  await openView(window);
  await window.getByRole('button', { name: 'Review 1 item' }).click();
  await expect(window.getByRole('option')).toHaveText([/expire/]);
  await window.keyboard.press('d');
  await window.keyboard.press('Escape');
  await expect(window.getByText('Nothing to review')).toBeVisible();
});
