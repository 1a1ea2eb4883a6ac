import { globSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { resolveSession } from '../../src/main/core/resolve-session.ts';
import { scratchMachine } from '../support/core.ts';
import { hasSharedData, NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';

if (!hasSharedData) console.warn(NO_SHARED_DATA);
beforeEach(({ skip }) => skip(!hasSharedData, NO_SHARED_DATA));

function reviewsOf(prefix) {
  const [path] = globSync(sharedPath(`transcripts/*/claude/projects/*/${prefix}*.jsonl`));
  return scratchMachine().use(async (core) =>
    core.operations['compactions.review']({ session: await resolveSession(core, path, '') }),
  );
}
const about = (...patterns) => patterns.map((pattern) => ({ quote: expect.stringMatching(pattern) }));

test('recorded session 10 shows exactly its known losses', async () => {
  expect(await reviewsOf('00000010')).toMatchObject([
    { missing: about(/emails/, /semicolons/, /PDF/, /refunded/), stillMissing: [] },
    { missing: about(/UTC/) },
  ]);
});

test.for([
  ['258c7280', 1257],
  ['40cb292b', 371],
  ['79e9becd', 776],
  ['1284c080', 885],
])('the quiet compaction of %s raises nothing', async ([prefix, at]) => {
  const review = (await reviewsOf(prefix)).find(({ line }) => line === at);
  expect(review).toMatchObject({ result: 'nothing-missing', neverTyped: [] });
  expect(review.believes.pending.length).toBeGreaterThan(0);
});
