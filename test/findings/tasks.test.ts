import { expect, test } from 'vitest';
import { scan } from '../../src/main/core/scan.ts';
import { scratchFolder } from '../support/scratch.ts';
import { transcript } from '../support/transcript.ts';

const session = () => transcript(scratchFolder()).prompt('Hello.');
const openTasks = async ({ path }) => (await scan(path)).items.filter((item) => item.kind === 'task' && item.open);
const create = (file, id, subject) => file.call('TaskCreate', { subject }).result(`Task #${id} created successfully`);
const todos = (file, list) =>
  file.call('TodoWrite', { todos: Object.entries(list).map(([content, status]) => ({ content, status })) }).result();

test('a task keeps its words and its id through a rename, and says what it waits for', async () => {
  const file = create(create(session(), 1, 'Add the table'), 2, 'Fill it').reply('Listed.');
  const before = await openTasks(file);
  file
    .call('TaskUpdate', { taskId: '2', subject: 'Fill the `orders` table', addBlockedBy: ['1'] })
    .result()
    .reply('Renamed.');
  expect((await openTasks(file))[1]).toMatchObject({
    id: before[1].id,
    quote: 'Fill it',
    title: 'Fill the orders table',
    why: expect.stringContaining('Add the table'),
  });
});

test('an update that failed changes nothing', async () => {
  const file = create(session(), 1, 'Add the table');
  file
    .call('TaskUpdate', { taskId: '1', status: 'completed' })
    .result('<tool_use_error>No.</tool_use_error>', { isError: true });
  expect(await openTasks(file)).toHaveLength(1);
});

test("the client's own list closes what teammates finished or removed", async () => {
  const file = create(create(create(session(), 1, 'One'), 2, 'Two'), 3, 'Three');
  const content = [
    { id: '1', status: 'completed' },
    { id: '3', status: 'in_progress' },
  ];
  expect(
    await openTasks(file.row({ type: 'attachment', attachment: { type: 'task_reminder', content } })),
  ).toMatchObject([{ quote: 'Three' }]);
  expect(await openTasks(file.call('TaskList', {}).result('', { toolUseResult: { tasks: [] } }))).toEqual([]);
});

test('of a list that is replaced whole, the last one counts', async () => {
  const file = todos(session(), { Index: 'in_progress', 'Index again': 'pending', Rank: 'pending' });
  todos(file, { Index: 'completed', 'Index again': 'in_progress', Page: 'pending' });
  expect(await openTasks(file)).toMatchObject([
    { quote: 'Index again', line: 2, inFlight: true },
    { quote: 'Page', line: 4 },
  ]);
  expect((await openTasks(file.reply('Stopping here.')))[0].inFlight).toBeUndefined();
});

test('a plan is open from its approval until work starts', async () => {
  const file = session().call('ExitPlanMode', { plan: '# Plan: Saved carts\n\n1. Add a table' });
  expect(await openTasks(file.refuse())).toEqual([]);
  file
    .call('ExitPlanMode', { plan: '# Plan: Saved carts\n\n1. Add a table' })
    .result('User has approved your plan.')
    .run('git status');
  expect(await openTasks(file)).toMatchObject([{ title: 'Start the approved plan: Saved carts', line: 4 }]);
  expect(await openTasks(file.edit('cart.ts'))).toEqual([]);
});
