import { existsSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readRepository } from '../../src/main/core/handoffs/repository.ts';
import { resumeHandoff } from '../../src/main/core/handoffs/resume/resume.ts';
import { statementOf } from '../../src/main/core/handoffs/resume/statement.ts';
import { scratchMachine } from '../support/core.ts';
import { checkoutAt, repositoryAt } from '../support/repository.ts';
import { scratchFolder } from '../support/scratch.ts';
import { blockWith, pageWith } from './texts.ts';

const harbour = () => repositoryAt(join(scratchFolder(), 'harbour'));
const stampOf = ({ git }) => `Branch ${git('branch', '--show-current')} at ${git('rev-parse', '--short', 'HEAD')}\n`;
const states = ({ files }) => Object.fromEntries(files.map(({ path, state }) => [path, state]));

/** Leaves a handoff, waits until files get later times than its own, and gives the way to resume from it. */
async function handOff(checkout, text = pageWith({ stamp: stampOf(checkout) })) {
  const path = join(checkout.write({ 'HANDOFF.md': text }).root, 'HANDOFF.md');
  await sleep(25);
  return () => resumeHandoff(readFileSync(path, 'utf8'), path, checkout.root);
}

test('work that was uncommitted at the handoff is no change, even once it is committed', async () => {
  const repository = harbour().write({ 'src/tide.ts': 'two\n' });
  const resume = await handOff(repository);
  expect(await resume()).toMatchObject({
    objective: 'Tide times',
    nextStep: 'Label the axis',
    stale: [],
    unlisted: [],
    failing: [],
  });
  repository.git('commit', '-am', 'Keep the tides');
  expect(await resume()).toMatchObject({ stale: [], commitCount: 1 });
});

test('a dirty repository: changed, vanished and unlisted files, and the lines that they make stale', async () => {
  const repository = harbour();
  const resume = await handOff(repository);
  repository.write({ 'src/tide.ts': 'two\n', 'new/mön sun.ts': 'one\n' });
  rmSync(join(repository.root, 'src/old.ts'));

  const resumed = await resume();
  expect(states(resumed)).toEqual({ 'src/tide.ts': 'changed', 'src/chart.ts': 'unchanged', 'src/old.ts': 'vanished' });
  expect(resumed.unlisted).toEqual([{ path: 'new/mön sun.ts', state: 'changed', git: 'untracked' }]);
  expect(resumed.stale).toEqual([
    { line: 'npm test, 12 passed, 0 failed', because: ['src/tide.ts', 'src/old.ts', 'new/mön sun.ts'] },
  ]);
});

test('a check that ran before later work is stale, though the handoff is newer than both', async () => {
  const repository = harbour();
  const resume = await handOff(repository, blockWith({ 'tests-run': '`a; b` passed at 2020-01-01 10:00 UTC' }));
  expect((await resume()).stale).toEqual([
    { line: '`a; b` passed at 2020-01-01 10:00 UTC', because: ['src/chart.ts', 'src/old.ts', 'src/tide.ts'] },
  ]);
});

test('a rebase is named, and only its new commits and real changes count', async () => {
  const repository = harbour();
  repository.git('switch', '-c', 'tides');
  const resume = await handOff(repository.commit('Parse tides', { 'src/tide.ts': 'two\n' }));
  repository.git('switch', 'main');
  repository.commit('Restyle the chart', { 'src/chart.ts': 'two\n' }).git('rebase', 'main', 'tides');

  const resumed = await resume();
  expect(resumed).toMatchObject({ stamped: 'rewritten', commits: [{ subject: 'Restyle the chart' }] });
  expect(states(resumed)).toMatchObject({ 'src/tide.ts': 'unchanged', 'src/chart.ts': 'changed' });
  expect(resumed.stale).toHaveLength(2);
});

test('a worktree is compared with itself, not with the main checkout', async () => {
  const main = harbour();
  main.git('worktree', 'add', '../side', '-b', 'side');
  const side = checkoutAt(join(main.root, '../side'));
  const resume = await handOff(side);
  main.commit('Elsewhere', { 'src/tide.ts': 'two\n' });
  side.commit('Here', { 'src/chart.ts': 'two\n' });

  const resumed = await resume();
  expect(resumed).toMatchObject({ root: side.root, now: { branch: 'side' }, commits: [{ subject: 'Here' }] });
  expect(states(resumed)).toMatchObject({ 'src/tide.ts': 'unchanged', 'src/chart.ts': 'changed' });
});

test('with no repository, files are compared by their times', async () => {
  const folder = checkoutAt(scratchFolder()).write({ 'src/tide.ts': 'one', 'src/chart.ts': 'one' });
  const resume = await handOff(folder, pageWith());
  folder.write({ 'src/chart.ts': 'two' });
  const resumed = await resume();
  expect(resumed.now).toBeNull();
  expect(states(resumed)).toEqual({ 'src/tide.ts': 'unchanged', 'src/chart.ts': 'changed', 'src/old.ts': 'vanished' });
});

test('the command finds the handoff from a subfolder, puts a failure first, and works with no git installed', async () => {
  const { cli } = scratchMachine();
  const repository = harbour();
  const files = `${repository.root}/src/tide.ts, /other/machine/harbour/src/chart.ts, /other/machine/notes.txt`;
  await handOff(
    repository,
    blockWith({ 'files-changed': files, 'tests-run': 'lint passed; npm test, 2 failed', objective: 'tides \x1b[2J' }),
  );
  repository.write({ 'src/tide.ts': 'two\n' });
  const cwd = join(repository.root, 'src');

  const { stdout, status } = cli(['handoff', 'resume'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('Debug first\n  npm test, 2 failed\n\nNext step\n  label the axis');
  expect(stdout).toContain(
    'changed    src/tide.ts (modified, not committed)\n  unchanged  src/chart.ts\n  unknown    /other/machine/notes.txt',
  );
  expect(stdout).toContain('stale now\n  lint passed (changed since: src/tide.ts)');
  expect(stdout).not.toContain('\x1b');
  expect(cli(['handoff', 'resume'], { cwd, env: { PATH: '' } }).stdout).toContain('Git reads no repository');
  expect(cli(['handoff', 'resume', 'tide.ts'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('neither'),
  });
});

test('odd paths and unknown commits are only text', async () => {
  const repository = harbour();
  const files = ['--output=made.txt', '$(touch made.txt)/a.ts', '//host/share/a.ts', 'nul\0.ts'];
  const resumed = await (await handOff(repository, pageWith({ files, stamp: 'Branch --all at 0123456789ab\n' })))();
  expect(resumed.stamped).toBe('missing');
  expect(resumed.files.map(({ state }) => state)).toEqual(['vanished', 'vanished', 'unknown', 'vanished']);
  expect(existsSync(join(repository.root, 'made.txt'))).toBe(false);
});

test('reading a repository runs nothing that its settings name, and leaves its index alone', async () => {
  const repository = harbour().commit('Filter', { '.gitattributes': '*.ts filter=mark diff=mark\n' });
  const resume = await handOff(repository);
  for (const key of ['core.fsmonitor', 'filter.mark.clean', 'diff.mark.textconv'])
    repository.git('config', key, 'touch ran; cat');
  repository.git('config', 'filter.mark.required', 'true');
  utimesSync(join(repository.root, 'src/tide.ts'), 1, 1);
  const indexTime = () => statSync(join(repository.root, '.git/index')).mtimeMs;
  const before = indexTime();

  expect((await resume()).now.branch).toBe('main');
  expect([existsSync(join(repository.root, 'ran')), indexTime()]).toEqual([false, before]);
  repository.git('-c', 'core.fsmonitor=false', 'status');
  expect(existsSync(join(repository.root, 'ran'))).toBe(true);
});

test('a repository gives its branch, unsaved files and unpushed commits', async () => {
  const origin = harbour();
  origin.git('clone', '.', '../clone');
  const clone = checkoutAt(join(origin.root, '../clone'))
    .commit('Local', { 'a.ts': '1' })
    .write({ 'src/tide.ts': '2' });
  expect(await readRepository(join(clone.root, 'src'))).toEqual({
    root: clone.root,
    branch: 'main',
    commit: clone.git('rev-parse', 'HEAD'),
    uncommitted: [{ path: 'src/tide.ts', change: 'modified' }],
    unpushed: 1,
  });
  origin.git('switch', '--detach');
  expect(await readRepository(origin.root)).toMatchObject({ branch: null, unpushed: null });
  expect(await readRepository(join(origin.root, 'gone'))).toBeNull();
});

test.each([
  ['stars for bullets', (text) => text.replace(/^- /gm, '* ')],
  ['bold labels', (text) => text.replace(/^- ([\w-]+):/gm, '- **$1:**')],
  ['bold headings', (text) => text.replace(/^## (.*)/gm, '**$1:**')],
  ['hyphens for dashes', (text) => text.replaceAll('—', '-')],
  ['paths as code', (text) => text.replace(/[\w/]*src\/\w+\.ts(?= —|\n- tests)/g, '`$&`')],
  ['a quotation', (text) => text.replace(/^/gm, '> ')],
  ['wrapped lines', (text) => text.replace(/ the axis/, '\n  the axis')],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
])('both formats read the same with %s', (_, respell) => {
  for (const text of [pageWith(), blockWith()]) expect(statementOf(respell(text))).toEqual(statementOf(text));
});

test.each([
  ['npm test: 1 failed, 11 passed', true],
  ['The login test is still failing', true],
  ['npm test failed, then passed after the fix', false],
  ['Tests: no failures', false],
  ['Should the build fail on warnings?', false],
  ['Add a test for src/failed.ts', false],
])('%j is a failure to debug: %s', (thread, fails) => {
  expect(statementOf(pageWith({ thread })).failing).toEqual(fails ? [thread] : []);
});
