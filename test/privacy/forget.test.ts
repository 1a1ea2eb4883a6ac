import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readingReply, recapReply, withModels } from '../models/support.ts';
import { machineWithPlugin } from '../plugin/support.ts';
import { quotesOf, scratchMachine } from '../support/core.ts';
import { filesHolding } from '../support/hostile.ts';
import { modelServer } from '../support/model-server.ts';
import { scratchFolder } from '../support/scratch.ts';

const QUESTION = 'Should I file the quokka patent?';
const OTHER = 'Should I commit the cart?';
const forget = (machine, { id }) => machine.call('data.forget', { kind: 'session', id });

test('a forgotten session is in no file of the data folder, even while the stores are open', async () => {
  const machine = machineWithPlugin();
  const session = machine.session().prompt('Draft the quokka brief. Never mention the quokka in commits.');
  for (let n = 0; n < 300; n++) session.aside(`Reading quokka${n} now.`);
  session.edit('quokka.md').reply(QUESTION);
  const neighbour = machine.session().prompt('Fix the cart.').reply(OTHER);
  const transcript = readFileSync(session.path);
  const found = machine.json(['scan', session.path]).items;
  const idOf = (kind) => found.find((item) => item.kind === kind).id;
  await machine.call('rules.pin', { id: idOf('rule') });
  await machine.call('items.edit', { id: idOf('question'), title: 'My quokka wording' });
  await machine.call('answers.send', { id: idOf('question'), text: 'File the quokka one.' });
  await machine.call('drafts.keep', { session: session.id, format: 'page', draft: '"quokka draft"' });
  const reply = {
    adminQuote: 'Draft the quokka brief.',
    intentTitle: 'A quokka brief',
    doneMeans: 'quokka',
    reasoning: 'quokka',
  };
  expect(machine.cli(['capture', session.id, '--reply', '-'], { input: JSON.stringify([reply]) }).status).toBe(0);
  for (const each of [session, neighbour]) await machine.hook(each, 'PreCompact');
  const cwd = scratchFolder();
  for (const words of [['init'], ['add', 'quokka', '--description', `From ${session.id}`], ['remove', '01-quokka']])
    expect(machine.cli(['task', ...words], { cwd }).stdout).toContain('"ok":true');
  copyFileSync(join(machine.data, 'index.db'), join(machine.data, 'index.damaged-1.db'));
  expect(filesHolding(machine.data, 'quokka').length).toBeGreaterThanOrEqual(7);

  const refused = machine.cli(['forget', session.id]);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('Add --yes')]);
  await machine.use(async ({ operations, store }) => {
    const packed = () =>
      store.index
        .prepare('SELECT pack FROM eventPacks')
        .pluck()
        .all()
        .map((pack) => brotliDecompressSync(pack))
        .join();
    expect(packed()).toContain('quokka');
    expect(machine.cli(['forget', session.id.slice(0, 8), '--yes']).stdout).toContain('are not touched');
    expect(filesHolding(machine.data, 'quokka')).toEqual([]);
    // Packs are compressed and the search index shortens words, so their bytes alone would prove little.
    expect(packed()).not.toContain('quokka');
    store.index.exec('CREATE VIRTUAL TABLE temp.words USING fts5vocab(main, search, row)');
    expect(store.index.prepare('SELECT group_concat(term) FROM words').pluck().get()).not.toContain('quokka');
    expect((await operations.search({ query: 'cart' })).hits).toHaveLength(2);
  });
  expect(readFileSync(session.path)).toEqual(transcript);

  session.prompt('More about the quokka.');
  rmSync(join(machine.data, 'index.db'));
  expect(await machine.hook(session, 'PreCompact')).toBe('');
  expect(machine.cli(['capture', session.path]).stderr).toContain('forgotten');
  expect(quotesOf(await machine.items())).toEqual([OTHER]);
  expect(machine.json(['doctor'])).toMatchObject({ sessions: 1, forgotten: 1, skipped: [] });
  expect(filesHolding(machine.data, 'quokka')).toEqual([]);
});

test.each([undefined, 'Ask about the *wombat*'])(
  "an approved item leaves other sessions' blocks and drafts, under any wording: %s",
  async (title) => {
    const machine = machineWithPlugin();
    const told = 'The quokka mailer retries bounced addresses. The wombat importer skips archived shops.';
    const first = machine.session().prompt('Look').reply(`${told} Want me to change that?`);
    const second = machine.session().prompt('Draw the moon phases').edit('moon.ts').reply('Drawn.');
    const [{ id }] = await machine.items();
    await machine.call('items.decide', { ids: [id], status: 'approved' });
    if (title) await machine.call('items.edit', { id, title });
    await machine.hook(second, 'PreCompact');
    const which = { session: second.id, format: 'page' };
    const text = `${machine.cli(['handoff', second.id]).stdout}\nMy own line.`;
    expect(text).toContain('wombat');
    await machine.call('drafts.keep', { ...which, draft: JSON.stringify({ text, base: { text } }) });
    expect(filesHolding(join(machine.data, 'records', 'blocks'), 'wombat')).toHaveLength(1);

    await forget(machine, first);
    for (const word of ['quokka', 'wombat']) expect(filesHolding(machine.data, word)).toEqual([]);
    expect(JSON.parse(await machine.call('drafts.get', which)).text).toMatch(/moon phases.*My own line/s);
  },
);

test("a short title takes its own line of a draft, and none of the person's that has the same word", async () => {
  const machine = scratchMachine();
  const first = machine.session().prompt('Look').reply('Shall I commit?');
  const second = machine.session().prompt('Draw the moon phases').edit('moon.ts').reply('Drawn.');
  const [{ id, title }] = await machine.items();
  expect(title).toBe('Commit?');
  await machine.call('items.decide', { ids: [id], status: 'approved' });
  const which = { session: second.id, format: 'page' };
  const own = 'Commit the moon table before the tides.';
  const text = `${machine.cli(['handoff', second.id]).stdout}\n${own}`;
  expect(text).toContain('Commit?');
  await machine.call('drafts.keep', { ...which, draft: JSON.stringify({ text }) });

  await forget(machine, first);
  const left = JSON.parse(await machine.call('drafts.get', which)).text;
  expect(left).toContain(own);
  expect(left).not.toContain('Commit?');
});

test('an item shared with a fork keeps its decision', async () => {
  const machine = scratchMachine();
  const first = machine.session().prompt('Fix the cart.').reply(OTHER);
  const fork = machine.session();
  copyFileSync(first.path, fork.path);
  first.prompt('No, leave it, because of the quokka.').reply('Understood.');
  const { id } = machine.json(['scan', fork.path]).items.find(({ kind }) => kind === 'question');
  await machine.call('items.decide', { ids: [id], status: 'dismissed' });
  await forget(machine, first);
  expect(await machine.items('decided')).toMatchObject([{ id, status: 'dismissed', session: fork.id }]);
  expect(filesHolding(machine.data, 'quokka')).toEqual([]);
  await forget(machine, fork);
  expect(filesHolding(machine.data, 'the cart')).toEqual([]);
});

test('a forgotten project takes its sessions so far, also those that turn up later, and its name', async () => {
  const machine = scratchMachine();
  const inProject = (at) => machine.session({ cwd: '/clients/quokka', at }).prompt('Draft it.');
  inProject(Date.now() - 9000).reply(QUESTION);
  machine.session().prompt('Fix the cart.').reply(OTHER);
  expect(machine.cli(['forget']).status).toBe(2);
  expect(machine.cli(['forget', '--project', '/clients/typo', '--yes']).stderr).toContain('No session of');
  expect(machine.json(['forget', '--project', '/clients/quokka', '--yes']).sessions).toHaveLength(1);
  inProject(Date.now() - 9000).reply(QUESTION);
  expect(quotesOf(await machine.items())).toEqual([OTHER]);
  expect(filesHolding(machine.data, 'quokka')).toEqual([]);
  inProject(Date.now() + 1000).reply(QUESTION);
  expect(await machine.items()).toHaveLength(2);
});

test.each([false, true])('what a model wrote goes too (forgotten in mid-call: %s)', async (inMidCall) => {
  const server = await modelServer((request) => {
    if (inMidCall) machine.cli(['forget', session.id, '--yes']);
    return request.body.model.includes('sonnet')
      ? readingReply({ decisions: [{ text: 'Quokka rounding stays', quote: 'Round the totals in the cart.' }] })
      : recapReply({ done: ['Quokka totals are rounded'] });
  });
  const { machine, app, turn } = await withModels({ baseUrl: server.url });
  const session = turn().exit();
  await app();
  expect(server.requests).not.toEqual([]);
  if (!inMidCall) {
    expect(filesHolding(machine.data, 'Quokka')).toContain('state.db');
    await forget(machine, session);
  }
  expect(filesHolding(machine.data, 'Quokka', 'totals in the cart')).toEqual([]);
});
