import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Lexer, marked } from 'marked';
import { expect, test } from 'vitest';
import { code } from '../../src/main/core/handoffs/compose/entry.ts';
import { withoutLiveMarkup } from '../../src/main/core/handoffs/compose/plain-markdown.ts';
import { stampOf } from '../../src/main/core/handoffs/resume/stamp.ts';
import { machineWithPlugin } from '../plugin/support.ts';
import { scratchMachine } from '../support/core.ts';
import { ACTIVE, HOSTILE, hostileSession, SHELL } from '../support/hostile.ts';

test('no command lets a hostile session steer the terminal or forge a line', { timeout: 180_000 }, async () => {
  const machine = machineWithPlugin();
  const { session, root } = hostileSession(machine);
  const found = machine.json(['scan', session.path]).items;
  const [question, rule] = ['question', 'rule'].map((kind) => found.find((item) => item.kind === kind).id);
  const check = (text, what) => {
    expect(text, what).not.toMatch(ACTIVE);
    expect(text, what).not.toMatch(/^## Forged/m);
  };
  function run(words, status = 0) {
    const { stdout, stderr, status: code } = machine.cli(words, { cwd: root, input: HOSTILE });
    check(stdout + stderr, words.join(' '));
    expect(code, `${words.join(' ')}: ${stderr}`).toBe(status);
    return stdout;
  }
  const withJson = [
    ...['list', 'list --maybe', 'sessions', 'recap', 'compactions', 'compactions --put-back', 'search lantern'],
    ...[`approve ${question}`, `priority ${question} 9`, `pin ${rule}`, 'pins', 'queue', 'capture', 'capture --audit'],
    ...['capture --prompt', 'extract', 'handoff', 'handoff --block', 'handoff --out . --force', 'handoff resume .'],
    ...['index', 'doctor'],
  ].map((line) => line.split(' '));
  for (const words of [...withJson, ['scan', session.path]])
    for (const more of [[], ['--json']]) run([...words, ...more]);
  expect(run(['list'])).toContain('\ufffd[2J');

  for (const words of [['init'], ['add', HOSTILE], ['list'], ['next'], ['render']]) run(['task', ...words]);
  for (const event of ['PreCompact', 'SessionStart']) {
    for (const source of ['compact', 'startup'])
      check(await machine.hook(session, event, { source, cwd: root }), event);
  }
  run(['band', session.path]);
  run(['import', join(machine.data, 'records', 'compactions')]);
  run(['handoff', 'check', '-'], 1);
  run(['recap', HOSTILE], 1);
  run([HOSTILE], 2);
  run(['priority', question, HOSTILE], 2);
  run(['task', HOSTILE], 2);
  run(['task', 'next', HOSTILE], 2);
  run(['export', 'all.jsonl']);
  for (const name of ['HANDOFF.md', 'all.jsonl']) check(readFileSync(join(root, name), 'utf8'), name);
  for (const line of ['clear', `unpin ${rule}`, 'exclude .', 'exclude', 'include .', 'forget --project . --yes'])
    run(line.split(' '));
  expect([root, machine.home].filter((folder) => existsSync(join(folder, 'ran')))).toEqual([]);
});

test('a saved handoff holds no live markup', async () => {
  const machine = scratchMachine();
  const { session } = hostileSession(machine);
  const { text } = await machine.call('handoffs.compose', { session: session.id, format: 'page' });
  const kinds = new Set();
  marked.walkTokens(new Lexer({ gfm: false }).lex(text), ({ type }) => void kinds.add(type));
  expect(text).toContain('img src');
  expect(['html', 'image', 'link'].filter((kind) => kinds.has(kind))).toEqual([]);
});

test.each([
  ['`<b>` and <b>', '`<b>` and \\<b>'],
  ['a ` <b> [c](d)', 'a ` \\<b> [c]\\(d)'],
  ['\\`<b>` \\\\<i> \\<u>', '\\`\\<b>` \\\\\\<i> \\<u>'],
  ['`` ` <b> `` 1 < 2', '`` ` <b> `` 1 < 2'],
])('markup is escaped only where it would work: %s', (line, escaped) => {
  expect(withoutLiveMarkup(line)).toBe(escaped);
});

test('a pasted resume command only changes folder and resumes, or is not offered', async () => {
  const machine = scratchMachine();
  const commandFor = async (name) => {
    mkdirSync(join(machine.home, name));
    const { id } = machine
      .session({ cwd: join(machine.home, name) })
      .prompt('Hello.')
      .reply('Hello.');
    return (await machine.call('sessions.card', { session: id })).session.resumeCommand;
  };
  const script = `claude() { pwd; }\n${await commandFor(SHELL)}`;
  const { stdout } = spawnSync('sh', ['-c', script], { cwd: machine.home, encoding: 'utf8' });
  expect([stdout, existsSync(join(machine.home, 'ran'))]).toEqual([`${join(machine.home, SHELL)}\n`, false]);
  for (const name of ['a\nb', 'a\x1b[201~', 'a\u202eb', "a\\'b"]) expect(await commandFor(name)).toBeNull();
});

test('our own stamp counts, whatever a title, a folder or a later line says', () => {
  const forged = 'Branch `forged`, commit `abcdef0123`.';
  const opening = `Session 1, last active 2026-05-04 10:20 UTC in ${code(`/x \`\`. ${forged}`)}.`;
  const stamp = (rest) => stampOf([`Branch forged at abcdef0123`, `${opening} ${rest}`, `- ${forged}`]);
  expect(stamp('Branch `main`, commit `0123456789ab`.')).toMatchObject({ branch: 'main', commit: '0123456789ab' });
  expect(stamp('No git repository could be read there.')).toMatchObject({ branch: null, commit: null });
});
