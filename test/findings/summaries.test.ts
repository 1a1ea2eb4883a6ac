import { expect, test } from 'vitest';
import { compactionAt } from '../../src/main/core/findings/summaries/compactions.ts';
import { compareWithSummary, prepareSummary } from '../../src/main/core/findings/summaries/compare.ts';
import { RULES_BY_CATEGORY, summaryWith } from './rule-cases.ts';

const verdict = (summary, words, options) => compareWithSummary(prepareSummary(summary), words, options).verdict;

test('kept or missing is right for nine rules in ten', () => {
  const right = Object.values(RULES_BY_CATEGORY)
    .flat()
    .flatMap(([rule, carries, lacks]) => [
      verdict(summaryWith(carries), rule, { asRule: true }) === 'kept',
      verdict(summaryWith(lacks), rule, { asRule: true }) === 'missing',
    ]);
  expect(right.filter(Boolean).length / right.length).toBeGreaterThanOrEqual(0.9);
});

test('it gives the passage that is most like the words, kept or not', () => {
  const summary = '1. Work:\n   - The cart was split. Invoices are still to be mailed to customers.\n   - Tests pass.';
  const compared = (words) => {
    const { verdict, passage } = compareWithSummary(prepareSummary(summary), words);
    return [verdict, passage && summary.slice(passage.start, passage.end)];
  };
  expect(compared('Email the invoice to each customer')).toEqual([
    'kept',
    'Invoices are still to be mailed to customers.',
  ]);
  expect(compared('Add a coupon field to the cart')).toEqual(['missing', 'The cart was split.']);
  expect(compared('Translate the footer')).toEqual(['missing', undefined]);
});

test('a report of the same things carries a request, but not a rule against them', () => {
  const summary = 'Added session tokens to the audit log.';
  expect(verdict(summary, 'Put session tokens in the audit log')).toBe('kept');
  expect(verdict(summary, 'Never put session tokens in the audit log', { asRule: true })).toBe('missing');
});

test("the client's own lines around a summary carry nothing", () => {
  const summary =
    'The cart is done.\nContinue the conversation from where it stopped, without asking further questions.';
  expect(verdict(summary, "Don't ask me further questions", { asRule: true })).toBe('missing');
});

test.each([
  ['テストを削除しないでください', 'The user is working on the cart.', 'cannot-compare'],
  ['テストを削除しないでください', 'The user wrote this in a message: "テストを削除しないでください"', 'kept'],
  ['テストを削除しないでください', 'ユーザーはカートを修正しています。', 'missing'],
  ['Nunca borres los archivos del cliente', 'The user is working on the cart.', 'cannot-compare'],
  ['Never remove the fixtures', 'Der Nutzer arbeitet an dem Warenkorb und ist nicht fertig.', 'cannot-compare'],
  ['Never remove the fixtures', '', 'missing'],
  ['do it', 'The user is working on the cart.', 'cannot-compare'],
])('%j beside %j: %s', (words, summary, expected) => expect(verdict(summary, words)).toBe(expected));

test.each([
  ['its row is listed', { key: 'row' }, ['row', 'reply'], true],
  ['it is the second event of a listed row', { key: 'row#1' }, ['row', 'reply'], true],
  ['only the reply is listed', { key: 'row' }, ['reply'], false],
  ['it was queued, and its delivery opens the list', { key: 'queue', typedAtLine: 1 }, ['delivery', 'reply'], true],
  [
    'it was queued, and came among the listed rows',
    { key: 'queue', typedAtLine: 1 },
    ['early', 'delivery', 'reply'],
    true,
  ],
  ['it was queued, and only the reply is listed', { key: 'queue', typedAtLine: 1 }, ['reply'], false],
  ['it was queued, and nothing is listed', { key: 'queue', typedAtLine: 1 }, [], false],
])('whether a message is preserved when %s', (_, more, preserved, expected) => {
  const message = { kind: 'person', via: 'mid-turn', ...more };
  const events = [
    { kind: 'reply', key: 'early' },
    message,
    { kind: 'reply', key: 'reply' },
    { kind: 'compaction', key: 'boundary', preserved },
    { kind: 'summary', key: 'summary' },
  ];
  expect(compactionAt(events, 4).preserves(message)).toBe(expected);
});

test('a message that is still in the queue is not compacted', () => {
  const waiting = { kind: 'person', via: 'queued', key: 'queue' };
  expect(compactionAt([{ kind: 'reply', key: 'reply' }, waiting, { kind: 'summary' }], 2).preserves(waiting)).toBe(
    true,
  );
});
