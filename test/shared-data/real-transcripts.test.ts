import { globSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { readAlone, scan } from '../../src/main/core/scan.ts';
import { outlineOf } from '../../src/main/core/transcripts/outline.ts';
import { scratchMachine } from '../support/core.ts';
import { hasSharedData, NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';

if (!hasSharedData) console.warn(NO_SHARED_DATA);
beforeEach(({ skip }) => skip(!hasSharedData, NO_SHARED_DATA));

const recorded = (name) =>
  globSync(sharedPath(`transcripts/recorded/claude/projects/*/${name.padStart(8, '0')}-*.jsonl`))[0];

// The session, how many prompts were typed, its open questions, how its last turn went and where its transcript stops.
test.each([
  ['01', 2, [/cents/, /commit/], 'finished', 'exit'],
  ['02', 1, [/in place/], 'finished', 'exit'],
  ['03', 1, [], 'finished', 'exit'],
  ['04', 1, [], 'finished', 'exit'],
  ['05', 1, [], 'finished', 'exit'],
  ['06', 3, [/refunds/, /receipts/], 'unfinished', 'question'],
  ['07', 1, [], 'finished', 'exit'],
  ['08', 2, [], 'interrupted', 'exit'],
  ['09', 6, [], 'interrupted', 'exit'],
  ['10', 3, [/refunded/], 'finished', 'exit'],
  ['11', 3, [], 'finished', 'exit'],
  ['12', 4, [], 'finished', 'exit'],
  ['13', 2, [], 'finished', 'exit'],
  ['2983288c', 1, [/opt-in/], 'finished', 'exit'],
  ['14', 1, [], 'finished', 'exit'],
  ['15', 3, [], 'failed', 'exit'],
  ['16', 1, [], 'unfinished', 'work'],
  ['17', 1, [/weight/], 'unfinished', 'exit'],
  ['18', 2, [], 'finished', 'exit'],
  ['19', 1, [], 'finished', 'exit'],
  ['20', 3, [], 'finished', 'exit'],
  ['21', 2, [], 'finished', 'exit'],
])('recorded session %s', async (name, typed, questions, outcome, ending) => {
  const { conversation } = await readAlone(recorded(name));
  const { events, turns } = conversation;
  const open = (await scan(recorded(name))).items.filter(
    (item) => item.kind === 'question' && item.open && !item.maybe,
  );
  expect({
    typed: events.filter((event) => ['prompt', 'mid-turn', 'queued'].includes(event.via)).length,
    questions: open.map((item) => item.quote),
    outcome: turns.at(-1).outcome,
    ending: outlineOf(events, turns).ending,
  }).toEqual({ typed, questions: questions.map((words) => expect.stringMatching(words)), outcome, ending });
});

// What else is open in each session. The rules are those that a summary dropped, and a session not listed has nothing.
const LOOSE_ENDS = {
  '01': { request: [/checkout button/] },
  '03': { task: [/Validate/, /docs/] },
  '05': { task: [/Index products/, /Rank results/] },
  '06': { request: [/GBP/, /refunds/, /receipts/] },
  '07': { request: [/guests/], task: [/Wishlist/] },
  '08': { request: [/move them/] },
  '09': { request: [/footer year/, /Build it again/, /Tidy/] },
  10: { request: [/PDF/], rule: [/customer emails/, /semicolons/, /UTC/] },
  15: { request: [/robots/] },
  16: { request: [/Migrate.*reseed/] },
  17: { request: [/shipping rates/] },
};

// In 02, the file that was not removed is one item with the question about it.
test.each([...Array.from({ length: 21 }, (_, at) => `${at + 1}`.padStart(2, '0')), '2983288c'])(
  'loose ends of recorded session %s',
  async (name) => {
    const open = (await scan(recorded(name))).items.filter((item) => item.open && !item.maybe);
    for (const kind of ['request', 'leftover', 'task', 'rule']) {
      const quotes = open.filter((item) => item.kind === kind).map(({ quote }) => quote);
      expect(quotes, kind).toEqual((LOOSE_ENDS[name]?.[kind] ?? []).map((words) => expect.stringMatching(words)));
    }
  },
);

test.each([
  ['public', 40],
  ['recorded', 22],
])('all %s sessions are indexed, and have ended', async (set, count) => {
  const machine = scratchMachine({ CLAUDE_CONFIG_DIR: sharedPath(`transcripts/${set}/claude`) });
  expect(await machine.report()).toEqual({ sessions: count, skipped: [], badLines: [] });
  const { sessions } = await machine.call('sessions.list');
  expect(sessions.map((session) => session.state)).toEqual(Array(count).fill('ended'));
});

test('every quote stands on its line of the transcript', async () => {
  const paths = globSync(sharedPath('transcripts/*/claude/projects/*/*.jsonl'));
  const misquoted = [];
  let checked = 0;
  for (const path of paths) {
    const lines = readFileSync(path, 'utf8').split('\n');
    for (const { quote, line } of (await scan(path)).items) {
      const row = JSON.stringify(JSON.parse(lines[line - 1]));
      checked += 1;
      if (!quote.split('[secret]').every((part) => row.includes(JSON.stringify(part).slice(1, -1))))
        misquoted.push({ path, line, quote });
    }
  }
  expect(misquoted).toEqual([]);
  expect(checked).toBeGreaterThan(200);
});
