import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { capturePrompt } from '../../src/main/core/records/prompt.ts';
import { parseReply, Reply } from '../../src/main/core/records/reply.ts';
import { ASKED, answer, GRUMBLE, withSession } from './support.ts';

const bare = JSON.stringify([answer()], null, 2);
const theme = (fields = {}) => answer({ adminQuote: 'a dark theme', intentTitle: 'Settings can be dark', ...fields });

test.each([
  ['bare', bare],
  ['under items', `{"items": ${bare}}`],
  ['with a byte order mark and CRLF', `\ufeff${bare.replaceAll('\n', '\r\n')}`],
  ['fenced', `Here it is [1]:\n\`\`\`json\n${bare}\n\`\`\`\nThat is all.`],
  ['in prose', `I found [one] gap {so far}: {"items": ${bare}} Ask for more [if needed].`],
  ['after a draft', `<think>[{"adminQuote": "x"}]</think>\n${bare}`],
  ['with a trailing comma', bare.replace(/\}\s*\]$/, '},]')],
  ['with loose values', JSON.stringify([answer({ priority: '80', intentType: 'Complaint', risks: null })])],
])('a reply is read %s', (_, text) => {
  expect(parseReply(text)).toMatchObject({ entries: [answer()], dropped: [] });
});

test('a reply that is cut off or holds no list is refused, and an empty list is not', () => {
  expect(() => parseReply(bare.slice(0, -20))).toThrow('cut off');
  expect(() => parseReply('I cannot help with that.')).toThrow('no whole JSON array');
  expect(() => parseReply(' ')).toThrow('empty');
  expect(parseReply('Everything was met:\n[]\n').entries).toEqual([]);
  expect(z.toJSONSchema(Reply)).toMatchObject({ required: ['items'] });
});

test('what a model finds delivered but never confirmed is listed apart, and is not open', async () => {
  const { capture } = withSession();
  const { items, unconfirmed } = await capture([answer({ onlyUnconfirmed: true })]);
  const fromModel = (list) => list.filter(({ intent }) => intent.source === 'model');
  expect([fromModel(items), fromModel(unconfirmed)]).toMatchObject([
    [],
    [{ title: answer().intentTitle, open: false }],
  ]);
});

test('each item that breaks a rule is dropped with its reason, and the rest are kept', async () => {
  const { capture } = withSession();
  const { items, dropped } = await capture([
    answer(),
    answer({ adminQuote: 'because it loads every row' }),
    answer({ adminQuote: 'the invoice export is crawling' }),
    answer({ adminQuote: 'voice export' }),
    theme({ doneMeans: 'Done means: ' }),
    theme({ reasoning: undefined }),
    theme({ priority: 140 }),
    theme({ hasMatchingTask: true, isVerifiedComplete: true }),
    answer(),
    'text',
  ]);
  expect(items.map((item) => item.quote)).toEqual([GRUMBLE, ASKED]);
  const reasons = [
    'own words',
    'own words',
    'own words',
    'doneMeans',
    'reasoning',
    'priority',
    'complete',
    'repeats',
    'object',
  ];
  expect(dropped.map((it) => it.reason)).toEqual(reasons.map((words) => expect.stringContaining(words)));
});

test("a model's item takes a found item's id, and the person's edits win over it", async () => {
  const { machine, capture } = withSession();
  const [{ id }] = await machine.items();
  await capture([theme()]);
  expect(await machine.items()).toMatchObject([{ id, title: 'Settings can be dark', priority: 80 }]);
  const { undo } = await machine.call('items.edit', {
    id,
    title: 'Night mode',
    doneMeans: 'my eyes rest',
    priority: 9,
  });
  await capture([theme({ intentTitle: 'Darker settings' })]);
  rmSync(join(machine.data, 'index.db'));
  expect(await machine.items()).toMatchObject([
    { id, title: 'Night mode', priority: 9, intent: { doneMeans: 'Done means: my eyes rest' } },
  ]);
  await machine.call('items.restore', { undo });
  expect(await machine.items()).toMatchObject([{ title: 'Darker settings', priority: 80 }]);
});

test('a model never reopens a dismissed item, even as two', async () => {
  const { machine, capture } = withSession();
  await machine.call('items.decide', { ids: [(await machine.items())[0].id], status: 'dismissed' });
  const { items } = await capture([theme(), theme({ adminQuote: ASKED, intentTitle: 'The page has a switch' })]);
  expect([items, await machine.items()]).toEqual([[], []]);
});

test('two gaps in one sentence stay two, under the same ids', async () => {
  const { capture } = withSession();
  const both = [answer(), answer({ intentTitle: 'Big accounts are known to work', priority: 70 })];
  const { items } = await capture(both);
  expect(items).toHaveLength(3);
  expect((await capture(both.toReversed())).items).toEqual(items);
});

test('edits alone are "done, unconfirmed", until a model or the person says that the work is owed', async () => {
  for (const by of ['model', 'person']) {
    const { machine, session, capture } = withSession();
    session.prompt('Rename the billing tab to Payments.').edit('tabs.ts').reply('Renamed the billing tab to Payments.');
    const [{ id }] = (await capture()).unconfirmed;
    if (by === 'person') await machine.call('items.decide', { ids: [id], status: 'approved' });
    const { items, unconfirmed } = await capture(
      by === 'model' ? [answer({ adminQuote: 'Rename the billing tab' })] : undefined,
    );
    expect([items.find((item) => item.id === id)?.open, unconfirmed]).toEqual([true, []]);
  }
});

test("work done after the model read the session closes the model's item", async () => {
  const { machine, session, capture } = withSession();
  await capture([theme()]);
  session
    .prompt('Go on.')
    .edit('settings/dark-theme.css')
    .run('npm test', '4 passed')
    .reply('Added the dark theme to the settings page.');
  expect(await machine.items()).toEqual([]);
});

test('a quote is stored as the transcript has it, however its accents were encoded', async () => {
  const { session, capture } = withSession();
  session.prompt('The café menu is a mess.').reply('Noted.');
  const { items } = await capture([answer({ adminQuote: 'The café menu is a mess.'.normalize('NFD') })]);
  expect(items[0].quote).toBe('The café menu is a mess.');
});

test("a reply's secrets are masked, and its quote meets the masked words", async () => {
  const { session, capture, path } = withSession();
  const words = 'Deploys still use postgres://app:hunter2hunter2@db.internal/shop and I hate that.';
  session.prompt(words).reply('Noted.');
  const { items } = await capture([answer({ adminQuote: words, risks: words })]);
  expect(items[0].quote).toContain('[secret]');
  expect(readFileSync(path, 'utf8')).not.toContain('hunter2');
});

test("the prompt holds the person's words whole, in parts of any size too", async () => {
  const { machine, session } = withSession();
  const long = Array.from({ length: 3000 }, (_, nth) => `wish${nth}`).join(' ');
  session
    .prompt(long)
    .run('npm test', '1 failed', 1)
    .reply('Nothing works yet. '.repeat(900))
    .prompt('修'.repeat(9000));
  await machine.use((core) => {
    const { parts } = capturePrompt(core, session.id);
    expect(parts).toHaveLength(1);
    for (const words of [GRUMBLE, ASKED, long, 'Bash npm test -> failed']) expect(parts[0]).toContain(words);
    const holdsAll = (size) => {
      const sized = capturePrompt(core, session.id, size).parts;
      expect(Math.max(...sized.map((part) => part.length))).toBeLessThanOrEqual(size);
      const typed = sized.flatMap((part) => part.split(/\n\n=== \w{6} /).filter((it) => it.startsWith('PERSON')));
      expect(typed.map((it) => it.slice(it.indexOf('\n') + 1)).join('')).toBe(
        GRUMBLE + ASKED + long + '修'.repeat(9000),
      );
    };
    fc.assert(fc.property(fc.integer({ min: 8000, max: 50_000 }), holdsAll), { seed: 5, numRuns: 25 });
  });
});
