import { globSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { scan } from '../../src/main/core/scan.ts';
import { agent, items, mark, person } from '../findings/talk.ts';
import { hasSharedData, NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';

if (!hasSharedData) console.warn(NO_SHARED_DATA);
beforeEach(({ skip }) => skip(!hasSharedData, NO_SHARED_DATA));

const cases = () => JSON.parse(readFileSync(sharedPath('cases/compaction-rules.json'), 'utf8'));
const isRule = ({ kind }) => kind === 'rule';

function ruleOf({ messages, summary, rule }) {
  const ending = summary === null ? [] : [mark('summary', summary)];
  const found = items(...messages.map((text) => person(text)), agent('Understood.'), ...ending);
  return found.filter(isRule).find(({ quote }) => quote.includes(rule));
}

test('each rule is found in every framing', () => {
  expect(cases().length).toBeGreaterThan(0);
  expect(cases().filter((it) => !ruleOf(it))).toEqual([]);
});

test('kept or lost is right in 85% of the judged cases', () => {
  const judged = cases().filter(({ kept }) => kept !== null);
  const right = judged.filter((it) => ruleOf(it)?.lostAt.length === (it.kept ? 0 : 1));
  expect(right.length / judged.length).toBeGreaterThanOrEqual(0.85);
});

test('recorded session 10 has the rules that its two summaries dropped', async () => {
  const [path] = globSync(sharedPath('transcripts/recorded/claude/projects/*/00000010-*.jsonl'));
  expect((await scan(path)).items.filter(isRule)).toMatchObject([
    { quote: expect.stringMatching(/emails/), lostAt: [43, 92], open: true },
    { quote: expect.stringMatching(/semicolons/), lostAt: [43, 92], open: true },
    { quote: expect.stringMatching(/UTC/), lostAt: [92], open: true },
  ]);
});
