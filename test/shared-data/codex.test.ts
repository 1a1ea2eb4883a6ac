import { globSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { readAlone, scan } from '../../src/main/core/scan.ts';
import { scratchMachine } from '../support/core.ts';
import { hasSharedData, NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';

beforeEach(({ skip }) => skip(!hasSharedData, NO_SHARED_DATA));

const homeOf = (set) => sharedPath(`transcripts/${set}/codex`);
const rollouts = (set) => globSync(`${homeOf(set)}/sessions/*/*/*/*.jsonl`).sort();
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test.each([
  ['plain calls', 0, [/start on/]],
  ['scripts', 1, [/format/, /start on/]],
])('the recorded session with %s', async (_, nth, questions) => {
  const path = rollouts('recorded')[nth];
  const { session, items } = await scan(path);
  const { events, turns } = (await readAlone(path)).conversation;
  const of = (kind, open) => items.filter((item) => item.kind === kind && item.open === open);
  expect(turns.map(({ outcome }) => outcome)).toEqual(['finished', 'finished', 'finished', 'interrupted']);
  expect(events.filter(({ kind }) => kind === 'person')).toHaveLength(4);
  expect(events.flatMap((event) => (event.kind === 'result' && event.checks) || [])).toMatchObject([
    { result: 'failed' },
  ]);
  expect(of('question', true).map(({ quote }) => quote)).toEqual(like(...questions));
  expect(of('question', false).map(({ quote }) => quote)).toEqual(like(/half even/));
  expect(of('task', true).map(({ title, why }) => `${title} ${why}`)).toEqual(
    like(/rounding.*started/, /docs.*pending/),
  );
  expect(of('rule', false)).toMatchObject([{ lostAt: [] }]);
  const compacted = events.findIndex(({ kind }) => kind === 'compaction');
  expect(events.slice(0, compacted).filter(({ kind }) => kind === 'person')).toHaveLength(2);

  const machine = scratchMachine({ CODEX_HOME: homeOf('recorded') });
  machine.clock.ahead = 3_600_000;
  const [review] = await machine.call('compactions.review', { session });
  expect(review).toMatchObject({ trigger: 'manual', kept: { rules: 1, messages: { found: 2, of: 2 } } });
  expect(review.summary).not.toMatch(/API/);
  const card = await machine.call('sessions.card', { session });
  expect(card).toMatchObject({
    session: { title: expect.stringMatching(/^Fix \w+$/) },
    recap: { outcome: 'interrupted' },
  });
  expect(JSON.stringify(await machine.call('handoffs.compose', { session, format: 'page' }))).toMatch(/public API/);
});

test('the public rollouts are read whole, and each quote is on its line', async () => {
  const machine = scratchMachine({ CODEX_HOME: homeOf('public') });
  expect(await machine.report()).toEqual({ sessions: rollouts('public').length, skipped: [], badLines: [] });
  for (const path of rollouts('public')) {
    const lines = readFileSync(path, 'utf8').split('\n');
    for (const { kind, line, quote } of (await scan(path)).items) {
      const { message, arguments: input } = JSON.parse(lines[line - 1]).payload;
      expect(kind === 'task' ? input : message).toContain(quote);
    }
  }
});
