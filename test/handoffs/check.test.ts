import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fieldValue, parseBlock } from '../../src/main/core/handoffs/block.ts';
import { checkBlock } from '../../src/main/core/handoffs/check.ts';
import { maskSecrets } from '../../src/main/core/secrets/mask.ts';
import { scratchMachine } from '../support/core.ts';
import { blockWith } from './texts.ts';

const reportOn = async (text) => (await checkBlock(text)).report;
const FAKE = 'madeup-madeup-madeup-madeup';

test.each(['<the way back>', '', 'N/A', 'na', 'None', 'null', '-', 'Not set', '\n  - <a command>'])(
  'the value %j is blank',
  async (rollback) => {
    expect(await reportOn(blockWith({ rollback }))).toMatchObject({ errors: ['missing:rollback'], field_count: 8 });
  },
);

test('angle brackets within a value do not blank it', async () => {
  expect((await reportOn(blockWith({ objective: '<table> becomes <dl>' }))).errors).toEqual([]);
});

const short = blockWith({ rollback: null });
test.each([
  ['an earlier block', `${blockWith()}\n${short}`],
  ['a later heading', `${short}\n## Notes\n- rollback: git stash pop\n`],
  ['an underlined heading', `${short}\nNotes\n-----\n- rollback: git stash pop\n`],
  ['beyond a closing fence', `\`\`\`text\n${short}\`\`\`\n- rollback: git stash pop\n`],
  ['beyond a bracketed line', `${short}[notes]\n- rollback: git stash pop\n`],
  ['a sub-bullet', `${short}  - rollback: git stash pop\n`],
])('a field is not borrowed from %s', async (_, text) => {
  expect(await reportOn(text)).toMatchObject({ errors: ['missing:rollback'], field_count: 7 });
});

test('deeper lines continue a value', async () => {
  const text = blockWith({ 'files-changed': '\n  - C:\\harbour\\tide.ts\n\t- /srv/chart.ts: new' });
  expect(await reportOn(text)).toMatchObject({ errors: [], field_count: 8 });
  expect(fieldValue(parseBlock(text), 'files-changed')).toBe('C:\\harbour\\tide.ts\n/srv/chart.ts: new');
});

test.each([
  ['a byte order mark', `\ufeff${blockWith()}`],
  ['an indented block', blockWith().replace(/^/gm, '    ')],
  ['a fence after the marker', `${blockWith().replace('\n', '\n```\n')}\`\`\``],
  ['a repeated key', `${blockWith({ rollback: 'none' })}- ROLLBACK: git stash pop`],
  ['"sk-" inside a word', blockWith({ 'files-changed': '/srv/02-task-sort-the-berths-by-length/task.md' })],
  ['a short value', blockWith({ completed: 'token=a1b2c3d4e5f6g7h8i9j' })],
  ['a path after "secret:"', blockWith({ completed: 'secret: /etc/harbour/keys/signing.pem' })],
])('%s passes', async (_, text) => {
  expect((await reportOn(text)).errors).toEqual([]);
});

test('live settings need a rollback, however the path is written', async () => {
  const text = blockWith({ 'files-changed': '\n  - C:\\Users\\dev\\.codex\\config.toml', rollback: 'none' });
  expect((await reportOn(text)).errors).toEqual(['missing:rollback', 'rollback-required-for-live-config']);
});

test.each([
  `sk-${FAKE}`,
  `ghp_${'x'.repeat(20)}`,
  `AKIA${'Q'.repeat(18)}`,
  '-----BEGIN OPENSSH PRIVATE KEY-----',
  `API-KEY      =     '${FAKE}'`,
  `secret: none-${FAKE}`,
  'password=swordfish',
  `password: ${FAKE}`,
  'postgres://harbour:swordfish@db/tides',
  `Bearer ${FAKE}`,
  `github_pat_${'x'.repeat(30)}`,
  `xoxp-${FAKE}`,
  `"api_key": "${FAKE}"`,
  `AWS_SECRET_ACCESS_KEY=/${'x'.repeat(39)}`,
])('%s is a secret, with its line, and its mask is none', async (secret) => {
  const text = `${blockWith()}\n## Notes\n${secret}\n`;
  expect(await checkBlock(text)).toMatchObject({ report: { errors: ['secret-like-value'] }, secrets: [12] });
  expect((await checkBlock(await maskSecrets(text))).secrets).toEqual([]);
});

test.each([
  ['NOT-RUN', true],
  ['Not run.', true],
  ['not run (no time)', true],
  ['npm test = pending', true],
  ['unit tests passed; e2e: pending', true],
  ['npm test, 12 passed, 2 pending', false],
  ['pending-berths.test.ts passed', false],
  ['pending berths spec passed', false],
  ['npm test failed: cannot run the browser', false],
])('tests-run %j warns: %s', async (tests, warns) => {
  expect((await reportOn(blockWith({ 'tests-run': tests }))).warnings).toEqual(warns ? ['tests-not-complete'] : []);
});

test('the command prints the report in both forms, and never a secret', () => {
  const { cli, home } = scratchMachine();
  const key = `AKIA${'Q'.repeat(16)}`;
  writeFileSync(join(home, 'block.md'), blockWith({ [key]: 'x', 'tests-run': 'pending' }));

  expect(cli(['handoff', 'check', '~/block.md'])).toMatchObject({
    status: 1,
    stdout: 'status: fail\nfield_count: 9\nerrors:\n- secret-like-value\nwarnings:\n- tests-not-complete\n',
    stderr: 'loose-ends: line 10 holds what looks like a secret.\n',
  });
  expect(cli(['handoff', 'check', 'block.md', '--json']).stdout).not.toMatch(new RegExp(key, 'i'));
  expect(cli(['handoff', 'check', '--json'], { input: blockWith() })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^{\n {2}"errors": \[\],\n {2}"field_count": 8,\n {2}"mode": "report-only",\n/),
  });
});

test('an unreadable file is one line and exit 1; a usage mistake is exit 2', () => {
  const { cli, home } = scratchMachine();
  expect(cli(['handoff', 'check', 'gone.md'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `loose-ends: Cannot read ${join(home, 'gone.md')}: no such file or directory.\n`,
  });
  for (const words of [['--strict'], ['a', 'b'], ['--force']])
    expect(cli(['handoff', 'check', ...words]).status).toBe(2);
});
