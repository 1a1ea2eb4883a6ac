import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { costOf } from '../../src/main/core/models/providers/catalog.ts';
import { createProvider } from '../../src/main/core/models/providers/create.ts';
import { modelServer } from '../support/model-server.ts';
import { FAILURES, REPLY, refusedWith, request, SPEND_LIMIT } from './providers-request.ts';

const KEY = 'made-up-key-0123456789';
afterEach(() => vi.unstubAllEnvs());

async function setUp(kind, answer, config = {}) {
  const server = await modelServer(answer);
  const call = (changes = {}, more = {}) =>
    createProvider({ kind, baseUrl: server.url, apiKey: KEY, contextTokens: 8000, ...config, ...more }).call(
      request(changes),
    );
  return { server, call };
}

describe.each(['anthropic', 'openai-compatible'])('%s', (kind) => {
  test('sends the text and schema with no tools, and reads the reply', async () => {
    const { server, call } = await setUp(kind, { thinking: 'Hm.', json: REPLY, usage: { input: 50, cached: 9 } });
    expect(await call()).toEqual({ ok: true, reply: REPLY, usage: { inputTokens: 59, outputTokens: 20 } });
    const [{ body, headers }] = server.requests;
    expect(headers.authorization).toBe(`Bearer ${KEY}`);
    expect(body).toMatchObject({ model: 'claude-haiku-5-5', max_tokens: 400 });
    expect(body.system ?? body.messages[0].content).toBe(request().system);
    expect(body.messages.at(-1)).toEqual({ role: 'user', content: request().user });
    expect((body.output_config?.format ?? body.response_format.json_schema).schema.required).toEqual(['done']);
    expect(body).not.toHaveProperty('tools');
  });

  test.each(FAILURES)('reports %s after one request', async (_name, answer, failure) => {
    const { server, call } = await setUp(kind, answer);
    const result = await call();
    expect(result).toMatchObject({
      ok: false,
      kind: failure,
      reason: expect.stringContaining(answer.error?.message ?? '.'),
    });
    if (answer.usage) expect(result.usage).toEqual({ inputTokens: 700, outputTokens: 30 });
    expect(server.requests).toHaveLength(1);
  });

  test.each([
    ['90', 90_000],
    ['Thu, 01 Jan 2015 00:00:00 GMT', 0],
    ['soon', undefined],
  ])('reads retry-after: %s', async (value, waitMs) => {
    const { call } = await setUp(kind, { ...refusedWith(429, '', 'Wait'), headers: { 'retry-after': value } });
    expect(await call()).toMatchObject({ kind: 'rate-limit', retryAfterMs: waitMs });
  });

  test('gives up at the deadline, and hangs up when cancelled', async () => {
    const { server, call } = await setUp(kind, { fault: 'hang' });
    const caller = new AbortController();
    const pending = call({ signal: caller.signal });
    await expect.poll(() => server.requests, { timeout: 20_000 }).toHaveLength(1);
    caller.abort();
    expect((await pending).kind).toBe('cancelled');
    await expect.poll(() => server.requests[0].isOpen).toBe(false);
    expect((await call({ signal: caller.signal })).kind).toBe('cancelled');
    expect(server.requests).toHaveLength(1);
    expect((await call({ timeoutMs: 50 })).kind).toBe('time-out');
  });

  test('says why a server cannot be reached', async () => {
    const { server, call } = await setUp(kind, {});
    await server.close();
    expect(await call()).toMatchObject({ kind: 'unreachable', reason: expect.stringContaining('ECONNREFUSED') });
  });

  test('takes no address, key or header from the environment', async () => {
    const other = await modelServer();
    for (const maker of ['ANTHROPIC', 'OPENAI']) {
      vi.stubEnv(`${maker}_BASE_URL`, other.url);
      vi.stubEnv(`${maker}_CUSTOM_HEADERS`, 'Authorization: Bearer ambient\nX-Route: ambient');
      for (const name of ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
        vi.stubEnv(`${maker}_${name}`, 'ambient');
    }
    const { server, call } = await setUp(kind, { json: REPLY });
    expect((await call()).ok).toBe(true);
    const keyless = await call({}, { apiKey: undefined });
    expect(keyless).toMatchObject(kind === 'anthropic' ? { kind: 'no-key' } : { ok: true });
    expect(JSON.stringify(server.requests)).not.toContain('ambient');
    expect(other.connections()).toBe(0);
  });

  test('follows no redirect', async () => {
    const other = await modelServer();
    const { call } = await setUp(kind, { status: 307, headers: { location: `${other.url}/v1/messages` }, raw: '' });
    expect((await call()).kind).toBe('rejected');
    expect(other.connections()).toBe(0);
  });

  test('reads an address and a key as people paste them', async () => {
    const { server, call } = await setUp(kind, { json: REPLY });
    for (const baseUrl of [` ${server.url}/ `, `${server.url}/v1`, `${server.url}/v1/`, server.url.slice(7)])
      expect((await call({}, { baseUrl, apiKey: ` ${KEY}\n` })).ok, baseUrl).toBe(true);
    expect((await call({}, { baseUrl: 'ftp://127.0.0.1' })).reason).toContain('not an http or https address');
    expect((await call({}, { apiKey: 'made-up…' })).kind).toBe('bad-key');
  });

  test('keeps the key, and most of an error page, out of a reason', async () => {
    const { call } = await setUp(kind, { status: 401, raw: `<p>Bad key ${KEY}</p>\n${'<br>'.repeat(9000)}` });
    const { reason } = await call();
    expect(reason).toContain('Bad key …');
    expect(reason.length).toBeLessThan(500);
  });

  test('returns a failure for a page in place of a reply, or a schema that cannot be sent', async () => {
    const { call } = await setUp(kind, { raw: '<html>Sign in to this network</html>' });
    expect((await call()).kind).toBe(kind === 'anthropic' ? 'unreachable' : 'invalid-reply');
    expect((await call({ schema: z.object({ at: z.date() }) })).kind).toBe('rejected');
  });
});

describe('anthropic alone', () => {
  test.each([
    [SPEND_LIMIT, 'spend-limit'],
    [{ stop: 'model_context_window_exceeded' }, 'too-long'],
    [{ json: REPLY, stop: 'schema_enforcement_failed' }, 'invalid-reply'],
  ])('reads %j', async (answer, kind) => {
    expect((await (await setUp('anthropic', answer)).call()).kind).toBe(kind);
  });

  test.each([
    [{ error: { type: 'overloaded_error', message: 'Busy' } }, 'overloaded'],
    [{ fault: 'drop' }, 'unreachable'],
  ])('counts the prompt of a stream that breaks off: %j', async (answer, kind) => {
    const { call } = await setUp('anthropic', { ...answer, usage: { input: 640 } });
    expect(await call()).toMatchObject({ kind, usage: { inputTokens: 640 } });
  });

  test('sets an effort only for a model known to take one, and allows a long reply', async () => {
    const { server, call } = await setUp('anthropic', { json: REPLY });
    await call();
    await call({ model: 'claude-haiku-4-5', maxOutputTokens: 32_000 });
    expect(server.requests.map(({ body }) => body.output_config.effort)).toEqual(['low', undefined]);
  });
});

describe('openai-compatible alone', () => {
  const local = (answer, config) => setUp('openai-compatible', answer, config);
  const words = (count) => ({ user: 'rename '.repeat(count) });

  test('tells a missing key and a used-up quota', async () => {
    const { server, call } = await local(refusedWith(401, 'authentication_error', 'Who?'), { apiKey: undefined });
    expect((await call()).kind).toBe('no-key');
    server.answer(refusedWith(429, 'error', 'None left', { code: 'insufficient_quota' }));
    expect((await call()).kind).toBe('spend-limit');
  });

  test('sends nothing with no address, or what cannot fit', async () => {
    const { server, call } = await local({ json: REPLY });
    vi.stubEnv('OPENAI_BASE_URL', server.url);
    expect((await call({}, { baseUrl: '' })).kind).toBe('rejected');
    expect((await call(words(9000))).kind).toBe('too-long');
    expect(server.connections()).toBe(0);
  });

  test.each([
    [2051, 'too-long'],
    [4096, 'too-long'],
    [8000, 'too-long'],
    [4430, undefined],
  ])('a prompt of 4,400 words counted as %i tokens gives %s', async (input, kind) => {
    const { call } = await local({ json: REPLY, usage: { input } });
    const result = await call(words(4400));
    expect([result.kind, result.usage.inputTokens]).toEqual([kind, input]);
  });

  test('reads fenced JSON after thinking, from a server that counts no tokens', async () => {
    const content = `<think>{so}</think>\n\`\`\`json\n${JSON.stringify(REPLY)}\n\`\`\`\n`;
    const { call } = await local({ raw: JSON.stringify({ choices: [{ message: { content } }] }) });
    const { reply, usage } = await call();
    expect(reply).toEqual(REPLY);
    expect(usage.inputTokens).toBeGreaterThan(0);
  });
});

test('a cost is the reported one, or the list price, or unknown', () => {
  const usage = { inputTokens: 100_000, outputTokens: 1000 };
  expect(costOf('claude-haiku-5-5', usage)).toBeCloseTo(0.0105, 6);
  expect(costOf('claude-haiku-5-5', { ...usage, inputTokens: 200_000 })).toBeCloseTo(0.1025, 6);
  expect(costOf('claude-sonnet-5-5', usage)).toBeCloseTo(0.21, 6);
  expect(costOf('claude-haiku-5-5', { ...usage, costUsd: 3 })).toBe(3);
  expect(costOf('constructor', usage)).toBeUndefined();
});
