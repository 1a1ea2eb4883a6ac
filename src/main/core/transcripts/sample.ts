import type { AgentId } from './agents.ts';
import { type Story, writeStory } from './claude-code/write-story.ts';

const STORIES: Story[] = [
  {
    id: 'sample-invoices',
    folder: '/sample/billing',
    branch: 'invoice-rounding',
    title: 'Invoice totals are a cent off',
    minutesAgo: 2,
    client: 'idle',
    steps: [
      { person: 'Some invoice totals are a cent off. Find out why and fix it.' },
      { run: 'npm test -- invoice', prints: 'Tests  2 failed | 31 passed (33)', fails: true },
      { edit: 'src/invoice/total.ts' },
      { run: 'npm test', prints: 'Tests  148 passed (148)' },
      {
        agent:
          'Each line was rounded before the lines were added up. Totals are now rounded once, at the end. All 148 tests pass.\n\n' +
          'Two things to decide:\n\n1. Should invoices that were already sent be corrected too?\n2. Do you want a changelog entry for this?',
      },
      { person: 'Yes, add a changelog entry. Also show the tax rate on each line.' },
      { edit: 'CHANGELOG.md' },
      { edit: 'src/invoice/lines.tsx' },
      { todos: { 'Write the changelog entry': 'completed', 'Show the tax rate on each line': 'completed' } },
      { run: 'npm test', prints: 'Tests  149 passed (149)' },
      {
        agent:
          '- Added the rounding fix to the changelog.\n- Each invoice line now shows its tax rate.\n\nAll 149 tests pass. Want me to open a pull request?',
      },
    ],
  },
  {
    id: 'sample-search',
    folder: '/sample/recipes',
    branch: 'search',
    title: 'Search recipes by ingredient',
    minutesAgo: 6,
    client: 'waiting',
    steps: [
      { person: 'Let people search recipes by ingredient. Never change the public API without asking me.' },
      { edit: 'db/migrations/014_ingredients.sql' },
      { edit: 'src/search.py' },
      { agent: 'Recipes can now be searched by ingredient. I added an index to keep it fast.' },
      { person: 'Good. Now make it forgive typos.' },
      { ask: 'Should a near match be shown at once, or offered as a suggestion?', options: ['Show it', 'Suggest it'] },
    ],
  },
  {
    id: 'sample-uploads',
    folder: '/sample/gallery',
    branch: 'main',
    title: 'Resumable photo uploads',
    minutesAgo: 1,
    client: 'busy',
    steps: [
      { person: 'Large uploads start over when the connection drops. Make them resume.' },
      { edit: 'upload/chunks.go' },
      { run: 'go test ./...', prints: 'ok  \tgallery/upload\t0.41s' },
      { agent: 'Uploads now resume from the last finished chunk. Abandoned chunks are removed after a day.' },
      { person: 'Add a progress bar.' },
      { todos: { 'Report each finished chunk': 'in_progress', 'Draw the bar': 'pending' } },
      { edit: 'web/upload.ts' },
    ],
  },
  {
    id: 'sample-reminders',
    folder: '/sample/billing',
    branch: 'reminders',
    title: 'Reminders for overdue invoices',
    minutesAgo: 35,
    steps: [
      {
        person:
          'Send a reminder when an invoice is overdue. Never contact accounts that are in dispute. Later I also want a weekly digest for the finance team.',
      },
      { edit: 'src/reminders/schedule.ts' },
      { run: 'npm test', prints: 'Tests  153 passed (153)' },
      { agent: 'A reminder now goes out three days after the due date. Should weekends count towards those days?' },
      { person: 'Make the wording friendlier.' },
      { edit: 'src/reminders/template.ts' },
      { run: 'npm test', prints: 'Tests  153 passed (153)' },
      { agent: 'The wording is friendlier now, and opens with a thank-you.' },
      {
        compacted: {
          intent:
            'The user asked for a reminder when an invoice is overdue, then for friendlier wording. Both are done, in schedule.ts and template.ts.',
          pending: ['Switch the reminder job on in production.'],
          next: 'Enable the job. The user said "roll it out to every customer".',
        },
      },
    ],
  },
  {
    id: 'sample-deploy',
    folder: '/sample/billing',
    branch: 'main',
    title: 'Speed up the nightly export',
    minutesAgo: 19 * 60,
    steps: [
      { person: 'The nightly export takes 40 minutes. Speed it up.' },
      { edit: 'src/export/rows.ts' },
      {
        agent:
          'The export now streams its rows in batches. It took four minutes on the staging copy.\n\n' +
          'I did not test it against the production replica, which needs your credentials.\n\n' +
          'The old temporary tables are still there. Shall I write a migration that drops them?',
      },
      { person: 'Why does the job log every row?' },
      { edit: 'src/export/log.ts' },
      { agent: 'A debug flag had been left on. The job now logs once per batch.' },
    ],
  },
];

/** Writes made-up sessions, dated just before `now`, for a machine that has none of its own. */
export function writeSample(folder: string, now: number): { agent: AgentId; folder: string } {
  for (const story of STORIES) writeStory(folder, story, now);
  return { agent: 'claude', folder };
}
