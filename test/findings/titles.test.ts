import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agent, edit, items, person } from './talk.ts';

const titlesOf = (kind, ...steps) =>
  items(...steps)
    .filter((item) => item.kind === kind)
    .map(({ title }) => title);
const left = (message, prompt = 'Hello') => titlesOf('leftover', person(prompt), edit('cart.ts'), agent(message));

describe('the title of a leftover', () => {
  test.each([
    ["I haven't tested the importer there or on Windows.", "I haven't tested the importer there or on Windows"],
    ["You'll need to rotate the mail key.", 'Rotate the mail key'],
    [
      "The coupon sheet is private, so you'll need to share it with the shop.",
      "The coupon sheet is private, so you'll need to share it with the shop",
    ],
    [
      "The exporter reads every invoice of the year into memory and sorts the lines by customer, warehouse, currency and date of dispatch, but I haven't run the benchmark.",
      "I haven't run the benchmark",
    ],
  ])("keeps the agent's words: %s", (message, title) => expect(left(message)).toEqual([title]));

  test.each([
    [
      "The coupon mail needs a sender address. I haven't tested it.",
      "The coupon mail needs a sender address. I haven't tested it",
    ],
    [
      'Added rounding to the cart.\n\nAll tests pass. Nothing is committed yet.',
      'Added rounding to the cart. Nothing is committed yet',
    ],
    [
      "A covering index on the orders table would halve the time, but the team's guide wants a second reviewer from the database group for it, so I haven't added one.",
      "A covering index on the orders table would halve the time. I haven't added one",
    ],
  ])('follows what it leans on: %s', (message, title) => expect(left(message)).toEqual([title]));

  test.each([
    ["You'll need to run this yourself:\n\n```sh\n# signs it\nmake release\n```", 'Run this yourself: make release'],
    ['Two specs still fail:\n- cart totals\n- coupon expiry', 'Two specs still fail: Cart totals; Coupon expiry'],
    ["Two things aren't done. The coupon form has no labels.", "Two things aren't done: The coupon form has no labels"],
    ['## Action items\n- Alert on queue depth', 'Action items: Alert on queue depth'],
    [
      '## Before you release the watch app\n- Pair a second phone',
      'Before you release the watch app: Pair a second phone',
    ],
  ])('keeps a lead-in and its list together: %s', (message, title) => expect(left(message)).toEqual([title]));

  test('the words in front do not close it when the agent reports them again', () => {
    const found = items(
      person('Hello'),
      edit('cart.ts'),
      agent('Added currency rounding to the checkout basket.\n\nTwo tests still fail.'),
      person('Rename the helper'),
      edit('helper.ts'),
      agent('Renamed the helper for currency rounding in the checkout basket.'),
    );
    expect(found.filter(({ kind }) => kind === 'leftover')).toMatchObject([
      { title: 'Added currency rounding to the checkout basket. Two tests still fail', open: true },
    ]);
  });

  test('has at most 25 words, and none that the agent did not say', async () => {
    const word = fc.constantFrom(
      ...'cart it the coupon index that added is (slow) ledger, so but; — there.'.split(' '),
    );
    const words = fc.array(word, { maxLength: 30, size: 'max' }).map((list) => list.join(' '));
    const wordsIn = (text) => text.toLowerCase().match(/[a-z']+/g);
    const property = fc.property(words, words, (before, after) => {
      const message = `${before}, but I haven't tested it ${after}.`;
      for (const title of left(message, 'ok')) {
        expect(title.split(' ').length).toBeLessThanOrEqual(25);
        expect(wordsIn(message)).toEqual(expect.arrayContaining(wordsIn(title)));
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe("the title of the person's words", () => {
  test.each([
    ['The invoice footer is crooked. Open a ticket for it.', 'The invoice footer is crooked'],
    ['The bucket is locked, tell me what to click', 'The bucket is locked, tell me what to click'],
  ])('a request: %s', (message, opening) => expect(titlesOf('request', person(message)).at(-1)).toContain(opening));

  test('a request that names an entry of a list by its number', () => {
    const list = agent('Findings:\n1. The cart leaks listeners\n2. The coupon form has no labels');
    expect(titlesOf('request', person('Review it'), list, person('2 can wait'), agent('Noted.'))).toEqual([
      'The coupon form has no labels. You said “2 can wait”',
    ]);
  });

  test.each([
    ['The vendor folder is generated. Never edit it.', 'The vendor folder is generated. Never edit it'],
    ['The ledger is audited, never delete', 'The ledger is audited, never delete'],
    ['The cart is slow. Never edit the vendor folder.', 'Never edit the vendor folder'],
  ])('a rule: %s', (message, title) => expect(titlesOf('rule', person(message))).toEqual([title]));
});
