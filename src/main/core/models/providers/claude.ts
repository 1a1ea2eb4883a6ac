import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { z } from 'zod';
import { reasonOf } from '../../errors.ts';
import { KNOWN_MODELS } from './catalog.ts';
import { findClaude } from './claude-command.ts';
import { resultOf } from './claude-result.ts';
import { failure, interruption } from './outcome.ts';
import type { ModelRequest, ModelResult, ProviderConfig } from './provider.ts';

const oneAtATime = pLimit(1);

/** No hooks, MCP servers, CLAUDE.md, commands, tools or saved session. `--bare` would also lose the login. */
const ISOLATED = [
  '--safe-mode',
  '--strict-mcp-config',
  '--disable-slash-commands',
  '--tools',
  '',
  '--no-session-persistence',
];

/** The client takes a prompt that starts with `/` for a command. */
const LEAD = 'Input:\n';

const switchesFor = (maxOutputTokens: number) => ({
  // Otherwise an `@path` in a transcript reads that file and sends it.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  CLAUDE_CODE_MAX_RETRIES: '2',
  // Each attempt at a valid reply is paid for, and the client would make five.
  MAX_STRUCTURED_OUTPUT_RETRIES: '2',
  CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxOutputTokens),
  // Writing to the cache costs more than the listed price, and no later call would read it.
  DISABLE_PROMPT_CACHING: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
});

/**
 * Ends the child's process group and removes its folder once our end of a pipe closes, which happens even when we
 * are killed. On Windows, Node's job object ends the child with us.
 */
function watchOver(pid: number | undefined, folder: string): () => Promise<unknown> {
  if (pid === undefined || process.platform === 'win32') return async () => {};
  const script = 'read -r _; kill -s KILL -- "-$1"; rm -rf -- "$2"';
  const options = { detached: true, reject: false, stdout: 'ignore', stderr: 'ignore' } as const;
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  const watcher = execa('/bin/sh', ['-c', script, 'sh', String(pid), folder], { ...options, extendEnv: false, env });
  return () => {
    watcher.stdin.end();
    return watcher;
  };
}

async function run<Reply>(path: string | undefined, request: ModelRequest<Reply>): Promise<ModelResult<Reply>> {
  const { system, user, schema, model, maxOutputTokens, budgetUsd, signal } = request;
  const claude = await findClaude(path);
  if (!claude) return failure('program-not-found', { detail: path?.trim() && `There is no program at ${path}.` });
  if (signal.aborted) return interruption(signal);
  const folder = await mkdtemp(join(tmpdir(), 'loose-ends-call-'));
  try {
    const [cwd, systemFile, settingsFile] = [join(folder, 'empty'), join(folder, 'system'), join(folder, 'settings')];
    const switches = switchesFor(maxOutputTokens);
    await mkdir(cwd);
    await writeFile(systemFile, system);
    // The `env` of the person's settings wins over the environment, and that of `--settings` over both.
    await writeFile(settingsFile, JSON.stringify({ env: switches }));
    const args = [
      ...['-p', '--output-format', 'json', `--model=${model}`, '--effort', KNOWN_MODELS.get(model)?.effort ?? 'low'],
      ...ISOLATED,
      // A model that calls a tool which it does not have would be asked again without end.
      ...['--max-turns', '3', ...(budgetUsd ? [`--max-budget-usd=${budgetUsd.toFixed(8)}`] : [])],
      ...['--settings', settingsFile, '--system-prompt-file', systemFile],
      ...['--json-schema', JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7' }))],
    ];
    const child = execa(claude.program, args, {
      cwd,
      env: { ...claude.env, ...switches },
      extendEnv: false,
      input: LEAD + user,
      cancelSignal: signal,
      killSignal: 'SIGKILL',
      killDescendants: true,
      reject: false,
    });
    const ended = await child.finally(watchOver(child.pid, folder));
    if (ended.isCanceled) return interruption(signal);
    if (child.pid === undefined) return failure('program-not-found', { detail: reasonOf(ended.cause) });
    return resultOf(ended, schema);
  } finally {
    // A reply that was paid for is worth more than a tidy temporary folder.
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}

export function callClaude<Reply>(
  { path }: Extract<ProviderConfig, { kind: 'claude' }>,
  request: ModelRequest<Reply>,
): Promise<ModelResult<Reply>> {
  const { signal } = request;
  if (signal.aborted) return Promise.resolve(interruption(signal));
  return new Promise((resolve, reject) => {
    const stopWaiting = () => resolve(interruption(signal));
    signal.addEventListener('abort', stopWaiting);
    oneAtATime(() => {
      signal.removeEventListener('abort', stopWaiting);
      return run(path, request);
    }).then(resolve, reject);
  });
}
