import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { taskProject } from '../support/task-project.ts';
import { expect, test } from './fixtures.ts';

async function openTasks(launch) {
  const running = await launch();
  const { window } = running;
  await window.getByRole('navigation').getByRole('button', { name: 'Tasks' }).click();
  const row = (title) => window.getByRole('treeitem').filter({ has: window.getByTitle(title, { exact: true }) });
  const press = async (...keys) => {
    for (const key of keys) await window.keyboard.press(key);
  };
  /** Opens a form with a key, types into its first field and saves. */
  const fill = async (key, text) => {
    await press(key);
    await expect(window.getByRole('dialog').getByRole('textbox').first()).toBeFocused();
    await window.keyboard.type(text);
    await press('ControlOrMeta+Enter');
    await expect(window.getByRole('dialog')).toBeHidden();
  };
  return { ...running, row, press, fill };
}

test('a tree is created and worked from the keyboard, and the files follow', async ({ machine, launch }) => {
  const { root, read } = taskProject(machine);
  const { window, popover, row, press, fill } = await openTasks(launch);
  const isCurrent = (title) => expect(row(title)).toHaveAttribute('aria-selected', 'true');
  const hasStatus = (title, name) => expect(row(title).getByRole('img', { name, exact: true })).toBeVisible();

  await window.getByRole('button', { name: 'Create a task tree' }).click();
  await expect(window.getByText('No tasks yet')).toBeVisible();
  await fill('n', 'Checkout');
  await isCurrent('Checkout');
  await fill('Shift+N', 'Cart');
  await isCurrent('Cart');
  await fill('n', 'Pay <b>now</b>');
  await isCurrent('Pay <b>now</b>');
  expect(readdirSync(join(root, '01-checkout'))).toEqual(['00-index.md', '01-cart.md', '02-pay-bnowb.md']);

  await fill('b', 'No test card');
  await expect(row('Pay <b>now</b>')).toContainText('No test card');
  expect(read('01-checkout/02-pay-bnowb.md')).toMatch(/status: blocked[\s\S]*blocked_reason: No test card/);
  await press('b');
  await hasStatus('Pay <b>now</b>', 'Pending');

  await press('e');
  await window.getByLabel('Done when').fill('A card is charged\nA receipt is sent');
  await window.getByRole('button', { name: 'Add a dependency' }).press('Enter');
  await window.getByRole('searchbox').pressSequentially('cart');
  await expect(window.getByRole('menuitem')).toHaveCount(1);
  await expect(window.getByRole('menuitem')).toHaveAttribute('data-focused');
  await press('Enter');
  await window.getByRole('button', { name: 'Save' }).click();
  await expect(row('Pay <b>now</b>').getByTitle('Waits on: Cart')).toBeVisible();
  expect(read('01-checkout/02-pay-bnowb.md')).toContain(
    'deps:\n  - 01-checkout/01-cart\ncriteria:\n  - A card is charged\n  - A receipt is sent\n',
  );

  await press('k', 's');
  await hasStatus('Cart', 'In progress');
  await expect(popover.getByRole('list', { name: 'Tasks' }).getByRole('button')).toHaveText([
    'CartRunning',
    'CheckoutNext',
  ]);
  await fill('t', 'Totals are in cents');
  await press('c');
  await expect(row('Checkout')).toContainText('1/2');
  expect(read('01-checkout/01-cart.md')).toMatch(/status: complete[\s\S]*## Notes[\s\S]*Totals are in cents/);
  await press(']');
  await expect(window.getByRole('article')).toHaveText([/Cart.*Totals are in cents/]);

  await press('m');
  await window.getByRole('searchbox').pressSequentially('top');
  await expect(window.getByRole('menuitem', { name: 'Top level' })).toHaveAttribute('data-focused');
  await press('Enter');
  await expect(row('Cart')).toHaveAttribute('aria-level', '1');
  await isCurrent('Cart');
  expect(read('01-checkout/02-pay-bnowb.md')).toContain('  - 02-cart\n');

  await press('Home', 'ArrowLeft');
  await expect(window.getByRole('treeitem')).toHaveCount(2);
  const before = read('01-checkout/02-pay-bnowb.md');
  await press('Backspace');
  await expect(window.getByRole('status')).toContainText('Removed “Checkout” and 1 subtask');
  expect(readdirSync(root)).toEqual(['02-cart.md']);
  await press('ControlOrMeta+z');
  await isCurrent('Checkout');
  expect(read('01-checkout/02-pay-bnowb.md')).toBe(before);

  await press('/');
  await window.keyboard.type('pay');
  await expect(window.getByRole('treeitem')).toHaveText([/Checkout/, /Pay/]);
});

test('outside edits show at once, and a stale form overwrites none of them', async ({ machine, launch }) => {
  const { root, read, write } = taskProject(machine);
  const { window, row, press } = await openTasks(launch);
  await expect(window.getByText('This project has no task tree')).toBeVisible();
  write('01-ship.md', 'Ship');
  writeFileSync(join(root, '02-scribble.md'), 'Not a task');
  await expect(row('Ship')).toContainText('Next');
  await expect(window.getByRole('region', { name: 'Unreadable files' })).toContainText('02-scribble.md');

  await press('e');
  await window.getByLabel('Title').fill('Ship on Friday');
  write('01-ship.md', 'Ship on Monday', 'approach: Tag first\nowner: ops');
  await expect(window.getByRole('textbox', { name: 'Approach' })).toHaveValue('Tag first');
  await expect(window.getByRole('dialog')).toContainText('The file now saysShip on Monday');
  await expect(window.getByLabel('Title')).toHaveValue('Ship on Friday');
  await expect(window.getByRole('button', { name: 'Save' })).toBeDisabled();
  await window.getByRole('button', { name: 'Keep mine' }).click();
  await window.getByRole('button', { name: 'Save' }).click();
  await expect(row('Ship on Friday')).toBeVisible();
  expect(read('01-ship.md')).toContain('approach: Tag first\nowner: ops');

  await press('e');
  await window.getByRole('textbox', { name: 'Description' }).fill('Typed with care');
  rmSync(join(root, '01-ship.md'));
  await window.getByRole('button', { name: 'Add as a new task' }).click();
  await expect(row('Ship on Friday')).toBeVisible();
  expect(read('03-ship-on-friday.md')).toContain('Typed with care');
});

test('an item becomes a task, and finishing that in an editor completes it', async ({ machine, launch }) => {
  const { root, read, session } = taskProject(machine);
  session.prompt('Add caching.').reply('Should entries expire after an hour?').exit();
  const { window } = await launch();
  await window.getByRole('button', { name: 'Make task' }).click();
  await expect(window.getByRole('button', { name: 'Show task' })).toBeVisible();
  await window.keyboard.press('n');
  await expect(window.getByRole('region', { name: 'Task details' })).toContainText(
    `Should entries expire after an hour?From a question at line 4 of the session`,
  );

  const [name] = readdirSync(root);
  writeFileSync(join(root, name), read(name).replace('status: pending', 'status: complete'));
  await expect(window.getByRole('treeitem').getByRole('img', { name: 'Complete' })).toBeVisible();
  await window.getByRole('button', { name: 'Origin' }).click();
  await expect(window.getByRole('option')).toHaveText([/expire.*Completed/]);
});

test("a project that is gone says so, beside its agent's lists", async ({ machine, launch }) => {
  const { folder, session } = taskProject(machine);
  const todos = [{ content: 'Index the orders table', status: 'in_progress' }];
  session.prompt('Speed it up.').call('TodoWrite', { todos }).result().exit();
  const { window } = await openTasks(launch);
  await expect(window.getByRole('article')).toContainText('Index the orders table');
  rmSync(folder, { recursive: true });
  await expect(window.getByText('This project’s folder is gone')).toBeVisible();
});

test("the sample's tasks stay in the sample's folder, even under a real tree", async ({ machine, launch }) => {
  const above = join(machine.data, '.claude', 'tasks');
  mkdirSync(above, { recursive: true });
  const { window } = await launch(['--sample']);
  await window.getByRole('option', { name: /near match/ }).click();
  await window.getByRole('button', { name: 'Make task' }).click();
  await window.getByRole('button', { name: 'Show task' }).click();
  await expect(window.getByRole('treeitem')).toHaveText([/near match/]);
  expect(readdirSync(above)).toEqual([]);
  expect(existsSync(join(machine.data, 'sample', 'projects', 'recipes', '.claude', 'tasks'))).toBe(true);
});
