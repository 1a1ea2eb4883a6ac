import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createProvider } from '../../src/main/core/models/providers/create.ts';
import { startModelServer } from '../support/model-server.ts';
import { request } from './providers-request.ts';

const { LLAMA_SERVER, LLAMA_MODEL } = process.env;
const isAskedFor = Boolean(LLAMA_SERVER && LLAMA_MODEL);
if (!isAskedFor) console.warn('Skipping the tests with a real llama.cpp. Run them with: bash scripts/local-model.sh');

describe.skipIf(!isAskedFor)('a real llama.cpp', { timeout: 120_000 }, () => {
  let baseUrl: string;
  const finished = new AbortController();
  const call = (changes = {}, config = {}) =>
    createProvider({ kind: 'openai-compatible', baseUrl, apiKey: 'local-key', contextTokens: 1024, ...config }).call(
      request({
        model: 'local',
        system: 'Answer as JSON: {"city": string}.',
        user: 'What is the capital of France?',
        schema: z.object({ city: z.string().max(30) }),
        ...changes,
      }),
    );

  beforeAll(async () => {
    const placeholder = await startModelServer();
    await placeholder.close();
    baseUrl = placeholder.url;
    const address = ['--host', '127.0.0.1', '--port', new URL(baseUrl).port, '--api-key', 'local-key'];
    const model = ['-m', LLAMA_MODEL, '-c', '1024', '-np', '1', '-t', '1', '--temp', '0'];
    execa(LLAMA_SERVER, [...address, ...model], {
      reject: false,
      cancelSignal: finished.signal,
      killSignal: 'SIGKILL',
    });
    await vi.waitFor(async () => expect((await fetch(`${baseUrl}/health`)).ok).toBe(true), 100_000);
  }, 120_000);
  afterAll(() => finished.abort());

  test('answers in the shape that was asked for', async () => {
    const { reply, usage } = await call();
    expect(reply).toEqual({ city: 'Paris' });
    expect(usage.inputTokens).toBeGreaterThan(15);
  });

  test('enforces a schema that the prompt does not describe', async () => {
    const item = z.object({ state: z.enum(['open', 'shut']), note: z.string().max(12).nullable() });
    const result = await call({ schema: z.object({ first: item, rest: z.array(item).min(1).max(2) }) });
    expect(result).toMatchObject({ ok: true });
  });

  test.each([
    'The migration still needs a rollback, and nobody has checked the index. ',
    'const total = rows.map((row) => row.price).reduce(add, 0);\n',
    '索引还没有检查，迁移也需要回滚。',
    `${'='.repeat(80)}\n${' '.repeat(80)}`,
  ])('does not take %j for truncated', async (line) => {
    expect(await call({ user: line.repeat(10) })).toMatchObject({ ok: true });
  });

  test('reports a cut-off, a prompt over its real context, and a missing or wrong key', async () => {
    expect(await call({ maxOutputTokens: 2 })).toMatchObject({ kind: 'cut-off', usage: { outputTokens: 2 } });
    expect((await call({ user: 'rename '.repeat(3000) }, { contextTokens: 32_000 })).kind).toBe('too-long');
    expect((await call({}, { apiKey: undefined })).kind).toBe('no-key');
    expect((await call({}, { apiKey: 'wrong' })).kind).toBe('bad-key');
  });
});
