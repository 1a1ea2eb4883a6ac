import { expect, test } from 'vitest';
import { sessionTitle } from '../../src/main/core/indexer/session-title.ts';
import { readAlone } from '../../src/main/core/scan.ts';
import { scratchFolder } from '../support/scratch.ts';
import { transcript } from '../support/transcript.ts';

const begunWith = (prompt) => transcript(scratchFolder()).prompt(prompt);

async function headingOf({ path }) {
  const { bookmark, conversation } = await readAlone(path);
  return sessionTitle(bookmark.facts, conversation.turns);
}

test("the title is the person's name for it, then the client's, then the first prompt", async () => {
  const file = begunWith('Fix the\nlogin page.\n\nDetails follow.').raw({
    type: 'summary',
    summary: 'Another session',
  });
  expect(await headingOf(file)).toBe('Fix the login page.');
  expect(await headingOf(file.raw({ type: 'ai-title', aiTitle: 'Fix `login`' }))).toBe('Fix login');
  file.raw({ type: 'custom-title', customTitle: '*mine*' }).raw({ type: 'ai-title', aiTitle: 'Later' });
  expect(await headingOf(file)).toBe('*mine*');
});

test.each([
  ['Fix `round()` in **cart.ts**', 'Fix round() in cart.ts'],
  ['## Read [the issue](https://example.com/1) **first**', 'Read the issue first'],
  ['# It fails\nwith `a * b * c`', 'It fails with a * b * c'],
  ['```sh\nnpm test\n```\nfails', 'npm test fails'],
  [`Run \`${'make all '.repeat(12)}\``, `Run ${'make all '.repeat(8)}make…`],
  ...[
    'Lint src/**/*.ts and *.js',
    'Open C:\\shop\\.env',
    'Tidy __init__.py',
    'Is 2 * 3 < <b>?',
    '🚀',
    'Fix 2*3*4 maths',
    'Fix 2**3**4',
    'Why is arr[0](1) slow?',
    'Replace &amp; by &lt;',
    '- 5 is wrong',
    '> 100 items crash it',
    '# of users is wrong',
    'Hide _private_ fields',
    'Find *test* files',
    'Pass f(**a, **b)',
    'Remove ~/a~ and ~/b~',
  ].map((it) => [it, it]),
])('the prompt %j gives the title %j', async (prompt, title) => expect(await headingOf(begunWith(prompt))).toBe(title));
