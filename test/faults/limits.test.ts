import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scan } from '../../src/main/core/scan.ts';
import { maskSecrets } from '../../src/main/core/secrets/mask.ts';
import { quotesOf } from '../support/core.ts';
import { machineAsking, SLOW } from './support.ts';

const QUESTION = 'Should I tag the release?';

// The files are sparse, and so take no room.
test('a line of over 128 MB costs only itself', SLOW, async () => {
  const machine = machineAsking(0);
  const session = machine.session().prompt('Fix the cart.');
  truncateSync(session.path, statSync(session.path).size + 129 * 2 ** 20);
  session.raw('').reply(QUESTION);
  expect(machine.json(['list', '--all']).items).toMatchObject([{ quote: QUESTION, line: 3 }]);
  expect((await machine.report()).badLines).toMatchObject([{ path: session.path, count: 1, firstLine: 2 }]);
});

test.skipIf(process.platform === 'win32')('a transcript of over 4 GB is refused alone', SLOW, () => {
  const machine = machineAsking(2);
  const [{ path }] = machine.sessions;
  truncateSync(path, 4 * 2 ** 30 + 1);
  expect(machine.json(['index'])).toMatchObject({ skipped: [{ path, reason: 'it is larger than 4 GB' }] });
  expect(machine.json(['list', '--all']).items).toHaveLength(1);
});

test.for(['-----BEGIN PRIVATE KEY-----', 'sk-', 'ghp_', 'AKIA', 'xoxb-', 'Bearer ', 'eyJabcdefgh.eyJabcdefgh.'])(
  'a secret of 20 MB that starts with %s is masked',
  async (start) => expect(await maskSecrets(start + 'A'.repeat(20_000_000))).toMatch(/^(?:Bearer )?\[secret\]$/),
);

test.for(['`', '~', '-'])('a line of 20 MB of %s costs no item', SLOW, async (mark) => {
  const { path } = machineAsking(0)
    .session()
    .prompt('Fix it.')
    .reply(mark.repeat(20_000_000))
    .prompt('Go on.')
    .reply(QUESTION);
  expect(quotesOf((await scan(path)).items)).toContain(QUESTION);
});

test('a transcript that exhausts a thread is set aside, and not tried again that day', SLOW, async () => {
  const machine = machineAsking(5);
  const huge = machine.session().prompt('Fix the cart.');
  const row = (nth) => `{"type":"assistant","uuid":"${nth}","message":{"content":"${'Word '.repeat(20)}"}}\n`;
  for (let part = 0; part < 40; part++)
    appendFileSync(huge.path, Array.from({ length: 10_000 }, (_, nth) => row(part * 10_000 + nth)).join(''));

  const skipped = [{ path: huge.path, reason: 'reading it takes more memory than there is' }];
  const starved = { env: { NODE_OPTIONS: '--max-old-space-size=64' } };
  expect(machine.json(['index'], starved)).toMatchObject({ sessions: 5, skipped });
  huge.reply(QUESTION);
  expect(await machine.report()).toMatchObject({ sessions: 5, skipped });
  truncateSync(huge.path, 0);
  huge.prompt('Fix the cart.').reply(QUESTION);
  expect(quotesOf(await machine.items())).toContain(QUESTION);
  expect((await machine.report()).skipped).toEqual([]);
});
