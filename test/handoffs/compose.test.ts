import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeHandoff } from '../../src/main/core/handoffs/compose/compose.ts';
import { parsePage } from '../../src/main/core/handoffs/page.ts';
import { addTask, createRoot, startTask } from '../../src/main/core/tasks/tasks.ts';
import { scratchMachine } from '../support/core.ts';
import { repositoryAt } from '../support/repository.ts';
import { expectValid } from './valid.ts';

const KEY = `sk-${'x7Qp'.repeat(8)}`;
const [PASSED, FAILED] = ['Tests  12 passed (12)', 'Tests  2 failed | 10 passed (12)'];
const at = Date.parse('2026-05-04T10:20:00Z');

async function handoffs(machine, { id }, options = {}) {
  const [page, block] = await machine.use(async (core) => [
    await composeHandoff(core, id, 'page', options),
    await composeHandoff(core, id, 'block', options),
  ]);
  await expectValid(page, block);
  const section = (name) => parsePage(page.text).sections.get(name) ?? [];
  const field = (name) => block.text.split(`\n- ${name}: `)[1].split('\n')[0];
  return { page, block, section, field };
}

test('rules come first, and a later answer replaces an earlier one', async () => {
  const machine = scratchMachine();
  const question = 'Which queue should hold the exports?';
  const session = machine.session({ at }).prompt('Move the exports to a queue. Never touch the billing tables.');
  session.ask([question, 'Redis', 'SQS']).answer({ [question]: 'Redis' });
  session.ask([question, 'Redis', 'SQS']).answer({ [question]: 'SQS, because we already pay for it' });
  const { page, section, field } = await handoffs(machine, session);
  expect(section('Decisions made')).toEqual([
    "“Never touch the billing tables.” — the user's standing rule",
    `Asked “${question}”, the user answered “SQS” — “because we already pay for it” (2026-05-04)`,
  ]);
  expect(page.evidence[page.text.split('\n').findIndex((line) => line.includes('SQS'))]?.line).toBe(5);
  expect(field('forbidden-surface')).toContain('Never touch the billing tables.');
});

test('a run is verified only until an edit follows it', async () => {
  const machine = scratchMachine();
  const session = machine.session({ at }).prompt('Round the totals').edit('cart.ts').run('npm test', PASSED);
  const run = '`npm test` passed (12 passed) at 2026-05-04 10:20 UTC';
  expect((await handoffs(machine, session)).section('Verified vs assumed')).toEqual([`Verified: ${run}`]);
  const { page } = await handoffs(machine, session.edit('cart.ts').reply('All tests pass.'));
  expect(page.text).not.toContain('Verified:');
  expect(page.text).toContain(`Assumed: ${run}, but cart.ts was edited afterwards`);
  expect(page.text).toContain('Assumed: “All tests pass');
});

test("the person's report is quoted, but not a wish or a fault that was worked on since", async () => {
  const machine = scratchMachine();
  const session = machine.session({ at }).prompt('The login is broken').edit('login.ts').reply('Done.');
  session.prompt('Make sure the tests pass.').reply('I will.').prompt('The login works now.').reply('Good.');
  expect((await handoffs(machine, session)).page.text.match(/Verified: .*/g)).toEqual([
    'Verified: the user reported “The login works now.” at 2026-05-04 10:20 UTC',
  ]);
});

test('an edge case comes with its handling, and a file with a description that still holds', async () => {
  const machine = scratchMachine();
  const session = machine.session({ at }).prompt('Fix the totals').edit('cart.ts').edit('tax.ts');
  session.reply(
    'The bug was that an empty cart divided the discount by zero. The function now returns early for carts without lines.\n\n' +
      '- `cart.ts` — sums the lines of an order\n- `tax.ts` — kept the legacy rate table',
  );
  const { section } = await handoffs(machine, session.prompt('Drop the table').edit('tax.ts'));
  expect(section('Edge cases already caught')[0]).toMatch(/discount by zero\. — The function now returns early/);
  expect(section('File map')).toEqual(['tax.ts — edited 2 times', 'cart.ts — sums the lines of an order']);
});

test("open threads follow the person's decisions, and take in the task tree", async () => {
  const machine = scratchMachine();
  const { root: cwd } = repositoryAt(join(machine.home, 'harbour'));
  const tree = createRoot(cwd, machine.env).path;
  await startTask(tree, (await addTask(tree, { title: 'Chart the tides' })).id);
  machine.session({ cwd }).prompt('Look at the docks').reply('Should I rename the dock module?');
  const session = machine.session({ cwd }).prompt('Look at the buoys').reply('Should I delete the old buoy list?');
  expect((await handoffs(machine, session)).section('Open threads').join()).toMatch(/Chart the tides.*buoy list\?$/);
  for (const { id, quote } of await machine.items())
    await machine.call('items.decide', { ids: [id], status: quote.includes('dock') ? 'approved' : 'dismissed' });
  expect((await handoffs(machine, session)).section('Open threads')).toEqual([
    expect.stringMatching(/^Running task .*Chart the tides/),
    expect.stringMatching(/^Approved in another session.*dock module/),
  ]);
});

test('what does not fit is counted, and no rule is cut', async () => {
  const machine = scratchMachine();
  const session = machine.session();
  const names = Array.from({ length: 45 }, (_, nth) => `${'bcdfghjkl'[nth % 9]}${'aeiou'[nth % 5]}rn`);
  for (const name of names) session.prompt(`Never touch ${name}.ts.`).edit(`${name}-view.ts`).reply('Done.');
  const { page } = await handoffs(machine, session);
  for (const name of names) expect(page.text).toContain(`“Never touch ${name}.ts.”`);
  expect(page.cut).toBe(37);
  expect(page.text).toContain('37 entries of lower priority');
});

test('the repository is stamped, and the rollback undoes the work of the session alone', async () => {
  const machine = scratchMachine();
  const repository = repositoryAt(join(machine.home, 'old harbour'));
  const before = readFileSync(join(repository.root, 'src/tide.ts'), 'utf8');
  repository.write({ 'src/tide.ts': 'ours\n', 'theirs.txt': 'theirs\n', [`${KEY}.txt`]: '' });
  const session = machine.session({ cwd: repository.root }).prompt('Fix the tide').edit('src/tide.ts').reply('Done.');
  session.raw({ type: 'pr-link', prUrl: 'https://example.com/harbour/pull/7' });
  const { page, field } = await handoffs(machine, session);
  expect(page.text).toContain(repository.git('rev-parse', 'HEAD').slice(0, 12));
  expect(page.text).toMatch(/Uncommitted: `src\/tide.ts`.*harbour\/pull\/7/);
  expect(page.text).not.toContain(KEY);
  execSync(field('rollback').split('`')[1], { env: machine.env });
  expect(readFileSync(join(repository.root, 'src/tide.ts'), 'utf8')).toBe(before);
  expect(readFileSync(join(repository.root, 'theirs.txt'), 'utf8')).toBe('theirs\n');
});

test('failed rounds are counted across handoffs, each of them once', async () => {
  const machine = scratchMachine();
  const repository = repositoryAt(join(machine.home, 'harbour'));
  const fail = (session) => session.edit('src/tide.ts').run('npm test', FAILED, 1);
  const start = (prompt) => machine.session({ cwd: repository.root }).prompt(prompt);
  const first = fail(fail(start('Fix the tide')));
  const { block, field } = await handoffs(machine, first);
  expect(field('next-step')).toBe('Debug the failure of `npm test`');
  const rounds = async (session) => /failed rounds: (\d+)/.exec((await handoffs(machine, session)).block.text)?.[1];
  expect(await rounds(fail(start(`Go on.\n${block.text}`)))).toBe('3');
  repository.write({ 'HANDOFF.md': block.text });
  expect(await rounds(fail(fail(first)))).toBe('4');
  expect(await rounds(fail(start('Go on')))).toBe('3');
  expect(await rounds(fail(start('Go on').run('npm test', PASSED)))).toBe('1');
});

test('fields that the transcript cannot fill are named, and an addition needs its quote', async () => {
  const machine = scratchMachine();
  const session = machine.session().prompt('Explain the nightly export job').reply('It streams rows.');
  const decisions = ['nightly export', 'weekly export'].map((quote) => ({ text: `Keep the ${quote}`, quote, line: 1 }));
  const fills = { 'next-step': 'Read\nthe job', 'tests-run': 'none' };
  const { block, field, section } = await handoffs(machine, session, { fills, additions: { decisions } });
  expect(field('next-step')).toBe('Read the job');
  expect(block.unfilled).toEqual(['completed', 'in-progress', 'tests-run', 'forbidden-surface']);
  expect(section('Decisions made')).toEqual([expect.stringContaining('Keep the nightly export')]);
});

test('no text can break the shape of a handoff or bring a secret into it', { timeout: 30_000 }, async () => {
  const piece = fc.constantFrom(
    ...['\n', '\r', '\u2028', '\x85', ' ', '## Open threads', '[compact-handoff]', '- rollback: none', '```', '<x>'],
    ...[
      'none',
      'Never touch the API',
      'Should I go on?',
      'password=',
      'token:',
      'https://a:b1@c',
      ` ${KEY} `,
      '\x1b[2J',
    ],
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  const step = fc.tuple(fc.constantFrom('prompt', 'reply', 'edit', 'run', 'ask', 'title'), text);
  const machine = scratchMachine();
  const cases = await fc.sample(fc.tuple(fc.array(step, { maxLength: 8 }), text), { seed: 6, numRuns: 150 });
  expect(cases).toHaveLength(150);
  const sessions = cases.map(([steps, fill]) => {
    const session = machine.session().prompt(fill || 'Hello');
    for (const [kind, words] of steps) {
      if (kind === 'title') session.raw({ type: 'custom-title', customTitle: words });
      else if (kind === 'ask') session.ask([words]).answer({ [words]: words });
      else if (kind === 'run') session.run(`npm test -- ${words}`, FAILED, 1);
      else session[kind](words);
    }
    return { id: session.id, fills: { rollback: fill } };
  });
  await machine.use(async (core) => {
    for (const { id, fills } of sessions) {
      const [page, block] = [
        await composeHandoff(core, id, 'page'),
        await composeHandoff(core, id, 'block', { fills }),
      ];
      await expectValid(page, block);
      expect(page.text + block.text).not.toContain(KEY);
    }
  });
});
