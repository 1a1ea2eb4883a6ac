import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';
import { filesHolding } from '../support/hostile.ts';

const QUESTION = 'Should I file the quokka patent?';

async function inUse() {
  const machine = scratchMachine();
  const session = machine.session().prompt('Draft it.').reply(QUESTION);
  await machine.call('items.decide', { ids: [(await machine.items())[0].id], status: 'approved' });
  await machine.call('settings.update', { theme: 'dark' });
  machine.cli(['capture', session.id]);
  writeFileSync(join(machine.data, 'model-key'), 'made-up-key');
  return { machine, session };
}

test('an export holds the talk, items and decisions, has no key, and replaces no file', async () => {
  const { machine, session } = await inUse();
  const { path, sessions } = machine.json(['export', 'all.jsonl']);
  const text = readFileSync(path, 'utf8');
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([sessions, statSync(path).mode & 0o077, lines[0].format]).toEqual([1, 0, 1]);
  expect(lines.find(({ type }) => type === 'session').session.id).toBe(session.id);
  expect(lines.flatMap(({ event }) => event?.text ?? [])).toEqual(['Draft it.', QUESTION]);
  expect(lines.find(({ table }) => table === 'decisions').row).toMatchObject({
    status: 'approved',
    item: { quote: QUESTION },
  });
  expect(text).not.toContain('made-up-key');
  expect(machine.cli(['export', 'all.jsonl']).stderr).toContain('exists already');
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('erase needs --yes, and removes only what is ours', async () => {
  const { machine, session } = await inUse();
  const theirs = [
    'notes.db',
    'electron/main.js',
    'sample/a.wav',
    'records/compactions/mine.json',
    'removed-tasks/a/b.md',
  ];
  for (const name of theirs) {
    mkdirSync(dirname(join(machine.data, name)), { recursive: true });
    writeFileSync(join(machine.data, name), 'theirs');
  }
  writeFileSync(join(machine.data, 'settings.json'), '{"theme":"dark","editor":"theirs"}');
  expect(machine.cli(['app', '--sample']).stderr).toContain('did not make');
  expect(machine.cli(['erase']).status).toBe(1);
  expect(await machine.items()).toMatchObject([{ status: 'approved' }]);

  expect(machine.cli(['erase', '--yes']).status).toBe(0);
  const all = [...theirs, 'settings.json'].sort();
  expect([filesHolding(machine.data, '').sort(), filesHolding(machine.data, 'theirs').sort()]).toEqual([all, all]);
  expect(filesHolding(machine.data, 'dark')).toEqual([]);
  expect(readFileSync(session.path, 'utf8')).toContain(QUESTION);
});

test('erase leaves an empty folder, or no words while another process has the stores open', async () => {
  const { machine } = await inUse();
  machine.cli(['app', '--sample']);
  await machine.use(({ operations }) => {
    expect(machine.cli(['erase', '--yes']).status).toBe(0);
    expect(operations.overview().sessions).toBe(0);
    expect(filesHolding(machine.data, 'quokka', 'made-up-key')).toEqual([]);
  });
  machine.cli(['erase', '--yes']);
  expect(readdirSync(machine.data)).toEqual([]);
});

test('what was excluded or forgotten stays so after an erase', async () => {
  const { machine, session } = await inUse();
  machine.session({ cwd: '/clients/acme' }).prompt('Draft it.').reply(QUESTION);
  machine.cli(['exclude', '/clients']);
  machine.cli(['forget', session.id, '--yes']);
  machine.cli(['erase', '--yes']);
  expect(machine.json(['doctor'])).toMatchObject({ sessions: 0, excluded: 1, forgotten: 1, notices: [] });
});
