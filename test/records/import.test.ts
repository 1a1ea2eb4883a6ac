import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { ASKED, titlesOf, withSession } from './support.ts';

const FOLDER = '.claude/plugins/data/alignment-harness-local/records/compactions';

test('both dialects come in with their decisions, once, and their folder is left alone', async () => {
  const { machine, session, file, record, path } = withSession();
  const [found] = await machine.items();
  const source = file(`${FOLDER}/session-${session.id}.json`, {
    sessionId: session.id,
    title: 'Their title',
    principles: ['be kind'],
    incompleteItems: [
      {
        title: 'Dark settings',
        status: 'approved',
        priority: 30,
        content: `Admin said: "${ASKED}"\n\nIntent: Less glare\n\nRisks: Contrast`,
      },
      { text: 'Ship the changelog', status: 'in-progress', priority: 90, owner: 'ops' },
      'Tidy the footer',
      { text: 'Old idea', status: 'dropped' },
      { title: 'Finished thing', status: 'implemented' },
    ],
  });
  const original = readFileSync(source, 'utf8');
  expect(machine.json(['import'])).toMatchObject({ records: 1, added: 5, skipped: [] });
  const queue = machine.json(['queue']).items;
  expect(queue).toMatchObject([
    { title: 'Ship the changelog', quote: '' },
    { id: found.id, quote: ASKED, intent: { source: 'import', intent: 'Less glare', risks: 'Contrast' } },
  ]);
  expect(titlesOf(await machine.items('decided')).sort()).toEqual(['Finished thing', 'Old idea']);

  machine.cli(['complete', ...queue.map((item) => item.id)]);
  const decided = readFileSync(path, 'utf8');
  expect(machine.json(['import'])).toMatchObject({ added: 0, known: 5 });
  expect(readFileSync(path, 'utf8')).toBe(decided);
  machine.cli(['capture']);
  expect(record()).toMatchObject({ title: 'Their title', principles: ['be kind'] });
  expect(record().incompleteItems.map((it) => it.status)).toEqual([
    'completed',
    'done',
    'open',
    'dropped',
    'implemented',
  ]);
  expect(record().incompleteItems[1]).toMatchObject({
    title: 'Ship the changelog',
    text: 'Ship the changelog',
    owner: 'ops',
  });
  expect([readFileSync(source, 'utf8'), readdirSync(dirname(source)).length]).toEqual([original, 1]);
});

test('a quote that no transcript bears out is never shown as one', () => {
  const { machine, session, file } = withSession();
  const incompleteItems = [
    { title: 'Free shipping', status: 'approved', content: 'They said: "ship it all for free"' },
  ];
  file('old/gone.json', { creatorCwd: machine.home, incompleteItems });
  file(`old/${session.id}.json`, { incompleteItems });
  expect(machine.json(['import', 'old'])).toMatchObject({ added: 2, unchecked: 2 });
  const unchecked = { quote: '', intent: { uncheckedQuote: 'ship it all for free' } };
  expect(machine.json(['queue']).items).toMatchObject([unchecked, unchecked]);
  expect(machine.cli(['queue']).stdout).not.toContain('They said');
});

test('what cannot be read is named, and a record with no project can be given one', () => {
  const { machine, file } = withSession();
  file('old/a.json', '{"title": ');
  file('old/b.md', '# Notes');
  file(
    'old/c.json',
    `\ufeff${JSON.stringify({ sessionId: '../../x', incompleteItems: [{}, { text: 'Renew', status: 'approved', priority: 'high' }] })}`,
  );
  const report = machine.json(['import', 'old']);
  expect([report.skipped.length, report.notes.length, report.withoutProject]).toEqual([2, 2, 1]);
  expect(readdirSync(`${machine.data}/records/compactions`)).toEqual(['session-.._.._x.json']);
  expect([machine.json(['queue']).items.length, machine.json(['queue', '--all']).items.length]).toEqual([0, 1]);
  machine.cli(['import', 'old', '--project', '.']);
  expect(titlesOf(machine.json(['queue']).items)).toEqual(['Renew']);
  for (const args of [[], ['absent'], ['old/a.json']]) expect(machine.cli(['import', ...args]).status).toBe(1);
});
