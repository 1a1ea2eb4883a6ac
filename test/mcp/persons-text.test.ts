import { hash } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { twoProjects } from './support.ts';

const NOTES = 'Ask the harbour master first.\n';

async function withHandoff() {
  const setUp = await twoProjects();
  const { machine, ours, call, session } = setUp;
  const path = join(ours.root, 'HANDOFF.md');
  const other = machine.session({ cwd: ours.root }).prompt('Draw the moon phases.').reply('Drawn.');
  const saveOther = () => call('handoff', { session: other.id, save: true });
  const save = (more = {}) => call('handoff', { session: session.id, save: true, ...more });
  return { ...setUp, path, save, saveOther };
}

const edited = (saver) => async (setUp) => {
  await setUp[saver]();
  appendFileSync(setUp.path, NOTES);
};

test.each([
  ['notes', 'page', ({ path }) => writeFileSync(path, NOTES)],
  ['a block', 'block', ({ path }) => writeFileSync(path, `[compact-handoff]\n- objective: ${NOTES}`)],
  ["edits to this session's handoff", 'page', edited('save')],
  ["edits to another session's handoff", 'page', edited('saveOther')],
])("no call replaces the person's %s, though the command that it names does", async (_name, format, prepare) => {
  const setUp = await withHandoff();
  const { path, save, machine } = setUp;
  await prepare(setUp);
  const before = readFileSync(path, 'utf8');
  const refused = await save({ format });
  expect(await save({ format, replacing: hash('sha256', before) })).toMatchObject({ saved: false });
  expect(readFileSync(path, 'utf8')).toBe(before);
  expect(refused).not.toHaveProperty('version');

  const [, command] = /"loose-ends (.*)"/.exec(refused.next);
  machine.cli(command.split(' '), { cwd: setUp.ours.root });
  expect(readFileSync(path, 'utf8')).not.toContain(NOTES);
});

test("another session's untouched handoff is replaced by a second call, unless it was edited in between", async () => {
  const { path, save, saveOther } = await withHandoff();
  await saveOther();
  const { saved, version, text } = await save();
  expect(saved).toBe(false);
  const untouched = readFileSync(path);
  appendFileSync(path, NOTES);
  expect(await save({ replacing: version })).toMatchObject({ saved: false, holds: 'edits made by hand' });
  writeFileSync(path, untouched);
  expect(await save({ replacing: version })).toMatchObject({ saved: true });
  expect(readFileSync(path, 'utf8')).toContain(text.split('\n')[0]);
});

test("a task's file is copied before a call replaces words in it", async () => {
  const { call, ours } = await twoProjects();
  await call('task', { command: 'init' });
  const { id } = await call('task', { command: 'add', title: 'Tides', description: 'In feet.', criteria: ['Prints'] });
  const change = async (input) => {
    const before = readFileSync(join(ours.root, `.claude/tasks/${id}.md`), 'utf8');
    const { kept_in } = await call('task', { command: 'update', id, ...input });
    return kept_in && readFileSync(kept_in, 'utf8') === before;
  };
  for (const adds of [
    { description: 'In feet. And in metres.', approach: 'Convert', criteria: ['Prints', 'Scales'] },
    { command: 'start' },
    { command: 'block', reason: 'No data' },
    { command: 'block' },
    { command: 'note', text: 'Asked.' },
  ])
    expect(await change(adds)).toBeUndefined();
  for (const replaces of [
    { command: 'block', reason: 'No licence' },
    { command: 'unblock' },
    { description: '' },
    { criteria: ['Scales'] },
    { title: 'Currents' },
  ])
    expect(await change(replaces)).toBe(true);
});
