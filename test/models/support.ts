import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveModels } from '../../src/main/core/models/serve.ts';
import { ModelSettings } from '../../src/shared/models.ts';
import { scratchMachine } from '../support/core.ts';
import { modelServer } from '../support/model-server.ts';

export const KEY = 'made-up-key-for-tests';
export const ASKED = 'Round the totals in the cart.';
export const TOLD = 'I rounded the totals in the cart. Should I commit the rounding change?';

export const recapReply = (fields = {}) => ({
  json: { done: ['Made cart totals come out in whole cents'], questions: [], settled: [], ...fields },
});
export const readingReply = (fields = {}) => ({ json: { items: [], decisions: [], edgeCases: [], ...fields } });
export const isReading = (request) => request.body.model.includes('sonnet');
export const sentIn = (request) => request.body.messages.at(-1).content;

export function writeSettings(machine, settings) {
  mkdirSync(machine.data, { recursive: true });
  writeFileSync(join(machine.data, 'settings.json'), JSON.stringify(settings));
}

/** Starts the app's side of models, runs `work`, lets the queue run dry and stops again, as one run of the app. */
export function appOn(machine) {
  return (work = (_operations, _core, _wake) => undefined) =>
    machine.use(async (core) => {
      const failures = [];
      const models = serveModels(core, { keyFor: async () => KEY, changed() {}, failed: (it) => failures.push(it) });
      try {
        const result = await work({ ...core.operations, ...models.operations }, core, models.wake);
        await models.wake();
        if (failures.length > 0) throw failures[0];
        return result;
      } finally {
        await models.stop();
      }
    });
}

/** A machine whose person agreed to the Anthropic API, which is played by a server on loopback. */
export async function withModels(settings = {}) {
  const machine = scratchMachine();
  const server = await modelServer((request) => (isReading(request) ? readingReply() : recapReply()));
  const models = ModelSettings.parse({ provider: 'anthropic', baseUrl: server.url, ...settings });
  const app = appOn(machine);
  await app((operations) => operations['models.agree'](models));
  return {
    machine,
    server,
    models,
    app,
    turn: (options = {}) => machine.session(options).prompt(ASKED).edit('cart.ts').reply(TOLD),
    card: (session) => machine.call('sessions.card', { session: session.id }),
    status: () => app((operations) => operations['models.status']()),
  };
}
