import { describe, expect, test } from 'vitest';
import { agent, answer, ask, edit, mark, person, questionsIn, run, stillOpen } from './talk.ts';

const OFFER = 'Want me to add an index on the orders table?';
const CHOICE = 'Should sessions live in Redis or in Postgres?';
const POLAR = 'Should the export include refunded orders?';
const WHICH = 'Which region is the bucket in?';
const COMMIT = 'Shall I commit?';

test.each([
  ...[
    'yes',
    'Yep, go ahead',
    'ok',
    'OK do it',
    'sounds good!',
    'please do',
    '👍',
    'nah',
    'not now',
    'No, leave it.',
  ].map((said) => [OFFER, said]),
  ...['add the index', "let's do it. What else is slow?", 'sí', 'はい', '好的', '네', 'да', 'oui', 'ja bitte'].map(
    (said) => [OFFER, said],
  ),
  ...['redis', 'the second', '2', 'go with whatever is simpler', 'up to you', 'neither'].map((said) => [CHOICE, said]),
  [POLAR, 'Leave the refunded ones out'],
  [WHICH, 'eu-west-1'],
  ['I can shorten the comment if you like.', 'comment is long but useful. next, the release notes and the tag'],
  ['I can requeue the stuck job.', 'oh, that thing again. requeue it. is the mailer affected?'],
  [CHOICE, 'B. and is that the cheaper one?'],
  ['Could you paste the stack trace?', '⟦pasted⟧\nTypeError: x is undefined, why?\n⟦end of paste⟧'],
  [COMMIT, 'Rename the button, then commit'],
  ['修正しますか？', '修正して'],
  ['How many rows does the table have?', 'about 40 million'],
  ['Was the banner removed on purpose?', 'marketing asked for it'],
  ['Could you run the import once more?', 'KeyError at line 12'],
  ['I can warm the cache too if you like.', 'might as well'],
  ['Either would work. How would you like to proceed?', 'Delete the staging bucket.'],
  ['The exporter buffers every row. Should I stream the file or raise the memory limit?', 'Cut the exporter down.'],
])('%s is answered by %j', (question, said) => {
  const [item] = questionsIn(person('Hello'), agent(question), person(said));
  expect(item).toMatchObject({ open: false, closedAtLine: 3, why: 'You answered it.' });
});

test.each([
  [OFFER, 'Add a dark theme.'],
  [OFFER, 'ok, now fix the footer'],
  [OFFER, 'What would the index cost?'],
  [OFFER, 'remind me tomorrow'],
  [CHOICE, 'let me ask the platform team'],
  [OFFER, 'why not a view?'],
  [CHOICE, "What's the difference between Redis and Postgres here?"],
  [CHOICE, 'can you explain the trade-offs'],
  [CHOICE, 'Fix the typo in the footer.'],
  [CHOICE, 'btw the logo is blurry'],
  [POLAR, 'Use semicolons as the separator.'],
  [WHICH, 'Update the licence year first.'],
  [COMMIT, 'The header is still too tall.'],
])('%s stays open after %j', (question, said) => {
  expect(stillOpen(agent(question), person(said), edit('footer.css'), agent('Done.'))).toEqual([question]);
});

test('a question that nobody touches stays open however long the session', () => {
  const elsewhere = Array.from({ length: 30 }, () => [
    person('Make the logo bigger.'),
    edit('logo.css'),
    agent('The logo is bigger.'),
  ]);
  for (const question of [OFFER, CHOICE, POLAR]) {
    const [item] = questionsIn(person('Hello'), agent(question), ...elsewhere.flat());
    expect(item).toMatchObject({ open: true, why: 'No answer was found in your 30 messages since.' });
  }
});

describe('of two questions', () => {
  const both = agent(`Two questions:\n1. ${POLAR}\n2. ${CHOICE}`);
  test.each([
    ['Redis.', [POLAR]],
    ['Yes, include refunds.', [CHOICE]],
    ['1. yes', [CHOICE]],
    ['2) the first', [POLAR]],
    ['1. no\n2. whichever', []],
    ['No refunds, and Postgres.', []],
    ['go with your recommendations', []],
    ['yes, and use Redis', []],
    ['Redis, and only paid ones.', []],
    ['Redis. Also tidy the footer.', [POLAR]],
  ])('%j leaves %j', (said, open) => {
    expect(stillOpen(both, person(said))).toEqual(open);
  });
});

test('a step that was only talked about lapses, and an extra does not', () => {
  const talk = ['How does it work?', 'Why so?', 'Is it slow?'].flatMap((asked) => [
    person(asked),
    agent('It depends.'),
  ]);
  const extra = 'Happy to add a sitemap too.';
  expect(stillOpen(agent('Shall I go ahead?'), ...talk.slice(0, 4))).toHaveLength(1);
  expect(stillOpen(agent('Shall I go ahead?'), ...talk)).toEqual([]);
  expect(stillOpen(agent(extra), ...talk)).toEqual([extra]);
});

test.each(['Add the message. No unlock.', 'maybe later. what about logging?'])('%j declines an extra', (reply) =>
  expect(stillOpen(agent('Do you also want an unlock command for stuck migrations?'), person(reply))).toEqual([]),
);

test('an answer can come after a detour', () => {
  expect(stillOpen(agent(OFFER), person('What would it cost?'), agent('Little.'), person('ok do it'))).toEqual([]);
  const detour = [agent(POLAR), person('Fix the footer.'), agent('Fixed.')];
  expect(stillOpen(...detour, person('yes'))).toEqual([POLAR]);
  expect(stillOpen(...detour, person('About the export: skip refunded orders.'))).toEqual([]);
});

test('words typed before the question was seen do not answer it', () => {
  const steps = [person('yes', { via: 'queued' }), agent(OFFER), person('yes')];
  expect(stillOpen(...steps)).toEqual([OFFER]);
});

describe('a question tool', () => {
  const asked = ask(CHOICE, 'Redis', 'Postgres');
  test('is closed by an option or by free text', () => {
    for (const said of ['Redis', 'Whatever is cheaper']) expect(stillOpen(asked, answer(CHOICE, said))).toEqual([]);
  });
  test('is closed by an answer that names only the end of its question', () => {
    expect(stillOpen(ask('Is "beta" the right label?'), answer('the right label?', 'Yes'))).toEqual([]);
  });
  test('stays open after a counter-question, until that is settled', () => {
    const steps = [asked, answer(CHOICE, 'Which is faster?'), agent('Redis is.')];
    expect(stillOpen(...steps)).toEqual([CHOICE]);
    expect(stillOpen(...steps, person('Redis then'))).toEqual([]);
  });
  test('stays open when dismissed and put off', () => {
    const dismissed = mark('result', '', { callId: 'ask', outcome: 'refused' });
    const [item] = questionsIn(person('Hello'), asked, dismissed, person('Skip that for now, do the receipts.'));
    expect(item).toMatchObject({ open: true, why: 'You put it off, and have not come back to it.' });
  });
});

describe('deeds', () => {
  const moveOn = person('Tidy the footer.');
  test.each([
    [COMMIT, 'git add -A && git commit -m "Tidy"'],
    ['Want me to push the branch?', 'git -C shop push origin main'],
    ['Should I open a PR?', 'gh pr create --fill'],
    ['Want me to run the tests?', 'cd shop && npm test'],
  ])('%s is closed by %s, if it succeeds', (question, command) => {
    expect(stillOpen(agent(question), moveOn, run(command))).toEqual([]);
    expect(stillOpen(agent(question), person(command, { via: 'shell' }))).toEqual([]);
    for (const outcome of ['failed', 'refused', null]) {
      expect(stillOpen(agent(question), moveOn, run(command, outcome))).toEqual([question]);
    }
  });
  test.each(['git commit --dry-run', 'git log --grep commit', 'echo "git commit"'])('%s is no commit', (command) => {
    expect(stillOpen(agent(COMMIT), moveOn, run(command))).toEqual([COMMIT]);
  });
  test('work that was done anyway closes its offer', () => {
    const report = agent('Added an index on the orders table.');
    expect(stillOpen(agent(OFFER), person('Speed it up somehow.'), edit('schema.sql'), report)).toEqual([]);
  });
});

describe('asking again', () => {
  const between = [person('Fix the footer.'), agent('Fixed.'), person('Make the logo bigger.')];
  test.each([
    [OFFER, OFFER],
    [OFFER, 'I can still index the orders table if you want.'],
    [COMMIT, "Say the word and I'll commit all of it."],
  ])('%s is carried on by %s', (first, again) => {
    const [earlier, later] = questionsIn(person('Hello'), agent(first), ...between, agent(again));
    expect(earlier).toMatchObject({ open: false, closedAtLine: 6, why: 'The agent asked it again.' });
    expect(later).toMatchObject({ open: true, earlier: [earlier.id] });
  });
  test('a like offer of other work is another item', () => {
    const offers = ['Want me to write unit tests for the cart?', 'Want me to write unit tests for the checkout?'];
    expect(stillOpen(agent(offers[0]), ...between, agent(offers[1]))).toEqual(offers);
    expect(stillOpen(agent(offers[0]), person('Fix the footer.'), agent(offers[1]))).toEqual(offers);
  });
});
