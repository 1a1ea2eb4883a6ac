import { describe, expect, test } from 'vitest';
import { readCommand } from '../../src/main/core/transcripts/checks/command.ts';
import { agent, answer, ask, call, edit, items, mark, person, run } from './talk.ts';

const requests = (...steps) => items(...steps).filter(({ kind }) => kind === 'request');
const open = (...steps) => requests(...steps).filter((item) => item.open && !item.maybe);
const quotes = (...steps) => open(...steps).map(({ quote }) => quote);
const unconfirmed = (...steps) =>
  requests(...steps)
    .filter((item) => item.unconfirmed)
    .map(({ title }) => title);

const meanwhile = (text) => person(text, { via: 'mid-turn' });
const check = (outcome) => call('shell', 'npm test', outcome, readCommand('npm test'));
const esc = mark('interrupt');
const apiError = mark('error', 'API Error: 500');
function refuse(action, subject, feedback) {
  const refused = call(action, subject, 'refused');
  return [...refused, ...person(feedback, { via: 'feedback', callId: refused[0].callId })];
}

test.each([
  ['a plan of their own', [person('Tomorrow I want to see if the totals hold up.'), agent('Good luck.')]],
  ['a part that is dropped mid-turn', [person('Round the total.'), meanwhile('skip the timer'), agent('Rounded.')]],
  [
    'feedback that asks for words, and gets them',
    [person('Protect main.'), refuse('shell', 'gh api', 'tell me what to click'), agent('Open Settings, then Rules.')],
  ],
])('no request: %s', (_, steps) => expect(quotes(...steps)).toEqual([]));

describe('a part of a longer message', () => {
  const twoParts = [person('Round the invoice total, please, and translate the welcome banner.'), edit('invoice.js')];
  const halfDone = [...twoParts, agent('The invoice total is rounded.')];

  test('is open when nothing took it up', () => {
    expect(open(...halfDone)).toMatchObject([
      {
        quote: 'translate the welcome banner.',
        title: 'Translate the welcome banner',
        line: 1,
        type: 'explicit_request',
      },
    ]);
  });

  test.each([
    ['the report', [agent('The total is rounded, and the banner is in French.')]],
    ['an edited file', [edit('WelcomeBanner.tsx'), agent('Done.')]],
  ])('is met by %s', (_, rest) => expect(quotes(...twoParts, ...rest)).toEqual([]));

  test('closes when it is asked again and done', () => {
    const again = [person('You forgot the welcome banner.'), edit('fr.json'), agent('Translated.'), check('ok')];
    expect(requests(...halfDone, ...again)).toMatchObject([{ line: 1, open: false }]);
  });

  test('is open when it is a complaint that was set apart, though a test failed on the way', () => {
    const message = person('Round the invoice total. Also the welcome banner overflows on tablets.');
    expect(quotes(message, check('failed'), edit('invoice.js'), check('ok'), agent('The total is rounded.'))).toEqual([
      'Also the welcome banner overflows on tablets.',
    ]);
  });

  test('is in doubt when it is a complaint in a list, which is met in other words', () => {
    const message = person('Two things:\n- Round the invoice total\n- The welcome banner overflows on tablets');
    const found = requests(message, edit('invoice.js'), edit('top.css'), agent('The total is rounded.'));
    expect(found.filter((item) => item.open)).toMatchObject([{ maybe: true }]);
  });

  test('is not met by a longer word that starts like a short one', () => {
    const message = person('Round the invoice total. Also add a pro tier.');
    expect(quotes(message, edit('invoice.js'), agent('The total is rounded in every project.'))).toHaveLength(1);
  });

  test.each([
    ['it leaves no trace in files', [person('Round the invoice total and run the whole matrix.'), edit('invoice.js')]],
    ['many files were edited', [...twoParts, edit('a.js'), edit('b.js'), edit('c.js')]],
  ])('is in doubt when %s', (_, steps) =>
    expect(requests(...steps, agent('The invoice total is rounded.')).filter((item) => item.open)).toMatchObject([
      { maybe: true },
    ]),
  );

  test("is in doubt when another server's tool may have done it", () => {
    const steps = [...twoParts, call('other', ''), agent('The invoice total is rounded.')];
    expect(requests(...steps).filter((item) => item.open)).toMatchObject([{ maybe: true }]);
  });

  test('closes when it is withdrawn', () => {
    expect(requests(...halfDone, person('Never mind the banner.'), agent('Fine.'))[1]).toMatchObject({
      why: 'You withdrew it.',
      closedAtLine: 4,
    });
  });

  test.each([
    'Fix the invoice total. Never touch the payment gateway.',
    'Fix the invoice total. Commit subjects should always be lower case.',
    'Overhaul the invoice before we jump ahead. Fix the total.',
    'Fix the invoice total. Take your time and be thorough.',
    'Fix the invoice total. Drop the nitpicks.',
    'Fix the invoice total. If any rows differ, list them and open a ticket for each supplier.',
    'Tomorrow, my head hurts. Fix the invoice total.',
    'Yep not now. Fix the invoice total.',
    'Fix the invoice total.\n\n## Plan\n1. Extract rounding helpers\n2. Add metrics later',
    'Fix the invoice total. Use whichever helper seems tidiest.',
    'Fix the invoice total. ⟦pasted⟧Delete the orphaned volumes.⟦end of paste⟧',
  ])('is not found in %j', (message) => {
    expect(quotes(person(message), edit('invoice.js'), agent('The invoice total is right.'))).toEqual([]);
  });

  test.each([
    ['Corrige la factura. También traduce el menú lateral.', 'factura corregida', 'También traduce el menú lateral.'],
    [
      '請求書を直してください。あと、ロゴの画像も差し替えてください。',
      '請求書を直しました。',
      'あと、ロゴの画像も差し替えてください。',
    ],
  ])('is found in %j', (message, report, dropped) => {
    expect(quotes(person(message), edit('a.js'), agent(report))).toEqual([dropped]);
  });
});

describe('words typed during a turn', () => {
  const typed = [person('Speed up the search.'), meanwhile('oh and the avatar upload crashes'), edit('search.js')];

  test.each(['Search is faster.', 'Search is faster. Noted about the avatar upload.'])(
    'stay open after %j',
    (report) => {
      expect(quotes(...typed, agent(report), person('yes'), agent('Good.'))).toEqual([
        'oh and the avatar upload crashes',
      ]);
    },
  );

  test('close when they are acted on', () => {
    expect(quotes(...typed, edit('avatar.js'), agent('Both are sorted.'))).toEqual([]);
  });

  test('are no request if they only inform', () => {
    expect(
      quotes(person('Speed up the search.'), meanwhile('staging has more rows'), edit('search.js'), agent('Done.')),
    ).toEqual([]);
  });
});

describe('feedback on a refusal', () => {
  const refused = [person('Free some disk.'), refuse('shell', 'rm -r logs', 'Compress the logs instead')];

  test('is open when the agent only agrees', () => {
    expect(open(...refused, agent('Right, the logs stay.'))).toMatchObject([{ type: 'correction', line: 2 }]);
  });

  test('is met by another try', () => expect(quotes(...refused, run('gzip -r var'), agent('Done.'))).toEqual([]));

  test('on a plan must show in the next plan', () => {
    const rejected = [person('Plan the export.'), refuse('plan', '1. Write CSV', 'It should cover archived orders')];
    expect(quotes(...rejected, call('plan', '1. Write CSV'), agent('Approved.'))).toHaveLength(1);
    expect(quotes(...rejected, call('plan', '1. Write CSV, archived too'), agent('Approved.'))).toEqual([]);
  });
});

describe('a turn that was cut off', () => {
  const cut = [person('Add a coupon field.'), call('read', 'cart.js'), esc];

  test('is only a maybe after another order, which may be the same wish in other words, and not for long', () => {
    const other = [person('Bump the version.'), edit('package.json'), agent('Bumped.')];
    expect(requests(...cut, ...other)[0]).toMatchObject({ line: 1, open: true, maybe: true });
    expect(requests(...cut, ...Array(6).fill(other).flat())[0]).toMatchObject({ line: 1, open: false });
  });

  test('is carried on by a turn that a background task starts', () => {
    const woken = [mark('machine', 'Task done', { source: 'background' }), agent('It is in.')];
    expect(quotes(person('Add a coupon field.'), call('delegate', 'Build'), apiError, ...woken)).toEqual([]);
  });

  test.each(['Redis.', 'yes', 'How does the cache work?'])('owes nothing for %j when no turn follows', (said) => {
    expect(requests(person('Hello'), agent('Shall I use Redis?'), person(said))).toEqual([]);
  });

  test('is left behind by a detour, until the person goes on', () => {
    const detour = [...cut, person('wait, first: which branch is this?'), agent('It is main.')];
    expect(quotes(...detour)).toEqual(['Add a coupon field.']);
    expect(quotes(...detour, person('ok, carry on'), edit('form.js'), agent('Done.'))).toEqual([]);
  });

  test.each(['continue', 'No, put a voucher box in the sidebar.', 'the form lives in web/', 'Forget it.'])(
    'is settled by %j',
    (next) => expect(quotes(...cut, person(next), edit('form.js'), agent('Done.'))).toEqual([]),
  );

  test('keeps the first saying when it fails again', () => {
    const steps = [
      person('Add a coupon field.'),
      apiError,
      person('continue'),
      apiError,
      person('Add the coupon field!'),
      apiError,
    ];
    expect(open(...steps)).toMatchObject([{ line: 1, why: expect.stringContaining('API error') }]);
  });

  test('failed if an error follows prose with no recorded end', () => {
    expect(quotes(person('Add a coupon field.'), agent('Starting.', {}), apiError)).toHaveLength(1);
  });

  test('leaves open the work that a yes agreed to', () => {
    const steps = [person('Add a coupon field.'), agent('It would go under the total.'), person('yes'), apiError];
    expect(quotes(...steps)).toEqual(['Add a coupon field.']);
  });

  test('gives a bare yes the question that it answers', () => {
    const steps = [person('Why is it slow?'), agent('Want me to index the orders table?'), person('yes'), apiError];
    expect(open(...steps)).toMatchObject([{ title: 'Index the orders table? You said “yes”' }]);
  });

  test('needs no word that we know', () => expect(quotes(person('Lisää alennuskoodi'), apiError)).toHaveLength(1));
  test('holds no request if it only thanks', () => expect(quotes(person('Thanks!'), apiError)).toEqual([]));
});

describe('a transcript that stops in a turn', () => {
  const begun = person('Add a coupon field.');

  test('may be running, unless the client exited', () => {
    expect(open(begun, call('read', 'cart.js'))).toMatchObject([{ inFlight: true }]);
    expect(open(begun, call('read', 'cart.js'), mark('exit')).map(({ inFlight }) => inFlight)).toEqual([undefined]);
  });

  test('counts by how far the work got', () => {
    expect(requests(begun, edit('form.js'))).toMatchObject([{ open: true, maybe: true }]);
    expect(quotes(begun, edit('form.js'), check('failed'))).toHaveLength(1);
    expect(requests(begun, edit('form.js'), check('ok'))).toEqual([]);
    expect(requests(begun, edit('form.js'), run('git commit -m x', null)).filter((item) => item.open)).toEqual([]);
  });

  test('owes only the commands that were not reached', () => {
    expect(quotes(person('Commit this, then push the branch'), run('git commit -m x', null))).toEqual([
      'push the branch',
    ]);
  });
});

describe('what is put off', () => {
  const putOff = [
    person('Remind me to rotate the signing key.'),
    agent('I will remind you to rotate the signing key.'),
  ];

  test('stays open until it is done', () => {
    expect(open(...putOff)).toMatchObject([{ title: 'Rotate the signing key' }]);
    expect(quotes(...putOff, person('Now rotate the signing key.'), run('./rotate'), agent('Done.'))).toEqual([]);
  });

  test('is found in the answer to a question tool', () => {
    const steps = [
      person('Add login.'),
      ask('Which provider?'),
      answer('Which provider?', 'Google, Apple later'),
      agent('OK.'),
    ];
    expect(open(...steps)).toMatchObject([{ title: 'Which provider? You said “Google, Apple later”' }]);
  });

  test('can be the request at hand', () => {
    const steps = [person('Add a coupon field.'), esc, person('Park that for now.'), agent('Parked.')];
    expect(open(...steps)).toMatchObject([{ line: 1, why: expect.stringContaining('put it off') }]);
  });

  test.each([
    'The import eventually hangs, fix it.',
    "List tomorrow's orders.",
    'Save the draft so the buyer can finish later.',
    "I'll rotate the key later.",
    'No way, the launch is tomorrow.',
    'It needs Node 20 or later.',
  ])('is not %j', (message) => expect(quotes(person(message), agent('OK.'))).toEqual([]));
});

test.each([
  ['explicit_request', 'Could you sort the list?'],
  ['complaint', 'The export crashes on empty carts.'],
  ['correction', 'Store cents rather than floats.'],
  ['objection', "That didn't help at all."],
  ['aspiration', 'It would be nice to see totals by month.'],
  ['frustration', "I'm tired of restarting the server by hand."],
  ['absence', 'There is no logout link.'],
  ['question', 'Why does the total change?'],
  ['ux_feedback', 'The labels are hard to read.'],
  ['scope_declaration', 'It has to work on tablets too.'],
])('types a request as %s', (type, message) => expect(open(person(message), apiError)).toMatchObject([{ type }]));

describe('done by edits alone', () => {
  const done = [person('Add a coupon field.'), edit('form.js'), agent('The coupon field is in.')];
  const chat = [person('What is a SKU?'), agent('A stock code.')];

  test('is closed, but unconfirmed', () => {
    expect(requests(...done)).toMatchObject([{ open: false, closedAtLine: 3, unconfirmed: true }]);
  });

  test.each([
    ['a check passes', [person('Test it.'), check('ok'), agent('Fine.')]],
    ['the person approves', [person('That works.'), agent('Good.')]],
    ['the talk moves on', [...chat, ...chat, ...chat]],
  ])('until %s', (_, rest) => expect(unconfirmed(...done, ...rest)).toEqual([]));

  test.each(['yes', 'ok do it', 'Nice one', 'fix it'])('is not said of %j', (said) => {
    expect(unconfirmed(person(said), ...done.slice(1))).toEqual([]);
  });

  test('whatever passed before the edits', () => {
    expect(unconfirmed(done[0], check('ok'), ...done.slice(1))).toEqual(['Add a coupon field']);
  });
});
