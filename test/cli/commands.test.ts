import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, quotesOf, scratchMachine } from '../support/core.ts';
import { transcript } from '../support/transcript.ts';

function twoProjects() {
  const machine = scratchMachine();
  const cwd = join(machine.home, 'shop');
  mkdirSync(cwd);
  const here = machine
    .session({ cwd })
    .prompt('Fix the totals.')
    .edit('cart.ts')
    .reply('Totals now include tax. Should I commit the fix?');
  const there = machine.session({ cwd: '/srv/blog' }).prompt('Add a feed.').reply('Do you want Atom or RSS?');
  return { machine, cwd, here, there };
}

test("list is the default, and shows this project's items", () => {
  const { machine, cwd, here } = twoProjects();
  expect(machine.json([], { cwd }).items).toMatchObject([
    {
      id: expect.stringMatching(/^[0-9a-f]{16}$/),
      kind: 'question',
      session: here.id,
      project: cwd,
      line: 4,
      quote: 'Should I commit the fix?',
      open: true,
      closedAtLine: null,
      status: 'pending',
    },
  ]);
  expect(machine.json(['--all']).items).toHaveLength(2);
  expect(machine.cli(['list']).stdout).toContain('Nothing is open in');
});

test('decisions take id prefixes', () => {
  const { machine, cwd } = twoProjects();
  const listed = () => machine.json(['list'], { cwd }).items;
  const id = listed()[0].id.slice(0, 7);
  for (const [command, after] of [
    [['approve', id], [{ status: 'approved' }]],
    [['priority', id, '99'], [{ status: 'approved', priority: 99 }]],
    [['complete', id], []],
    [['reopen', id], [{ status: 'pending' }]],
    [['dismiss', id], []],
  ]) {
    expect(machine.cli(command).status).toBe(0);
    expect(listed()).toMatchObject(after);
  }
});

test('recap takes a prefix, a path, the session in the environment, or the newest of the project', () => {
  const { machine, cwd, here, there } = twoProjects();
  expect(machine.json(['recap'], { cwd })).toMatchObject({
    session: here.id,
    done: expect.arrayContaining([expect.stringContaining('tax')]),
    questions: [{ line: 4 }],
  });
  expect(machine.json(['recap'], { cwd, env: { CLAUDE_CODE_SESSION_ID: there.id } }).session).toBe(there.id);
  expect(machine.json(['recap', there.id.slice(0, 8)]).session).toBe(there.id);
  const outside = transcript(join(machine.home, 'downloads')).prompt('Hi.').reply('Which branch should I use?');
  expect(quotesOf(machine.json(['recap', outside.path]).questions)).toEqual(['Which branch should I use?']);
});

test('scan prints a line per file, in order, and touches no store', () => {
  const { machine, here, there } = twoProjects();
  here.prompt('Yes.');
  const { stdout, stderr, status } = machine.cli(['scan', there.path, 'missing.jsonl', here.path, '--json']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { session: there.id, items: [{ open: true }] },
    { session: 'missing', items: [] },
    {
      session: here.id,
      items: expect.arrayContaining([expect.objectContaining({ line: 4, open: false, closedAtLine: 5 })]),
    },
  ]);
  expect([status, stderr]).toEqual([1, 'loose-ends: Cannot read missing.jsonl: no such file or directory.\n']);
  expect(existsSync(machine.data)).toBe(false);
});

test('what could not be read is said by index, doctor and list', () => {
  const { machine, here } = twoProjects();
  const noise = join(here.path, '..', 'noise.jsonl');
  writeFileSync(noise, 'noise\n');
  here.raw('{broken');
  expect(machine.json(['index'])).toEqual({
    sessions: 2,
    skipped: [{ path: noise, reason: 'none of its lines could be read as JSON' }],
    badLines: [{ path: here.path, count: 1, firstLine: 5 }],
  });
  expect(machine.cli(['doctor']).stdout).toContain(`Skipped ${noise}`);
  expect(machine.cli(['list']).stderr).toContain('1 file could not be read');
});

test.each([
  [['lsit'], 2],
  [['list', '--nope'], 2],
  [['dismiss'], 2],
  [['priority', 'abc', '101'], 2],
  [['dismiss', 'abc'], 1],
  [['recap', 'nothing'], 1],
  [['recap'], 1],
])('%j exits with %i and says why', (args, code) => {
  const { status, stdout, stderr } = scratchMachine().cli(args);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(code === 1 ? /^loose-ends: .+\n$/ : /^error: /);
});

test('every command has help', () => {
  const machine = scratchMachine();
  const commands = [...machine.cli(['--help']).stdout.matchAll(/^ {2}(?!help)(\w+) /gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['list', 'app', 'index', 'scan', 'recap', 'approve', 'doctor']));
  for (const name of commands)
    expect(machine.cli([name, '--help']).stdout).toMatch(new RegExp(`^usage: loose-ends ${name}`, 'i'));
});

test("a transcript's escape codes never reach the terminal", () => {
  const machine = scratchMachine();
  const evil = '\u001b]0;x\u0007\u009b2J\u202e';
  machine
    .session({ cwd: `/srv/${evil}`, gitBranch: evil })
    .prompt(evil)
    .reply(`Should I delete ${evil} now?`);
  for (const args of [['--all'], ['--all', '--json'], ['sessions', '--all']]) {
    const { stdout } = machine.cli(args);
    expect(stdout).toContain('0;x');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test.runIf(process.platform === 'linux')(
  'with no display, app prints the items and says why; the sample stays apart',
  () => {
    const { machine } = twoProjects();
    const sample = machine.cli(['app', '--sample']);
    expect(sample.stdout).toContain('billing');
    expect(sample.stdout).not.toContain('Atom');
    const real = machine.cli(['app']);
    expect(real).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('no display'),
      stdout: expect.stringContaining('Atom or RSS'),
    });
    expect(machine.json(['index']).sessions).toBe(2);
  },
);

test('on too old a Node, the bin says so', () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"napi",{value:"9"})';
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, BIN], {
    env: scratchMachine().env,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('needs Node.js 22.14')]);
});
