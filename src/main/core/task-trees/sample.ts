import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { addNote, addTask, blockTask, createRoot, finishTask, startTask } from '../tasks/tasks.ts';

/** Gives each sample project a folder under `folder`, and one of them a made-up tree. */
export async function writeSampleTasks(folder: string, env: NodeJS.ProcessEnv): Promise<void> {
  for (const name of ['billing', 'gallery', 'recipes']) mkdirSync(join(folder, name), { recursive: true });
  const root = createRoot(join(folder, 'billing'), env).path;
  const add = async (title: string, fields: Partial<Parameters<typeof addTask>[1]> = {}) =>
    (await addTask(root, { title, ...fields })).id;

  const totals = await add('Make invoice totals exact', { description: 'Some totals differ from the bank by a cent.' });
  const round = await add('Round once, at the end', { parent: totals });
  const credit = await add('Round credit notes the same way', {
    parent: totals,
    description: 'Credit notes have their own copy of the sum, which still rounds **each line**.',
    approach: 'Call the invoice total with negative amounts, and delete the copy.',
    criteria: ['A full refund comes to exactly zero', 'Credit notes that were sent keep their amounts'],
    files: ['src/credit/total.ts', 'src/invoice/total.ts'],
    deps: [round],
  });
  await add('Test totals in three currencies', { parent: totals });
  await add('Tell customers about the fix', { parent: totals, deps: [credit] });
  const nightly = await add('Speed up the nightly export');
  const stream = await add('Stream rows in batches', { parent: nightly });
  const replica = await add('Time it on the replica', { parent: nightly });
  await add('Send reminders for overdue invoices');

  for (const id of [round, stream]) await finishTask(root, id);
  for (const id of [totals, credit]) await startTask(root, id);
  await blockTask(root, replica, 'Needs credentials');
  await addNote(root, stream, 'Four minutes on staging, down from forty.');
  await addNote(root, credit, 'Partial refunds go through the same code, so they are covered too.');
}
