import { expect, test } from 'vitest';
import { answer, GRUMBLE } from '../records/support.ts';
import { ASKED, isReading, readingReply, recapReply, sentIn, TOLD, withModels } from './support.ts';

const FOUND = 'An account with no invoices makes the export divide by zero.';
const grumbled = (machine, options = {}) =>
  machine.session(options).prompt(GRUMBLE).reply(`It loads every row. ${FOUND} We will keep the CSV format.`);
const answering = (fields) => (request) => (isReading(request) ? readingReply(fields) : recapReply());

test('a session’s end brings checked items, decisions and edge cases', async () => {
  const { machine, server, app } = await withModels();
  server.answer(
    answering({
      items: [answer(), answer({ adminQuote: 'Delete the database.' }), answer({ priority: 0, intentTitle: 'Bad' })],
      decisions: [
        { text: 'Exports stay in CSV.', quote: 'We will keep the CSV format.' },
        { text: 'Move to XML.', quote: 'We agreed on moving to XML.' },
      ],
      edgeCases: [{ text: 'Empty accounts break the export.', quote: FOUND }],
    }),
  );
  const session = grumbled(machine);
  await app();
  expect(server.requests.filter(isReading)).toEqual([]);
  session.exit();
  await app();
  expect(JSON.stringify(server.requests.at(-1).body.output_config)).toContain('adminQuote');
  const byModel = (await machine.items()).filter((item) => item.intent?.source === 'model');
  expect(byModel).toMatchObject([{ title: 'Large invoice exports finish quickly', quote: GRUMBLE }]);
  const { text } = await machine.call('handoffs.compose', { session: session.id, format: 'page' });
  expect(text).toContain('Exports stay in CSV — a model\'s reading of "We will keep the CSV format."');
  expect(text).toContain('Empty accounts break the export');
  expect(text).not.toContain('XML');
});

test('a compaction is read once its turn has ended', async () => {
  const { machine, server, app } = await withModels();
  const session = machine.session().prompt(ASKED).edit('cart.ts').compact('Rounding.').edit('total.ts');
  await app();
  expect(server.requests).toEqual([]);
  session.reply(TOLD);
  await app();
  expect(server.requests.filter(isReading)).toHaveLength(1);
});

test('what was dismissed stays dismissed, whatever a model calls it', async () => {
  const { machine, server, app, turn } = await withModels();
  const wish = 'Add a dark theme to the settings page.';
  const session = turn().prompt(wish).interrupt().exit();
  const ids = (await machine.items()).map(({ id }) => id);
  expect(ids).toHaveLength(2);
  await machine.call('items.decide', { ids, status: 'dismissed' });
  const items = [answer({ adminQuote: wish }), answer({ adminQuote: 'a dark theme', intentTitle: 'Night mode' })];
  server.answer(answering({ items }));
  await app();
  expect((await machine.call('capture.review', { session: session.id })).modelReadAt).not.toBeNull();
  expect(await machine.items()).toEqual([]);
});

test('a long session goes in parts with all of the person’s words, and a paid part is not sent again', async () => {
  const { machine, server, app } = await withModels();
  const wishes = Array.from({ length: 40 }, (_, nth) => `Wish ${nth}: ${'more room for the cart '.repeat(150)}end`);
  const session = machine.session();
  for (const wish of wishes) session.prompt(wish).reply('Noted.');
  session.exit();
  server.answer(recapReply(), readingReply(), { status: 529, error: { type: 'overloaded_error' } }, readingReply());
  await app();
  machine.clock.ahead = 60_000;
  await app();
  const parts = server.requests.filter(isReading).map(sentIn);
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.length - new Set(parts).size).toBe(1);
  expect(wishes.filter((wish) => !parts.some((part) => part.includes(wish)))).toEqual([]);
});

test('history is estimated for free, read on request with progress, and can be cancelled', async () => {
  const { machine, server, app, status } = await withModels();
  for (const days of [1, 2, 20]) grumbled(machine, { at: Date.now() - days * 86_400_000 });
  grumbled(machine, { at: Date.now() - 86_400_000, entrypoint: 'sdk-cli' });
  const estimate = await app((it) => it['models.estimate']({ days: 3 }));
  expect(estimate).toMatchObject({ sessions: 2, calls: 4 });
  expect(server.requests).toEqual([]);

  await app(async (operations) => {
    server.answer(recapReply(), async () => {
      expect(operations['models.status']().progress).toEqual({ done: 1, total: 4 });
      await operations['models.cancel']();
      return { fault: 'hang' };
    });
    await operations['models.read']({ days: 3 });
  });
  const { progress, waiting, today } = await status();
  expect([progress, waiting, server.requests.length]).toEqual([null, 0, 2]);
  expect(today.usd).toBeLessThan(estimate.usd);
  expect(await app((it) => it['models.estimate']({ days: 3 }))).toMatchObject({ calls: 2 });
});
