import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { twoProjects, WISH } from './support.ts';

test('the official client lists and calls every tool', async () => {
  const { tools, call, itemOf, session, ours } = await twoProjects();
  const { id } = await itemOf('leftover');
  const calls = {
    open_items: [{ kinds: ['leftover'] }, { pending: [{ id }], totals: { queue: 0, pending: 1 } }],
    complete_item: [{ id, evidence: 'Wrote them.' }, { status: 'completed' }],
    task: [{ command: 'init' }, { ok: true, path: join(ours.root, '.claude/tasks') }],
    recap: [{}, { session: session.id, questions: [{ quote: 'Should the chart show metres or feet?' }] }],
    handoff: [{ save: true }, { saved: true, path: join(ours.root, 'HANDOFF.md') }],
    resume: [{}, { objective: expect.stringContaining('tide table'), now: { branch: 'main' } }],
    search: [{ query: 'north pier' }, { hits: [{ session: session.id, line: 1, snippet: WISH }] }],
    capture: [{ step: 'prompt' }, { parts: 1, prompt: expect.stringContaining(WISH) }],
  };
  expect((await tools()).map((tool) => tool.name)).toEqual(Object.keys(calls));
  for (const [name, [input, reply]] of Object.entries(calls)) expect(await call(name, input)).toMatchObject(reply);
});

test('each call sees what was said and decided since the last, and leaves the store closed', async () => {
  const { call, session, machine, itemOf } = await twoProjects();
  const { id } = await itemOf('leftover');
  expect((await call('open_items')).queue).toEqual([]);
  machine.cli(['approve', id]);
  session.prompt('Rename the chart.').reply('Renamed it. Do you want a legend under the chart?');
  const [{ queue }, { questions }] = await Promise.all([call('open_items'), call('recap')]);
  expect(queue).toMatchObject([{ id, context: { transcript: session.path } }]);
  expect(questions[0].quote).toBe('Do you want a legend under the chart?');
  expect(['index.db-wal', 'state.db-wal'].filter((name) => existsSync(join(machine.data, name)))).toEqual([]);
});

test("evidence is kept as the agent's word, masked, and goes when the person reopens the item", async () => {
  const { call, machine, itemOf } = await twoProjects();
  const { id } = await itemOf('leftover');
  const token = `ghp_${'aB3dE5'.repeat(6)}`;
  await expect(call('complete_item', { id, evidence: ' ' })).rejects.toThrow('evidence');
  await call('complete_item', { id: id.slice(0, 8), evidence: `Ran them with ${token}.` });
  const [item] = await machine.items('decided');
  expect(item.why).toMatch(/^The agent says that it is done, which nothing has checked: Ran them with /);
  expect(JSON.stringify(item)).not.toContain(token);

  const { items, undo } = await machine.call('items.decide', { ids: [id], status: 'pending' });
  expect(items[0].agentWord).toBeUndefined();
  expect((await machine.call('items.restore', { undo })).items).toEqual([item]);
});

test("an agent cannot make or undo the person's decisions", async () => {
  const { call, machine, itemOf } = await twoProjects();
  const [leftover, question] = [await itemOf('leftover'), await itemOf('question')];
  const complete = ({ id }, more = {}) => call('complete_item', { id, evidence: 'Done.', ...more });
  await expect(complete(leftover, { status: 'approved' })).rejects.toThrow('status');
  await expect(complete(question)).rejects.toThrow('Only the person');
  machine.cli(['dismiss', leftover.id]);
  await expect(complete(leftover)).rejects.toThrow('dismissed already');
  machine.cli(['approve', question.id]);
  expect(await complete(question)).toMatchObject({ status: 'completed' });
});

test("task commands give the command line's replies, and name what is wrong with an input", async () => {
  const { call, machine, ours } = await twoProjects();
  const task = (command, more = {}) => call('task', { command, ...more });
  await expect(task('list')).rejects.toThrow('"init" creates it');
  await task('init');
  const { id } = await task('add', { title: 'Draw tides', criteria: ['Shows both piers'] });
  await task('start', { id });
  await task('note', { id, text: 'Heights are in metres.' });
  await task('remove', { id });
  await task('restore');
  expect(await task('list')).toEqual(JSON.parse(machine.cli(['task', 'list'], { cwd: ours.root }).stdout));
  expect((await task('done')).task).toMatchObject({ id, status: 'complete', criteria: ['Shows both piers'] });
  expect((await task('render')).markdown).toContain('Draw tides');
  await expect(task('note', { id })).rejects.toThrow('note needs "text"');
  await expect(task('add', { title: 'More', status: 'complete' })).rejects.toThrow('add does not take "status"');
});

test('a capture is listed first, and then saved as it was listed', async () => {
  const { call, machine, session } = await twoProjects();
  const entry = {
    intentTitle: 'The north pier has a tide table',
    doneMeans: 'I can read it.',
    reasoning: 'Only a chart.',
  };
  const reply = JSON.stringify([
    { ...entry, adminQuote: WISH },
    { ...entry, adminQuote: 'Words that nobody said.' },
  ]);
  const record = join(machine.data, `records/compactions/session-${session.id}.json`);
  await expect(call('capture', { step: 'save' })).rejects.toThrow('NOT PERSISTED');

  const { items, dropped } = await call('capture', { step: 'check', reply });
  expect(items.find(({ title }) => title === entry.intentTitle).description).toContain(`They said: "${WISH}"`);
  expect(dropped).toMatchObject([{ position: 2 }]);
  expect(existsSync(record)).toBe(false);

  expect(await call('capture', { step: 'save' })).toMatchObject({ persisted: record, readBack: items.length });
  const saved = JSON.parse(readFileSync(record, 'utf8')).incompleteItems;
  expect(saved.map(({ title, status }) => [title, status])).toEqual(items.map(({ title }) => [title, 'pending']));
});

test("a long session's prompt comes in parts that a client shows whole", async () => {
  const { call, session } = await twoProjects();
  for (let nth = 0; nth < 60; nth++) session.prompt(`Pier ${nth}: ${'high water, '.repeat(100)}`).reply('Noted.');
  const { parts } = await call('capture', { step: 'prompt' });
  const all = [];
  for (let part = 1; part <= parts; part++) all.push(JSON.stringify(await call('capture', { step: 'prompt', part })));
  expect(Math.max(...all.map(({ length }) => length))).toBeLessThan(50_000);
  expect(all.at(-1)).toContain('Pier 59');
  await expect(call('capture', { step: 'prompt', part: parts + 1 })).rejects.toThrow(`the last is ${parts}`);
});

test('after "/clear", the current session is the one that runs', async () => {
  const { machine, session, ours, serve } = await twoProjects();
  const { call } = await serve(ours.root, { CLAUDE_CODE_SESSION_ID: session.id });
  const later = machine.session({ cwd: ours.root }).prompt('Start afresh.').reply('Ready.');
  expect((await call('recap')).session).toBe(session.id);
  machine.client(later);
  expect((await call('recap')).session).toBe(later.id);
});
