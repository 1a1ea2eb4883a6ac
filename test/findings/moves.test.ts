import { expect, test } from 'vitest';
import { scan } from '../../src/main/core/scan.ts';
import { scratchMachine } from '../support/core.ts';
import { rollout } from '../support/rollout.ts';
import { scratchFolder } from '../support/scratch.ts';
import { transcript } from '../support/transcript.ts';

const PASS = 'Tests  12 passed (12)';
const FORWARD = 'Updating 1a2b3c4..5d6e7f8\nFast-forward\n src/tax.ts | 4 ++--\n 1 file changed, 2 insertions(+)';
const MERGED = "Merge made by the 'ort' strategy.\n src/tax.ts | 4 ++--\n 1 file changed, 2 insertions(+)";
const CONFLICT = 'Exit code 1\nCONFLICT (content): Merge conflict in a.ts\nAutomatic merge failed; fix conflicts';
const REBASED = 'Rebasing (2/2)\rSuccessfully rebased and updated refs/heads/main.';

/** A step is a command, or a command and its output. */
function ran(written, ...steps) {
  for (const [command, output = ''] of steps.map((step) => [step].flat()))
    written.call('Bash', { command }).result(output, { isError: output.startsWith('Exit code') });
  return written;
}
const begun = () => transcript(scratchFolder()).prompt('Mend the cart').edit('src/cart.ts');
const tested = (written = begun()) => ran(written, ['npm test', PASS]);
const claimsOf = async ({ path }) => (await scan(path)).items.filter(({ kind }) => kind === 'claim');
const standing = ({ verdict, maybe }) => (maybe ? 'maybe' : verdict);
const claimed = async (written) => (await claimsOf(written.reply('All tests pass.'))).map(standing).join(' ');
const after = (steps) => claimed(ran(tested(), ...steps));
const cases = (...rows) => rows.map((steps) => [steps.map((step) => [step].flat()[0]).join(' ⏎ '), steps]);

test.each(
  cases(
    [['git merge origin/main', MERGED]],
    [['git merge origin/main', FORWARD]],
    [['git merge tax', CONFLICT]],
    [['git pull', FORWARD]],
    ['git -C /home/dev/shop pull -q --rebase'],
    [['git pull && git merge tax', `Already up to date.\n${MERGED}`]],
    [['git pull | tail -2', ' README.md | 2 +-\n 3 files changed, 9 insertions(+)']],
    [['git rebase origin/main', REBASED]],
    [['git rebase --onto main HEAD~2', REBASED]],
    [["GIT_SEQUENCE_EDITOR='sed -i 1s/pick/drop/' git rebase -i HEAD~2", REBASED]],
    [['git rebase --continue', REBASED]],
    ['git cherry-pick 1a2b3c4'],
    ['git revert --no-edit HEAD'],
    ['git reset --hard HEAD~1'],
    ['git checkout .'],
    ['git checkout src/tax.ts'],
    ['git restore src/'],
    ['git clean -fd'],
    ['git stash'],
    ['git stash pop'],
    ['git stash', 'git stash pop stash@{2}'],
    ['git stash', ['git pull', FORWARD], 'git stash pop'],
    ['git stash && git switch tax && git stash pop'],
    [['git stash && ./try.sh && git stash pop', 'Exit code 1\nSaved working directory']],
    ['git checkout release/1.2'],
    [['git switch tax', "Switched to branch 'tax'"]],
    [['git checkout tax', "branch 'tax' set up to track 'origin/tax'.\nSwitched to a new branch 'tax'"]],
    [['git checkout -b tax origin/main', "Switched to a new branch 'tax'"]],
    ['git checkout -b tax && git commit -am Tax && git checkout main'],
    ['gh pr checkout 12'],
    [['git switch main', "Switched to branch 'main'"]],
    ['git rm -r legacy'],
    ['rm -rf src/legacy'],
    ['rm src/*.ts'],
    ['rm -r src/reports'],
    ['rm -f src/tax.ts'],
    ['rm test/tax.test.ts'],
    ['rm src/build/plan.ts'],
    ['cd src && rm out/plan.ts'],
    ['git rebase 9f8e7d6'],
    ['git checkout v1.x'],
    [['git checkout src', 'Updated 2 paths from the index'], 'git checkout -q main'],
    [['git stash && ./try.sh && git stash pop; git status -s', 'Saved working directory\nboom']],
    [['git stash && ./try.sh && git stash pop; git status', 'Saved working directory\nOn branch main']],
    ['git switch tax && ./try.sh && git switch main; git status -s'],
    ['git switch tax', 'git commit -am Cart', 'git switch main'],
    ['git switch tax', 'git branch -f main HEAD', 'git switch main'],
    ['git switch tax', 'git fetch origin main:main', 'git switch main'],
    ['git stash', 'cd api && git stash pop'],
    [
      ['git pull', FORWARD],
      ['git rebase --abort 2>/dev/null; git status', 'On branch main'],
    ],
    ['(cd /tmp/x && ls) && git reset --hard HEAD~3'],
    ['pushd /tmp/x; ls; popd; git reset --hard HEAD~3'],
    ['cd /tmp/x && ls; cd - && git reset --hard HEAD~3'],
    ['bash -c "cd /tmp/x && ls"; git reset --hard HEAD~3'],
    ['cd $(mktemp -d) && git clone x . && rm src/a.ts'],
    ['cd "$TMP" && rm src/a.ts'],
    ['cd ../other && rm src/cart.ts'],
    ['cd .worktrees/tax && rm src/cart.ts'],
    ['rm /home/dev/other/src/cart.ts'],
  ),
)('a claim is doubtful after %s', async (_name, steps) => expect(await after(steps)).toBe('maybe'));

test.each(
  cases(
    ['rm src/tax.ts'],
    ['rm -f src/cart.ts'],
    ['git rm src/tax.ts'],
    ['cd src && rm tax.ts'],
    ['rm ~/shop/src/tax.ts'],
    ['(cd /tmp/x && ls); rm /home/dev/shop/src/tax.ts'],
  ),
)('a claim is unchecked after %s', async (_name, steps) => expect(await after(steps)).toBe('unchecked'));

test.each(
  cases(
    ['git stash', 'git stash pop'],
    ['git stash -u -m "try the old code"', 'git stash apply', 'git stash drop'],
    [['git stash && npm test; git stash pop', 'Tests  2 failed | 10 passed (12)']],
    ['git stash', ['npm test', 'Exit code 1\nTests  2 failed | 10 passed (12)'], 'git stash pop'],
    [['git stash && ./try.sh && git stash pop', 'Exit code 1'], 'git stash pop'],
    ['git stash && git checkout tax', 'git checkout main && git stash pop'],
    ['git stash', ['git pull', 'Already up to date.'], 'git stash pop'],
    [['git stash', 'No local changes to save']],
    ['git stash push -- README.md'],
    ['git stash list'],
    [['git pull', 'Already up to date.']],
    [['git pull --rebase && git push', 'Current branch main is up to date.']],
    [['git pull', 'Updating 1a2b3c4..5d6e7f8\nFast-forward\n README.md | 2 +-\n 1 file changed, 1 insertion(+)']],
    [['git pull --ff-only', 'Exit code 128\nfatal: Not possible to fast-forward, aborting.']],
    [['git merge tax', CONFLICT], 'git merge --abort'],
    ['git merge-base main HEAD'],
    ['git checkout -b tax'],
    ['git branch tax && git reset --hard HEAD~2 && git checkout tax'],
    ['git switch -c tax main'],
    [['git checkout tax 2>/dev/null || git checkout -b tax', "Switched to a new branch 'tax'"]],
    [['git checkout tax', "Already on 'tax'"]],
    [['git checkout tux', "Exit code 1\nerror: pathspec 'tux' did not match any file(s) known to git"]],
    ['git switch tax', 'git switch -'],
    ['git checkout -b tax && git commit -am Tax', ['git checkout main && git merge tax', FORWARD]],
    ['git checkout -- README.md package-lock.json'],
    ['git restore --staged .'],
    ['git reset --soft HEAD~3 && git commit -m Cart'],
    ['git commit --amend -m Cart'],
    [['GIT_SEQUENCE_EDITOR=true git rebase -i --autosquash HEAD~3', REBASED]],
    ['git rebase -i HEAD~3', ['git rebase --continue', REBASED]],
    ['git clean -nd'],
    ['git rm -r --cached src'],
    ['rm -rf dist node_modules coverage .next src/__pycache__ test-results'],
    ['rm /tmp/probe.ts tmp_probe.py NOTES.md shop.log shop result.json dist/cart.js src/cart.d.ts'],
    ['cd /tmp/copy && git checkout tax && rm src/tax.ts'],
    [['rm src/tax.ts', "Exit code 1\nrm: cannot remove 'src/tax.ts': No such file or directory"]],
    ['cd /tmp/x && cd repo && rm src/a.ts'],
    ['rm -rf build app/build build/lib/cart.js'],
    [['git checkout README.md', 'Updated 1 path from the index']],
    ['git stash', ['git stash pop | tail -1; ls', 'Dropped refs/stash@{0} (1a2b3c4)']],
    ['git switch tax', ['git switch main; ls', "Switched to branch 'main'"]],
    ['npx prettier --write src'],
    [['git merge tax && npm test', `${MERGED}\n${PASS}`]],
  ),
)('a claim stays verified after %s', async (_name, steps) => expect(await after(steps)).toBe('verified'));

const FAILED = 'Tests  2 failed | 10 passed (12)';
const FAILS = ['npm test', `Exit code 1\n${FAILED}`];
const AWAY = ['git checkout tax', "Switched to branch 'tax'"];
const BACK = "Switched to branch 'main'";

test.each(
  cases(
    [['git checkout tax && npm test && git checkout main', `Exit code 1\n${AWAY[1]}\n${FAILED}`]],
    [['git checkout tax && npm test && git checkout main; ls', `${AWAY[1]}\n${FAILED}`]],
    [['git merge tax', MERGED], FAILS, ['git merge --abort', 'Exit code 128\nfatal: There is no merge to abort']],
    [['git merge tax', MERGED], FAILS, 'git merge --abort 2>/dev/null || true'],
    [AWAY, FAILS, ['git checkout main', 'Exit code 1\nerror: you need to resolve your current index first']],
    [AWAY, FAILS, ['git -C ../api checkout main', BACK]],
    [AWAY, FAILS, ['cd ../api && git checkout main', BACK]],
    [AWAY, FAILS, ['cd vendored && git checkout main', BACK]],
    [AWAY, FAILS, ['git --git-dir=../api/.git checkout main', BACK]],
    ['git -C ../api stash', FAILS, 'git -C ../api stash pop'],
  ),
)('a failure stands after %s', async (_name, steps) => expect(await after(steps)).toBe('contradicted'));

test('a line runs in the folder that an earlier one left the shell in', async () => {
  const written = ran(tested(), AWAY, FAILS);
  const { row } = written;
  written.row = (fields) => row({ cwd: '/home/dev/api', ...fields });
  expect(await claimed(ran(written, ['git checkout main', BACK]))).toBe('contradicted');
});

test('a script that the agent made to try something is no source, but a module that it made may be', async () => {
  const removing = (file) =>
    claimed(
      ran(
        tested(
          begun()
            .call('Write', { file_path: `/home/dev/shop/${file}` })
            .result('Created.'),
        ),
        `rm ${file}`,
      ),
    );
  expect(await removing('totals.mjs')).toBe('verified');
  expect(await removing('src/debug-totals.ts')).toBe('verified');
  expect(await removing('src/totals.ts')).toBe('maybe');
});

test('a claim is judged by the files as they were when it was made', async () => {
  const written = ran(tested(), 'git stash').reply('All tests pass.').prompt('Bring it back');
  const claims = await claimsOf(ran(written, 'git stash pop').reply('All tests pass.'));
  expect(claims.map(standing)).toEqual(['maybe', 'verified']);
  expect(claims[0].why).toContain('came before a stash, which may have changed its source');
});

test('a doubt raises no alarm, and hides no failure that follows it', async () => {
  const said = async (output) => {
    const written = ran(tested(), ['git merge tax', MERGED], ['npx vitest run cart', output]);
    return standing((await claimsOf(written.reply('The whole test suite passes.')))[0]);
  };
  expect(await said('Tests  3 passed (3)')).toBe('maybe');
  expect(await said('Exit code 1\nTests  1 failed | 2 passed (3)')).toBe('contradicted');
});

test('a branch that was made before an edit does not hold what was tested after it', async () => {
  const written = tested(ran(begun(), 'git branch backup').edit('src/cart.ts'));
  expect(await claimed(ran(written, 'git checkout backup'))).toBe('maybe');
});

test('a pass on one branch is no alarm because the next has only some tests that pass', async () => {
  const written = ran(tested(), 'git switch tax', ['npm test', 'Exit code 1'], ['npx vitest run cart', PASS]);
  expect((await claimsOf(written.reply('The whole test suite passes on main.'))).map(standing)).toEqual(['maybe']);
});

test('a run on the server outlasts a pull', async () => {
  const written = ran(begun(), ['gh pr checks 7', 'unit\tpass\t1m'], 'gh pr merge 7 && git switch main && git pull');
  expect((await claimsOf(written.reply('CI is green.'))).map(standing)).toEqual(['verified']);
});

test("Codex's commands count alike", async () => {
  const away = () => rollout(scratchMachine()).prompt('Mend the cart').run('npm test', 0, PASS).run('git switch tax');
  expect(await claimed(away())).toBe('maybe');
  expect(await claimed(away().run('git switch main').run('git pull', 0, 'Already up to date.'))).toBe('verified');
});

test("the person's own line counts, with its output", async () => {
  const typed = (output) =>
    claimed(tested().user('<bash-input>git pull</bash-input>').user(`<bash-stdout>${output}</bash-stdout>`));
  expect(await typed(FORWARD)).toBe('maybe');
  expect(await typed('Already up to date.')).toBe('verified');
});
