import { expect, test } from 'vitest';
import { quotesOf, scratchMachine } from '../support/core.ts';

const QUESTION = 'Should I also archive the old ledgers?';
const asking = (machine, question = QUESTION, options = {}) =>
  machine.session(options).prompt('Rename the report.').reply(`I renamed it. ${question}`);

test('a core that stays open sees its own writes, those of others, appends and the clock', async () => {
  const machine = scratchMachine();
  const session = asking(machine);
  await machine.use(async ({ operations, indexer }) => {
    const counts = () => operations['items.list']({ shelf: 'open' }).counts;
    const [{ id }] = operations['items.list']({ shelf: 'open' }).items;
    operations['items.decide']({ ids: [id], status: 'dismissed' });
    expect(counts()).toMatchObject({ recent: 0, decided: 1 });
    await machine.call('items.decide', { ids: [id], status: 'pending' });
    expect(counts()).toMatchObject({ recent: 1, decided: 0 });

    expect(operations.overview().waiting).toBe(1);
    machine.clock.ahead = 4 * 86_400_000;
    expect(counts()).toMatchObject({ recent: 0, older: 1 });

    const messages = () => operations['sessions.conversation']({ session: session.id, count: 20 }).messages;
    expect(operations['items.evidence']({ id }).conversation.messages.some(({ mark }) => mark)).toBe(true);
    expect(messages().map(({ mark }) => mark)).toEqual([undefined, undefined]);
    session.prompt('Yes, archive them.').reply('They are archived. Should I tag a release?');
    await indexer.catchUp();
    expect(messages()).toHaveLength(4);
    expect(quotesOf(operations['items.list']({ shelf: 'open' }).items)).toEqual(['Should I tag a release?']);
  });
});

test('a limit shortens the cards and the lists, and leaves every count whole', async () => {
  const machine = scratchMachine();
  for (let nth = 1; nth <= 4; nth++)
    asking(machine, `Should I archive ledger${nth}?`, { at: Date.now() - nth * 60_000 });
  const whole = await machine.call('overview');
  expect(whole).toMatchObject({ count: 4, waiting: 4 });
  expect(await machine.call('overview', { limit: 2 })).toEqual({ ...whole, cards: whole.cards.slice(0, 2) });
  expect(await machine.call('sessions.list', { limit: 1 })).toMatchObject({ sessions: [{}], total: 4 });
  expect(await machine.call('items.list', { shelf: 'open', kinds: ['claim'], limit: 1 })).toMatchObject({
    items: [],
    kindCounts: { question: 4 },
  });
});
