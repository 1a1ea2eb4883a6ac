import { expect, test } from './fixtures.ts';

test('search follows the typing, filters, and shows a hit in its conversation', async ({ machine, launch }) => {
  const session = machine.session().prompt('Is the <b>kayak</b> dry?').reply('The **kayak** is on the rack, and dry.');
  for (let nth = 0; nth < 80; nth++) session.prompt(`Step ${nth}.`).reply('Done.');
  const { window } = await launch();
  await window.getByRole('navigation').getByRole('button', { name: 'Search' }).click();
  const hits = window.getByRole('option');
  await window.keyboard.type('kayak dr', { delay: 40 });
  await expect(window.getByRole('searchbox')).toHaveValue('kayak dr');
  await expect(hits).toHaveText([/<b>kayak<\/b>/, /on the rack/]);
  await expect(hits.first().locator('mark')).toHaveText(['kayak', 'dr']);

  await window.keyboard.press('ArrowDown');
  await expect(window.locator('[data-marked][data-speaker=agent] mark')).toHaveText('kayak');
  expect(await window.evaluate(() => CSS.highlights.get('match').size)).toBe(2);

  await window.keyboard.press('Enter');
  await window.keyboard.press('w');
  await window.getByRole('menuitemradio', { name: 'You' }).click();
  await expect(hits).toHaveText([/<b>kayak/]);
  await window.getByRole('searchbox').fill('rack');
  await window.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(hits).toHaveText([/on the rack/]);

  await window.getByRole('searchbox').fill('step');
  await expect(window.getByText('50+ found')).toBeVisible();
  await window.keyboard.press('Enter');
  await window.keyboard.press('End');
  await expect(window.getByText('80 found')).toBeVisible();
});
