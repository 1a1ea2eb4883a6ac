import { describe, expect, test } from 'vitest';
import { agent, call, edit, items, person, run } from './talk.ts';

const leftovers = (...steps) =>
  items(person('Hello'), edit('cart.ts'), ...steps).filter(({ kind }) => kind === 'leftover');
const open = (...steps) => leftovers(...steps).filter((item) => item.open && !item.maybe);
const titles = (message) => open(agent(message)).map(({ title }) => title);

describe('what remains', () => {
  test.each([
    [
      'I did not run the load tests, they need a second machine.',
      'I did not run the load tests, they need a second machine',
    ],
    ["**Caveat:** I haven't tested the importer on Windows.", "I haven't tested the importer on Windows"],
    ["Redis is down, so I couldn't run the queue specs.", "Redis is down, so I couldn't run the queue specs"],
    ["I couldn't confirm that the mail arrives.", "I couldn't confirm that the mail arrives"],
    [
      'I skipped the coupon screen because its design is missing.',
      'I skipped the coupon screen because its design is missing',
    ],
    ["You'll need to set `MAIL_KEY` on the server.", 'Set MAIL_KEY on the server'],
    ['Two checkout tests still fail.', 'Two checkout tests still fail'],
    ["Refunds aren't implemented yet.", "Refunds aren't implemented yet"],
    ['Heads-up: the invoice template still shows the old address.', 'The invoice template still shows the old address'],
    ["The tax table is rewritten. I haven't tested it.", "The tax table is rewritten. I haven't tested it"],
  ])('%s', (message, title) => expect(titles(message)).toEqual([title]));

  test.each([
    '決済画面の動作は未確認です。',
    '退款功能尚未实现。',
    '결제 화면은 테스트하지 못했습니다.',
    'No pude probar el pago con tarjeta.',
    'Não consegui testar o pagamento.',
    "Je n'ai pas pu tester le paiement.",
    'Die Zahlung habe ich nicht getestet.',
    'Оплату картой я не проверял.',
  ])('in another language: %s', (message) => expect(open(agent(message))).toMatchObject([{ quote: message }]));

  test.each([
    "I didn't update the lock file, as you asked.",
    "I didn't touch the public API.",
    'The old links still work.',
    "If the login still fails, you'll need to clear the cookies.",
    "I couldn't import the helper, so I copied it instead.",
    "The old handler saved the order but didn't update the stock.",
    'You could add a cache later if you like.',
    'The log says "migration not applied yet" on a fresh database.',
    '```\n// TODO: not implemented yet\n```',
    '> I have not tested this.',
    'Task 3 is still pending, waiting for the reviewer.',
    "The token wasn't applied to retries.",
    "The check failed because I hadn't regenerated the schema.",
    "I can't identify which setting it was.",
    "The cart is fast enough. I haven't changed it.",
    "The discount isn't applied until checkout.",
    'Files that are not committed show in yellow.',
    'No issues remain unresolved.',
    'I fixed the remaining lint errors.',
    "Sorry, I didn't update the import.",
    "I didn't add a new dependency.",
    'Nothing committed yet.',
    'Answers with status 404 are not retried.',
    "That usually halves the time, though I haven't measured it.",
    "CI is green, including the printer test I couldn't run.",
    'A slow disk can still fail it.',
    'The parser still has to read each row.',
    'Please refresh the page.',
    '## Remaining\n- None',
    '## Next steps\n1. Polish the empty state',
  ])('not a leftover: %s', (message) => expect(titles(message)).toEqual([]));

  test.each([
    'The webhook is only a stub.',
    'I disabled the upload test for now.',
    'The two failing tests are unrelated to this change.',
    'I only tested this on macOS.',
    'CI will fail until the token is set.',
    'That can be done in a follow-up PR.',
    'Once the review is in, merge the release branch.',
    'The key is stored in the vault, so add it to the staging server.',
    'The search index will need rebuilding.',
    'The refund mail has the same rounding bug.',
  ])('a leftover: %s', (message) => expect(titles(message)).toHaveLength(1));

  test("a review's findings are not the agent's own", () => {
    const found = items(person('Review it'), run('git diff'), agent('The error path is not tested.'));
    expect(found.filter(({ kind }) => kind === 'leftover')).toEqual([]);
  });

  test("what a clean-up skipped, and a review's follow-ups, are in doubt", () => {
    expect(leftovers(agent('## Skipped\n- Options object: four arguments read well enough'))).toMatchObject([
      { maybe: true },
    ]);
    const review = [
      person('Review it'),
      call('delegate', 'Review'),
      agent('## Follow-ups\n- Coupon codes are guessable'),
    ];
    expect(leftovers(agent('Done.'), ...review)).toMatchObject([{ maybe: true }]);
  });

  test('each open entry under a heading is one, and is told what its list was of', () => {
    const message =
      '## Done\n- Cart totals\n\n## Still to do\n- Coupon form\n  - with validation\n- Coupon report\n- ✅ Receipts';
    expect(titles(message)).toEqual(['Still to do: Coupon form', 'Still to do: Coupon report']);
  });

  test('words before a tool call are narration', () => {
    expect(leftovers(agent('Two tests still fail.', {}), edit('cart.ts'), agent('Fixed.'))).toEqual([]);
  });

  test('but a test that the agent gives up on is a leftover', () => {
    const skipped = agent('The upload test hangs in the sandbox. Let me skip that one for now.', { stop: 'tool' });
    expect(open(skipped, edit('upload.test.ts'), agent('The form is done.'))).toMatchObject([
      { title: 'Skipped for now: The upload test hangs in the sandbox' },
    ]);
  });

  test('steps in an explanation are not owed', () => {
    const found = items(person('How does signing work?'), agent("You'll need to create a certificate first."));
    expect(found.filter(({ kind }) => kind === 'leftover')).toEqual([]);
  });

  test('a huge message is read at its end', () => {
    const message = `${"I didn't and still ".repeat(300_000)}\n\nI have not run the linter.`;
    expect(titles(message)).toEqual(['I have not run the linter']);
  });
});

describe('closing', () => {
  const secret = agent("You'll need to add the `MAIL_KEY` secret on the server.");
  const suite = agent('I did not run the e2e suite.');
  const aside = [person('Make the footer grey'), edit('footer.css'), agent('The footer is grey.')];

  test.each([
    ['the person did it', [secret, person('added the mail key')], 'You said that it was done.'],
    ['a bare done', [secret, person('done')], 'You said that it was done.'],
    ['the person lets it go', [suite, person("don't worry about e2e")], 'You let it go.'],
    ['the suite is run', [suite, person('go on'), run('npm run test:e2e')], 'Tests were run afterwards.'],
    [
      'the push is made',
      [agent("I haven't pushed the branch."), person('go on'), run('git push')],
      'A push was made afterwards.',
    ],
    [
      'the person runs the command',
      [agent("You'll need to run `make seed` once."), person('make seed', { via: 'shell' }), person('Thanks')],
      'The command that it names was run afterwards.',
    ],
    [
      'the file is edited',
      [agent("I haven't updated `docs/api.md`."), person('go on'), edit('docs/api.md')],
      'api.md was edited afterwards.',
    ],
    [
      'the agent reports it',
      [agent("Gift cards aren't implemented yet."), person('continue'), edit('gift.ts'), agent('Gift cards work now.')],
      'The agent reported work on it afterwards.',
    ],
    [
      'a subagent goes on with it',
      [agent('Remaining:\n- Coupon form'), person('continue'), call('delegate', 'Build'), agent('It is in.')],
      'You said to go on, and the agent worked on.',
    ],
    [
      'the checks are reported green',
      [agent('Two tests still fail.'), person('Look at the mocks'), edit('b.ts'), agent('Everything is green.')],
      'The agent reported passing checks afterwards.',
    ],
    [
      'the agent is told to try again',
      [agent("I couldn't push the release branch."), person('The token is new, so try again now')],
      'You told the agent to try again.',
    ],
    [
      'a step for the moment',
      [agent("You'll need to restart the server."), person('Make the footer grey')],
      'It was a step for that moment, and you went on.',
    ],
  ])('%s', (_, steps, why) => expect(leftovers(...steps)).toMatchObject([{ open: false, why }]));

  test.each([
    ['other work', [secret, ...aside]],
    ['much other work', [agent('I skipped the coupon screen.'), ...Array(12).fill(aside).flat()]],
    ['a question about it', [secret, person('where is the mail key set?')]],
    [
      'other work with a retry in it',
      [agent("I couldn't push the release branch."), person('Add a retry to the mailer')],
    ],
    ['a denial', [secret, person("haven't added the mail key")]],
    ['another suite', [suite, person('go on'), run('npm test')]],
    ['a failed run', [suite, person('go on'), run('npm run test:e2e', 'failed')]],
    ['a run whose result a pipe hides', [agent('Two tests still fail.'), person('go on'), run('npm test | tail')]],
  ])('stays open after %s', (_, steps) => expect(open(...steps)).toHaveLength(1));

  test.each([
    ['a yes to the whole message', agent("The invoice export isn't wired up to the archive yet. Commit?"), 'yes'],
    ['a report from a list of steps', agent('Manual steps:\n1. Create the production mail token'), 'the page is white'],
    ['a reply in its words', agent("I couldn't test the ledger import on Windows."), 'our ledger import is nightly'],
  ])('is in doubt after %s', (_, report, reply) =>
    expect(leftovers(report, person(reply))).toMatchObject([{ open: true, maybe: true }]),
  );

  test.each([
    ['a step', secret],
    ['what CI will show', agent("I couldn't run the Windows tests, so CI will have to show it.")],
  ])('%s is in doubt, but not closed, after two messages on other things', (_, report) =>
    expect(leftovers(report, ...aside, ...aside)).toMatchObject([{ open: true, maybe: true }]),
  );

  test('a later message on the matter puts it in doubt', () => {
    const left = agent("The invoice export isn't wired up to the yearly archive yet.");
    const later = agent('Each invoice goes through the export, which reads the archive.');
    expect(leftovers(left, ...aside, ...aside, person('How does it work?'), later)).toMatchObject([{ maybe: true }]);
  });

  test('all steps close when the person says that they are done', () => {
    const steps = agent('Manual steps:\n1. Create the mail token\n2. Add the DNS record');
    expect(leftovers(steps, person('that took a while, the registrar was slow. done'))).toMatchObject([
      { open: false },
      { open: false },
    ]);
  });

  test('a run of the tests does not settle what only a device can show', () => {
    const untried = agent("The tests pass, but I haven't tried the scanner on a phone.");
    expect(open(untried, person('Make the footer grey'), run('npm test'))).toHaveLength(1);
  });

  test('a fault that was left alone is quoted with the sentence that names it', () => {
    const message = "The refund mail shows a wrong total. I haven't changed it.";
    expect(open(agent(message))).toMatchObject([
      { quote: message, title: 'Not fixed: The refund mail shows a wrong total' },
    ]);
  });

  test('a check that was not made is overtaken by a long run of other work', () => {
    expect(open(suite, ...aside)).toHaveLength(1);
    expect(open(suite, ...Array(6).fill(aside).flat())).toEqual([]);
  });

  test('the later saying carries it on', () => {
    const [first, second] = leftovers(
      suite,
      person('Rename it'),
      edit('a.ts'),
      agent("I still haven't run the e2e suite."),
    );
    expect(first).toMatchObject({ open: false, closedAtLine: second.line });
    expect(second).toMatchObject({ open: true, earlier: [first.id] });
  });
});
