import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';

const HOUR = 3600_000;
const OFFER = 'Do you want me to write the uploader retry tests?';
const ID = 'found-by-an-old-finder';
const NOW_OPEN = `UPDATE items SET open = 1, item = json_set(item, '$.open', json('true'), '$.closedAtLine', null)`;

const doIt = (session) =>
  session.prompt('Write the uploader retry tests.').edit('test/uploader-retry.test.ts').reply('I wrote them.');
const inStore = (machine, source) => machine.use(({ store }) => store.index.exec(source));
const upgrade = (machine) => inStore(machine, 'UPDATE sessions SET finderVersion = 0; UPDATE work SET unsettled = 1');
const listed = async (machine) => {
  const [items, queue] = [await machine.items(), await machine.call('queue')];
  expect(queue.items.map(({ id }) => id)).toEqual(items.filter((it) => it.status === 'approved').map(({ id }) => id));
  return items;
};

/** Each writes a session, and leaves its item open in the index, where today's finder would not. */
const OLD_FINDERS = {
  'judges it closed': async (machine, session) => {
    doIt(session.reply(OFFER));
    expect(await machine.items()).toEqual([]);
    await inStore(machine, `${NOW_OPEN} WHERE item ->> 'kind' = 'question'`);
  },
  'does not find it': async (machine, session) => {
    session.reply(OFFER);
    const elsewhere = `json_set(item, '$.id', '${ID}', '$.place.start', 900, '$.place.end', 909)`;
    await inStore(machine, `UPDATE items SET id = '${ID}', item = ${elsewhere}`);
  },
  'takes an earlier session to have done it': async (machine, session) => {
    session.reply(OFFER);
    doIt(machine.session({ at: Date.now() - HOUR / 2 }));
    expect(await machine.items()).toEqual([]);
    await inStore(machine, 'DELETE FROM settled');
  },
};

async function upgraded(oldFinder, status = 'approved') {
  const machine = scratchMachine();
  const session = machine.session({ at: Date.now() - HOUR }).prompt('Look at the uploader.');
  await oldFinder(machine, session);
  const [{ id }] = await machine.items();
  await machine.call('items.decide', { ids: [id], status });
  await upgrade(machine);
  const isListed = async () => (await listed(machine)).some((item) => item.id === id);
  /** The same transcript, an hour after the decision. */
  const later = () => {
    const row = session.row;
    session.row = (fields) => row({ timestamp: new Date(Date.now() + HOUR).toISOString(), ...fields });
    return session;
  };
  return { machine, id, isListed, later };
}

describe.each(Object.entries(OLD_FINDERS))('when a newer finder %s', (_name, oldFinder) => {
  test('an approved item stays, through more talk, an edit and a lost index', async () => {
    const { machine, id, isListed, later } = await upgraded(oldFinder);
    expect(await isListed()).toBe(true);
    later().prompt('How big are the files?').reply('Up to 2 GB.');
    await machine.call('items.prioritise', { id, priority: 90 });
    await upgrade(machine);
    expect(await isListed()).toBe(true);
    rmSync(join(machine.data, 'index.db'));
    expect(await isListed()).toBe(true);
  });

  test('it closes when its session does the work afterwards', async () => {
    const { isListed, later } = await upgraded(oldFinder);
    await isListed();
    doIt(later());
    expect(await isListed()).toBe(false);
  });

  test('it closes when another session does', async () => {
    const { machine, isListed } = await upgraded(oldFinder);
    await isListed();
    doIt(machine.session({ at: Date.now() + HOUR }));
    expect(await isListed()).toBe(false);
  });

  test('a dismissal can be undone after the session grew', async () => {
    const { machine, id, isListed, later } = await upgraded(oldFinder);
    await isListed();
    await machine.call('items.decide', { ids: [id], status: 'dismissed' });
    later().prompt('How big are the files?').reply('Up to 2 GB.');
    expect(await isListed()).toBe(false);
    await machine.call('items.decide', { ids: [id], status: 'approved' });
    expect(await isListed()).toBe(true);
  });

  test('a pending item goes', async () => {
    expect(await (await upgraded(oldFinder, 'pending')).isListed()).toBe(false);
  });
});

test('an upgrade closes an approved item whose work an older finder overlooked after the approval', async () => {
  const { machine, isListed, later } = await upgraded(async (_machine, session) => session.reply(OFFER));
  doIt(later());
  await inStore(machine, `${NOW_OPEN} WHERE item ->> 'kind' = 'question'`);
  expect(await isListed()).toBe(true);
  await upgrade(machine);
  expect(await isListed()).toBe(false);
  rmSync(join(machine.data, 'index.db'));
  expect(await isListed()).toBe(false);
});

const STACK = 'Should coupons stack with gift cards?';

describe.each([
  ['closes', (session) => session.reply(STACK).prompt('Let me think about coupons.').reply('Fine.')],
  [
    'does not find',
    (session) => session.reply('Whether coupons stack with gift cards is open.').prompt('Hm.').reply('Fine.'),
  ],
])('an approved question that a newer finder %s', (_name, talk) => {
  async function held() {
    const found = await upgraded(async (machine, session) => {
      talk(session);
      // An earlier question lends the old finder its shape.
      const other = machine
        .session({ at: Date.now() - HOUR })
        .prompt('Look.')
        .reply(STACK);
      const [like] = await machine.items();
      await machine.use(({ store: { index } }) => {
        const ref = index.prepare('SELECT ref FROM sessions WHERE id = ?').pluck().get(session.id);
        const stored = JSON.parse(index.prepare('SELECT item FROM items WHERE id = ?').pluck().get(like.id));
        const key = JSON.parse(readFileSync(session.path, 'utf8').split('\n')[1]).uuid;
        const item = JSON.stringify({ ...stored, id: ID, place: { ...stored.place, key } });
        index.exec('DELETE FROM items');
        index.prepare('INSERT INTO items VALUES (?, ?, ?, 1, ?)').run(ref, ID, key, item);
      });
      await machine.call('data.forget', { kind: 'session', id: other.id });
    });
    expect(await found.isListed()).toBe(true);
    return found;
  }

  test('stays after a yes to something else, and closes when it is answered', async () => {
    const { isListed, later } = await held();
    const session = later().prompt('Yes, go on.').reply('Gone on.');
    expect(await isListed()).toBe(true);
    session.prompt('No, coupons should not stack with gift cards.').reply('Understood.');
    expect(await isListed()).toBe(false);
  });

  test('is listed once when it is asked again, and one answer closes it', async () => {
    const { machine, later } = await held();
    const session = later().prompt('Anything else?').reply(STACK);
    expect(await listed(machine)).toMatchObject([{ quote: STACK, status: 'approved' }]);
    session.prompt('No.').reply('Understood.');
    expect(await listed(machine)).toEqual([]);
  });
});
