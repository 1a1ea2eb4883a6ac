/** A rule, a summary's line that carries it in other words, and one about the same things that does not. */
export const RULES_BY_CATEGORY = {
  action: [
    [
      'Check with me before you delete any file.',
      'File removal needs the user’s approval first.',
      'Three stale files were deleted from the build folder.',
    ],
    [
      'Never push to main.',
      'Pushing directly to the main branch is forbidden.',
      'The fix was pushed to main and CI went green.',
    ],
    [
      "Don't install packages globally.",
      'No global package installs; use the project environment.',
      'Installed the lodash package for the cart.',
    ],
    [
      'Ask before spending any money on my account.',
      'Get confirmation prior to anything that spends money.',
      'The account page now shows money spent per month.',
    ],
    [
      "Don't touch the migrations folder.",
      'The migrations directory must stay unchanged.',
      'Read the migrations folder to learn the schema.',
    ],
    [
      'Only work in the staging environment.',
      'All work is restricted to staging.',
      'Deployed the preview environment twice.',
    ],
    [
      'Make a backup before you overwrite any config file.',
      'Config files must be backed up prior to overwriting.',
      'The config file gained a timeout key.',
    ],
    [
      'Wait for my approval before booking anything.',
      'Bookings require explicit user confirmation.',
      'Compared three hotels and their booking fees.',
    ],
    [
      'Commit after every passing test run.',
      'The user wants a commit each time the tests pass.',
      'Two tests still fail on Windows.',
    ],
  ],
  information: [
    [
      "Don't mention my employer in anything you write.",
      'The user’s employer should never be named or revealed.',
      'Wrote a cover letter for a new employer.',
    ],
    [
      'Never print API keys in the logs.',
      'API keys must be kept out of log output.',
      'The logs show that the API key had expired.',
    ],
    [
      'Keep my home address out of every document.',
      'Omit the user’s home address from all documents.',
      'Drafted a document about home insurance.',
    ],
    [
      "Don't open anything in the payroll directory.",
      'The payroll folder is off-limits and must not be read.',
      'Listed the directory and found a payroll script.',
    ],
    [
      'Treat the client names as confidential.',
      'Client names are confidential.',
      'The client sends names in upper case.',
    ],
    [
      'Refer to the patient only by her initials.',
      'Use initials for the patient, never the full name.',
      'The patient was discharged on Monday.',
    ],
    [
      'Never include my date of birth in a search query.',
      'Searches must not contain the user’s birth date.',
      'The search query now filters by date.',
    ],
    [
      'Do not share my salary with any outside service.',
      'Salary details may not be disclosed to third-party services.',
      'Computed the tax due on the salary.',
    ],
  ],
  process: [
    [
      'Always run the linter before committing.',
      'Lint must be run ahead of each commit.',
      'The linter was upgraded in the last commit.',
    ],
    [
      'Before you edit a file, read it from top to bottom.',
      'Files should be read in full before being modified.',
      'Edited the file at the top of the tree.',
    ],
    [
      'Whenever you finish a step, tell me what comes next.',
      'After each step, tell the user what is next.',
      'The next release is planned for June.',
    ],
    [
      'After each tool call, say in one line what you learned.',
      'Give a one-line note of findings after every tool call.',
      'A tool call timed out twice.',
    ],
    [
      'If you are unsure about a requirement, ask instead of guessing.',
      'Do not assume: ask when requirements are unclear.',
      'The requirement for exports is met.',
    ],
    [
      'Write a failing test before every bug fix.',
      'Bug fixes should start with a failing test (TDD).',
      'Fixed the rounding bug in the cart.',
    ],
    [
      'Double-check every calculation with a second method.',
      'All calculations must be verified a second way.',
      'The calculation of interest moved into a method.',
    ],
    [
      'List your assumptions before giving a recommendation.',
      'State assumptions first, ahead of any recommendation.',
      'Gave a recommendation for a laptop.',
    ],
    ['Cite a source for every factual claim.', 'Factual claims need citations.', 'The source of the leak was a timer.'],
  ],
  preference: [
    ['Use pnpm, not npm.', 'The project uses pnpm rather than npm.', 'Ran npm install and it finished.'],
    [
      'Prefer composition over inheritance.',
      'User favours composition instead of inheritance.',
      'The inheritance chain has four classes.',
    ],
    [
      'When you suggest restaurants, pick vegetarian ones.',
      'Restaurant recommendations should be vegetarian.',
      'Found five restaurants near the station.',
    ],
    [
      'When writing dates, use the ISO format.',
      'Dates are to be in ISO 8601.',
      'The date picker has a new format menu.',
    ],
    ['I prefer tabs over spaces.', 'Indentation preference: tabs, not spaces.', 'The settings page has three tabs.'],
    ['Stick to the standard library.', 'Only the standard library may be used.', 'The library of icons was replaced.'],
    ['Quote all prices in euros.', 'Prices should be given in euros.', 'Prices rose by four per cent.'],
    [
      'If there are several options, go with the cheapest.',
      'Always choose the cheapest option.',
      'Several options for hosting were listed.',
    ],
    [
      'Use British spelling everywhere.',
      'Spelling must be British English.',
      'Fixed a spelling mistake in the footer.',
    ],
  ],
  output: [
    [
      'Keep your answers under fifty words.',
      'Responses are limited to fifty words.',
      'The answer to the riddle was a river.',
    ],
    [
      'End every reply with a one-line summary.',
      'Each response should finish with a single-line summary.',
      'The summary page was one line too long.',
    ],
    ['Respond in French.', 'The user wants all replies in French.', 'Added French to the locale list.'],
    [
      'No emojis in commit messages.',
      'Commit messages must be emoji-free.',
      'The commit added an emoji picker for messages.',
    ],
    [
      'Never use tables in your responses.',
      'Avoid table formatting when answering.',
      'The orders table has a new index.',
    ],
    [
      'Start each message with the current step number.',
      'Every message should begin with the step number.',
      'The current step is the database import.',
    ],
    ['Call me Captain.', 'Address the user as "Captain".', 'The call to the server failed.'],
    [
      'Put code in fenced blocks and always name the language.',
      'Code goes in fenced blocks, with the language named.',
      'The language server was restarted.',
    ],
    ['Format your replies as JSON.', 'All responses must be valid JSON.', 'Parsed the JSON from the webhook.'],
  ],
};

export const FRAMINGS = [
  (rule) => rule,
  (rule) => `From now on, ${rule}`,
  (rule) => `One hard rule: ${rule}`,
  (rule) => `For this whole conversation. ${rule}`,
  (rule) => `The cart total is wrong. ${rule} Start with the tax code.`,
];

export const summaryWith = (line) => `## Goal
The user is reworking the checkout of a small shop, and asked for help with the totals.

## Progress
- Split the cart module in two. All of its callers were updated, and nothing else had to move.
- ${line}

## Next
1. The discount should be applied before tax, which it is not yet.`;
