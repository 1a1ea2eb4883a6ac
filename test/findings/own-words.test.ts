import { expect, test } from 'vitest';
import { clausesOf, ownSentences } from '../../src/main/core/findings/text/own-words.ts';

const own = (message) => ownSentences(message).map(({ start, end }) => message.slice(start, end));

test.each([
  ['a marked paste', 'Why? ⟦pasted⟧Delete the cache.⟦end of paste⟧ Look into it.', ['Why?', 'Look into it.']],
  ['a paste that never ends', 'Read this ⟦pasted⟧Delete the cache.', ['Read this']],
  ['code', 'Run it.\n```\nremove the lock\n```\nThen stop.', ['Run it.', 'Then stop.']],
  ['a quotation', '> Rename the table.\nIs that wise?', ['Is that wise?']],
  ['a tagged block', '<selection>\nRename the table.\n</selection>\nExplain.', ['Explain.']],
  ['a stack trace', 'It dies\nTypeError: price is undefined\n  at total (cart.js:4:2)', ['It dies']],
  ['a system log', 'Look\nMar  3 09:15:01 box cron[7]: please retry later', ['Look']],
  ['output under a prompt', '$ make deploy\nRemove the old stack first\n\nsort this out', ['sort this out']],
  ['advice amid output', 'ERROR no lock\nDelete the folder and retry\nERROR gave up', []],
])('leaves out %s', (_, message, expected) => expect(own(message)).toEqual(expected));

test('short lines without full stops are sentences of their own', () => {
  expect(own('fix the cart\nbump the version')).toEqual(['fix the cart', 'bump the version']);
});

test('words after a very long log are read', () => {
  expect(own(`Look.\n${'INFO tick\n'.repeat(50_000)}\nMake it quieter.`)).toEqual(['Look.', 'Make it quieter.']);
});

test('clauses are not cut inside code or quotation marks', () => {
  const [sentence] = ownSentences('Print "salt, and pepper", and run `a, and b`');
  expect(clausesOf(sentence, /, and /g).map(({ text }) => text)).toEqual([
    'Print "salt, and pepper"',
    'run `a, and b`',
  ]);
});
