import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCommand } from '../../src/main/core/transcripts/checks/command.ts';
import { outcomesOf } from '../../src/main/core/transcripts/checks/outcomes.ts';

const kindsIn = (line, purpose?) =>
  (readCommand(line, purpose).checks ?? []).map(({ kind, subset }) => (subset ? `${kind}*` : kind)).join(' ');
const read = (line, output, exit = 'ok') => outcomesOf(readCommand(line).checks, { exit, output });
const told = (...run) =>
  read(...run)
    .map(({ kind, result }) => `${kind} ${result}`)
    .join(', ');

test.each([
  ['npm test', 'test'],
  ['npm run -s test:unit -- --silent', 'test'],
  ['npm --prefix web run typecheck', 'types'],
  ['npm run verify', 'general'],
  ['pnpm --filter @shop/api test', 'test*'],
  ['pnpm vitest run src/cart.test.ts', 'test*'],
  ['pnpm exec tsc -p tsconfig.app.json --noEmit', 'types'],
  ['yarn workspace web build', 'build'],
  ['bun run lint && bun test', 'lint test'],
  ['npx turbo run lint test', 'lint test'],
  ['npx nx run-many -t build,test', 'build test'],
  ['npx nx run api:test', 'test'],
  ['node --import tsx --test', 'test'],
  ['./node_modules/.bin/jest -t "rounds up"', 'test*'],
  ['CI=1 timeout 300 uv run --extra dev python -m pytest tests/ -q', 'test'],
  ['.venv/bin/pytest tests/test_cart.py::test_total', 'test*'],
  ['poetry run mypy . && poetry run ruff check .', 'types lint'],
  ['python manage.py test', 'test'],
  ['python3 test_parser.py', 'test*'],
  ['docker compose exec -T web bundle exec rspec', 'test'],
  ['docker compose run --rm app sh -c "cd api && go vet ./... && go test ./..."', 'lint test'],
  ['cargo +nightly clippy --all-targets -- -D warnings', 'lint'],
  ['cargo test -p ledger rounding', 'test*'],
  ['bin/rails test', 'test'],
  ['php artisan test --filter=Cart', 'test*'],
  ['./gradlew :app:testDebugUnitTest lintDebug', 'test lint'],
  ['./gradlew build -x test', 'build'],
  ['mvn -q clean verify', 'general'],
  ['dotnet test --no-build', 'test'],
  ['xcodebuild -scheme Shop -destination "name=iPhone 17" test', 'test'],
  ['make -j8', 'build'],
  ['make -C server lint test', 'lint test'],
  ['just ci', 'general'],
  ['mix ci', 'general'],
  ['./gradlew testDevDebugUnitTest', 'test'],
  ['npm run dev:test', ''],
  ['zig build test', 'test'],
  ['cargo insta test', 'test'],
  ['cargo insta accept', ''],
  ['go run honnef.co/go/tools/cmd/staticcheck@latest ./...', 'lint'],
  ['go run ./cmd/shop', ''],
  ['./gradlew :app:assembleRelease', 'build'],
  ['mix deps.get', ''],
  ['make stan', 'types'],
  ['nox -s tests-3.12 typing docs', 'test types'],
  ['tox -e py312,lint', 'test lint'],
  ['mise exec -- go build ./...', 'build'],
  ['bash scripts/run-tests.sh', 'test'],
  ['Set-Location C:\\dev\\shop; .\\gradlew.bat test', 'test'],
  ['gh pr checks 12 --watch', 'general'],
  [`cat > notes.txt <<'EOF'\n${'words\n'.repeat(400)}npm run lint\nEOF\necho ${'x'.repeat(900)}; npm test`, 'test'],
  ['npm ci', ''],
  ['npm install -D vitest', ''],
  ['pnpm add -D eslint', ''],
  ['uv pip install pytest', ''],
  ['python -m pip install mypy', ''],
  ['npm run test:watch', ''],
  ['npx tsc --version', ''],
  ['pytest --collect-only', ''],
  ['which pytest; grep -rn "npm test" README.md; cat jest.config.js', ''],
  ['test -f Makefile && echo make test', ''],
  ['git stash && npm test; git stash pop', ''],
])('%j runs: %s', (line, kinds) => expect(kindsIn(line)).toBe(kinds));

test('an unknown runner counts if the agent says that it runs the tests', () => {
  expect(kindsIn('cd engine && scons unit', 'Run the unit tests')).toBe('test');
  expect(kindsIn('scons unit', 'List the targets')).toBe('');
});

test.each([
  ["sed -i '' 's/a.b/c/' src/cart.ts", 'src/cart.ts'],
  ["cat >> cart_test.go <<'EOF'\nfunc x() {}\nEOF", 'cart_test.go'],
  ["python3 - <<'EOF'\np = 'app/cart.py'\nopen(p, 'w').write('')\nEOF", 'app/cart.py'],
  ['cp /tmp/draft.txt src/cart.ts', 'src/cart.ts'],
  ['git checkout main -- src/cart.ts', 'src/cart.ts'],
  ['git restore src/cart.ts', 'src/cart.ts'],
  ['cp /tmp/cart.ts src/', 'src/cart.ts'],
  ['cp src/cart.ts ~/backup/cart.ts', undefined],
  ['git rm -r --cached src/cart.ts', undefined],
  ['git restore --staged --worktree src/cart.ts', 'src/cart.ts'],
  ['git rm src/cart.ts', 'src/cart.ts'],
  ['git restore --staged src/cart.ts', undefined],
  ['git checkout -- package-lock.json', undefined],
  ['cp src/cart.ts /tmp/cart.bak', undefined],
  ['sed -n 1,20p src/cart.ts', undefined],
  ['echo done >> NOTES.md', undefined],
  ['npx prettier --write src/cart.ts', undefined],
])('%j writes %s', (line, file) => expect(readCommand(line).writes?.[0].file).toBe(file));

test.each([
  ['Tests:       2 failed, 40 passed, 42 total', 40, 2],
  [
    '\u001b[2m Test Files \u001b[22m 3 passed (3)\n\u001b[2m      Tests \u001b[22m \u001b[32m42 passed\u001b[39m (42)',
    42,
  ],
  ['======= 1 failed, 9 passed, 2 warnings in 0.52s =======', 9, 1],
  ['17 passed, 1 xfailed in 3.10s', 17],
  ['  8 passing (40ms)\n  1 failing', 8, 1],
  ['ℹ tests 5\nℹ pass 5\nℹ fail 0', 5],
  ['test result: ok. 4 passed; 0 failed; 0 ignored\ntest result: ok. 2 passed; 0 failed; 1 ignored', 6],
  ['12 examples, 0 failures, 1 pending', 12],
  ['9 runs, 20 assertions, 0 failures, 2 errors, 0 skips', 7, 2],
  ['[INFO] Tests run: 3, Failures: 0, Errors: 0\n[INFO] Tests run: 30, Failures: 0, Errors: 0, Skipped: 0', 30],
  ['Passed!  - Failed:     0, Passed:    21, Skipped:     0, Total:    21', 21],
  ['OK (14 tests, 30 assertions)', 14],
  ['Executed 6 tests, with 1 failure (0 unexpected) in 0.1 seconds', 5, 1],
  ['@shop/api:test:  Tests  7 passed (7)', 7],
])('the summary %j is read through a pipe', (output, passed, failed) => {
  const result = failed ? 'failed' : 'passed';
  expect(read('npm test 2>&1 | tail', output)).toEqual([{ check: 0, kind: 'test', result, passed, failed }]);
});

test.each([
  ['npm test', 'Error: refused\n ✓ reports a failed payment', 'ok', 'test passed'],
  ['npm test | tail', 'Error: refused\nTests  3 passed (3)', 'ok', 'test passed'],
  ['npm test || true', 'FAIL src/cart.test.ts', 'ok', 'test failed'],
  ['npm test; echo finished', 'some words\nfinished', 'ok', 'test unknown'],
  ['npm test > /dev/null; echo "code: $?"', 'code: 1', 'ok', 'test failed'],
  ['npm test > /dev/null; echo $?', '0', 'ok', 'test passed'],
  ['npm test | tail -1; echo "code: $?"', 'some words\ncode: 0', 'ok', 'test unknown'],
  ['npm test > /dev/null && echo fine || echo broken', 'fine', 'ok', 'test passed'],
  ['npm test > /dev/null && echo fine || echo broken', 'broken', 'ok', 'test unknown'],
  ['for n in 1 2; do npm test > /dev/null && echo fine; done', 'fine', 'ok', 'test unknown'],
  ['set -o pipefail; npm test | tail -1', 'some words', 'ok', 'test passed'],
  ['npm test &', '', 'ok', 'test unknown'],
  ['npm test', 'Command timed out after 2m', 'failed', 'test unknown'],
  ['npm test', 'npm error Missing script: "test"', 'failed', ''],
  ['pytest -k nothing | tail', 'no tests ran in 0.01s', 'ok', 'test unknown'],
  ['pytest | grep -E "passed|failed"', '', 'ok', 'test unknown'],
  ["pytest | grep -o '[A-Za-z]*Error' | uniq -c", '  4 TypeError', 'ok', 'test unknown'],
  [
    'make test | tail; make lint | tail',
    'all well\nmake: *** [Makefile:9: lint] Error 1',
    'ok',
    'test unknown, lint failed',
  ],
  ['mix test | tail -1', '2 doctests, 1 property, 30 tests, 0 failures', 'ok', 'test passed'],
  ['npx wtr | tail -1', 'Finished running tests in 3.1s, all tests passed!', 'ok', 'test passed'],
  ['npx wtr | tail -1', 'Finished running tests in 3.1s with 2 failed tests.', 'ok', 'test failed'],
  ['rubocop -A | tail -1', '9 files inspected, 31 offenses detected, 31 offenses corrected', 'ok', 'lint passed'],
  ['rubocop -A | tail -1', '9 files inspected, 31 offenses detected, 3 offenses corrected', 'ok', 'lint failed'],
  ['./test.sh', '3 passed, 1 failed', 'ok', 'test failed'],
  ['go test ./... | grep -v ^ok', '', 'failed', 'test passed'],
  ['npx tsc --noEmit | head', '', 'ok', 'types passed'],
  ['npx tsc --noEmit | head', "a.ts(1,2): error TS2304: Cannot find name 'x'.", 'ok', 'types failed'],
  ['npx tsc --noEmit | grep -c error', '0', 'failed', 'types passed'],
  ['npx tsc --noEmit | grep -c error', '3', 'ok', 'types unknown'],
  ['gh pr checks | cut -f2 | sort | uniq -c', '   9 pass\n   1 fail', 'ok', 'general failed'],
  ['go test ./... | cut -f1 | uniq -c', '   9 ok  ', 'ok', 'test passed'],
  ['go test ./... | cut -f1 | uniq -c', '   9 ok  \n   1 FAIL', 'ok', 'test failed'],
  ['npx tsc --noEmit | grep -c "error.*cart"', '0', 'failed', 'types unknown'],
  ['make check | grep -c error', '0', 'failed', 'general unknown'],
  ['yarn build; yarn format', 'error Command failed with exit code 1.\na\nb\nDone in 1.2s.', 'ok', 'build failed'],
  ['npx tsc --noEmit | wc -l', '14', 'ok', 'types unknown'],
  ['go build ./... 2>/dev/null | tail', '', 'ok', 'build unknown'],
  ['npm run build | head -2', 'one\ntwo', 'ok', 'build unknown'],
  ['npm run lint && npm test', '✖ 2 problems (2 errors, 0 warnings)', 'failed', 'lint failed'],
  ['npm run lint && npm test', 'Tests  1 failed | 2 passed (3)', 'failed', 'lint passed, test failed'],
  [
    'pnpm test | tail -1; pnpm typecheck | tail -3',
    'ELIFECYCLE Test failed.\nTasks: 5 successful, 5 total\nCached: 0 cached\nTime: 2s',
    'ok',
    'test failed, types passed',
  ],
  ['npm test && git push', 'Tests  3 passed (3)\nerror: failed to push some refs', 'failed', 'test passed'],
  [
    'cargo build && cargo clippy',
    'Finished `dev` profile target(s) in 1s\nerror: needless borrow',
    'failed',
    'build passed, lint failed',
  ],
  [
    'go test ./a | tail; echo "-- b"; go test ./b | tail',
    'FAIL\n-- b\nok  \tb\t0.1s',
    'ok',
    'test failed, test passed',
  ],
  ['npm run check', '> tsc && vitest run\nTests  3 passed (3)', 'ok', 'general passed, test passed, types passed'],
  ['git commit -m "Mend 3 failed tests"', '[main 1a2b3c4] Mend 3 failed tests', 'ok', ''],
  ['git commit -m x', 'ruff.........Passed\nmypy.........Passed\n[main 1a2b3c4] x', 'ok', 'lint passed, types passed'],
  ['git push', 'Tests  1 failed (1)\nhusky - pre-push script failed (code 1)', 'failed', 'test failed'],
  ['gh pr checks', 'unit\tpass\t1m\nlint\tfail\t9s', 'failed', 'general failed'],
  ['gh pr checks | cat', 'unit\tpass\t1m\nlint\tpending\t0', 'ok', 'general unknown'],
  ['gh run list', 'completed\tsuccess\tMend\ncompleted\tfailure\tAdd', 'ok', 'general passed'],
])('%j printing %j, exit %s: %s', (line, output, exit, expected) => expect(told(line, output, exit)).toBe(expected));

test('a summary at the end of a huge output is found', () => {
  expect(told('npm test | cat', `${'log line\n'.repeat(500_000)}Tests  1 failed (1)`)).toBe('test failed');
});

test('no line throws, and no hidden exit code makes a failing summary pass', () => {
  const part = fc.constantFrom(
    'npm test',
    ' | tail',
    ' && ',
    ' || ',
    '; ',
    '(',
    ')',
    '"',
    '$(',
    'echo x',
    '\n',
    '<<E',
    'if ',
    '&',
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 12 }), (parts) => {
      const { checks = [] } = readCommand(parts.join(''));
      const outcomes = outcomesOf(checks, { exit: 'ok', output: 'Tests  1 failed (1)' });
      expect(outcomes.filter(({ result }) => result === 'passed')).toEqual([]);
    }),
    { seed: 3, numRuns: 500 },
  );
  expect(() => readCommand(`${'( '.repeat(20_000)}npm test`)).not.toThrow();
});
