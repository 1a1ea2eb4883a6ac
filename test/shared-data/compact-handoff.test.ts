import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';
import { NO_SHARED_DATA, sharedPath } from '../support/shared-data.ts';

const CASES = sharedPath('cases/compact-handoff.json');

test('handoff check agrees with compact-handoff on its recorded cases', { timeout: 60_000 }, ({ skip }) => {
  skip(!existsSync(CASES), NO_SHARED_DATA);
  const { cli } = scratchMachine();
  const cases = JSON.parse(readFileSync(CASES, 'utf8'));
  expect(cases.length).toBeGreaterThan(0);
  for (const { input, ...expected } of cases) {
    const { status: exit, stdout } = cli(['handoff', 'check', '--json'], { input });
    const { status, errors, warnings } = JSON.parse(stdout);
    const counts = { error_count: errors.length, warning_count: warnings.length };
    expect.soft({ name: expected.name, exit, status, ...counts }).toEqual(expected);
  }
});
