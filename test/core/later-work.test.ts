import { expect, test } from 'vitest';
import { quotesOf, scratchMachine } from '../support/core.ts';

const HOUR = 3600_000;
const yesterday = (machine) => machine.session({ at: Date.now() - 24 * HOUR });
const today = (machine, options = {}) => machine.session({ at: Date.now() - HOUR, ...options });
const OFFER = 'Shall I commit this?';

function withOffer() {
  const machine = scratchMachine();
  yesterday(machine).prompt('Fix the rounding.').edit('cart.ts').reply(`Rounding is fixed. ${OFFER}`);
  return machine;
}

test('a commit in a later session closes the offer, and says where', async () => {
  const machine = withOffer();
  const [{ id }] = await machine.items();
  const later = today(machine).prompt('Commit it.').run('git commit -am "Fix rounding"').reply('Committed.');
  expect(await machine.items()).toEqual([]);
  expect((await machine.call('items.evidence', { id })).item).toMatchObject({
    open: false,
    closedIn: { session: later.id, line: 2 },
  });
});

test.each([
  ['on another branch', { gitBranch: 'other' }, 0],
  ['in another project', { cwd: '/srv/blog' }, 0],
  ['that came before it', { at: Date.now() - 48 * HOUR }, 0],
  ['that failed', {}, 1],
])('a commit %s does not', async (_, options, exitCode) => {
  const machine = withOffer();
  today(machine, options).prompt('Commit it.').run('git commit -am "Other"', '', exitCode).reply('There.');
  expect(quotesOf(await machine.items())).toContain(OFFER);
});

test('an unbacked claim closes when the whole suite passes in a later session', async () => {
  const machine = scratchMachine();
  yesterday(machine).prompt('Hello.').edit('cart.ts').reply('All tests pass.');
  const later = today(machine).prompt('Hello.').run('npm test', 'Tests  1 failed | 8 passed (9)', 1).reply('Seen.');
  expect(quotesOf(await machine.items())).toEqual(['All tests pass.']);
  later.run('npm test', 'Tests  9 passed (9)').reply('Seen.');
  expect(await machine.items()).toEqual([]);
});

test('an unfinished task closes when a later session does it, whichever is read first', async () => {
  const machine = scratchMachine();
  today(machine)
    .prompt('Now rank the search results by price.')
    .edit('rank.ts')
    .reply('The search results are ranked by price.');
  await machine.report();
  const todos = ['Rank search results', 'Cache search suggestions'].map((content) => ({ content, status: 'pending' }));
  yesterday(machine).prompt('Hello.').call('TodoWrite', { todos }).result().reply('Listed.');
  expect(quotesOf(await machine.items())).toEqual(['Cache search suggestions']);
});

test("a session that opens with the last one's plan carries its questions on", async () => {
  const machine = scratchMachine();
  const first = machine
    .session({ at: Date.now() - 200 * HOUR })
    .prompt('Hello.')
    .reply('Should the old invoices be archived?');
  first
    .prompt('Plan a dark theme for the settings page.')
    .call('ExitPlanMode', { plan: '# Dark theme' })
    .refuse()
    .interrupt();
  const next = today(machine).user(`Implement it. Read the full transcript at: ${first.path}`, {
    planContent: '# Dark theme',
  });
  next.edit('theme.css').reply('The dark theme is in.');

  const carried = [{ quote: 'Should the old invoices be archived?', session: first.id }];
  expect((await machine.call('sessions.card', { session: next.id })).questions).toMatchObject(carried);
  expect(await machine.call('overview')).toMatchObject({
    count: 1,
    older: 0,
    cards: [{ session: { id: next.id }, questions: carried }],
  });
});

test('tasks that the agent is working through are not open until it stops', async () => {
  const machine = scratchMachine();
  const session = machine
    .session()
    .prompt('Hello.')
    .call('TodoWrite', { todos: [{ content: 'Move the tables', status: 'in_progress' }] });
  const client = machine.client(session.result(), 'busy');
  expect(await machine.items()).toEqual([]);
  expect(quotesOf((await machine.call('capture.review', { session: session.id })).items)).toEqual(['Move the tables']);
  expect(machine.cli(['handoff', session.id]).stdout).toMatch(/Open threads\n.*Move the tables/);
  await client.kill();
  expect(quotesOf(await machine.items())).toContain('Move the tables');
});

test('more work on a feature does not settle that it was not tested', async () => {
  const machine = scratchMachine();
  const report = "Added the yearly invoice export to the billing archive page. I haven't tested it.";
  yesterday(machine).prompt('Hello.').edit('export.ts').reply(report);
  today(machine)
    .prompt('Speed up the yearly invoice export on the billing archive page.')
    .edit('export.ts')
    .reply('Done.');
  expect(await machine.items()).toMatchObject([{ kind: 'leftover' }]);
});
