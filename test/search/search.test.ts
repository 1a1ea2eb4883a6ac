import { rmSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';
import { transcript } from '../support/transcript.ts';

const DAY = 86_400_000;
const marked = ({ snippet, marks }) => marks.map((range) => snippet.slice(...range));
const hitsOf = async (machine, query, filters = {}) => (await machine.call('search', { query, ...filters })).hits;
const linesOf = async (...asked) => (await hitsOf(...asked)).map((hit) => hit.line);

function saying(...texts) {
  const machine = scratchMachine();
  const session = transcript(machine.config);
  for (const text of texts) session.reply(text);
  return machine;
}

test.each([
  ['retry_limit', 'Raise max_retry_limit.', 'The retry limit, in a_b.', ['retry_limit']],
  ['retry limit', 'Raise maxRetryLimit.', 'A poultry limit.', ['Retry', 'Limit']],
  ['retrylimit', 'Raise maxRetryLimit.', 'Raise maxretrylimit.', ['RetryLimit']],
  ['parser', 'Use XMLParser.', 'It is sparser.', ['Parser']],
  ['cart.total', 'Read shop.cart.total here', 'The cart total.', ['cart.total']],
  ['src/cart.ts', 'See /app/src/cart.ts:12', 'See src/old/cart.ts', ['src/cart.ts']],
  ['C++', 'Port it to c++.', 'Port C and i++.', ['c++']],
  ['=>', 'Write x=>y', 'If x >= y', ['=>']],
  ["don't", 'Please don’t.', "Ask Don 't", ['don’t']],
  ['*', 'Match *.ts', 'Match all', ['*']],
  ['"', 'Say "', 'Say it', ['"']],
  ['type="text"', 'An <input type="text">', 'The type is "text"', ['type="text"']],
  ['NOT', 'Why not', 'A knot', ['not']],
  ['cafe', 'Le CAFÉ', 'Le carafe', ['CAFÉ']],
  ['résumé', 'My re\u0301sume\u0301 here', 'Presume', ['re\u0301sume\u0301']],
  ['lodz', 'İİ w Łodzi', 'Warszawa', ['Łodz']],
  ['移', '数据库迁移完成', '数据库', ['移']],
  ['迁移', '把db迁移了', '移迁', ['迁移']],
  ['db', '把db迁移了', '迁移', ['db']],
  ['ベース', 'データベースを直す', 'スーベ', ['ベース']],
  ['배포', '오늘 배포합니다', '포배', ['배포']],
  ['🚀', 'Ship🚀it', 'Ship 🎉', ['🚀']],
  ['"red door"', 'The **red**\ndoor.', 'The door is red, as red doors are.', ['red**\ndoor'.replace('\n', ' ')]],
  ['"red do', 'The red door.', 'Do it in red.', ['red do']],
])('%s is found and marked', async (query, text, nearMiss, words) => {
  const hits = await hitsOf(saying(nearMiss, text), query);
  expect(hits.map((hit) => [hit.line, marked(hit)])).toEqual([[2, words]]);
});

test('no input is syntax, and whatever was said is found by its own words', async () => {
  const pieces = [...'"\'*^:(){}-+,._\\%§ \n\0éİßＡ迁ー한🚀\u0301\ufe0f\ud800aZ9', 'AND', ' OR ', 'NEAR(', 'tokens:'];
  const text = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: 'grapheme' }));
  const texts = await fc.sample(text, { seed: 9, numRuns: 400 });
  await saying(...texts.map((said) => `Said: ${said.toWellFormed()}`)).use(async ({ operations }) => {
    for (const [nth, query] of texts.entries()) {
      const { hits } = await operations.search({ query, limit: 400 });
      for (const hit of hits) expect(marked(hit)[0], query).toBeTruthy();
      if (!/[^\s\p{Cc}\p{M}]/u.test(query)) continue;
      const lines = hits.map((hit) => hit.line);
      expect(lines, JSON.stringify(query)).toContain(nth + 1);
    }
  });
});

test('covers words, questions and plans but no tool calls, also once the transcript is gone', async () => {
  const machine = scratchMachine();
  const session = transcript(machine.config).prompt('Paint the kayak.').run('ls kayak', 'kayak');
  session.ask(['Which one?', 'The kayak', 'The raft']).call('ExitPlanMode', { plan: 'Sand the kayak.' });
  await machine.report();
  rmSync(session.path);
  expect((await linesOf(machine, 'kayak')).sort()).toEqual([1, 4, 5]);
});

test('ranks words in a row above scattered ones, and a word above the start of one', async () => {
  const machine = saying('The cache key is new.', 'The key to a cache.', 'The key to a cachet.');
  expect(await linesOf(machine, 'cache key')).toEqual([1, 2, 3]);
});

test('a higher limit only adds to the hits, until all are there', async () => {
  const machine = saying(...Array.from({ length: 320 }, (_, nth) => `Kayak ${'and so on '.repeat(nth % 7)}`));
  const [few, all] = [
    await machine.call('search', { query: 'ka' }),
    await machine.call('search', { query: 'ka', limit: 320 }),
  ];
  expect([few.more, all.more, all.hits.length]).toEqual([true, false, 320]);
  expect(all.hits.slice(0, 20)).toEqual(few.hits);
});

test('filters by project, speaker and the time of the message', async () => {
  const machine = scratchMachine();
  const at = Date.now() - 10 * DAY;
  transcript(machine.config, { at }).prompt('A kayak.').reply('The kayak.');
  transcript(machine.config, { cwd: '/home/dev/blog' }).prompt('Hello.').reply('Hello.').prompt('My kayak.');
  expect(await linesOf(machine, 'kayak', { project: '/home/dev/blog' })).toEqual([3]);
  expect(await linesOf(machine, 'kayak', { speaker: 'agent' })).toEqual([2]);
  expect(await linesOf(machine, 'kayak', { before: at + 1 })).toEqual([1]);
  expect(await linesOf(machine, 'kayak', { since: at + 1, before: at + DAY })).toEqual([2]);
});

test('a snippet shows bullets for the agent’s list dashes and no heading signs, unless they were searched for', async () => {
  const machine = saying('## Boats\n\n- a kayak\n  - 3 - 1 oars\n\n---\nThe end.');
  expect(await hitsOf(machine, 'kayak')).toMatchObject([{ snippet: 'Boats • a kayak • 3 - 1 oars The end.' }]);
  expect((await hitsOf(machine, '##')).flatMap(marked)).toEqual(['##']);
});

test('a hit deep in a huge message has its words in the snippet and in the conversation', async () => {
  const machine = saying(`${'🚀 filler '.repeat(50_000)}the blue old Kayak${' filler'.repeat(50_000)}`);
  const [hit] = await hitsOf(machine, 'kayak blue');
  expect(hit.snippet).toMatch(/^….{0,40}blue old Kayak.{0,200}filler…$/u);
  const { conversation, words } = await machine.call('search.conversation', { hit: hit.id, query: 'kayak blue' });
  const [{ text, mark }] = conversation.messages;
  expect([text.slice(...mark), words]).toEqual(['blue', ['blue', 'Kayak']]);
});
