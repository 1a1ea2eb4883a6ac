import { execa } from 'execa';
import { expect, test } from 'vitest';
import { answer, GRUMBLE } from '../records/support.ts';
import { BIN, scratchMachine } from '../support/core.ts';
import { modelServer } from '../support/model-server.ts';
import { claudeProgram, realClaude } from '../support/real-claude.ts';
import { readingReply, writeSettings } from './support.ts';

test('capture --model works through the real claude, which leaves no session', { timeout: 90_000 }, async ({
  skip,
}) => {
  skip(!claudeProgram, 'Skipped: Claude Code could not be installed.');
  const server = await modelServer(readingReply({ items: [answer()] }));
  const machine = scratchMachine(realClaude(server).folders);
  writeSettings(machine, { models: { provider: 'claude' }, claudeCommand: claudeProgram });
  const { path } = machine.session().prompt(GRUMBLE).reply('It loads every row.');
  const { stdout } = await execa(process.execPath, [BIN, 'capture', path, '--model'], {
    env: machine.env,
    extendEnv: false,
  });
  expect(stdout).toContain('[80] Large invoice exports finish quickly');
  expect(server.requests).toHaveLength(1);
  expect(machine.json(['doctor'])).toMatchObject({ sessions: 1, models: { today: { calls: 1, unpriced: 0 } } });
});
