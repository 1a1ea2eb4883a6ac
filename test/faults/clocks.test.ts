import { mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { follow } from '../../src/main/core/live/follow.ts';
import { addNote } from '../../src/main/core/tasks/tasks.ts';
import { scratchMachine } from '../support/core.ts';
import { rollout } from '../support/rollout.ts';
import { projectWith, taskFile } from '../tasks/project.ts';

const DAY = 86_400_000;
const asking = (session, question = 'Should I deploy it?') => session.prompt('Fix the cart.').reply(question);
const cardOf = async (machine, { id }) => (await machine.call('sessions.card', { session: id })).session;

test.for([
  ['far in the future', '"timestamp":"2999-01-01T00:00:00.000Z"'],
  ['before 1970', '"timestamp":"0001-01-01T00:00:00.000Z"'],
  ['that are no times', '"timestamp":"soon"'],
  ['missing', '"other":0'],
])("with timestamps %s, a session and its items take the file's time", async ([, field]) => {
  const machine = scratchMachine();
  for (const session of [asking(machine.session()), asking(rollout(machine))]) {
    writeFileSync(session.path, readFileSync(session.path, 'utf8').replace(/"timestamp":"[^"]*"/g, field));
    const written = Math.floor(statSync(session.path).mtimeMs);
    expect(await cardOf(machine, session)).toMatchObject({ startedAt: written, lastActiveAt: written });
    expect((await machine.items()).filter((item) => item.session === session.id)).toMatchObject([{ at: written }]);
  }
});

test('a clock that is set back keeps no session alive, and loses no item or decision', async () => {
  const machine = scratchMachine();
  const session = asking(machine.session());
  const [{ id }] = await machine.items();
  await machine.call('items.decide', { ids: [id], status: 'dismissed' });
  machine.clock.ahead = -400 * DAY;
  expect(await cardOf(machine, session)).toMatchObject({ state: 'ended' });
  expect(await machine.items('decided')).toMatchObject([{ id, status: 'dismissed' }]);
  await machine.call('items.decide', { ids: [id], status: 'approved' });
  machine.clock.ahead = 0;
  expect(await machine.items()).toMatchObject([{ id, status: 'approved' }]);
});

test("a killed writer's lock from before the clock was set back goes stale like any other", async () => {
  const { root } = projectWith({ '01-a.md': taskFile() });
  const ahead = new Date(Date.now() + DAY);
  mkdirSync(join(root, '.lock'));
  utimesSync(join(root, '.lock'), ahead, ahead);
  await addNote(root, '01-a', 'The next writer');
  expect(readFileSync(join(root, '01-a.md'), 'utf8')).toContain('The next writer');
});

test('after a long sleep, what was written meanwhile is there, and the ends share one notification', async () => {
  const machine = scratchMachine();
  const sessions = [asking(machine.session()), asking(machine.session({ cwd: '/home/dev/blog' }), 'Should I post it?')];
  await machine.use(async (core) => {
    const listener = { changed() {}, notify: vi.fn(), failed: vi.fn() };
    const follower = follow(core, listener);
    try {
      await follower.started;
      sessions[0].prompt('Yes.').reply('Should I tag the release?');
      machine.clock.ahead = DAY / 2;
      await follower.refresh();
      await vi.waitFor(() => expect(listener.notify).toHaveBeenCalled(), 20_000);
      await follower.refresh();
      expect(listener.notify.mock.calls).toMatchObject([
        [{ title: expect.stringMatching(/2 open items in 2 sessions/) }],
      ]);
      expect(listener.failed).not.toHaveBeenCalled();
    } finally {
      await follower.stop();
    }
  });
});
