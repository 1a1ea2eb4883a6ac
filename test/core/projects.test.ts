import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { normalFolder, projectName } from '../../src/main/core/projects.ts';
import { resumeCommand } from '../../src/main/core/views/resume-command.ts';
import { scratchMachine } from '../support/core.ts';

test.each([
  ['c:\\Code\\shop\\', 'C:\\Code\\shop'],
  ['C:/Code/shop', 'C:\\Code\\shop'],
  ['/mnt/c/Code/shop', 'C:\\Code\\shop'],
  ['\\\\wsl.localhost\\Ubuntu\\home\\dev\\shop', '/home/dev/shop'],
  ['\\\\wsl$\\Ubuntu\\home\\dev\\shop', '/home/dev/shop'],
  ['/mnt/data/shop/', '/mnt/data/shop'],
])('%s is the project %s', (folder, project) => {
  expect([normalFolder(folder), projectName(project)]).toEqual([project, 'shop']);
});

test('worktrees and subfolders are one project, even once removed; folders of one name are not', async () => {
  const machine = scratchMachine();
  const [main, worktree, namesake] = ['a/shop', 'feature', 'b/shop'].map((name) => join(machine.home, name));
  for (const folder of [join(main, 'src'), namesake]) mkdirSync(folder, { recursive: true });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: main,
      env: machine.env,
      stdio: 'ignore',
    });
  git('init');
  git('commit', '--allow-empty', '-m', 'Start');
  git('worktree', 'add', worktree);
  const sessions = [join(main, 'src'), worktree, namesake].map((cwd) => machine.session({ cwd }).prompt('Hello.'));
  await machine.report();
  rmSync(worktree, { recursive: true });
  sessions[1].reply('Hello.');

  const projects = await machine.call('projects.list');
  expect(Object.fromEntries(projects.map(({ path, sessions }) => [path, sessions]))).toEqual({
    [main]: 2,
    [namesake]: 1,
  });
});

test.skipIf(process.platform === 'win32')('a resume command treats the folder as text', () => {
  const machine = scratchMachine();
  const folder = join(machine.home, `it's $(touch owned); "x"`);
  mkdirSync(folder);
  const session = { id: 'abc', agent: 'claude', path: '/extra/projects/p/abc.jsonl', folder };
  const command = resumeCommand(session, [{ agent: 'claude', folder: '/extra', added: true }], 'linux');
  const script = `claude() { echo "$PWD|$CLAUDE_CONFIG_DIR|$*"; }; ${command}`;
  expect(execFileSync('bash', ['-c', script], { env: machine.env, cwd: machine.home, encoding: 'utf8' })).toBe(
    `${folder}|/extra|--resume abc\n`,
  );

  expect(resumeCommand({ ...session, folder: "C:\\it's" }, [], 'win32')).toBe(
    "Set-Location -LiteralPath 'C:\\it''s'; claude --resume abc",
  );
  expect(resumeCommand({ ...session, folder: '/a\u001b[201~' }, [], 'linux')).toBeNull();
  expect(resumeCommand({ ...session, id: '--dangerous' }, [], 'linux')).toBeNull();
});
