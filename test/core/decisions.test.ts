import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { quotesOf, scratchMachine } from '../support/core.ts';

const DAY = 24 * 3600_000;
const OFFER = 'Want me to add a retry to the uploader?';

async function withQuestion(status = 'pending', options = {}) {
  const machine = scratchMachine();
  const session = machine.session(options).prompt('Look at the uploader.').reply(`It drops connections. ${OFFER}`);
  const [item] = await machine.items();
  if (status !== 'pending') await machine.call('items.decide', { ids: [item.id.slice(0, 6)], status });
  const fork = () => {
    const copy = machine.session({ at: Date.now() + 1000 });
    copyFileSync(session.path, copy.path);
    return Object.assign(copy, { lines: session.lines, lastUuid: session.lastUuid });
  };
  return { machine, session, item, fork };
}

describe('a dismissal survives', () => {
  test('a lost index', async () => {
    const { machine } = await withQuestion('dismissed');
    rmSync(join(machine.data, 'index.db'));
    expect(await machine.items()).toEqual([]);
    expect(quotesOf(await machine.items('decided'))).toEqual([OFFER]);
  });

  test('a fork', async () => {
    const { machine, fork } = await withQuestion('dismissed');
    fork();
    expect(await machine.items()).toEqual([]);
  });

  test('being asked again', async () => {
    const { machine, session } = await withQuestion('dismissed');
    session.prompt('How big are the files?').reply(`Up to 2 GB. ${OFFER}`);
    expect(await machine.items()).toEqual([]);
    expect(await machine.items('decided')).toMatchObject([{ line: 4, status: 'dismissed' }]);
  });

  test('a finder that had cut the words differently', async () => {
    const { machine } = await withQuestion('dismissed');
    await machine.use(({ store }) => {
      store.state.exec(`UPDATE decisions SET id = 'from-an-old-finder', item = json_set(item, '$.place.start', 0)`);
      store.index.exec('UPDATE sessions SET finderVersion = 0');
    });
    expect(await machine.items()).toEqual([]);
    expect(await machine.items('decided')).toMatchObject([{ id: 'from-an-old-finder' }]);
  });
});

test('forks show an item once, and it closes when any of them closes it', async () => {
  const { machine, fork } = await withQuestion();
  const copy = fork();
  expect(await machine.items()).toHaveLength(1);
  expect(await machine.call('overview')).toMatchObject({ count: 1, sessions: 2 });
  copy.prompt('Yes, please.');
  expect(await machine.items()).toEqual([]);
});

test('clearing questions can be undone', async () => {
  const { machine, session } = await withQuestion('approved');
  const { undo } = await machine.call('questions.clear', { session: session.id });
  expect(await machine.items()).toEqual([]);
  await machine.call('items.restore', { undo });
  expect(await machine.items()).toMatchObject([{ status: 'approved' }]);
});

test('a priority and a status keep each other', async () => {
  const { machine, item } = await withQuestion('approved');
  expect(await machine.call('items.prioritise', { id: item.id, priority: 97 })).toMatchObject({ status: 'approved' });
  await machine.call('items.decide', { ids: [item.id], status: 'pending' });
  expect(await machine.items()).toMatchObject([{ priority: 97, status: 'pending' }]);
});

test('one unknown id changes nothing', async () => {
  const { machine, item } = await withQuestion();
  await expect(machine.call('items.decide', { ids: [item.id, 'zz'], status: 'dismissed' })).rejects.toThrow('"zz"');
  expect(await machine.items()).toHaveLength(1);
});

test('the tray counts what is recent, live or approved; the rest is older', async () => {
  const { machine, session, item } = await withQuestion('pending', { at: Date.now() - 4 * DAY });
  expect(await machine.call('overview')).toMatchObject({ count: 0, older: 1 });
  const client = machine.client(session);
  expect(await machine.call('overview')).toMatchObject({
    count: 1,
    older: 0,
    cards: [{ questions: [{ id: item.id }] }],
  });
  await client.kill();
  await machine.call('items.decide', { ids: [item.id], status: 'approved' });
  expect(await machine.call('overview')).toMatchObject({ count: 1, older: 0 });
});

test('an approved item outlives both its transcript and the index', async () => {
  const { machine, session } = await withQuestion('approved');
  rmSync(session.path);
  rmSync(join(machine.data, 'index.db'));
  expect(await machine.items()).toMatchObject([{ quote: OFFER, status: 'approved' }]);
});

describe('the stores', () => {
  test.skipIf(process.platform === 'win32')('are private', async () => {
    const { machine } = await withQuestion('dismissed');
    for (const name of ['.', ...readdirSync(machine.data)])
      expect(statSync(join(machine.data, name)).mode & 0o077).toBe(0);
  });

  test.each(['index.db', 'state.db'])('keep every decision when %s is destroyed', async (name) => {
    const { machine } = await withQuestion('dismissed');
    writeFileSync(join(machine.data, name), 'not a database '.repeat(500));
    expect((await machine.call('health')).notices).toEqual([expect.stringContaining('damaged')]);
    expect(quotesOf(await machine.items('decided'))).toEqual([OFFER]);
  });

  test('keep a deleted transcript when the index is only partly damaged', async () => {
    const { machine, session } = await withQuestion();
    rmSync(session.path);
    const path = join(machine.data, 'index.db');
    const page = await machine.use(({ store }) =>
      store.index.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'items'").pluck().get(),
    );
    writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * 4096, page * 4096));
    expect(quotesOf(await machine.items())).toEqual([OFFER]);
    expect(readdirSync(machine.data).join()).toMatch(/index\.damaged-\d+\.db/);
  });

  test('of a newer version are refused and left untouched', async () => {
    const { machine } = await withQuestion();
    const path = join(machine.data, 'index.db');
    const db = new Database(path);
    db.pragma('user_version = 999');
    db.close();
    const before = readFileSync(path);
    await expect(machine.items()).rejects.toThrow('newer Loose Ends');
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});
