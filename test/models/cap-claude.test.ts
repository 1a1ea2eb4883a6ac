import { afterEach, expect, test, vi } from 'vitest';
import { callModel, mostFor } from '../../src/main/core/models/caller.ts';
import { readingJob, recapJob } from '../../src/main/core/models/plan.ts';
import { workFor } from '../../src/main/core/models/run-job.ts';
import { standingEvents } from '../../src/main/core/records/placing.ts';
import { meterSince } from '../../src/main/core/store/model-calls.ts';
import { sessionRow } from '../../src/main/core/store/sessions.ts';
import { turnsOf } from '../../src/main/core/transcripts/turns.ts';
import { ModelSettings } from '../../src/shared/models.ts';
import { scratchMachine } from '../support/core.ts';
import { modelServer } from '../support/model-server.ts';
import { claudeProgram, realClaude } from '../support/real-claude.ts';
import { REPLY, request } from './providers-request.ts';
import { writeSettings } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

const { system, user, schema } = request();
const TASK = { tier: 'fast', system, user, schema };
const WRONG = { json: { done: 'all' } };
const using = (output, answer) => ({ ...answer, usage: { input: 650, output } });

test.skipIf(!claudeProgram).each([
  ['is cut off again and again', [using(1500, { text: '{"do', stop: 'max_tokens' })], { kind: 'cut-off' }],
  ['calls a tool that it does not have', [using(20, { tool: { name: 'Bash', input: {} } })], { kind: 'invalid-reply' }],
  ['is wrong at length, twice', [using(1400, WRONG)], { kind: 'invalid-reply' }],
  ['takes all of its room', [using(1500, { json: REPLY })], { ok: true, reply: REPLY }],
  ['is put right at the second try', [using(100, WRONG), using(100, { json: REPLY })], { ok: true, reply: REPLY }],
])("the day's last call through claude keeps to the caps when the model %s", { timeout: 60_000 }, async (...row) => {
  const [, answers, outcome] = row;
  const server = await modelServer(...answers);
  const { folders } = realClaude(server);
  const machine = scratchMachine(folders);
  for (const [name, folder] of Object.entries(folders)) vi.stubEnv(name, folder);
  const most = mostFor(ModelSettings.parse({ provider: 'claude' }), TASK);
  const models = { provider: 'claude', dailyUsd: most.usd, dailyTokens: most.inputTokens + most.outputTokens };
  writeSettings(machine, { models, claudeCommand: claudeProgram });

  await machine.use(async (context) => {
    const calling = { context, keyFor: async () => undefined, signal: AbortSignal.timeout(20_000) };
    const result = await callModel(calling, TASK);
    const { usd, inputTokens, outputTokens } = meterSince(context.store.state, 0);
    expect(inputTokens).toBe(650 * server.requests.length);
    expect(usd).toBeLessThanOrEqual(models.dailyUsd);
    expect(inputTokens + outputTokens).toBeLessThanOrEqual(models.dailyTokens);
    expect(result).toMatchObject(outcome);
  });
  expect(JSON.stringify(server.requests)).not.toContain('cache_control');
});

test.each(['Round the totals. ', 'Округли суммы. ', '把购物车的总额四舍五入。'])(
  'the default caps allow every call through claude for a long session that says %j',
  async (words) => {
    const machine = scratchMachine();
    const models = ModelSettings.parse({ provider: 'claude' });
    writeSettings(machine, { models });
    const session = machine.session();
    for (let n = 0; n < 40; n++) session.prompt(words.repeat(400)).edit('cart.ts').reply(words.repeat(100));
    await machine.items();
    await machine.use((context) => {
      const turns = turnsOf(standingEvents(context, sessionRow(context.store.index, session.id)));
      const tasks = [recapJob, readingJob].flatMap((job) => workFor(context, job(context, session.id, turns)).tasks);
      expect(tasks.map(({ tier }) => tier).slice(0, 3)).toEqual(['fast', 'reasoning', 'reasoning']);
      for (const task of tasks) {
        const { inputTokens, outputTokens, usd } = mostFor(models, task);
        expect(usd).toBeLessThan(models.dailyUsd);
        expect(inputTokens + outputTokens).toBeLessThan(models.dailyTokens);
      }
    });
  },
);
