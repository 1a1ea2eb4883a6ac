import * as fc from 'fast-check';

const MARKS = ['\n', '\n\n', '\r\n', '\r', ' ', '    ', '\t', ...'`*_#>|-.,:;?!"\'()[]{}<>/\\$&=@~%“”「」。？—'];
const STRUCTURE = ['```', '**', '- ', '- [ ] ', '1. ', '## ', '---', '| a | b |', 'https://a.test/', '[secret]'];
const ODD = ['\0', '\u001b[31m', '\u2028', '\ufeff', '\u202e', '😀', 'e\u0301', 'İ', 'ß', '__proto__', 'constructor'];

/** Text made of the words that a parser acts on, in any order, among marks and odd characters. */
export const textOf = (words, maxLength = 24) =>
  fc
    .array(
      fc.oneof(
        { weight: 5, arbitrary: fc.constantFrom(...words) },
        { weight: 4, arbitrary: fc.constantFrom(...MARKS, ...STRUCTURE) },
        fc.constantFrom(...ODD),
      ),
      { maxLength, size: 'max' },
    )
    .map((parts) => parts.join(''));

/** A good text with a few stretches replaced. */
export const mangled = (good, insertion) =>
  fc
    .array(fc.tuple(fc.nat(good.length), fc.nat(30), insertion), { minLength: 1, maxLength: 4 })
    .map((changes) => changes.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), good));

export const talk = textOf([
  'Should I deploy it? ',
  'Want me to commit ',
  'Which one: A or B? ',
  'All 12 tests pass. ',
  'The build succeeds ',
  'I did not update the docs. ',
  'Still to do:\n- ',
  'You need to run the migration. ',
  'Never push to main. ',
  'From now on always use tabs ',
  'Add a dark theme ',
  'Please fix the cart and then ',
  'The export is broken. ',
  'Yes',
  'No, ',
  'never mind ',
  'I fixed src/cart.ts:12 ',
  'I chose SQLite because ',
  'Soll ich das löschen? ',
  '需要我提交吗？',
  'テストは全て成功しました。',
  'but ',
  'and ',
  'not ',
]);

export const command = textOf(
  [
    'npm test',
    'pytest -q',
    'cargo build',
    'git commit -m x',
    'git push',
    ' && ',
    ' || ',
    ' | tail -5',
    ' 2>&1',
    ' > out.log',
  ].concat([
    'bash -c ',
    '$(',
    '<<EOF\n',
    '\nEOF\n',
    'echo ',
    'for f in a; do ',
    '; done',
    'sed -i s/a/b/ a.ts',
    'A=1 ',
  ]),
  10,
);

export const output = textOf(
  [
    'Tests  3 passed (3)',
    '2 failed',
    '12 passed in 0.3s',
    'FAIL a.test.ts',
    'error TS2304',
    'ok',
    '99999999999999999999 passed',
    'Exit code 1',
  ],
  10,
);
