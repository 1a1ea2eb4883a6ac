// Run by "claude plugin test", which can show a survey and move the clock. Its hooks stand for the client.
import { expect, mock, test } from 'claude-code/testing';

const RECAP = { done: [{ text: 'Added the tide chart' }], questions: [], undo: [], watch: ['/data/state.db'] };

async function started($, on, exitCode = 0) {
  const clock = mock.clock(on);
  const seen = { runs: 0, changedAt: 1 };
  on('session.start', (_, { cwd }) => ({ cwd }));
  on('turn.complete', () => ({ text: '' }));
  on('session.info', () => ({ value: { transcriptPath: '/sessions/one.jsonl' } }));
  on('fs.stat', () => ({ value: { kind: 'file', size: 1, mtimeMs: seen.changedAt, isLink: false } }));
  on('process.run', () => {
    seen.runs += 1;
    return { value: { exitCode, stdout: JSON.stringify(RECAP), stderr: '' } };
  });
  await $.session.start({ cwd: '/', surface: 'terminal', isInteractive: true });

  async function completeTurn(more = {}) {
    await $.turn.complete({ answer: '', durationMs: 1, isAborted: false, turnId: 'one', reason: 'answer', ...more });
    await clock.advance(2000);
  }
  async function shows(text, hasSurvey = false) {
    const room = { maxRows: 10, bodyColumns: 80, scroll: { offset: 0, bodyRows: 9 } };
    const props = { ...room, hasSurvey, isCollapsed: false, isWorking: false, view: {} };
    const ui = await $.ui.mount({ plugin: 'loose-ends', surface: 'terminal', component: 'AbovePrompt', props });
    const found = await ui.find({ type: 'Text', text });
    await ui.unmount();
    return Boolean(found);
  }
  return { clock, seen, completeTurn, shows };
}

test("it waits for a prompt of the person's, and steps aside for a survey", async ($, on) => {
  const { completeTurn, shows } = await started($, on);
  await completeTurn({ agentId: 'helper' });
  expect(await shows(/tide chart/)).toBe(false);
  await completeTurn();
  expect(await shows(/tide chart/)).toBe(true);
  expect(await shows(/tide chart/, true)).toBe(false);
});

test('it starts nothing while nothing changes', async ($, on) => {
  const { completeTurn, clock, seen } = await started($, on);
  await completeTurn();
  seen.runs = 0;
  await clock.advance(20_000);
  expect(seen.runs).toBe(0);
  seen.changedAt += 1;
  await clock.advance(2000);
  expect(seen.runs).toBe(1);
});

test('a failure does not look like no questions', async ($, on) => {
  const { completeTurn, shows } = await started($, on, 1);
  await completeTurn();
  expect(await shows(/could not read/)).toBe(true);
  expect(await shows(/Open questions/)).toBe(false);
});
