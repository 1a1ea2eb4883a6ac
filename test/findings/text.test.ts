import { expect, test } from 'vitest';
import { blocksOf } from '../../src/main/core/findings/text/blocks.ts';
import { sentencesOf } from '../../src/main/core/findings/text/sentences.ts';
import { contentWords, overlap } from '../../src/main/core/findings/text/words.ts';

const MESSAGE =
  '# Title\r\n\r\nA line\nthat wraps. Next.\n1. First\n   - Nested\n> Quoted\n| a | b |\n---\n```\n- code\n```\nEnd';

test('blocks have their kinds, and blocks and sentences their exact places', () => {
  const blocks = blocksOf(MESSAGE);
  expect(blocks.map(({ kind }) => kind).join(' ')).toBe('heading paragraph item item quote table rule code paragraph');
  expect(blocks.slice(2, 4)).toMatchObject([
    { ordinal: '1', indent: 0, text: 'First' },
    { indent: 3, text: 'Nested' },
  ]);
  for (const { start, end, text } of [...blocks, ...blocks.flatMap(sentencesOf)])
    expect(MESSAGE.slice(start, end)).toBe(text);
});

test.each([
  [['Use a cache, e.g. Redis.', 'Version 1.2 works.']],
  [['Run `a. b? c` (twice. Really) first.', 'Done?']],
  [['It says "Stop. Now."', 'Then it exits.']],
  [['**Fixed.**', 'It works!']],
  [['修正しました。', 'コミットしますか？']],
])('sentences %j', (sentences) => {
  expect(sentencesOf({ text: sentences.join(' '), start: 0 }).map(({ text }) => text)).toEqual(sentences);
});

test.each([
  ['the committed deletions', 'Commit and delete', 1],
  ['缓存配置', '更新缓存', 1 / 3],
  ['добавить индексы', 'добавь индекс', 1],
  ['should we do this', 'should we do that', 0],
])('the overlap of %j and %j', (one, other, share) => {
  expect(overlap(contentWords(one), new Set(contentWords(other)))).toBe(share);
});
