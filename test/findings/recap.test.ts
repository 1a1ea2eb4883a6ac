import { expect, test } from 'vitest';
import { shortStatement } from '../../src/main/core/findings/text/shorten.ts';
import { agent, call, edit, mark, person, recap, run } from './talk.ts';

test.each([
  ["I've added a **retry** to `src/net/fetch.ts:40`.", 'Added a retry to fetch.ts'],
  ['✅ See [the guide](https://shop.test/guide) for _all_ flags.', 'See the guide for all flags'],
  ['Renamed `__init__` and `snake_case_name`.', 'Renamed __init__ and snake_case_name'],
  ['The cache is warm now — the first request after a deploy took nine seconds before.', 'The cache is warm now'],
  [
    'Moved the price rules into their own module so that the cart and the invoice share them.',
    'Moved the price rules into their own module',
  ],
  ['The tests pass (except on Windows).', 'The tests pass (except on Windows)'],
  ['The import works for every supplier file that we have, but only when the header row is present.', undefined],
  ['If the token has expired, the client refreshes it and then retries the request once more.', undefined],
  ['Did not change the schema in the staging database or in any of the replicas.', undefined],
  ['The test now explicitly expects:', undefined],
  [
    'The loop now writes all of its buffered output up to each query before it replies to it.',
    'The loop now writes all of its buffered output',
  ],
  ['Done — dark mode works, amended into `21fe0a9b`.', 'Dark mode works'],
  ['Yes — the cache is shared between tenants.', 'The cache is shared between tenants'],
  [
    'The invoice job reads the ledger twice, so it only finishes when the night is quiet.',
    'The invoice job reads the ledger twice',
  ],
  ['The export is ready for the finance team — only on staging, until the keys have been rotated.', undefined],
  [
    'Switched the receipt emails to plain text templates for every shop in the northern region.',
    'Switched the receipt emails to plain text templates for every shop',
  ],
  ['Switched the receipt emails to a much plainer and far shorter text template.', undefined],
  ['Added a guard, which takes the lock around each write and checks that the row is still there.', 'Added a guard'],
  ['The preview is at https://shop.test/preview.', undefined],
  ['A session now counts as active if:', undefined],
])('%s in short', (sentence, short) => {
  expect(shortStatement(sentence, 11)).toBe(short);
});

test('bullets come from the final message and from the calls, without plans or questions', () => {
  const message = `Done! The cart now rounds to whole cents.

## Changes
- **Rounding**: added a helper in \`src/cart/round.ts\`
- Removed the old \`toFixed\` calls

## Next steps
- Updated prices need a review

Want me to push?`;
  const steps = [
    person('Round the totals'),
    edit('round.ts'),
    run('git commit -m "fix: round totals"'),
    agent(message),
  ];
  expect(recap(...steps)).toEqual({
    turn: expect.any(String),
    done: [
      'The cart now rounds to whole cents',
      'Rounding: added a helper in round.ts',
      'Removed the old toFixed calls',
      'Committed “round totals”',
    ],
    receipts: [],
    outcome: 'finished',
    clientSummary: null,
  });
});

test('calls that did not succeed are not told as done, and a failed test run is told', () => {
  const steps = [edit('a.ts'), edit('b.ts', 'failed'), run('git push', 'refused'), run('npm test', 'failed')];
  expect(recap(person('Go'), ...steps, agent('Done.')).done).toEqual(['Edited a.ts', 'Left tests failing']);
});

test('an answer gives its opening, or else says what kind of reply it was', () => {
  expect(recap(person('Units?'), agent('Prices are in cents.')).done).toEqual(['Prices are in cents']);
  const looked = call('read', '/home/dev/shop/cart.js');
  expect(recap(person('Review'), looked, agent('Here is my review of the cart:\n\n- Naming')).done).toEqual([
    'Gave a review of the cart',
    'Read cart.js',
  ]);
});

test('an answer with nothing short in it is told by its prompt', () => {
  const reply = agent('If the token has expired, the client refreshes it and then retries the request once more.');
  expect(recap(person('Thanks. ok, what happens on a 401?'), reply).done).toEqual([
    'Replied to “what happens on a 401?”',
  ]);
});

test.each([
  ['Each receipt now shows its currency.', ['Each receipt now shows its currency']],
  ['All 12 tests pass.', ['Edited receipt.ts', 'Tests not verified: no run shows it']],
  ['Amended, squashed into two of the five.', ['Edited receipt.ts']],
])('files are named only if %j does not say what changed', (message, done) => {
  expect(recap(person('Go'), edit('receipt.ts'), agent(message)).done).toEqual(done);
});

test.each([
  'It was the rounding helper.',
  'They share one rounding helper.',
  'Both fixed.',
  'All three are done.',
  'Fixed that.',
  'Found the root cause.',
  'Fixed and verified on staging.',
  'Nightly builds ignore it entirely.',
  'The other two were already correct.',
  'Two small things, then a proposal.',
  'The receipt should now show its currency.',
  'Asserts the receipt total matches.',
  'Fixed the rounding bug in the cart, which turned out not to work on the checkout page at all.',
])('%j does not read alone, so the calls speak instead', (message) => {
  expect(recap(person('Go'), edit('receipt.ts'), agent(message)).done).toEqual(['Edited receipt.ts']);
});

test('to pass something on is no claim', () => {
  const bullet = 'Added a wrapper to catch and pass errors upward';
  expect(recap(person('Go'), edit('receipt.ts'), agent(`${bullet}.`)).done[0]).toBe(bullet);
});

test.each(['All six tox environments pass.', 'The receipt job is green on all three platforms.'])(
  '%j is not passed on, since no run shows it',
  (message) => expect(recap(person('Go'), edit('receipt.ts'), agent(message)).done).toEqual(['Edited receipt.ts']),
);

test.each([
  'Moved the helper and gave it a currency',
  'Both receipts now show their currency',
  'The receipt page takes two seconds',
  'Los recibos muestran ahora su moneda',
])('%j reads alone', (bullet) => {
  expect(recap(person('Go'), edit('receipt.ts'), agent(`${bullet}.`)).done).toEqual([bullet]);
});

test.each([
  ['she might', 'Replied to your message'],
  ['why is that?', 'Replied to your question'],
  ['I am off to lunch soon. Write a note on token expiry.', 'Replied to “Write a note on token expiry”'],
  [
    'wait, do refresh tokens expire, because the phone app keeps on logging me out?',
    'Replied to “do refresh tokens expire”',
  ],
  ['/audit', 'Replied to /audit'],
])('the prompt %j is quoted only if it names a subject', (prompt, bullet) => {
  expect(recap(person(prompt), agent('That depends.')).done).toEqual([bullet]);
});

test('a long commit subject is shortened', () => {
  const commit = run('git commit -m "Round the cart totals so that the invoice and the receipt agree to the cent"');
  expect(recap(person('Commit'), commit, agent('Done.')).done).toEqual(['Committed “Round the cart totals”']);
});

test.each([
  ['git commit -m "revert: add the coupon index"', 'Committed “revert: add the coupon index”'],
  ['git commit -m "Keep the shops\' carts"', "Committed “Keep the shops' carts”"],
  ['git commit -m "Revert \\"Round the totals\\""', 'Committed changes'],
  ['git commit -m "Round the totals" | tail -5', 'Replied to your message'],
  ['git commit -m "Round the totals" || true', 'Replied to your message'],
])('%s is told only as far as it is known', (command, bullet) => {
  expect(recap(person('Commit'), run(command), agent('Done.')).done).toEqual([bullet]);
});

const earlier = [person('Make it blue'), agent('The header is blue.')];

test('nothing is told until a prompt has ended, and the last recap stands while the next one runs', () => {
  expect(recap(person('Go'), run('ls', null))).toEqual({ done: [], receipts: [], outcome: null, clientSummary: null });
  expect(recap(...earlier, person('Now red'), edit('a.css')).done).toEqual(['The header is blue']);
});

test.each([
  ['interrupt', 'interrupted', 'Interrupted before it finished'],
  ['exit', 'interrupted', 'Interrupted before it finished'],
  ['error', 'failed', 'Stopped by an error before it finished'],
])('a turn that ends in an %s says so', (kind, outcome, bullet) => {
  expect(recap(...earlier, person('Now red'), edit('a.css'), mark(kind))).toMatchObject({
    outcome,
    done: [bullet, 'Edited a.css'],
  });
});

test('a turn that a background report continued belongs to its prompt', () => {
  const woken = [mark('machine', 'Finished', { source: 'background' }), agent('The release finished.')];
  const steps = [person('Build'), edit('ci.yml'), agent('Raised the timeout. The build is running.'), ...woken];
  expect(recap(...steps).done).toEqual(['The release finished', 'Raised the timeout', 'Edited ci.yml']);
});

test("a remark on the person's own shell line is not the recap", () => {
  expect(recap(...earlier, person('ls', { via: 'shell' }), agent('I saw the output.')).done).toEqual([
    'The header is blue',
  ]);
});

test("the client's summary shows only until the next prompt", () => {
  const summarised = [...earlier, mark('client-recap', 'You are styling the header.')];
  expect(recap(...summarised).clientSummary).toBe('You are styling the header.');
  expect(recap(...summarised, person('Now red')).clientSummary).toBeNull();
});
