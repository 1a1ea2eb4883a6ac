import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withCore } from '../../src/main/core/core.ts';
import { serveModels } from '../../src/main/core/models/serve.ts';
import { ModelSettings } from '../../src/shared/models.ts';
import { scratchMachine } from '../support/core.ts';
import { modelServer } from '../support/model-server.ts';
import { ASKED, appOn, KEY, sentIn, TOLD, withModels, writeSettings } from './support.ts';

/** Notes every connection and every program that a process tries, and lets none of the connections through. */
const WATCHER = `
  const { appendFileSync } = require('node:fs');
  const note = (what) => appendFileSync(process.env.TRIED, what + '\\n');
  require('node:net').Socket.prototype.connect = () => { note('connection'); throw new Error('No.'); };
  require('node:diagnostics_channel').subscribe('child_process', () => note('process'));`;

test('by default nothing connects and nothing is started, even with a key and claude at hand', async () => {
  const server = await modelServer();
  const machine = scratchMachine();
  const [bin, tried, watcher] = ['bin', 'tried', 'watcher.cjs'].map((name) => join(machine.home, name));
  mkdirSync(bin);
  writeFileSync(join(bin, 'claude'), `#!/bin/sh\necho claude >> "${tried}"\n`, { mode: 0o755 });
  writeFileSync(watcher, WATCHER);
  const env = {
    PATH: bin + delimiter + process.env.PATH,
    ANTHROPIC_API_KEY: KEY,
    ANTHROPIC_BASE_URL: server.url,
    LOOSE_ENDS_API_KEY: KEY,
  };
  const watched = { env: { ...env, TRIED: tried, NODE_OPTIONS: `--require "${watcher}"` } };
  const { id } = machine.session().prompt(ASKED).reply(TOLD).compact('Totals.').exit();

  for (const args of [['list'], ['recap', id], ['capture', id]]) expect(machine.cli(args, watched).status).toBe(0);
  expect(machine.cli(['doctor'], watched).stdout).toContain('Off: nothing is sent anywhere');
  expect(machine.cli(['capture', id, '--model'], watched).stderr).toContain('No model is chosen');

  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const timers = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    timers.mockRestore();
  });
  await appOn(machine)();
  expect(timers).not.toHaveBeenCalled();
  expect([existsSync(tried), server.connections()]).toEqual([false, 0]);

  // The watcher does see a call.
  writeSettings(machine, { models: { provider: 'anthropic', baseUrl: server.url } });
  machine.cli(['capture', id, '--model'], watched);
  expect(existsSync(tried)).toBe(true);
});

test('the defaults that load no parser are the schema’s', async () => {
  expect((await scratchMachine().call('settings.get')).models).toEqual(ModelSettings.parse({}));
});

test.each([
  [{ dailyUsd: 'a lot' }],
  [{ skippedProjects: '/home/dev/shop' }],
  [{ apiKey: KEY }],
  [{ baseUrl: 'http://me:word@127.0.0.1/' }],
])('a mistake such as %j switches models off, and is named', async (mistake) => {
  const { machine, server, models, app, turn } = await withModels();
  writeSettings(machine, { models: { ...models, ...mistake } });
  turn();
  await app();
  expect(server.connections()).toBe(0);
  expect((await machine.call('health')).notices).toEqual([expect.stringContaining('models')]);
});

test('an agreement holds for one destination only', async () => {
  const { machine, models, turn, status } = await withModels();
  const other = await modelServer();
  writeSettings(machine, { models: { ...models, baseUrl: other.url } });
  turn();
  expect((await status()).state).toBe('unconfirmed');
  expect(other.connections()).toBe(0);
});

test('history, scripted runs, interrupted turns and switched-off projects are not sent', async () => {
  const { machine, server, app, turn } = await withModels({ skippedProjects: ['/home/dev/private/'] });
  turn({ at: Date.now() - 60_000 }).exit();
  turn({ entrypoint: 'sdk-cli' }).exit();
  turn({ cwd: '/home/dev/private/api' }).exit();
  const off = turn({ cwd: '/home/dev/private' }).exit();
  machine.session().prompt(ASKED).edit('cart.ts').interrupt();
  await app();
  expect(server.requests).toEqual([]);
  await expect(app((it) => it['models.read']({ session: off.id }))).rejects.toThrow('switched off for private');
});

test('a resumed session is read from where the person agreed', async () => {
  const { machine, server, app } = await withModels();
  const session = machine
    .session({ at: Date.now() - 60_000 })
    .prompt('Rename the warehouse module.')
    .reply('Done.');
  const now = { timestamp: new Date().toISOString() };
  session.user(ASKED, now).assistant({ type: 'text', text: TOLD }, 'end_turn', now).exit();
  await app();
  expect(server.requests.map(sentIn)).toEqual([expect.stringContaining(ASKED), expect.stringContaining(ASKED)]);
  expect(JSON.stringify(server.requests.map(sentIn))).not.toContain('warehouse');
});

test('sample sessions never reach a model', async () => {
  const { machine, server, models } = await withModels();
  const workerScript = new URL('../../src/main/core/indexer/worker.ts', import.meta.url);
  await withCore({ env: machine.env, workerScript, sample: true }, async (core) => {
    await core.indexer.catchUp();
    const { operations, wake, stop } = serveModels(core, { keyFor: async () => KEY, changed() {}, failed() {} });
    await expect(operations['models.agree'](models)).rejects.toThrow('sample');
    await expect(operations['models.read']({ days: 30 })).rejects.toThrow('off');
    await wake().then(stop);
  });
  expect(server.connections()).toBe(0);
});
