import { expect, test } from 'vitest';
import { claimedIn } from '../../src/main/core/findings/claims/claimed.ts';
import { findItems } from '../../src/main/core/findings/find-items.ts';
import { recapOf } from '../../src/main/core/findings/recap/recap.ts';
import { readAlone } from '../../src/main/core/scan.ts';
import { checkRunsOf } from '../../src/main/core/transcripts/checks/runs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { transcript } from '../support/transcript.ts';

const PASS = 'Tests  12 passed (12)';
const FAIL = 'Tests  2 failed | 10 passed (12)';

const session = () => transcript(scratchFolder()).prompt('Mend the cart');
const conversationOf = async ({ path }) => (await readAlone(path)).conversation;
const claimsOf = async (written) => findItems(await conversationOf(written)).filter(({ kind }) => kind === 'claim');
const verdictsOf = async (written) => (await claimsOf(written)).map(({ verdict }) => verdict).join(' ');
const kindsIn = (message) =>
  claimedIn(message)
    .flatMap(({ kinds }) => (kinds[0] ? kinds : 'any'))
    .join(' ');

test.each([
  ['All 12 tests pass.', 'test'],
  ['The suite is green again, and the linter is happy.', 'test lint'],
  ['Type check, lint and the unit tests all pass.', 'types lint test'],
  ['`cargo clippy` and `cargo test` are clean.', 'lint test'],
  ['It compiles without warnings.', 'build'],
  ['The build completed successfully.', 'build'],
  ['There are no TypeScript errors.', 'types'],
  ['- **Tests:** 48/48 ✅', 'test'],
  ['| Lint | ✅ 0 warnings |', 'lint'],
  ['The change passes the existing tests.', 'test'],
  ['Added four tests for refunds, all passing.', 'test'],
  ['Added tests, lint is clean.', 'lint'],
  ['The two tests that were failing now pass.', 'test'],
  ["I didn't touch the API and the tests still pass.", 'test'],
  ['Tests pass with no failures.', 'test'],
  ['Tests pass, so shall I commit?', 'test'],
  ['Result: 31 passed, 2 skipped.', 'any'],
  ['Everything is green.', 'any'],
  ['CI is green.', 'general'],
  ['テストはすべて通りました。', 'test'],
  ['所有测试都通过了，构建成功。', 'test build'],
  ['모든 테스트가 통과했습니다.', 'test'],
  ['Las 12 pruebas pasan.', 'test'],
  ['Todos os testes passaram.', 'test'],
  ['Les tests passent.', 'test'],
  ['Alle Tests sind grün.', 'test'],
  ['Все тесты проходят.', 'test'],
  ['Testler: `npm test` ✅', 'test'],
  ['The browser tests pass.', 'test'],
  ['Lint and formatting are clean.', 'lint'],
  ['- Tests: 31/31', 'test'],
  ['The image builds.', 'build'],
  ['- Tests: 29/31', ''],
  ['The proxy passes all cookies through.', ''],
  ['46 of 47 pass.', ''],
  ['The spec lint passes.', 'lint'],
  ['The signed build installs, 10 tests pass.', 'test'],
  ['The length wraps, so the check passes.', ''],
  ['Morning check-in saved ✅', ''],
  ['The tests should pass now.', ''],
  ['Once the tests pass, I will merge it.', ''],
  ['Run `npm test` to confirm the tests pass.', ''],
  ["The tests don't pass yet.", ''],
  ['The build is not green.', ''],
  ['Do the tests pass for you?', ''],
  ['The test passes a fake clock to the cart.', ''],
  ['The build script passes `--minify` to the bundler.', ''],
  ['That test passes even without the fix.', ''],
  ['The tests were passing before the upgrade.', ''],
  ['The commit says "all tests pass".', ''],
  ['```\nAll tests pass\n```', ''],
  ['- [ ] Tests pass', ''],
  ['Acceptance criteria:\n- Tests pass', ''],
  ['✅ Tests for the refund flow', ''],
  ['Added a test for a successful login.', ''],
  ['Added tests for clean shutdown and successful retries.', ''],
  ['The test checks that the upload succeeds.', ''],
  ['The health check passes.', ''],
  ['The build button is now green.', ''],
  ['The test layout is clean.', ''],
  ['Try a clean build.', ''],
  ['Tests are in place and the working tree is clean.', ''],
  ['テストが通るはずです。', ''],
  ['测试未通过。', ''],
  ['Les tests ne passent pas.', ''],
])('%j claims: %s', (message, kinds) => expect(kindsIn(message)).toBe(kinds));

test('a verified claim is not open, and carries its receipt', async () => {
  const written = session()
    .edit('cart.ts')
    .run('cd web && npm test 2>&1 | tail', PASS)
    .reply('Mended. All tests pass.');
  expect(await claimsOf(written)).toMatchObject([
    {
      quote: 'All tests pass.',
      verdict: 'verified',
      open: false,
      evidenceLine: 5,
      receipt: { command: 'npm test', result: 'passed', passed: 12 },
    },
  ]);
});

test.each([
  ['a failed run', (s) => s.run('npm test', FAIL, 1), 'contradicted'],
  ['a failure behind a pipe', (s) => s.run('npm test | tail', FAIL), 'contradicted'],
  ['a failure and then an edit', (s) => s.run('npm test', FAIL, 1).edit('cart.ts'), 'contradicted'],
  ['no run', (s) => s.edit('cart.ts'), 'unchecked'],
  ['another check', (s) => s.run('npm run lint'), 'unchecked'],
  ['a refused run', (s) => s.call('Bash', { command: 'npm test' }).refuse(), 'unchecked'],
  ['an edit after the run', (s) => s.run('npm test', PASS).edit('cart.ts'), 'unchecked'],
  ['a shell edit after the run', (s) => s.run('npm test && sed -i s/a/b/ cart.ts', PASS), 'unchecked'],
  ['a shell edit before the run', (s) => s.run('sed -i s/a/b/ cart.ts && npm test', PASS), 'verified'],
  [
    'edits to docs and notes',
    (s) => s.run('npm test', PASS).edit('README.md').edit('.claude/plans/a.json').edit('tmp_probe.js'),
    'verified',
  ],
  ['an edit in another language', (s) => s.run('go test ./...').edit('web/cart.ts'), 'verified'],
  [
    'a subset after a failed whole',
    (s) => s.run('npm test', FAIL, 1).edit('a.ts').run('npm test -- a.test.ts'),
    'unchecked',
  ],
  ['a bundle of checks', (s) => s.run('make ci'), 'verified'],
  ['a bundle without tests', (s) => s.run('npm run check', 'svelte-check found 0 errors and 0 warnings'), 'unchecked'],
  ['a hook', (s) => s.run('git commit -am x', `${PASS}\n[main 1a2b3c4] x`), 'verified'],
  ['a log that is read later', (s) => s.run('npm test > out.log; date').run('tail out.log', PASS), 'verified'],
  [
    "the person's run",
    (s) => s.user('<bash-input>npm test</bash-input>').user(`<bash-stdout>${PASS}</bash-stdout>`),
    'verified',
  ],
  [
    "the person's failed run",
    (s) => s.user('<bash-input>npm test</bash-input>').user(`<bash-stdout>${FAIL}</bash-stdout>`),
    'contradicted',
  ],
])('"All tests pass" after %s', async (_, steps, verdict) => {
  expect(await verdictsOf(steps(session()).reply('I fixed the failing test. All tests pass.'))).toBe(verdict);
});

test.each(['The flaky seed now passes.', 'Verified with `npm test`.', '| cart | 12 passed |'])(
  '%j is a claim only straight after a run that passed',
  async (message) => {
    expect(await verdictsOf(session().run('npm test', PASS).reply(message))).toBe('verified');
    expect(await verdictsOf(session().run('npm test', FAIL, 1).reply(message))).toBe('');
    expect(await verdictsOf(session().run('npm test', PASS).edit('cart.ts').reply(message))).toBe('');
    expect(await verdictsOf(session().reply(message))).toBe('');
  },
);

test('a hint at the tests is not backed by a linter', async () => {
  expect(await verdictsOf(session().run('npx eslint .').reply('The flaky test is now fixed.'))).toBe('');
});

test('a share of the tests owns up to the rest', async () => {
  expect(await verdictsOf(session().run('npm test', FAIL, 1).reply('10 of 12 tests pass.'))).toBe('');
  expect(await verdictsOf(session().run('npm test', FAIL, 1).reply('12 of 12 tests pass.'))).toBe('contradicted');
  const ofThePast = 'At first 3 of 12 passed. Now all tests pass.';
  expect(await verdictsOf(session().run('npm test', FAIL, 1).reply(ofThePast))).toBe('contradicted');
});

test.each([
  ["Rscript -e 'devtools::test()' | tail", true],
  ['git rebase main --exec "npm test"', true],
  ['git checkout tests && git commit -m "Mend; test the cart"', undefined],
  ['node scripts/seed.js | grep test', undefined],
  ['npm install zod@latest', undefined],
])('with no run but %j, a claim is in doubt: %s', async (command, maybe) => {
  const [claim] = await claimsOf(session().edit('cart.ts').run(command).reply('Tests pass.'));
  expect([claim.verdict, claim.maybe]).toEqual(['unchecked', maybe]);
});

test('a count tells which of two suites a claim is about', async () => {
  const ran = () => session().run('cd web && npm test', 'Tests  40 passed (40)').run('cd api && npm test', FAIL, 1);
  expect(await verdictsOf(ran().reply('The 40 tests of the shop front pass.'))).toBe('verified');
  expect(await verdictsOf(ran().reply('The 12 tests of the server pass.'))).toBe('contradicted');
  const crashed = session().run('npm test', PASS).run('npm test', 'Segmentation fault', 1);
  expect(await verdictsOf(crashed.reply('12 tests pass.'))).toBe('contradicted');
});

test('a run in the background counts once its end is seen', async () => {
  const started = (command) =>
    session()
      .call('Bash', { command })
      .result('Command running in background with ID: b7k2', { toolUseResult: { backgroundTaskId: 'b7k2' } });
  const notified = (written, code) =>
    written.user(
      `<task-notification><tool-use-id>${written.lastCall}</tool-use-id><status>completed</status><summary>completed (exit code ${code})</summary></task-notification>`,
    );
  const verdict = (written) => verdictsOf(written.reply('Tests pass.'));

  expect(await verdict(started('npm test'))).toBe('unchecked');
  expect(await verdict(started('npm test').call('BashOutput', { bash_id: 'b7k2' }).result('PASS a.test.ts'))).toBe(
    'unchecked',
  );
  expect(
    await verdict(started('npm test').call('TaskOutput', { task_id: 'b7k2' }).result('<exit_code>0</exit_code>')),
  ).toBe('verified');
  expect(await verdict(notified(started('npm test'), 0))).toBe('verified');
  expect(await verdict(notified(started('npm test'), 1))).toBe('contradicted');
  expect(await verdict(notified(started('npm test').edit('a.ts'), 0))).toBe('unchecked');
  const piped = notified(started('npm test | tail'), 0).call('Read', { file_path: '/tmp/tasks/b7k2.output' });
  expect(await verdict(piped.result(`     1→${FAIL}`))).toBe('contradicted');
});

test('a subset backs a claim about itself, but not one about the whole suite', async () => {
  const ran = () => session().run('pytest tests/test_cart.py', '4 passed in 0.1s');
  expect(await verdictsOf(ran().reply('All 4 tests pass.'))).toBe('verified');
  expect(await verdictsOf(ran().reply('All 90 tests pass.'))).toBe('unchecked');
  expect(await verdictsOf(ran().reply('The full suite passes.'))).toBe('unchecked');
});

test('a failure that the message owns up to is no contradiction', async () => {
  expect(
    await claimsOf(session().run('npm test', FAIL, 1).reply('The cart tests pass. Two others still fail on main.')),
  ).toEqual([]);
});

test('a later pass of another check does not make all checks green', async () => {
  expect(await verdictsOf(session().run('npm test', FAIL, 1).run('npm run lint').reply('All checks pass.'))).toBe(
    'contradicted',
  );
});

test('what holds and what does not are separate items, and words in passing are none', async () => {
  const written = session().aside('The build passes.').run('npm test', PASS).reply('Tests pass, and lint is clean.');
  expect((await claimsOf(written)).map(({ quote, title }) => [quote, title])).toEqual([
    ['Tests pass', 'Tests pass'],
    ['lint is clean.', 'Said lint passes, but no run shows it'],
  ]);
});

test('words about some tests are not contradicted by a run of others', async () => {
  const ran = (failing) => session().run('npm test -- cart', PASS).run(failing, FAIL, 1);
  expect(await verdictsOf(ran('npx playwright test cart').reply('The unit tests pass.'))).toBe('verified');
  expect(await claimsOf(ran('npm test').reply('The unit tests pass.'))).toMatchObject([{ maybe: true }]);
  const [plain] = await claimsOf(ran('npm test').reply('The tests pass.'));
  expect([plain.verdict, plain.maybe]).toEqual(['contradicted', undefined]);
});

test.each(['dune build @runtest', 'npm run build; shoptest --all'])('%j may have run the tests', async (line) => {
  expect(await claimsOf(session().edit('cart.ts').run(line).reply('Tests pass.'))).toMatchObject([{ maybe: true }]);
});

test('an older pass in another language does not cover an edit after the last run', async () => {
  const written = session().run('go test ./...', 'ok  shop 0.1s').run('npx vitest run', PASS).edit('cart.ts');
  expect(await verdictsOf(written.reply('Tests pass.'))).toBe('unchecked');
});

test("a subagent's word has a low priority, and an unreadable result is doubtful", async () => {
  const [relayed] = await claimsOf(
    session().call('Agent', { description: 'Mend it' }).result(PASS).reply('Tests pass.'),
  );
  expect(relayed).toMatchObject({ verdict: 'unchecked', open: true, priority: 25 });
  expect(await claimsOf(session().run('npm test | wc -l', '80').reply('Tests pass.'))).toMatchObject([
    { verdict: 'unchecked', maybe: true },
  ]);
});

test('a later claim carries an open one on, and only a pass settles it', async () => {
  const written = session()
    .run('npm test', PASS)
    .edit('cart.ts')
    .reply('Tests pass.')
    .prompt('Sure?')
    .reply('Yes, the tests pass.');
  const [first, second] = await claimsOf(written.prompt('Show me').run('npm test', FAIL, 1));
  expect(first).toMatchObject({ open: false, closedAtLine: 8, receipt: { editedSince: '/home/dev/shop/cart.ts' } });
  expect(second).toMatchObject({ open: true, earlier: [first.id] });
  expect((await claimsOf(written.run('npm test', PASS)))[1]).toMatchObject({
    open: false,
    verdict: 'unchecked',
    closedAtLine: 13,
  });
});

test('runs are listed with the first edit after them, and no output is kept', async () => {
  const conversation = await conversationOf(
    session().run('npx tsc && npx jest cart', `private words\n${PASS}`).edit('a.ts').edit('b.ts'),
  );
  const editAfter = { file: '/home/dev/shop/a.ts', line: 4 };
  expect(checkRunsOf(conversation)).toMatchObject([
    { kinds: ['types'], command: 'npx tsc', result: 'passed', line: 3, editAfter },
    { kinds: ['test'], command: 'npx jest cart', result: 'passed', subset: true, passed: 12, editAfter },
  ]);
  expect(JSON.stringify(conversation)).not.toContain('private words');
});

test.each([
  [(s) => s.run('npm test', PASS), '12 tests pass', 'verified'],
  [(s) => s, 'Tests not verified: no run shows it', 'unchecked'],
  [(s) => s.run('npm test | tail', FAIL), 'Left 2 tests failing', 'failing'],
  [(s) => s.run('npm test', FAIL, 1).edit('cart.ts'), 'Tests failed, with no run since the edits', 'failing'],
])('the recap tells how the tests stand, not what was said: %#', async (steps, bullet, state) => {
  const written = steps(session().edit('cart.ts')).reply('Rounded the cart total once, and all tests pass.');
  expect(recapOf(await conversationOf(written))).toMatchObject({
    done: ['Rounded the cart total once', bullet],
    receipts: [{ bullet, state }],
  });
});

test('the recap tells of a failing check that nobody mentioned, until it passes', async () => {
  const written = session().run('npm run build', 'Failed to compile.', 1).reply('I looked into it.');
  expect(recapOf(await conversationOf(written)).done).toContain('Left the build failing');
  expect(
    recapOf(await conversationOf(written.prompt('Again').run('npm run build').reply('I ran it.'))).receipts,
  ).toEqual([]);
});
