import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createProvider } from '../../src/main/core/models/providers/create.ts';
import { modelServer } from '../support/model-server.ts';
import { claudeProgram, realClaude } from '../support/real-claude.ts';
import { FAILURES, REPLY, refusedWith, request, SPEND_LIMIT } from './providers-request.ts';

const PATIENT = { timeout: 20_000 };
afterEach(() => vi.unstubAllEnvs());

async function setUp(answer, options?) {
  const server = await modelServer(answer);
  const machine = realClaude(server, options);
  for (const [name, folder] of Object.entries(machine.folders)) vi.stubEnv(name, folder);
  const call = (changes = {}, path = claudeProgram) => createProvider({ kind: 'claude', path }).call(request(changes));
  return { server, machine, call };
}

const callFolders = (machine) => readdirSync(machine.temporary).filter((name) => name.startsWith('loose-ends'));

/** One call from a process of its own, whose login shell has only `bin` of the scratch home on its PATH. */
function callFromApp(machine) {
  const bin = join(machine.home, 'bin');
  if (!existsSync(bin)) {
    mkdirSync(bin);
    symlinkSync('/usr/bin/env', join(bin, 'env'));
  }
  for (const name of ['.profile', '.zshrc'])
    writeFileSync(join(machine.home, name), `echo Hello; export PATH='${bin}'`);
  const code = `
    import { createProvider } from '${new URL('../../src/main/core/models/providers/create.ts', import.meta.url)}';
    import { request } from '${new URL('providers-request.ts', import.meta.url)}';
    console.log(JSON.stringify(await createProvider({ kind: 'claude' }).call(request())));`;
  const env = { ...machine.folders, PATH: machine.project };
  const app = execa(process.execPath, ['--input-type=module', '-e', code], { env, extendEnv: false, reject: false });
  onTestFinished(() => void app.kill());
  return app;
}

describe.skipIf(!claudeProgram)('claude, with the real client', () => {
  test('makes one small request, with no tool but the reply, and reports its cost', async () => {
    const { server, call } = await setUp(
      { json: REPLY, usage: { input: 1000, output: 100 } },
      { settings: { verbose: true } },
    );
    const usage = { inputTokens: 1000, outputTokens: 100, costUsd: expect.closeTo(0.00015, 8) };
    expect(await call()).toEqual({ ok: true, reply: REPLY, usage });
    expect(server.requests).toHaveLength(1);
    const [{ body }] = server.requests;
    expect(body).toMatchObject({ model: 'claude-haiku-5-5', max_tokens: 400, tools: [{ name: 'StructuredOutput' }] });
    expect(body.system.at(-1).text).toBe(request().system);
    expect(JSON.stringify(body.messages)).toContain(request().user);
    expect(JSON.stringify(body).length).toBeLessThan(4000);
  });

  const atOnce = { 'x-should-retry': 'false' };
  const planLimit = {
    ...refusedWith(429, 'rate_limit_error', 'Limit'),
    headers: {
      'anthropic-ratelimit-unified-status': 'rejected',
      'anthropic-ratelimit-unified-representative-claim': 'five_hour',
    },
  };
  test.each([
    ...FAILURES,
    ['a spend limit', SPEND_LIMIT, 'spend-limit'],
    ['a full context', { text: '{', stop: 'model_context_window_exceeded' }, 'too-long'],
  ])('reports %s, with all that it cost', async (_name, answer, kind) => {
    const { server, call } = await setUp({ ...answer, headers: atOnce });
    const result = await call();
    expect(result).toMatchObject({ ok: false, kind });
    expect(server.requests.length).toBeLessThanOrEqual(4);
    if (answer.usage) expect(result.usage.inputTokens).toBe(700 * server.requests.length);
  });

  test("uses a plan's login, and reports its usage limit", async () => {
    const { server, machine, call } = await setUp(planLimit, { loggedIn: false });
    const claudeAiOauth = {
      accessToken: 'made-up-token',
      expiresAt: 4e12,
      scopes: ['user:inference'],
      subscriptionType: 'pro',
    };
    writeFileSync(join(machine.config, '.credentials.json'), JSON.stringify({ claudeAiOauth }));
    vi.stubEnv('ANTHROPIC_API_KEY', 'ambient');
    expect((await call()).kind).toBe('spend-limit');
    expect(server.requests[0].headers.authorization).toBe('Bearer made-up-token');
  });

  test('takes no key from the environment', async () => {
    const { server, call } = await setUp({ json: REPLY }, { loggedIn: false });
    for (const name of ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'])
      vi.stubEnv(name, 'ambient');
    expect((await call()).kind).toBe('no-key');
    expect(server.requests).toEqual([]);
  });

  test('reads no file, runs no command or hook and saves no session, where a plain call does', async () => {
    const hooks = [{ hooks: [{ type: 'command', command: 'touch "$HOME/hooked"' }] }];
    const settings = {
      hooks: { SessionStart: hooks, UserPromptSubmit: hooks, Stop: hooks },
      env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: '' },
    };
    const { server, machine, call } = await setUp({ json: REPLY }, { settings });
    writeFileSync(join(machine.home, 'diary.txt'), 'marmalade');
    writeFileSync(join(machine.config, 'CLAUDE.md'), 'porridge');
    const mention = `look at @"${join(machine.home, 'diary.txt')}" and @~/diary.txt`;
    const traces = () => ({
      file: JSON.stringify(server.requests).includes('marmalade'),
      memory: JSON.stringify(server.requests).includes('porridge'),
      hook: existsSync(join(machine.home, 'hooked')),
      session: readdirSync(machine.config, { recursive: true }).some((path) => path.endsWith('.jsonl')),
    });

    for (const user of [mention, '/clear', '!touch ~/hooked']) {
      expect((await call({ user })).reply).toEqual(REPLY);
      expect(server.requests.at(-1).body.messages[0].content[0].text).toContain(user);
    }
    server.answer({ tool: { name: 'Bash', input: { command: 'touch ~/hooked' } } }, { json: REPLY });
    expect((await call()).reply).toEqual(REPLY);
    expect(traces()).toEqual({ file: false, memory: false, hook: false, session: false });
    expect(callFolders(machine)).toEqual([]);

    await machine.run(['-p'], { input: mention });
    expect(traces()).toEqual({ file: true, memory: true, hook: true, session: true });
  });

  test('runs one child at a time, and ends it on cancel or at the deadline', async () => {
    const { server, machine, call } = await setUp({ fault: 'hang' });
    const caller = new AbortController();
    const first = call({ signal: caller.signal });
    await expect.poll(() => server.requests, PATIENT).toHaveLength(1);
    server.answer({ json: REPLY });
    const last = call();
    expect((await call({ timeoutMs: 1500 })).kind).toBe('time-out');
    expect(server.requests).toHaveLength(1);
    caller.abort();
    expect((await first).kind).toBe('cancelled');
    expect((await last).ok).toBe(true);
    server.answer({ fault: 'hang' });
    expect((await call({ timeoutMs: 1500 })).kind).toBe('time-out');
    await expect.poll(() => server.requests.some((it) => it.isOpen), PATIENT).toBe(false);
    expect(callFolders(machine)).toEqual([]);
  });

  test('is found through the login shell, and dies when we are killed', async () => {
    const { server, machine } = await setUp({ fault: 'hang' });
    expect(JSON.parse((await callFromApp(machine)).stdout).kind).toBe('program-not-found');
    symlinkSync(claudeProgram, join(machine.home, 'bin', 'claude'));
    const app = callFromApp(machine);
    await expect.poll(() => server.requests, PATIENT).toHaveLength(1);
    expect(callFolders(machine)).toHaveLength(1);
    app.kill('SIGKILL');
    await expect.poll(() => server.requests[0].isOpen, PATIENT).toBe(false);
    await expect.poll(() => callFolders(machine), PATIENT).toEqual([]);
  });

  test('reads a path as people type it, and says what is wrong with one', async () => {
    const { machine, call } = await setUp({ json: REPLY });
    symlinkSync(claudeProgram, join(machine.home, 'my claude'));
    expect((await call({}, ' "~/my claude" ')).ok).toBe(true);
    expect(await call({}, '~/gone')).toMatchObject({
      kind: 'program-not-found',
      reason: expect.stringContaining('~/gone'),
    });
    writeFileSync(join(machine.home, 'old'), '#!/bin/sh\necho unknown option >&2; exit 1', { mode: 0o755 });
    expect(await call({}, '~/old')).toMatchObject({
      kind: 'rejected',
      reason: expect.stringContaining('unknown option'),
    });
    writeFileSync(join(machine.home, 'broken'), '#!/no/such/runtime', { mode: 0o755 });
    expect((await call({}, '~/broken')).kind).toBe('program-not-found');
  });
});
