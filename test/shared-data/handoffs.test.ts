import { expect, test } from 'vitest';
import { composeHandoff } from '../../src/main/core/handoffs/compose/compose.ts';
import { listSessions } from '../../src/main/core/store/sessions.ts';
import { expectValid } from '../handoffs/valid.ts';
import { scratchMachine } from '../support/core.ts';
import { hasSharedData, NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';

if (!hasSharedData) console.warn(NO_SHARED_DATA);

test.for([
  ['public', 40],
  ['recorded', 22],
])('every %s session gives a valid handoff of both kinds', { timeout: 60_000 }, async ([name, least], { skip }) => {
  skip(!hasSharedData, NO_SHARED_DATA);
  await scratchMachine({ CLAUDE_CONFIG_DIR: sharedPath(`transcripts/${name}/claude`) }).use(async (core) => {
    const sessions = listSessions(core.store.index);
    expect(sessions.length).toBeGreaterThanOrEqual(Number(least));
    for (const { id } of sessions) {
      await expectValid(await composeHandoff(core, id, 'page'), await composeHandoff(core, id, 'block'));
    }
  });
});
