import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withCore } from '../../src/main/core/core.ts';
import { saveOutgoing } from '../../src/main/core/store/outbox.ts';
import { column, damageTable, inDatabase, machineAsking, SLOW } from './support.ts';

const GARBAGE = 'not a database '.repeat(500);

async function withOneDismissed(count = 2) {
  const machine = machineAsking(count);
  const [dismissed, ...open] = await machine.idsOn('open');
  await machine.call('items.decide', { ids: [dismissed], status: 'dismissed' });
  return { ...machine, dismissed, open };
}

const answerFor = (session) => ({
  session: session.id,
  item: 'a1',
  kind: 'question' as const,
  quote: 'Should I deploy?',
  context: null,
  answer: 'After lunch.',
  createdAt: 1,
});
const promptOf = ({ id }) => ({ input: JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: id }) });

test.for([
  ['missing', (path) => rmSync(path)],
  ['empty', (path) => writeFileSync(path, '')],
] as const)('a state.db that is %s comes back from its backup, though a hook sees it first', SLOW, async ([, lose]) => {
  const { file, start, sessions, call, idsOn, dismissed, open } = await withOneDismissed();
  lose(file('state.db'));
  expect(await start(['hook'], promptOf(sessions[0]))).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
  expect((await call('health')).notices).toEqual([expect.stringMatching(/missing or empty.*restored from the backup/)]);
  await call('items.decide', { ids: open, status: 'dismissed' });
  expect(await idsOn('decided')).toEqual([dismissed, ...open]);
  expect(column(file('state.backup.db'), 'SELECT id FROM decisions ORDER BY id')).toEqual([dismissed, ...open]);
});

test('whatever is written to state.db reaches the backup, so an answer arrives once', SLOW, async () => {
  const { use, file, start, sessions, call } = machineAsking(1);
  const prompt = async () => (await start(['hook'], promptOf(sessions[0]))).stdout;
  const destroy = async () => {
    writeFileSync(file('state.db'), GARBAGE);
    await call('health');
  };
  await use(({ store }) => saveOutgoing(store.state, answerFor(sessions[0])));
  await destroy();
  expect(await prompt()).toContain('After lunch.');
  await destroy();
  expect(await prompt()).toBe('');
});

test.for([
  ['missing', (path) => rmSync(path)],
  ['damaged too', (path) => writeFileSync(path, GARBAGE)],
] as const)('with a backup that is %s, what can be read of state.db is kept', async ([, lose]) => {
  const { file, call, idsOn, dismissed } = await withOneDismissed();
  lose(file('state.backup.db'));
  damageTable(file('state.db'), 'pins');
  expect(await call('rules.pinned')).toEqual([]);
  expect(await idsOn('decided')).toEqual([dismissed]);
});

test('damage that a decision does not touch is repaired, and never reaches the backup', async () => {
  const { file, use, idsOn, dismissed, open } = await withOneDismissed();
  damageTable(file('state.db'), 'modelNotes');
  const notices = await use((core) => {
    core.operations['items.decide']({ ids: open, status: 'dismissed' });
    return core.notices();
  });
  expect(notices).toEqual([expect.stringMatching(/was damaged.*kept as .*state\.damaged-\d+\.db/)]);
  expect(await idsOn('decided')).toEqual([dismissed, ...open]);
  expect(column(file('state.backup.db'), 'PRAGMA integrity_check')).toEqual(['ok']);
});

test(
  'ten commands and four hooks meet two damaged stores: each is repaired once, and no write is lost',
  SLOW,
  async () => {
    const { file, data, use, start, sessions, idsOn, dismissed, open } = await withOneDismissed(11);
    await use(({ store }) => saveOutgoing(store.state, answerFor(sessions[0])));
    rmSync(sessions[1].path);
    writeFileSync(file('state.db'), GARBAGE);
    damageTable(file('index.db'), 'items');
    const hook = () => start(['hook'], promptOf(sessions[0]));
    const runs = await Promise.all([...open.map((id) => start(['dismiss', id])), ...Array.from({ length: 4 }, hook)]);

    expect(runs.filter(({ exitCode }) => exitCode !== 0).map(({ stderr }) => stderr)).toEqual([]);
    expect([...runs, await hook()].filter(({ stdout }) => stdout.includes('After lunch.'))).toHaveLength(1);
    expect(await idsOn('decided')).toEqual([dismissed, ...open]);
    expect(column(file('state.backup.db'), 'SELECT id FROM decisions ORDER BY id')).toEqual([dismissed, ...open]);
    const setAside = readdirSync(data).flatMap((name) => /^(\w+)\.damaged-\d+\.db$/.exec(name)?.[1] ?? []);
    expect(setAside.sort()).toEqual(['index', 'state']);
  },
);

// Windows cannot remove a file that is open.
test.skipIf(process.platform === 'win32')(
  'a decision in a store that was replaced meanwhile is made again',
  SLOW,
  async () => {
    const { file, use, cli, idsOn, dismissed, open } = await withOneDismissed();
    let runs = 0;
    await use(({ operations }) => {
      if (++runs === 1) {
        rmSync(file('state.db'));
        expect(cli(['list']).stderr).toContain('restored from the backup');
      }
      operations['items.decide']({ ids: open, status: 'dismissed' });
    });
    expect([runs, await idsOn('decided')]).toEqual([2, [dismissed, ...open]]);
  },
);

test.for([
  ['index.db', 'state.db', 'older'],
  ['state.db', 'index.db', 'older'],
  ['index.db', 'state.db', 'damaged'],
  ['state.db', 'index.db', 'damaged'],
  ['state.backup.db', 'state.db', 'damaged'],
])('a newer %s beside a %s that is %s leaves both untouched', async ([newer, other, condition]) => {
  const { file, items } = await withOneDismissed();
  inDatabase(file(newer), (db) => db.pragma('user_version = 999'));
  if (condition === 'damaged') writeFileSync(file(other), GARBAGE);
  else {
    for (const name of [other, 'state.backup.db']) rmSync(file(name));
    inDatabase(file(other), (db) => db.exec('CREATE TABLE early (one)'));
  }
  const contents = () => [newer, other].map((name) => readFileSync(file(name), 'base64'));
  const before = contents();
  await expect(items()).rejects.toThrow(`${file(newer)} was written by a newer Loose Ends`);
  expect(contents()).toEqual(before);
});

test('a store that is locked, or is a folder, is named with the cause', async () => {
  const { file, data, env, open, items } = await withOneDismissed();
  const decideBesideWriter = () =>
    withCore({ env, workerScript: new URL(import.meta.url), patienceMs: 10 }, async ({ operations }) =>
      inDatabase(file('state.db'), (db) => {
        db.exec('BEGIN IMMEDIATE');
        operations['items.decide']({ ids: open, status: 'dismissed' });
      }),
    );
  await expect(decideBesideWriter()).rejects.toThrow(`data folder ${data}: another process keeps it locked`);
  rmSync(file('index.db'));
  mkdirSync(file('index.db'));
  await expect(items()).rejects.toThrow(`${file('index.db')} is not a file`);
});

test('what a killed backup or repair left behind stops nothing', async () => {
  const { file, call, idsOn, dismissed, open } = await withOneDismissed();
  const deadDraft = `state.backup.db.${2 ** 30}`;
  for (const name of ['state.db', 'state.db.repaired', 'repair.lock', deadDraft, `state.backup.db.${process.pid}`])
    writeFileSync(file(name), GARBAGE);
  await call('items.decide', { ids: open, status: 'dismissed' });
  expect(await idsOn('decided')).toEqual([dismissed, ...open]);
  expect(column(file('state.backup.db'), 'SELECT count(*) FROM decisions')).toEqual([2]);
  expect(existsSync(file(deadDraft))).toBe(false);
});
