import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agent, ask, askedIn, call, edit, person, questionsIn } from './talk.ts';

describe('an offer that names no work', () => {
  const titleAfter = (...steps) =>
    questionsIn(person('Hello'), ...steps, agent('Done.\n\nShall I commit and push?')).at(-1).title;

  test.each([
    ['the edited files', [edit('cart.ts'), edit('tax.ts')], 'Edited cart.ts and tax.ts. '],
    [
      'that there are more',
      ['a.ts', 'b.ts', 'c.ts', 'd.ts'].map((it) => edit(it)),
      'Edited a.ts, b.ts, c.ts and more. ',
    ],
    ['only its own turn', [edit('cart.ts'), agent('Done.'), person('Now tax'), edit('tax.ts')], 'Edited tax.ts. '],
    ['no edit that failed', [edit('cart.ts', 'failed')], ''],
    ['no scratch file', [call('edit', '/tmp/description.md')], ''],
    ['nothing where a subagent may have done the work', [edit('notes.md'), call('delegate', 'Round')], ''],
  ])('tells %s', (_, steps, work) => expect(titleAfter(...steps)).toBe(`${work}Commit and push?`));

  test('keeps the work that its own words name', () => {
    const [{ title }] = questionsIn(person('Hello'), edit('cart.ts'), agent('Shall I commit the rounding fix?'));
    expect(title).toBe('Commit the rounding fix?');
  });
});

describe('a lead-up', () => {
  const last = (message) => askedIn(message).at(-1);

  test('holds the other statement that a question may be about', () => {
    const said = ['The invoice mailer retries bounced addresses.', 'The coupon importer skips archived shops.'];
    const { title, leadUp } = last(`${said.join(' ')} Want me to change that?`);
    expect([title.replace(' Change that?', ''), leadUp].toSorted()).toEqual(said.toSorted());
  });

  test('keeps the order of the message, and marks a gap', () => {
    const said =
      'The invoice mailer retries bounces.\n\n> 550 No such user\n\nThe coupon importer skips archived shops.';
    expect(last(`${said}\n\nShall I commit?`).leadUp).toBe(
      'The invoice mailer retries bounces… The coupon importer skips archived shops.',
    );
  });

  test.each([
    'Should expired coupons stay in the basket when the shopper switches currency?',
    'The banner covers the checkout button. Want me to fix it?',
    'Added the sales chart. Should the chart show net or gross?',
  ])('is left out where the title says it all: %s', (message) => expect(last(message)).not.toHaveProperty('leadUp'));

  test('is the whole of a question that was cut', () => {
    const question =
      'Should the importer guess the currency from the shipping address, or reject every order with a blank currency field in the northern warehouse feed?';
    expect(last(question)).toMatchObject({ title: expect.stringContaining('…'), leadUp: question });
  });

  test("is the same for a question tool's options", () => {
    const options = [
      'Only the northern warehouse and its two depots',
      'Every warehouse that ships to the islands',
      'None until the audit is over',
    ];
    const [{ title, leadUp }] = questionsIn(person('Hello'), ask('Where?', ...options));
    expect({ title, leadUp }).toEqual({ title: expect.stringContaining('…'), leadUp: options.join('; ') });
  });

  test('names the entries that a title only counts', () => {
    const faults = [
      'Login waits on two lookups',
      'Prices never expire from the cache',
      'Logs are lost without a flush',
    ];
    const list = [...faults, 'Coupons stack without any limit'].map((it, at) => `${at + 1}. ${it}`).join('\n');
    const { title, leadUp } = last(`${list}\n\nWant me to fix these?`);
    expect(title).toContain('more)');
    expect(leadUp).toBe([...faults, 'Coupons stack without any limit'].join('; '));
  });

  test("has only the agent's words, passes on no claim, and leaves the question under 20 words", () => {
    const sentence = fc.constantFrom(
      'The `cart` mailer retries bounced addresses.',
      'All 12 tests pass.',
      'Added a **coupon index** to the ledger, and the build passes.',
      'It is slow, so the nightly export (the one for the northern warehouse) waits for the tax table to be rebuilt from the vendor feed.',
      '\n\n- Logs get lost\n- Prices go stale\n\n',
      '\n\n## Refund design\n\n',
    );
    const question = fc.constantFrom('Want me to fix it?', 'Shall I commit?', 'Thoughts?', 'Want me to fix these?');
    const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];
    const property = fc.property(fc.array(sentence, { maxLength: 8 }), question, (said, asked) => {
      const message = [...said, asked].join(' ');
      for (const { title, leadUp = '' } of askedIn(message)) {
        expect(title.split(' ').length).toBeLessThan(20);
        expect(leadUp.split(' ').length).toBeLessThanOrEqual(45);
        expect(`${title} ${leadUp}`).not.toMatch(/pass|[`*#]/);
        expect([...wordsIn(message), 'more']).toEqual(expect.arrayContaining(wordsIn(leadUp)));
      }
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });
});

describe('neither a title nor a lead-up says more than the agent did', () => {
  const shownOf = (message) => {
    const { title, leadUp = '' } = askedIn(message).at(-1);
    return `${title} ${leadUp}`;
  };

  test.each([
    ['With `--force`, the script wipes the ledger. Want me to run it?', 'With --force, the script'],
    ['In the worst case, the migration loses the invoices. Shall I go ahead?', 'In the worst case, the migration'],
    ['My first guess was wrong: the coupon importer drops shops. Want me to fix it?', 'guess was wrong: the coupon'],
    [
      'Should I run the ledger migration on the live database tonight after the nightly backup, or do you want to run it?',
      'or do you want to run it?',
    ],
    [
      'Dropping the table destroys all invoices, so do you want me to proceed with the nightly ledger cleanup for the northern warehouse?',
      'Dropping the table destroys all invoices',
    ],
    [
      'Will you run the ledger migration on the northern database yourself tonight after the backup, or should I run it now?',
      'or should I run it now?',
    ],
  ])('it keeps what limits a statement: %s', (message, kept) => expect(shownOf(message)).toContain(kept));

  test.each([
    ['Do not do any of these:\n\n- Drop the orders table\n- Disable the foreign keys\n\nThoughts?', 'orders table'],
    ['Things I did not do:\n\n- Added the coupon index\n- Migrated the invoices\n\nShall I commit?', 'coupon index'],
    ['If the feed changes:\n\n- The importer drops all orders\n\nWant me to guard against that?', 'drops all orders'],
    ['The coupon importer is safe and the tests pass only when the cache is off. Shall I run it?', 'is safe'],
    [
      'Should the importer guess the currency from the shipping address now that all 42 tests pass, or reject every order with a blank currency field?',
      'tests pass',
    ],
  ])('it leaves out what is untrue or unchecked alone: %j', (message, left) =>
    expect(shownOf(message)).not.toContain(left),
  );
});
