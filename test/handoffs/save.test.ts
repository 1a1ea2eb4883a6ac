import { appendFileSync, chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placeBlock } from '../../src/main/core/handoffs/place-block.ts';
import { scratchMachine } from '../support/core.ts';
import { checkoutAt, repositoryAt } from '../support/repository.ts';
import { blockWith } from './texts.ts';

function working() {
  const machine = scratchMachine();
  const repository = repositoryAt(join(machine.home, 'harbour'));
  const start = (cwd = join(repository.root, 'src')) =>
    machine.session({ cwd }).prompt('Show the tides.').edit('tide.ts').reply('Should they be in local time?');
  const session = start();
  const path = join(repository.root, 'HANDOFF.md');
  const save = (input = {}) => machine.call('handoffs.save', { session: session.id, format: 'page', ...input });
  return { ...machine, repository, start, session, path, save, read: () => readFileSync(path, 'utf8') };
}

test('it is saved at the top of the worktree, and our own is replaced without asking', async () => {
  const { save, session, path, read, repository, start } = working();
  expect(await save()).toMatchObject({ saved: true, path });
  chmodSync(path, 0o640);
  writeFileSync(path, read().replaceAll('\n', '\r\n'));
  session.prompt('Yes.').reply('Should the moon be drawn too?');
  expect((await save()).saved).toBe(true);
  expect(read()).toContain('moon');
  expect(statSync(path).mode & 0o777).toBe(0o640);
  expect(readdirSync(repository.root).sort()).toEqual(['.git', 'HANDOFF.md', 'src']);

  repository.git('worktree', 'add', '../side');
  const side = checkoutAt(join(repository.root, '../side')).root;
  expect((await save({ session: start(join(side, 'src')).id })).path).toBe(join(side, 'HANDOFF.md'));
});

test.each([
  ['other-text', ({ path }) => writeFileSync(path, 'Call the pilot.\n')],
  ['edits', ({ save, path }) => save().then(() => appendFileSync(path, 'Call the pilot.\n'))],
  ['edits', ({ save }) => save({ text: 'Call the pilot.\n', edited: true })],
  ['other-session', ({ save, start }) => save({ session: start().id, text: 'Call the pilot.\n' })],
])('a file that holds %s is replaced only in the version that was shown', async (holds, prepare) => {
  const work = working();
  await prepare(work);
  const before = work.read();
  const clash = await work.save();
  expect(clash).toMatchObject({ saved: false, holds, difference: expect.arrayContaining(['-Call the pilot.']) });
  expect(work.read()).toBe(before);

  appendFileSync(work.path, 'And the tug.\n');
  const again = await work.save({ replacing: clash.version });
  expect(again.difference).toContain('-And the tug.');
  expect((await work.save({ replacing: again.version })).saved).toBe(true);
  expect(work.read()).not.toContain('pilot');
});

test('a block joins a file and renews itself, but makes no file and replaces nobody’s block', async () => {
  const { save, path, read } = working();
  const saveBlock = (objective) => save({ format: 'block', text: blockWith({ objective }) });
  await expect(saveBlock('one')).rejects.toThrow('no HANDOFF.md');
  writeFileSync(path, 'My notes');
  await saveBlock('one');
  appendFileSync(path, '\n- pilot: call at nine\n');
  await saveBlock('two');
  expect(read()).toBe(`My notes\n\n${blockWith({ objective: 'two' })}\n- pilot: call at nine\n`);
  expect((await save()).saved).toBe(false);

  writeFileSync(path, read().replace('two', 'my own aim'));
  expect(await saveBlock('three')).toMatchObject({ saved: false, holds: 'edits' });
  await expect(saveBlock('none')).rejects.toThrow('Blank: objective');
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a block takes its place in %s and keeps every other byte', (_, encode) => {
  const around = (block) => encode(`Café  \r\n\`\`\`\r\n${block.replaceAll('\n', '\r\n')}\`\`\`\nà bientôt`);
  const fresh = blockWith({ objective: 'new' });
  expect(placeBlock(around(blockWith({ completed: '\n  - a\n  - b' })), fresh)).toEqual(around(fresh));
});

test('a secret is never written, nor shown in a difference', async () => {
  const { save, path, read } = working();
  writeFileSync(path, 'password=swordfish\n');
  const clash = await save();
  expect(clash.difference).toContain('-password=[secret]');
  await expect(save({ text: '# Notes\npassword=marlin', replacing: clash.version })).rejects.toThrow('Line 2 holds');
  expect(read()).toBe('password=swordfish\n');
});

test('the command writes only with --out, needs --force for other text, and never follows a link', () => {
  const { cli, session, repository, path, read, home } = working();
  const handoff = (...words) => cli(['handoff', session.id, ...words], { cwd: repository.root });
  expect(handoff().stdout).toMatch(/^# Handoff: /);
  expect(repository.git('status', '--short')).toBe('');

  writeFileSync(path, 'Mine.\n');
  expect(handoff('--out', 'HANDOFF.md')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^[^\n]*--force[^\n]*\n$/),
    stdout: expect.stringContaining('-Mine.'),
  });
  expect(read()).toBe('Mine.\n');
  expect(handoff('--out', '.', '--force')).toMatchObject({ status: 0, stdout: `Saved ${path}\n` });
  expect(handoff('--out', path, '--block', '--fill', 'rollback=git stash').status).toBe(0);
  expect(read()).toMatch(/^# Handoff: .*\[compact-handoff\].*- rollback: git stash/s);
  expect(cli(['handoff', 'check', path]).status).toBe(0);

  writeFileSync(join(home, 'diary'), 'Private.');
  symlinkSync(join(home, 'diary'), join(repository.root, 'link.md'));
  expect(handoff('--out', 'link.md', '--force')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('symbolic link'),
  });
  expect(readFileSync(join(home, 'diary'), 'utf8')).toBe('Private.');
  expect(handoff('--out', 'no/such.md').stderr).toContain('no such file or directory');
  expect([handoff('--force').status, handoff('--block', '--fill', 'colour=red').status]).toEqual([2, 2]);
});

test('what we save, we can resume from', () => {
  const { cli, json, session, repository } = working();
  const inside = { cwd: repository.root };
  session.prompt('Test it.').run('npm test', 'Tests: 12 passed, 12 total').reply('All tests pass.');
  for (const format of [[], ['--block']]) {
    const out = join(repository.root, `${format.length}.md`);
    cli(['handoff', session.id, ...format, '--out', out], inside);
    const resumed = json(['handoff', 'resume', out], inside);
    expect(resumed).toMatchObject({
      files: [{ path: 'src/tide.ts', state: 'unchanged' }],
      stamped: format.length > 0 ? null : 'ancestor',
      stale: [],
      failing: [],
    });
    expect(resumed.verified).toEqual([expect.stringContaining('npm test')]);
  }
});

test('a session whose folder is gone says so', async () => {
  const { save, start } = working();
  await expect(save({ session: start('/gone/harbour').id })).rejects.toThrow('/gone/harbour, is not on this machine');
});
