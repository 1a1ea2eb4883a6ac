import { globSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { findItems } from '../../src/main/core/findings/find-items.ts';
import { lastFinished } from '../../src/main/core/findings/recap/recap.ts';
import { MOST_QUESTIONS, recapTask } from '../../src/main/core/models/recap-task.ts';
import { readAlone } from '../../src/main/core/scan.ts';
import { hasSharedData, NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';

/** Common tokenizers make one token of about four bytes of English, so this counts high. */
const BYTES_PER_TOKEN = 3;

test('the median recap call is under 1,000 input tokens', { timeout: 120_000 }, async ({ skip }) => {
  skip(!hasSharedData, NO_SHARED_DATA);
  const sizes = [];
  for (const path of globSync(sharedPath('transcripts/public/claude/projects/*/*.jsonl'))) {
    const { conversation } = await readAlone(path);
    const asked = findItems(conversation).filter(({ kind, maybe }) => kind === 'question' && !maybe);
    for (const [nth, turn] of conversation.turns.entries()) {
      const finished = turn.outcome === 'finished' && lastFinished(conversation.turns.slice(0, nth + 1));
      if (!finished) continue;
      const end = turn.events.at(-1).line;
      const open = asked.filter(({ line, closedAtLine }) => line <= end && (closedAtLine ?? end + 1) > end);
      const { system, user, schema } = recapTask(finished.turns, open.slice(-MOST_QUESTIONS));
      sizes.push(Buffer.byteLength(system + user + JSON.stringify(z.toJSONSchema(schema))) / BYTES_PER_TOKEN);
    }
  }
  sizes.sort((a, b) => a - b);
  const [median, high, most] = [0.5, 0.9, 1].map((share) => Math.round(sizes[Math.floor(share * (sizes.length - 1))]));
  console.log(`${sizes.length} recap calls, in tokens: median ${median}, 90th percentile ${high}, most ${most}`);
  expect(sizes.length).toBeGreaterThan(100);
  expect(median).toBeLessThan(1000);
});
