import { describe, expect, test } from 'vitest';
import { PASTE_END, PASTE_START } from '../../src/main/core/transcripts/events.ts';
import { FRAMINGS, RULES_BY_CATEGORY } from './rule-cases.ts';
import { agent, items, mark, person } from './talk.ts';

const rulesIn = (...steps) => items(...steps).filter(({ kind }) => kind === 'rule');
const quotesIn = (message, more) => rulesIn(person(message, more)).map(({ quote }) => quote);

describe('finding', () => {
  test.each(Object.entries(RULES_BY_CATEGORY))('%s rules, however they are framed', (_, cases) => {
    for (const [rule] of cases)
      for (const framed of FRAMINGS) {
        const quotes = quotesIn(framed(rule));
        expect(quotes, framed(rule)).not.toEqual([]);
        for (const quote of quotes) expect(rule).toContain(quote);
      }
  });

  test.each([
    ['Fix the header, and never edit the vendor folder.', ['and never edit the vendor folder.']],
    ['Make a new one, we never rewrite released tags.', ['we never rewrite released tags.']],
    ['No casts outside the parser.', ['No casts outside the parser.']],
    ['no new gems without asking me', ['no new gems without asking me']],
    ['Nobody deploys without my go.', ['Nobody deploys without my go.']],
    ['Every migration gets a rollback.', ['Every migration gets a rollback.']],
    ['you only run things in the sandbox', ['you only run things in the sandbox']],
    ['We must keep Node 20.', ['We must keep Node 20.']],
    ['Never done a plugin before.', []],
    ['Draft a reply to the supplier, no emoji.', []],
    ['Draft a reply. Never sign with my name.', ['Never sign with my name.']],
    ["Answer the ticket but don't tell them about the outage.", []],
    ['Never force-push, and always sign your commits', ['Never force-push', 'and always sign your commits']],
    ['If the schema changes, never edit an old migration.', ['If the schema changes, never edit an old migration.']],
    ['Could you please stop adding banners to files?', ['Could you please stop adding banners to files?']],
    [
      'Ground rules:\n- Small functions\n- Tests beside the code\n\nNow add a login page.',
      ['Small functions', 'Tests beside the code'],
    ],
    ['## Constraints\n\n1. Node 18 syntax\n\n## Steps\n\n1. Add the route', ['Node 18 syntax']],
    ['Inline styles are out. That is non-negotiable.', ['Inline styles are out.']],
    ['no raw SQL in handlers, ever', ['no raw SQL in handlers, ever']],
    ['設定ファイルは変更しないでください。', ['設定ファイルは変更しないでください。']],
    ['以后都用中文写注释。', ['以后都用中文写注释。']],
    ['테스트 파일은 삭제하지 마세요.', ['테스트 파일은 삭제하지 마세요.']],
    ['Nunca subas claves al repositorio.', ['Nunca subas claves al repositorio.']],
    ['Não altere o esquema do banco.', ['Não altere o esquema do banco.']],
    ['Ne modifie jamais les fichiers générés.', ['Ne modifie jamais les fichiers générés.']],
    ['Verwende immer Tabs.', ['Verwende immer Tabs.']],
    ['Никогда не удаляй тесты.', ['Никогда не удаляй тесты.']],
  ])('%j', (message, quotes) => expect(quotesIn(message)).toEqual(quotes));

  test.each([
    'The gallery never loads on Safari.',
    'Never loads after a refresh, and always shows the spinner.',
    'never mind, I found it',
    "Don't worry about the warning.",
    "Don't commit yet.",
    "Don't change anything, just explain the flow.",
    "Don't show the banner to guests.",
    'Why do you always use classes?',
    'Should we never cache this?',
    "When you're done, open a pull request.",
    'When I click Save, the form empties.',
    'Use the helper instead of a loop.',
    'Use commas as the separator.',
    'Rename every variable in the parser.',
    'Maybe we cache it, and always read from the cache.',
    'The doc says "never call this twice".',
    `What is this?\n${PASTE_START}Never run as root.${PASTE_END}`,
    'It printed:\n```\nDo not edit the lock file.\n```',
    'rules:\n- if: $BRANCH == main',
    'Implement the following plan:\n\nNever log tokens.',
    `# Export plan\n\n${'The rows are streamed to disk. '.repeat(60)}\n\nNever buffer a whole table.`,
  ])('not %j', (message) => expect(quotesIn(message)).toEqual([]));

  test.each(['mid-turn', 'queued', 'feedback', 'answer'])('in words that came as %s', (via) => {
    expect(quotesIn('No. Never drop a table.', { via })).toEqual(['Never drop a table.']);
  });

  test('in the arguments of a command, but not in those of /compact or in a shell line', () => {
    expect(quotesIn('/review never rewrite history', { via: 'command' })).toEqual(['never rewrite history']);
    expect(quotesIn('/compact never drop file names', { via: 'built-in' })).toEqual([]);
    expect(quotesIn('never run', { via: 'shell' })).toEqual([]);
  });

  test('a title is plain and stands without its sentence', () => {
    expect(rulesIn(person('Fix it, and **never** edit `dist`.'))[0].title).toBe('Never edit dist');
  });
});

describe('through compactions', () => {
  const RULE = 'Never edit the vendor folder.';
  const compaction = (summary, preserved = []) => [
    ...mark('compaction', '', { preserved }),
    ...mark('summary', summary),
  ];
  const without = () => compaction('The user is adding a login page to the shop.');
  const carrying = () => compaction('The vendor directory must not be modified.');
  const after = (...steps) => rulesIn(person(RULE), agent('Understood.'), ...steps);
  const state = (open, lostAt, closedAtLine = null) => [expect.objectContaining({ open, lostAt, closedAtLine })];

  test('a rule is open only while the last summary is without it', () => {
    expect(after()).toEqual(state(false, []));
    expect(after(carrying())).toEqual(state(false, []));
    expect(after(without())).toEqual(state(true, [3]));
    expect(after(carrying(), without())).toEqual(state(true, [4]));
    expect(after(without(), without())).toEqual(state(true, [3, 4]));
    expect(after(without(), carrying())).toEqual(state(false, [3]));
    expect(after(without())[0].why).toBe('Not found in the summary at line 3.');
  });

  test('a summary from before the rule says nothing of it', () => {
    expect(rulesIn(without(), person(RULE))).toEqual(state(false, []));
  });

  test.each(["Don't touch the vendor directory!", `${PASTE_START}A reminder: ${RULE}${PASTE_END}`])(
    '%j puts it back until the next compaction',
    (again) => {
      expect(after(without(), person(again))).toEqual(state(false, [3]));
      expect(after(without(), person(again), without())).toEqual(state(true, [3, 5]));
    },
  );

  test.each(['Forget what I said about the vendor folder.', 'You can edit the vendor folder now.', 'Scrap that rule.'])(
    '%j closes it for good',
    (words) => expect(after(without(), person(words), without())).toEqual(state(false, [3], 4)),
  );

  test.each([
    'You can edit the readme now.',
    'I changed my mind.',
    'Can you edit the vendor folder now?',
    'Never edit the lock file.',
  ])('%j leaves it open', (words) => expect(after(without(), person(words))[0].open).toBe(true));

  test('its opposite replaces it', () => {
    const rules = rulesIn(person('Use tabs, not spaces.'), person('Use spaces, not tabs.'));
    expect(rules.map(({ closedAtLine }) => closedAtLine)).toEqual([2, null]);
  });

  test('giving the leave that a rule asks for does not lift it', () => {
    expect(rulesIn(person('Never push without asking me.'), person('You can push now.'))).toEqual(state(false, []));
  });

  test('a preserved message is no loss, until a compaction does not preserve it', () => {
    expect(after(compaction('The user wants a login page.', ['k0']), without())).toEqual(state(true, [4]));
  });

  test('a summary in another language is no loss', () => {
    const [rule] = after(compaction('ユーザーはログインページの追加を依頼しました。'));
    expect(rule).toMatchObject({ open: false, lostAt: [], why: expect.stringContaining('cannot be compared') });
  });

  test('a choice is an item only if the next summary is without it', () => {
    const choice = () => person('List the invoices, in euros only.');
    expect(rulesIn(choice(), compaction('The invoices are listed in euros.'), without())).toEqual([]);
    expect(rulesIn(choice(), without())).toMatchObject([{ quote: 'in euros only.', open: true, lostAt: [2] }]);
  });
});
