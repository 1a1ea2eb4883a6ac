import { expect, test } from './fixtures.ts';

const SESSIONS = 230;

test('a shelf longer than its first page is reached, and decided on, as a whole', async ({ machine, launch }) => {
  for (let nth = 1; nth <= SESSIONS; nth++) {
    const session = machine.session({ at: Date.now() - 3600_000 - nth * 60_000 });
    session.prompt('Rename the report.').reply(`I renamed it. Should I also archive ledger${nth}?`).exit();
  }
  const { window } = await launch();
  const list = window.getByRole('listbox', { name: 'Items' });
  const opened = async () => {
    await expect(window.getByRole('navigation')).toContainText(String(SESSIONS));
    await window.reload();
    await expect(list).toContainText('ledger1?');
  };

  await opened();
  await window.keyboard.press('End');
  await expect(window.getByRole('region', { name: 'Evidence' })).toContainText(`ledger${SESSIONS}?`);

  await opened();
  await window.keyboard.press('ControlOrMeta+a');
  await expect(window.getByText(`${SESSIONS} selected`)).toBeVisible();
});
