import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agent, ask, askedIn, person, questionsIn, run } from './talk.ts';

describe('one question', () => {
  test.each([
    'Want me to open the PR?',
    "What's the main goal here? For example:\n- Is it speed?\n- Is it cost?",
    '**Question 1 of 3: Who is this for?**\n\n- **A)** Just you?\n- **B)** Your team?\n\nWhich fits best?',
    "Which do you want?\n\n1. Fix it now\n2. File an issue\n\nI'd go with 1. Want me to proceed?",
    'Could you clarify what you mean?\n\nDo you want to:\n1. Remove the flag?\n2. Rename it?',
    'Should I also update the changelog? It would take a minute.',
    '**Shall I deploy it to staging?**',
    'Do you want the cache in Redis or in memory? (I lean towards Redis.)',
    'Keep the old endpoint (it has two callers)?',
    'Want me to rename it? Or would you rather keep the alias?',
    'Which port does the proxy use? I could not find it in the config.',
    'Could you paste the full stack trace?',
    'Can you check whether the browser console shows an error?',
    'Does this plan look right? Anything you would cut?',
    'How would you like to proceed?',
    'Ready to start on the importer? 🚀',
    'Sound good?',
    'Double opt-in?',
    'Keep the alias or drop it?\n\nEverything else is merged.',
    'Can you open https://shop.test/health?',
    'The file is missing. What would you like me to do?',
    '### Option 1: Cron\n\nSimple.\n\n### Option 2: Queue\n\nScales.\n\nLet me know which you prefer.',
    'Do you want me to:\n1. Keep it as it is\n2. Inline it\n\nWhat do you think?',
    'Should I proceed with the migration? This will:\n1. Lock the table\n2. Copy the rows',
    'One thing to decide: should guests be able to check out?',
    'Tell me how you want to handle the duplicates.',
    'Want me to take a look, or are you on it?',
    'I have not pushed. Let me know when you want it pushed.',
    'If you want it gone too, just say so.',
    'Next I would add paging — shall I?',
    'I kept the old flag (want it removed?).',
    'Say the word and I’ll drop the index.',
    'Let me know if you want me to backfill the old rows.',
    "Let me know if you'd like a dark variant of the logo.",
    'Let me know which region the bucket should live in.',
    'I can wire this into the nightly job if you want.',
    "If you'd like, I can split the module in two.",
    'If that would be useful, I can write a migration guide.',
    'Happy to add retries as a follow-up.',
    'I can pin the image to a digest.',
    'It is a two-line change if you want it.',
    'I can pin the image. It takes a minute. Go ahead?',
    "Say the word and I'll make both changes.",
    '**One question:** should guests get a receipt? Today they get none.',
    'Please confirm that the staging database may be wiped.',
    'Paste the failing log and I’ll trace it.',
    'Once you confirm the bucket name, I will run the upload.',
    'Squash or rebase, your call.',
    'Ready to proceed when you are.',
    'Waiting for your go-ahead before touching production.',
    'Would you like me to:\n1. Revert the upgrade\n2. Pin the old version\n3. Patch the library',
    'Would you like me to:\n\n1. Revert the upgrade?\n2. Pin the old version?\n3. Or patch the library?',
    'Should I:\n- **Revert** the upgrade, or\n- **Pin** the old version\n\nWhich do you prefer?',
    'Which store do you want?\n- Redis?\n- Postgres?\n- Something else?',
    'What would you like to do next?\n1. Ship it\n2. Write the docs',
    '## What would you like to do?\n\n1. Ship it\n2. Write the docs\n\nLet me know which you prefer.',
    'Please provide:\n- the tenant id\n- the region',
    '**Option A**: a cron job.\n\n**Option B**: a queue.\n\nWhich approach would you prefer?',
    'Want me to move the secrets to the vault?\n\nOr is the env file fine for now?',
    'Would you like me to move the secrets\nto the vault before the release?',
    'Want me to add the index? Just say the word.',
    'Would you like me to apply these changes?',
    'Would you like me to make these changes?',
    'テストも追加しましょうか？',
    '必要であれば、移行スクリプトも作成できます。',
    '需要我把配置也更新一下吗？',
    '如果你需要，我可以补充单元测试。',
    '테스트도 추가할까요?',
    '원하시면 문서도 정리해 드리겠습니다.',
    '¿Quieres que actualice la documentación?',
    'Si quieres, puedo migrar los datos.',
    'Se quiser, posso criar o índice.',
    'Veux-tu que je supprime la table ?',
    'Dis-moi si tu veux que je migre les données.',
    'Soll ich die Tabelle löschen?',
    'Wenn du möchtest, kann ich die Tabelle löschen.',
    'Если нужно, могу добавить индекс.',
    'Haluatko, että poistan taulun?',
  ])('%s', (words) => {
    expect(askedIn(`The import works.\n\n${words}`)).toHaveLength(1);
  });
});

describe('no question', () => {
  test.each([
    'Anything else?',
    'Where would you like to go from here?',
    "PR #12 is ready for you to merge whenever you're ready.",
    "Here's a shorter version:\n\n---\n\nDo you know where your money goes?\n\nWant to try it? Link below.\n\n---",
    "Here's the announcement:\n\nVersion 2 is out.\n\nWhat would you add?\n\n#opensource",
    'The page should answer three questions:\n\n1. What did I spend?\n2. Where did it go?',
    'Each test asks: would it fail if this line were deleted?',
    '### Should you upgrade?\n\nIf you use plugins, wait a week.',
    'Is there anything else you would like me to change?',
    'Let me know if you need anything else!',
    'Let me know if you have any questions.',
    "Let me know if you'd like any adjustments.",
    "Let me know if you'd like me to make any changes or explain anything further.",
    'Would you like me to explain any part in more detail?',
    'Let me know how it goes.',
    'Happy to help!',
    'What would you like to work on?',
    'How can I help you today?',
    'I can help with:\n- Reviews\n- Refactoring\n\nWhat would you like to work on today?',
    'Does that make sense?',
    'Why did it fail? The lock was never released.',
    'Is it safe? Yes, the write is atomic.',
    'The result? Half the memory.',
    '## Why not a queue?\n\nA queue adds a broker.',
    '**What changed?**\n\nThe parser streams its input.',
    '**Why do we need a lock?** Two writers can race.',
    'Checklist:\n- Is the token set?\n- Does the port match?\n\nBoth held here.',
    '```js\nconst ok = confirm("Want me to delete it?");\n// should I retry?\n```',
    '````md\n```\nShould I retry?\n```\n````',
    'The field is typed `name?` now.',
    'It is served at https://shop.test/search?',
    '> Should we drop the old API?\n\nThat was the reviewer’s comment.',
    'The dialog now reads "Do you want to save?"',
    '| Check | Result |\n|---|---|\n| Do you get a 200? | yes |',
    'Here is a draft reply:\n\n---\n\nHi Sam, could you send the invoice?\n\n---\n\nIt is saved in the outbox.',
    '## Draft post\n\nDo you want faster builds? Want to try ours?\n\n---\n\nIt is saved in the outbox.',
    '## Questions I settled\n\n**Why not a queue?** It needs a broker.',
    'Happy to revisit if you disagree.',
    "Let me know if you'd like any changes to the wording of the banner.",
    'The old value (a typo?) is gone.',
    'If you want to run it locally, use the dev script.',
    'You can raise the limit if you want.',
    'Feel free to ask if anything is unclear.',
    "Let me know if you'd like me to adjust anything.",
    "Let me know what you'd like to do next.",
    "I'm ready to help. Just let me know what you need.",
    'If you want, I can help with anything else.',
    'Use `--force` if you want to overwrite it.',
    'It prints Continue? [y/N] and waits.',
    'So what went wrong?\n\nThe lock was held.\n\nIt is released now.',
    'I can see that the file is empty.',
    '他に何かありますか？',
    '还有什么需要帮忙的吗？',
    '¿Necesitas algo más?',
    'Sonst noch etwas?',
  ])('%s', (words) => {
    expect(askedIn(`The import works.\n\n${words}`)).toEqual([]);
  });

  test('thinking aloud before a tool call, whether or not the client says why it stopped', () => {
    for (const stop of ['tool', undefined]) {
      expect(questionsIn(person('Fix it'), agent('Is the cache stale?', { stop }), run('ls'), agent('Fixed.'))).toEqual(
        [],
      );
    }
  });

  test('prose that leads up to a question tool', () => {
    const found = questionsIn(
      person('Go'),
      agent('Which store do you want?', { stop: 'tool' }),
      ask('Which store?', 'Redis'),
    );
    expect(found.map(({ line, options }) => [line, options])).toEqual([[3, ['Redis']]]);
  });
});

test.each([
  [2, 'Should I commit? And do you want the changelog updated?'],
  [2, 'Want me to add the index? Should I drop the old table too?'],
  [2, 'Could you tell me:\n1. Which browser is it?\n2. Does it happen when signed out?'],
  [
    2,
    'Questions:\n\n1. **Storage**: Where should uploads live?\n   - On disk?\n   - In S3?\n2. **Size**: Is there a limit? Per file or per user?\n\nLet me know and I will start.',
  ],
  [
    2,
    'A few questions first.\n\n**1. Who may upload?**\n- Members\n- Anyone\n\n**2. Which formats?**\n- Images\n- All',
  ],
  [
    2,
    '## Open questions\n\n### 1. Should uploads expire?\n\nThat saves space.\n\n### 2. Is there a size limit?\n\nThe proxy has one.',
  ],
  [
    2,
    'Before I start:\n\n1. **Storage**\n   - Where should uploads live?\n2. **Size**\n   - What is the largest file?',
  ],
  [2, 'I can add an index if you want.\n\nShould I deploy to staging?'],
  [2, 'To narrow it down:\n- Does it happen in Safari?\n- Is the cache on?\n\nThat will show where it breaks.'],
  [3, 'I need to clarify:\n- Is the API public?\n- Are there mobile clients?\n- What is the deadline?'],
])('%i questions in %j', (count, message) => {
  expect(askedIn(message)).toHaveLength(count);
});

test.each([
  ['It builds. Would you like me to open a pull request for the parser?', 'Open a pull request for the parser?'],
  ['I could cache the price list. Want me to do that?', 'Cache the price list?'],
  ['The coupon fix is ready. Want me to deploy it?', 'The coupon fix is ready. Deploy it?'],
  [
    'Tests pass. I also saw a leak in the uploader. Want me to fix that leak?',
    'I also saw a leak in the uploader. Fix that leak?',
  ],
  [
    'Totals are right now.\n\nTwo things to decide:\n\n1. Should orders that were shipped be repriced?\n2. Is a day of downtime fine?',
    'Should orders that were shipped be repriced?',
  ],
  ['One thing to note: the sitemap is stale. Shall I regenerate it?', 'The sitemap is stale. Regenerate it?'],
  [
    'The audit found three faults.\n\n## Faults\n\n- Slow login\n- Stale cache\n- Lost logs\n\nThe router looked healthy.\n\nWant me to fix these?',
    'Slow login; Stale cache; Lost logs. Fix these?',
  ],
  [
    'The nightly job still writes to the old bucket, which the storage team retired during the big move last spring, long before this work began. Want me to remove it?',
    'The nightly job still writes to the old bucket. Remove it?',
  ],
  ['I can move the cart into its own package. It takes an hour. Shall I?', 'Move the cart into its own package?'],
  ['The export is written. Should it include refunds?', 'The export is written. Should it include refunds?'],
  ['Fixed the rounding bug.\n\nThe old code truncated cents.\n\nShall I commit?', 'Fixed the rounding bug. Commit?'],
  ["Two stale branches remain — say the word and I'll delete them.", 'Two stale branches remain. Delete them?'],
  ['I can move `src/cart/total.ts` to the **billing** package if you like.', 'Move total.ts to the billing package?'],
  [
    'Would you like me to:\n1. **Revert the upgrade** - safest\n2. **Pin the version**',
    'Should I: Revert the upgrade / Pin the version?',
  ],
  ['1. Nightly cron\n2. Message queue\n\nWhich do you prefer?', 'Which do you prefer: Nightly cron / Message queue?'],
  ['Want me to rename the billing module? Or keep the alias?', 'Rename the billing module, or keep the alias?'],
])('the title of %j', (message, title) => {
  expect(askedIn(message)[0].title).toBe(title);
});

test.each([
  [true, 'I could inline it if you prefer.\n\nThe parser is faster.\n\nThe lexer is gone.\n\nThe docs are current.'],
  [true, 'Key questions to consider:\n- Is the API public?'],
  [
    undefined,
    "Say the word and I'll inline it.\n\nThe parser is faster.\n\nThe lexer is gone.\n\nThe docs are current.",
  ],
  [undefined, 'The parser is faster.\n\nI could inline it if you prefer.'],
])('maybe is %s for %j', (maybe, message) => {
  expect(askedIn(message).map((item) => item.maybe)).toEqual([maybe]);
});

test('a choice that blocks the work ranks above an offer, and that above an extra', () => {
  const [choice, offer, extra] = [
    'Should I use Redis or Postgres?',
    'Want me to add the index?',
    'Happy to add an index too.',
  ].map((message) => askedIn(message)[0].priority);
  expect(choice).toBeGreaterThan(offer);
  expect(offer).toBeGreaterThan(extra);
});

test('a question at the end of a huge message is found', () => {
  for (const filler of ['word ', 'A line.\n', '(', '`', '*', '- x?\n', '"a ', '```\nx\n```\n']) {
    const found = askedIn(`${filler.repeat(200_000)}\n\nWant me to open the PR?`);
    expect(found.at(-1)?.quote, filler).toBe(filler === '`' ? undefined : 'Want me to open the PR?');
  }
});

test('any message gives short quotes, and short titles on one line', async () => {
  const piece = fc.constantFrom(
    ...[
      'Want me to ',
      'Should I:',
      'which ',
      'it',
      ' or ',
      '? ',
      '. ',
      '\n',
      '\n\n',
      '\n- ',
      '\n1. ',
      '**',
      '`',
      '(',
      ')',
      '"',
    ],
    ...['say the word ', 'rename the billing module and its tests ', '修正しますか？', ' — ', 'x'.repeat(300), '🚀'],
  );
  const check = async (pieces) => {
    for (const { quote, title } of askedIn(pieces.join(''))) {
      expect(quote.length).toBeGreaterThan(0);
      expect(quote.length).toBeLessThan(600);
      expect(title).toMatch(/^\S.*$/);
      expect(title.split(' ').length).toBeLessThan(20);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 40, size: 'max' }), check), { seed: 7, numRuns: 1500 });
});
