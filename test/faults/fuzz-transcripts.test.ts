import { readFileSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAlone } from '../../src/main/core/scan.ts';
import { operations } from '../../src/shared/operations.ts';
import { scratchMachine } from '../support/core.ts';
import { rollout } from '../support/rollout.ts';
import { command, output, talk } from './fuzz-texts.ts';
import { SLOW } from './support.ts';

const LAST = 'Should I archive the warehouse?';

/** Indexes the session, and checks that every view of it can be made and has its declared shape. */
async function expectUsable(core, { id: session, path }, agent) {
  expect(await core.indexer.runOne({ session, agent, path, bytes: 0 })).toBeNull();
  const view = async (name, input) => operations[name].output.parse(await core.operations[name](input));
  const { items } = await view('items.list', { shelf: 'open' });
  await view('sessions.card', { session });
  await view('compactions.list', {});
  return items.filter((item) => item.session === session);
}

test('whatever is said, each quote is in its message and each line is in the file', SLOW, async () => {
  const machine = scratchMachine();
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('prompt', 'reply', 'prompt', 'reply', 'aside', 'midTurn', 'compact'), talk),
    fc.tuple(fc.constantFrom('prompt', 'reply'), talk),
    fc.tuple(fc.constant('run'), command, output, fc.nat(1)),
    fc.tuple(fc.constant('ask'), fc.tuple(talk, talk)),
    fc.tuple(
      fc.constant('call'),
      fc.constant('TodoWrite'),
      talk.map((content) => ({ todos: [{ content, status: 'pending' }] })),
    ),
    fc.tuple(fc.constantFrom('interrupt', 'refuse', 'exit')),
  );
  const kinds = new Set();
  await machine.use((core) =>
    fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 12 }), async (steps) => {
        const session = machine.session({ id: 'fuzzed' }).prompt('Hello.');
        for (const [method, ...args] of steps) session[method](...args);
        const items = await expectUsable(core, session.exit(), 'claude');
        const { events } = (await readAlone(session.path)).conversation;
        for (const { kind, quote, title, line } of items) {
          kinds.add(kind);
          expect([quote.trim(), title.trim()]).not.toContain('');
          expect([quote.isWellFormed(), title.isWellFormed(), line <= session.lines]).toEqual([true, true, true]);
          expect(events.some(({ text }) => text.includes(quote))).toBe(true);
        }
      }),
      {
        seed: 11,
        numRuns: 200,
        examples: [
          [
            [
              ['ask', ['😀', '']],
              ['run', '', '', 0],
              ['prompt', ''],
            ],
          ],
        ],
      },
    ),
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['question', 'request', 'claim', 'leftover', 'task']));
});

const WRITERS = {
  claude: (machine) =>
    machine
      .session()
      .prompt('Add a feed. Never push to main.')
      .call('TaskCreate', { subject: 'Write the feed', description: 'As RSS' })
      .result('Task #1 created', { toolUseResult: { task: { id: '1' } } })
      .call('TaskUpdate', { taskId: '1', status: 'in_progress', subject: 'Write it' })
      .result('Updated task #1')
      .call('TodoWrite', { todos: [{ content: 'Link the feed', status: 'pending' }] })
      .result()
      .edit('feed.ts')
      .midTurn('Also add a sitemap.')
      .run('npm test', 'Tests  1 failed (1)', 1)
      .ask(['Which format?', 'RSS', 'Atom'])
      .answer({ 'Which format?': 'RSS' })
      .raw({ type: 'custom-title', customTitle: 'Feed' })
      .compact('The feed is under way.', ['a'])
      .reply('All tests pass. Should I deploy it?'),
  codex: (machine) =>
    rollout(machine)
      .prompt('Add a feed.')
      .call('update_plan', { plan: [{ step: 'Write the feed', status: 'pending' }] })
      .output('Plan updated')
      .custom('apply_patch', '*** Begin Patch\n*** Update File: feed.ts\n*** End Patch')
      .output('Success.')
      .run('npm test', 1, 'Tests  1 failed (1)')
      .item('CommandExecution', {
        command: ['npm', 'test'],
        status: 'completed',
        exit_code: 0,
        aggregated_output: 'ok',
      })
      .custom('exec', 'await tools.exec_command({ cmd: "npm test" })')
      .printed('ok')
      .call('request_user_input', {
        questions: [{ id: 'a', header: 'Feed', question: 'Which format?', options: [{ label: 'RSS' }] }],
      })
      .output('{"answers":{"a":{"answers":["RSS"]}}}')
      .compact('The feed is under way.', ['Add a feed.'])
      .reply('All tests pass. Should I deploy it?'),
};

/** The path to every value in a row. */
const pathsIn = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

/** As JSON text, since the deepest cannot be made from a value. */
const MISFITS = [
  ...['null', '7', 'true', '""', '"constructor"', '[]', '[null]', '{}', '{"toString":1}', '"\\ud83d\\u0000"', '1e999'],
  '['.repeat(20_000) + ']'.repeat(20_000),
  `${'{"content":'.repeat(20_000)}0${'}'.repeat(20_000)}`,
];

test.for(Object.keys(WRITERS))(
  'in a %s transcript, a value of any shape or depth costs only its row',
  SLOW,
  async (agent) => {
    const machine = scratchMachine();
    const session = WRITERS[agent](machine);
    const lines = readFileSync(session.path, 'utf8').trim().split('\n');
    session.prompt('Look at the stock.').reply(LAST);
    const ending = readFileSync(session.path, 'utf8').split('\n').slice(lines.length);
    const places = lines.flatMap((line, nth) => pathsIn(JSON.parse(line)).map((path) => ({ nth, path })));
    const change = fc.tuple(fc.noBias(fc.nat(places.length - 1)), fc.noBias(fc.nat(MISFITS.length - 1)));

    await machine.use((core) =>
      fc.assert(
        fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 10 }), async (changes) => {
          const changed = [...lines];
          for (const [place, misfit] of changes) {
            const { nth, path } = places[place];
            const row = JSON.parse(lines[nth]);
            path.slice(0, -1).reduce((holder, key) => holder[key], row)[path.at(-1)] = '<misfit>';
            changed[nth] = JSON.stringify(row).replace('"<misfit>"', MISFITS[misfit]);
          }
          writeFileSync(session.path, [...changed, ...ending].join('\n'));
          core.store.index.exec('UPDATE sessions SET readerVersion = 0');
          const shown = JSON.stringify(changes.map(([place, misfit]) => [places[place], MISFITS[misfit].slice(0, 20)]));
          const items = await expectUsable(core, session, agent).catch((cause) =>
            Promise.reject(new Error(shown, { cause })),
          );
          expect(
            items.map(({ quote }) => quote),
            shown,
          ).toContain(LAST);
        }),
        { seed: 12, numRuns: 120, examples: [[[[0, MISFITS.length - 1]]]] },
      ),
    );
  },
);
