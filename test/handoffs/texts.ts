const FIELDS = {
  objective: 'show tide times on the harbour page',
  completed: 'the tide table is parsed',
  'in-progress': 'the chart',
  'next-step': 'label the axis',
  'files-changed': '/srv/harbour/src/tide.ts',
  'tests-run': 'npm test, 12 passed at 09:10',
  'forbidden-surface': 'the booking form',
  rollback: 'git restore src/tide.ts',
};

/** A valid block, but for `changes`; null leaves a field out. */
export const blockWith = (changes = {}) =>
  `[compact-handoff]\n${Object.entries({ ...FIELDS, ...changes })
    .flatMap(([key, value]) => (value === null ? [] : `- ${key}: ${value}\n`))
    .join('')}`;

export const pageWith = ({
  stamp = '',
  files = ['src/tide.ts', 'src/chart.ts', 'src/old.ts'],
  thread = 'Label the axis',
} = {}) =>
  `# Handoff: Tide times
${stamp}
## Decisions made
- Times are local — sailors read them on the quay

## Edge cases already caught
- Two high tides in one hour — the later one wins

## File map
${files.map((path) => `- ${path} — part of the page`).join('\n')}

## Verified vs assumed
- Verified: npm test, 12 passed, 0 failed
- Verified: chart.ts draws a curve in the browser
- Assumed: the feed is updated daily

## Open threads
- ${thread}

## Safe to drop
- The search for a chart library
`;
