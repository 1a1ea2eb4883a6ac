import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startModelServer } from '../support/model-server.ts';
import { expect, needsLinuxDesktop, test } from './fixtures.ts';

const KEY = 'made-up-key-for-the-window';

test('from consent to a recap that a model wrote', async ({ machine, launch }) => {
  const server = await startModelServer({ json: { ok: true } });
  try {
    machine.env.ANTHROPIC_API_KEY = KEY;
    machine.env.ANTHROPIC_BASE_URL = server.url;
    const { window, popover } = await launch();
    machine.session().prompt('Rename the basket.').reply('I renamed the basket.');
    await expect(popover.getByLabel('Done last prompt')).toContainText('Renamed the basket');

    await window.evaluate(() => globalThis.looseEnds.call('window.open', { view: 'settings' }));
    const section = window.getByRole('region', { name: 'Models' });
    await section.getByRole('button', { name: 'Choose a model…' }).click();
    const dialog = window.getByRole('dialog');
    await dialog.getByText('OpenAI-compatible').click();
    await dialog.getByLabel('Address').fill(`${server.url}/v1`);
    await dialog.getByLabel('API key').fill(KEY);
    await dialog.getByLabel('Fast model').fill('small-one');
    await dialog.getByRole('button', { name: 'Continue' }).click();
    await expect(dialog).toContainText(`Text goes to ${server.url}/v1, on this computer`);
    expect([server.connections(), existsSync(join(machine.data, 'settings.json'))]).toEqual([0, false]);
    await dialog.getByRole('button', { name: 'Agree and switch on' }).click();

    await section.getByRole('button', { name: 'Test connection' }).click();
    await expect(section).toContainText('small-one answered.');
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`]);
    if (process.platform === 'linux') await expect(section).toContainText('held only until Loose Ends quits');

    const questions = [{ n: 1, text: 'Commit the cart rounding change now?' }];
    server.answer({ json: { done: ['Made cart totals come out in whole cents'], questions, settled: [] } });
    const session = machine.session().prompt('Round the totals.').edit('cart.ts');
    session.reply('I rounded the totals. Should I commit the rounding change?');
    await expect(popover.getByText('Made cart totals come out in whole cents')).toBeAttached();
    await expect(popover.getByText('Commit the cart rounding change now?')).toBeAttached();
    await expect(popover.getByText('Written by a model')).toBeAttached();
    await expect(section).toContainText('2 calls');

    server.answer({ stop: 'refusal' });
    session.prompt('Add a coupon field.').edit('coupon.ts').reply('I added the coupon field.');
    await expect(popover.getByText('No recap from the model: The model declined to answer.')).toBeAttached();
    await expect(popover.getByText('Added the coupon field')).toBeAttached();

    expect(await window.content()).not.toContain(KEY);
    const files = globSync('**', { cwd: machine.data }).map((name) => join(machine.data, name));
    const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();
    expect(files.filter((path) => isFile(path) && readFileSync(path).includes(KEY))).toEqual([]);
  } finally {
    await server.close();
  }
});

test('with a keyring, the key outlives a restart, and is kept for its own address only', async ({
  machine,
  launch,
}) => {
  needsLinuxDesktop();
  // The test desktop has no keyring, so Electron's own cipher stands in for one.
  const start = async () => {
    const { app, window } = await launch();
    await app.evaluate(({ safeStorage }) => {
      safeStorage.setUsePlainTextEncryption(true);
      safeStorage.getSelectedStorageBackend = () => 'gnome_libsecret';
    });
    const call = (...args) => window.evaluate((args) => globalThis.looseEnds.call(...args), args);
    return { app, call, kept: async (destination) => (await call('modelKey.status', { destination })).value.kept };
  };
  const first = await start();
  await first.call('modelKey.set', { destination: 'one', key: KEY });
  await first.app.close();
  expect(readFileSync(join(machine.data, 'model-key')).includes(KEY)).toBe(false);

  const { call, kept } = await start();
  expect([await kept('one'), await kept('another')]).toEqual(['encrypted', null]);
  await call('modelKey.forget', {});
  expect([await kept('one'), existsSync(join(machine.data, 'model-key'))]).toEqual([null, false]);
});
