import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { answer, GRUMBLE } from '../records/support.ts';
import { BIN } from '../support/core.ts';
import { KEY, readingReply, recapReply, withModels } from './support.ts';

const HOUR = 3600_000;
const YESTERDAY = { at: Date.now() - 24 * HOUR };
const modelCapture = (session) => [BIN, 'capture', session.id, '--model'];

/** Not `machine.cli`, which would block the server in this process. */
const captured = (machine, session, env: object = { ANTHROPIC_API_KEY: KEY }) =>
  new Promise<Record<string, unknown>>((resolve) =>
    execFile(process.execPath, modelCapture(session), { env: { ...machine.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

test('capture --model says who is billed, saves the items, and pays once', async () => {
  const { machine, server, status } = await withModels();
  const session = machine.session(YESTERDAY).prompt(GRUMBLE).reply('It loads every row.');
  server.answer({ ...readingReply({ items: [answer()] }), usage: { input: 10_000, output: 1000 } });
  expect(await captured(machine, session, {})).toMatchObject({ status: 1, stderr: expect.stringMatching(/API_KEY/) });
  const first = await captured(machine, session);
  expect(first).toMatchObject({ status: 0, stderr: expect.stringContaining('owns your API key is billed') });
  expect(first.stdout).toMatch(/\[80\] Large invoice exports finish quickly.*PERSISTED/s);
  expect((await captured(machine, session)).stdout).toContain('Large invoice exports');
  expect((await status()).today).toEqual({ calls: 1, inputTokens: 10_000, outputTokens: 1000, usd: 0.03, unpriced: 0 });
});

test('Anthropic’s key is not sent to another provider', async () => {
  const { machine, server, turn } = await withModels({ provider: 'openai-compatible', fastModel: 'local' });
  server.answer(readingReply());
  expect(await captured(machine, turn(YESTERDAY))).toMatchObject({ status: 0 });
  expect(JSON.stringify(server.requests[0].headers)).not.toContain(KEY);
});

test.each([
  ['dollars', { dailyUsd: 0.3 }],
  ['dollars at an unknown price', { dailyUsd: 2, reasoningModel: 'claude-next' }],
  ['tokens with no price', { provider: 'openai-compatible', fastModel: 'local', dailyTokens: 14_000 }],
])('a cap in %s holds across processes that run at once', { timeout: 90_000 }, async (_, settings) => {
  const { machine, server, app, turn, status } = await withModels(settings);
  const sessions = Array.from({ length: 5 }, () => turn(YESTERDAY));
  await app();
  // No reply comes until every process has called or given up, so only reservations can have stopped any.
  const release = Promise.withResolvers<void>();
  server.answer(() => release.promise.then(() => readingReply()));
  const refused = [];
  const runs = sessions.map((session) => captured(machine, session).then((run) => refused.push(run)));
  await vi.waitFor(() => expect(refused.length + server.requests.length).toBe(5), 80_000);
  expect(server.requests).toHaveLength(2);
  for (const { stderr } of refused) expect(stderr).toContain('daily cap');
  release.resolve();
  await Promise.all(runs);
  expect((await status()).today.calls).toBe(2);
});

test('a killed call stays on the meter, and is not made again unasked', async () => {
  const { machine, server, app, turn, card, status } = await withModels();
  const session = turn(YESTERDAY);
  server.answer({ fault: 'hang' });
  const child = spawn(process.execPath, modelCapture(session), { env: { ...machine.env, ANTHROPIC_API_KEY: KEY } });
  await vi.waitFor(() => expect(server.requests).toHaveLength(1), 20_000);
  child.kill('SIGKILL');
  await once(child, 'exit');
  await app();
  expect(server.requests).toHaveLength(1);
  expect((await status()).today.usd).toBeGreaterThan(0.1);
  expect((await card(session)).modelTrouble).toContain('stopped before the reply came');
});

test('at the cap, work waits across restarts for the next day', async () => {
  const { machine, server, app, turn, card, status } = await withModels({ dailyTokens: 5000 });
  server.answer({ ...recapReply(), usage: { input: 4000 } });
  const sessions = [turn(), turn()];
  await app();
  await app();
  expect(server.requests).toHaveLength(1);
  expect((await status()).held.reason).toContain('daily cap of $1.00 or 5,000 tokens');
  machine.clock.ahead = 25 * HOUR;
  await app();
  for (const session of sessions) expect((await card(session)).recap.byModel).toBe(true);
});

test.each([
  ['a refusal', { stop: 'refusal' }, /declined/],
  ['a cut-off', { text: '{"done": [', stop: 'max_tokens' }, /cut off/],
  ['an invalid reply', { json: { done: 'yes' } }, /not in the form/],
  ['only claims', recapReply({ done: ['All tests pass'] }), /bullets/],
])('after %s our recap stays, the reason shows, and only the person can try again', async (_, failure, reason) => {
  const { machine, server, app, turn, card } = await withModels();
  const session = turn();
  const { recap } = await card(session);
  server.answer(failure, recapReply());
  await app();
  machine.clock.ahead = 600_000;
  await app();
  expect(await card(session)).toMatchObject({ recap, modelTrouble: expect.stringMatching(reason) });
  expect(server.requests).toHaveLength(1);
  await app((it) => it['models.retry']({ session: session.id }));
  expect(await card(session)).toMatchObject({ recap: { byModel: true }, modelTrouble: undefined });
});

test.each([
  ['a rate limit', { status: 429, headers: { 'retry-after': '300' } }, 290_000, 310_000],
  ['an overload', { status: 529 }, 20_000, 40_000],
  ['a spend limit', { status: 402 }, HOUR - 10_000, HOUR + 10_000],
])('%s pauses every call for a while', async (_, failure, tooSoon, lateEnough) => {
  const { machine, server, app, turn, status } = await withModels();
  server.answer({ ...failure, error: { type: 'error', message: 'Not now.' } }, recapReply());
  turn();
  turn();
  await app();
  machine.clock.ahead = tooSoon;
  expect(await status()).toMatchObject({ held: { until: expect.any(Number) }, waiting: 2, today: { usd: 0 } });
  expect(server.requests).toHaveLength(1);
  machine.clock.ahead = lateEnough;
  await app();
  expect(server.requests.filter(({ body }) => body.model.includes('haiku'))).toHaveLength(3);
});

test.each([
  ['a bad key', { status: 401, error: { type: 'authentication_error', message: KEY } }, 1],
  ['a model that always fails', { stop: 'refusal' }, 5],
])('%s stops all calls until a connection test works', async (_, failure, calls) => {
  const { machine, server, app, turn, status } = await withModels();
  server.answer(failure);
  for (let nth = 0; nth < 7; nth++) turn();
  await app();
  machine.clock.ahead = 20 * 60_000;
  const { held } = await status();
  expect([held.until, held.reason.includes(KEY), server.requests.length]).toEqual([null, false, calls]);
  server.answer({ json: { ok: true } }, { json: { ok: true } }, recapReply());
  expect(await app((it) => it['models.test']())).toMatchObject({ ok: true });
  expect(await status()).toMatchObject({ held: null, waiting: 0 });
});
