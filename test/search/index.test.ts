import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventChanges } from '../../src/main/core/search/changes.ts';
import { loadEvents } from '../../src/main/core/store/events.ts';
import { conversationOf } from '../../src/main/core/transcripts/conversation.ts';
import { scratchMachine } from '../support/core.ts';
import { transcript } from '../support/transcript.ts';

const linesOf = async (machine, query) => (await machine.call('search', { query })).hits.map((hit) => hit.line);

test('a queued message counts once, while it waits and after its delivery', async () => {
  const machine = scratchMachine();
  const session = transcript(machine.config).prompt('Start.').queue('enqueue', 'Then the kayak.');
  expect(await linesOf(machine, 'kayak')).toEqual([2]);
  session.reply('Started.').queue('dequeue').prompt('Then the kayak.');
  expect(await linesOf(machine, 'kayak')).toEqual([5]);
});

test('forks, replays and a carried plan add no copies, but saying it again does', async () => {
  const machine = scratchMachine();
  const session = transcript(machine.config).prompt('A kayak.').call('ExitPlanMode', { plan: 'Buy a paddle.' });
  const rows = readFileSync(session.path, 'utf8').trim();
  session.raw(rows);
  transcript(machine.config).raw(rows).prompt('A kayak.');
  transcript(machine.config).user('Implement the plan.', { planContent: 'Buy a paddle.' });
  expect((await linesOf(machine, 'kayak')).sort()).toEqual([1, 3]);
  expect(await linesOf(machine, 'paddle')).toHaveLength(1);
});

test('deriving a session again indexes nothing again', async () => {
  const machine = scratchMachine();
  transcript(machine.config).prompt('A kayak.').ask(['Which?', 'Red', 'Blue']).reply('The kayak.');
  await machine.use(({ store }) => {
    const events = loadEvents(store.index, 1);
    const { rows, added, removed } = eventChanges(store.index, {
      ref: 1,
      events,
      kept: 0,
      standing: conversationOf(events),
    });
    expect([rows.length, added, removed]).toEqual([3, [], []]);
    store.index.exec('UPDATE sessions SET finderVersion = 0');
  });
  expect(await linesOf(machine, 'kayak')).toHaveLength(2);
});

test('deleted text leaves the files, also after the index was merged', async () => {
  const machine = scratchMachine();
  const session = transcript(machine.config).prompt('Hello.');
  const opening = readFileSync(session.path);
  session.reply('The word is ψxylophonequartz.');
  await machine.report();
  for (let nth = 0; nth < 35; nth++) transcript(machine.config).prompt(`Filler ${nth}`);
  await machine.report();
  const isOnDisk = () =>
    readdirSync(machine.data).some(
      (name) => name.startsWith('index.db') && readFileSync(join(machine.data, name)).includes('xylophonequartz'),
    );
  expect(isOnDisk()).toBe(true);
  writeFileSync(session.path, opening);
  expect(await linesOf(machine, 'ψxylo')).toEqual([]);
  expect(isOnDisk()).toBe(false);
  expect(await linesOf(machine, 'hello')).toEqual([1]);
});

test('a damaged search index is rebuilt from the stored events', async () => {
  const machine = scratchMachine();
  const session = transcript(machine.config).prompt('A kayak.');
  await machine.use(({ store }) =>
    store.index.unsafeMode().exec("UPDATE search_data SET block = x'ffffffffff' WHERE id > 10"),
  );
  rmSync(session.path);
  expect(await linesOf(machine, 'kayak')).toEqual([1]);
});
