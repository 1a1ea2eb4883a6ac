import { expect, test } from 'vitest';
import { ask, askedIn, person, questionsIn } from './talk.ts';

const titleOf = (message) => askedIn(message).at(-1).title;
const FAULTS =
  '1. **Login is slow.** Two lookups.\n2. **Prices go stale.** No expiry.\n3. **Logs get lost.** No flush.';

test.each([
  [`${FAULTS}\n\nWant me to fix these?`, 'Login is slow; Prices go stale; Logs get lost. Fix these?'],
  [`${FAULTS}\n\nShall I fix 1 and 3?`, 'Login is slow; Logs get lost. Fix 1 and 3?'],
  [`${FAULTS}\n\nShall I go ahead with option 2?`, 'Prices go stale. Go ahead with option 2?'],
  [
    'The page is slow.\n\n## Proposed fix\n- Cache the prices\n- Load images lazily\n\nShall I go ahead?',
    'Cache the prices; Load images lazily. Go ahead?',
  ],
  [
    '| | Change | Cost |\n|---|---|---|\n| **A** | Lock the row | Small |\n| **B** | Queue the writes | Large |\n\nWhich do you want?',
    'Which do you want: Lock the row / Queue the writes?',
  ],
  [
    '**Option A:** Lock the row.\n\n**Option B (safer):** Queue the writes.\n\nWhich do you prefer?',
    'Which do you prefer: Lock the row / Queue the writes?',
  ],
  [`${FAULTS}\n\nI'd start with 2. Want me to do that?`, 'Prices go stale. Do that?'],
  [
    "There are two ways:\n- Lock the row\n- Queue the writes\n\nI'd take the first. Which do you want?",
    'Which do you want: Lock the row / Queue the writes?',
  ],
])('a question about a list names its entries: %j', (message, title) => {
  expect(titleOf(message)).toBe(title);
});

test.each([
  [`${FAULTS}\n\nTwo cron jobs overlap. Want me to fix both?`, 'Two cron jobs overlap. Fix both?'],
  ['Rounded the totals.\n\n- Cart page\n- Invoice page\n\nShall I commit these?', 'Rounded the totals. Commit these?'],
  ['Rounded the totals.\n\n- Cart page\n- Invoice page\n\nShall I go ahead?', 'Rounded the totals. Go ahead?'],
])('a list that is not what is asked about stays out: %j', (message, title) => {
  expect(titleOf(message)).toBe(title);
});

test.each([
  ["The feed is rebuilt hourly, so I'd cache the price list. Want me to do that?", 'Cache the price list?'],
  [
    'Search scans every row. A trigram index would avoid the scan. Want me to add that?',
    'A trigram index would avoid the scan. Add that?',
  ],
  [
    'The proper fix is small: take the lock before reading stock. Want me to try it?',
    'The proper fix is small: take the lock before reading stock. Try it?',
  ],
  [
    'Found the cause. The banner covers the checkout button. Want me to fix it?',
    'The banner covers the checkout button. Fix it?',
  ],
  [
    'The settings page has two Save buttons. Tell me what to click.',
    'The settings page has two Save buttons. Tell me what to click.',
  ],
])('a question that names too little gets its subject: %j', (message, title) => {
  expect(titleOf(message)).toBe(title);
});

test.each([
  [
    'I can purge the stale carts, but you may want to warn support first.',
    'I can purge the stale carts, but you may want to warn support first.',
  ],
  ['I can either pin the parser or patch the lexer.', 'Pin the parser or patch the lexer?'],
  [
    'Want me to guess the currency from the shipping address, or reject every order with a blank currency field in the northern warehouse feed?',
    'Guess the currency from the shipping address, or reject every order with a blank currency field…?',
  ],
  [
    "I'd hold the newsletter until the release. Want me to do it now?",
    "I'd hold the newsletter until the release. Do it now?",
  ],
])('a title asks no more and no less than the agent did: %j', (message, title) => {
  expect(titleOf(message)).toBe(title);
});

test('a list with more entries than a title has words is counted', () => {
  const list = Array.from({ length: 30 }, (_, at) => `${at + 1}. Stale cache`).join('\n');
  expect(titleOf(`${list}\n\nWant me to fix these?`)).toBe(
    `${Array(7).fill('Stale cache').join('; ')} (+23 more). Fix these?`,
  );
});

test('the steps of a plan are not the options of a question under them', () => {
  expect(titleOf('1. Move the store\n2. Add the widget\n\n**Questions**\n- Which sizes do you want?')).not.toContain(
    'Move the store',
  );
});

test.each([
  ["I don't recommend this:\n- Drop the orders table\n- Delete the backups\n\nShall I go ahead?", /don't recommend/],
  ['I could delete the old invoices, but that would break the audit trail. Shall I go ahead?', /but that would/],
  ['I can delete the stale carts — except those of paying customers.', /except those/],
  [
    'I changed:\n1. Added the cache\n2. Removed the cron job\n\nWhich region do you want?',
    /Which region do you want\?$/,
  ],
])('a title turns no warning or report into a proposal: %j', (message, kept) => {
  expect(titleOf(message)).toMatch(kept);
});

test('an offer to commit says what work, and not that its checks pass', () => {
  expect(titleOf('Receipts now show the currency, and the tests pass.\n\nShall I commit and push?')).toBe(
    'Receipts now show the currency. Commit and push?',
  );
});

test('a terse question of the question tool shows its options', () => {
  const [{ title }] = questionsIn(person('Hello'), ask('Windows build?', 'Skip Windows', 'Add an installer'));
  expect(title).toBe('Windows build: Skip Windows / Add an installer?');
});

test.each([
  [
    'The disk is nearly full. Tonight is safe. The thumbnail cache of last year is unused. OK to delete it?',
    'The thumbnail cache of last year is unused. Delete it?',
  ],
  [
    "I recommend a hotfix for the coupon rounding. It's one line and a test. Go ahead?",
    'I recommend a hotfix for the coupon rounding. Go ahead?',
  ],
  [
    'A dry-run flag would spare the staging ledger. Nightly imports are slow. Want me to add the flag?',
    'A dry-run flag would spare the staging ledger. Add the flag?',
  ],
  [
    'The invoice footer overlaps the totals on narrow paper. Want me to fix it as part of this branch, or leave it for the next sprint?',
    'The invoice footer overlaps the totals on narrow paper. Fix it as part of this branch, or…?',
  ],
  [
    'You could freeze the price list. Or you could version every price. Which do you prefer?',
    'Which do you prefer: Freeze the price list / Version every price?',
  ],
  [`${FAULTS}\n\nShall I fix 2 to 3?`, 'Prices go stale; Logs get lost. Fix 2 to 3?'],
  [
    `${FAULTS}\n\nShall I open tickets for these three?`,
    'Login is slow; Prices go stale; Logs get lost. Open tickets for these three?',
  ],
])('of several statements, the one that is asked about is shown: %j', (message, title) => {
  expect(titleOf(message)).toBe(title);
});

test('a statement that itself points back is no context', () => {
  expect(titleOf('That is about the same. Want me to add it to the nightly import?')).toBe(
    'Add it to the nightly import?',
  );
});

test('a clause is not shown without its condition', () => {
  const title = titleOf("If the vendor agrees, the audit is moot, so I'd drop the ledger table. Want me to do that?");
  expect(title).toMatch(/^If the vendor agrees/);
});

test.each([
  [
    'Want me to go ahead? I would:\n1. Lock the stock row\n2. Retry the payment once',
    'Lock the stock row; Retry the payment once. Go ahead?',
  ],
  [`${FAULTS}\n\nI'd go with 2 here. Want me to add it to this PR?`, 'Prices go stale. Add it to this PR?'],
  [
    `${FAULTS}\n\nMy pick is **#3**. The patch:\n\n\`\`\`js\nflush();\n\`\`\`\n\nWant me to apply that?`,
    'Logs get lost. Apply that?',
  ],
  [
    `${FAULTS}\n\nWhat do you want to do about 1 and 3?`,
    'Login is slow; Logs get lost. What do you want to do about 1 and 3?',
  ],
  [
    '1. The coupon form (form.tsx)\n2. The receipt mailer (mail.ts)\n\nThere are two ways — which do you want?',
    'Which do you want: The coupon form / The receipt mailer?',
  ],
  [
    'Proposed commits:\n1. Round the totals\n2. Rename the cart helper\n\nShall I commit these two?',
    'Round the totals; Rename the cart helper. Commit these two?',
  ],
  [
    '## Design: gift card ledger\n\nEach card has a balance.\n\nThe footer gets a small link.\n\nDoes this look right?',
    'Design: gift card ledger. Does this look right?',
  ],
  ['One decision for you: should expired coupons stay in the basket?', 'Should expired coupons stay in the basket?'],
  [
    'If you want me to look further, I can check whether the coupon cache expires.',
    'Check whether the coupon cache expires?',
  ],
  [
    'When a customer returns only part of an order that was paid with a gift card, should the refund go back to the card or to their account?',
    'When a customer returns only part… should the refund go back to the card or to their account?',
  ],
])('the words of a title go to what is asked about: %j', (message, title) => {
  expect(titleOf(message)).toBe(title);
});
