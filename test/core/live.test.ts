import { copyFileSync, utimesSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { watchEndings } from '../../src/main/core/live/endings.ts';
import { follow } from '../../src/main/core/live/follow.ts';
import { scratchMachine } from '../support/core.ts';

const MINUTE = 60_000;
const asking = (machine, options = {}) =>
  machine.session(options).prompt('Fix the cart.').reply('Fixed. Should I deploy it?');

describe('live state', () => {
  const stateOf = async (machine, { id }) => {
    const { state, waitingFor } = (await machine.call('sessions.card', { session: id })).session;
    return waitingFor ? `${state}: ${waitingFor}` : state;
  };

  test('follows the client', async () => {
    const machine = scratchMachine();
    const session = machine.session().prompt('Plan it.');
    const client = machine.client(session, 'busy');
    expect(await stateOf(machine, session)).toBe('working');
    session.call('ExitPlanMode', { plan: '1. Do it' });
    client.say({ status: 'waiting', waitingFor: 'permission prompt' });
    expect(await stateOf(machine, session)).toBe('waiting: plan');
    session.result().call('Bash', { command: 'rm -r build' });
    expect(await stateOf(machine, session)).toBe('waiting: permission');
    session.result().reply('Removed. Should I rebuild it?');
    client.say({ status: 'idle' });
    expect(await stateOf(machine, session)).toBe('waiting: question');
    session.prompt('How long does the linter take?').reply('A minute.');
    expect(await stateOf(machine, session)).toBe('idle');
    await client.kill();
    expect(await stateOf(machine, session)).toBe('ended');
  });

  test('is not fooled by another process with the same id', async () => {
    const machine = scratchMachine();
    const session = asking(machine);
    machine.client(session).say({ procStart: '1', startedAt: 1 });
    expect(await stateOf(machine, session)).toBe('ended');
  });

  test('goes by the transcript for a client that does not announce itself', async () => {
    const machine = scratchMachine();
    const session = asking(machine);
    expect(await stateOf(machine, session)).toBe('waiting: question');
    machine.clock.ahead = 31 * MINUTE;
    expect(await stateOf(machine, session)).toBe('ended');
  });

  test('puts waiting sessions first', async () => {
    const machine = scratchMachine();
    const waiting = asking(machine, { at: Date.now() - 90 * MINUTE });
    const busy = machine.session().prompt('Go.');
    machine.client(waiting);
    machine.client(busy, 'busy');
    expect((await machine.call('overview')).cards.map((card) => card.session.id)).toEqual([waiting.id, busy.id]);
  });
});

describe('a notification', () => {
  /** Runs a story with the app looking on. `look` gives the notice that is due, or null. */
  const watching = (machine, story) =>
    machine.use(async (core) => {
      const endings = watchEndings(core);
      const look = async () => {
        core.liveness.refresh();
        await core.indexer.catchUp();
        return endings.takeNotice();
      };
      expect(await look()).toBeNull();
      await story(look);
    });

  test.each(['exit', 'kill'])('comes once on %s, with the project and the top item', async (ending) => {
    const machine = scratchMachine();
    const client = machine.client(asking(machine));
    await watching(machine, async (look) => {
      await client[ending]();
      expect(await look()).toMatchObject({ title: 'shop: 1 open item', body: expect.stringMatching(/deploy/i) });
      expect(await look()).toBeNull();
    });
  });

  test('comes on /clear', async () => {
    const machine = scratchMachine();
    const client = machine.client(asking(machine));
    await watching(machine, async (look) => {
      client.say({ sessionId: machine.session().id });
      expect(await look()).not.toBeNull();
    });
  });

  test('comes after 30 idle minutes, and not again for the same items', async () => {
    const machine = scratchMachine();
    const session = asking(machine);
    const client = machine.client(session);
    await watching(machine, async (look) => {
      machine.clock.ahead = 29 * MINUTE;
      expect(await look()).toBeNull();
      machine.clock.ahead = 31 * MINUTE;
      expect(await look()).not.toBeNull();
    });
    await watching(machine, async (look) => {
      session.prompt('How big is the bundle?').reply('It is 40 kB.');
      await client.exit();
      expect(await look()).toBeNull();
    });
    expect(await machine.items()).toHaveLength(1);
  });

  test('is shared by sessions that end together', async () => {
    const machine = scratchMachine();
    const clients = ['/srv/api', '/srv/web'].map((cwd) => machine.client(asking(machine, { cwd })));
    await watching(machine, async (look) => {
      for (const client of clients) await client.kill();
      expect((await look()).title).toMatch(/^(api, web|web, api): 2 open items in 2 sessions$/);
    });
  });

  test('does not come for history', async () => {
    const machine = scratchMachine();
    await machine.client(asking(machine, { at: Date.now() - MINUTE })).kill();
    machine.client(asking(machine, { at: Date.now() - 90 * MINUTE }));
    await watching(machine, async (look) => {
      asking(machine, { at: Date.now() - 2 * MINUTE }).exit();
      expect(await look()).toBeNull();
    });
  });

  test.each([
    ['a scripted run', { entrypoint: 'sdk-cli' }, () => {}],
    ['a muted project', {}, (machine) => machine.call('settings.update', { mutedProjects: ['/home/dev/shop'] })],
    ['someone who turned them off', {}, (machine) => machine.call('settings.update', { notifications: false })],
    ['dismissed items', {}, (machine, { id }) => machine.call('questions.clear', { session: id })],
    [
      'work that goes on in a fork',
      {},
      (machine, { path }) => {
        const fork = machine.session();
        copyFileSync(path, fork.path);
        machine.client(fork);
      },
    ],
    [
      'work that goes on from its plan',
      {},
      (machine, { path }) =>
        machine.session().user(`Implement it. Read the full transcript at: ${path}`, { planContent: 'Plan' }),
    ],
  ])('does not come for %s', async (_, options, arrange) => {
    const machine = scratchMachine();
    const session = asking(machine, options);
    const client = machine.client(session);
    await arrange(machine, session);
    await watching(machine, async (look) => {
      await client.exit();
      expect(await look()).toBeNull();
    });
  });
});

test('the app follows a transcript that had long been at rest', async () => {
  const machine = scratchMachine();
  const session = machine.session().prompt('Fix the cart.').reply('Fixed.');
  utimesSync(session.path, 1e9, 1e9);
  await machine.use(async (core) => {
    const scans = vi.spyOn(core.indexer, 'catchUp');
    const follower = follow(core, { changed() {}, notify() {}, failed: expect.unreachable });
    // One look at the start, and one when the watcher is ready. After those, only a file event can tell.
    await expect.poll(() => scans.mock.settledResults.filter(({ type }) => type === 'fulfilled').length).toBe(2);
    for (const [nth, question] of ['Should I deploy the cart?', 'Which font does the invoice use?'].entries()) {
      session.reply(question);
      await expect.poll(() => core.operations.overview().count, { timeout: 15_000 }).toBe(nth + 1);
    }
    await follower.stop();
  });
});

test('the app follows a folder that appears later, and decisions made from the command line', async () => {
  const machine = scratchMachine();
  await machine.use(async (core) => {
    let count = 0;
    const failed = vi.fn();
    const changed = () => {
      count = core.operations.overview().count;
    };
    const follower = follow(core, { changed, notify() {}, failed });
    const countBecomes = (expected) => expect.poll(() => count, { timeout: 15_000 }).toBe(expected);
    await follower.started;

    const session = asking(machine);
    await countBecomes(1);
    asking(machine, { cwd: '/srv/new-project' });
    await countBecomes(2);
    machine.cli(['clear', session.id]);
    await countBecomes(1);
    await follower.stop();
    expect(failed).not.toHaveBeenCalled();
  });
});
