import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedFile, parseTask } from '../../src/main/core/tasks/task-file.ts';
import * as tasks from '../../src/main/core/tasks/tasks.ts';
import { projectWith, taskFile } from './project.ts';

const TRICKY = [
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r',
    '\r\n',
    ' ',
    '\t',
    '\u00a0',
    '\u2028',
    '\ufeff',
    '\0',
    '"',
    "'",
    '\\',
    ':',
    '#',
    '- ',
    '|',
    '>',
    ',',
  ],
  ...['---', '---js', '# ', '## Notes', '## More', '### 2020-01-01T00:00:00+00:00', 'status: complete', '[', ']'],
  ...['&#10;', '&#38;', '&', '!!str "a"', 'null', '~', 'word'],
];
const text = fc
  .array(fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...TRICKY) }, fc.string({ unit: 'binary', maxLength: 3 })))
  .map((parts) => parts.join(''));
const texts = fc.array(text, { maxLength: 3 });
const title = text.map((it) => it.replace(/[\r\n]/g, '').trim()).filter(Boolean);
const fields = fc.record({
  title,
  description: text,
  approach: text,
  blocked_reason: text,
  criteria: texts,
  files: texts,
});

test('any text round-trips, through one edit after another', () => {
  const starts = fc.constantFrom(taskFile(), taskFile().replaceAll('\n', '\r\n'), '---\r---\r', '\ufeff---\n---');
  fc.assert(
    fc.property(starts, fc.array(fc.tuple(fields, text), { minLength: 1, maxLength: 3 }), (start, edits) => {
      let bytes = Buffer.from(start);
      const notes = [];
      for (const [wanted, note] of edits) {
        notes.push({ text: note, created: '2021-01-01T00:00:00.000000+00:00' });
        bytes = editedFile(bytes, '01-a', '', { ...wanted, notes: notes.slice(-1) });
        expect(parseTask(bytes, '01-a', '')).toMatchObject({ ...wanted, notes, status: 'pending' });
      }
    }),
    { seed: 4, numRuns: 2000 },
  );
});

const COMMANDS = {
  add: ({ root }, a, b, title) => tasks.addTask(root, { title, parent: a, deps: b ? [b] : [] }),
  depend: ({ root }, a, b) => tasks.updateTask(root, a, { deps: [b] }),
  move: ({ root }, a, b) => tasks.moveTask(root, a, b),
  remove: ({ root, data }, a) => tasks.removeTask(root, a, data),
  restore: ({ root, data }) => tasks.restoreTask(root, undefined, data),
  start: ({ root }, a) => tasks.startTask(root, a),
  done: ({ root }, a) => tasks.finishTask(root, a || undefined),
  block: ({ root }, a) => tasks.blockTask(root, a, 'Why: so'),
  unblock: ({ root }, a) => tasks.unblockTask(root, a),
};

function expectValid({ root, entries }) {
  const tree = tasks.readTree(root);
  const byId = new Map(tree.tasks.map((task) => [task.id, task]));
  const depth = (id, steps = 0) =>
    steps > byId.size ? steps : Math.max(steps, ...byId.get(id).deps.map((it) => depth(it, steps + 1)));
  expect(tree.warnings).toEqual([]);
  expect(entries()).toEqual(
    tree.tasks.flatMap(({ id, children }) => (children.length ? [id, `${id}/00-index.md`] : `${id}.md`)).sort(),
  );
  expect(new Set([...byId.keys()].map((id) => id.replace(/-[^/]*$/, ''))).size).toBe(byId.size);
  expect(tree.tasks.flatMap(({ deps }) => deps).filter((dep) => !byId.has(dep))).toEqual([]);
  for (const { id, status, completed, blocked_reason } of tree.tasks) {
    expect(depth(id)).toBeLessThan(byId.size);
    expect([completed !== '', blocked_reason !== '']).toEqual([status === 'complete', status === 'blocked']);
  }
  if (tree.next) expect(byId.get(tree.next)).toMatchObject({ status: 'pending', waitsOn: [], heldBy: null });
  return tree.tasks;
}

test('any sequence of commands keeps the tree valid, and loses no task', { timeout: 120_000 }, async () => {
  const name = fc.constantFrom('add', 'add', 'add', 'move', 'depend', ...Object.keys(COMMANDS));
  const steps = fc.array(fc.tuple(name, fc.nat(50), fc.nat(50)), { minLength: 30, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const project = projectWith();
      const removed = [];
      let titles = [];
      let listed = [];
      for (const [nth, [name, ...picks]] of steps.entries()) {
        const [a, b] = picks.map((pick) => listed[pick % (listed.length + 1)]?.id ?? '');
        const before = project.snapshot();
        const reply = await COMMANDS[name](project, a, b, `Step ${nth}`).catch((error) => {
          expect(error.message).toMatch(/not found|itself|cycle|^No /);
          expect(project.snapshot()).toEqual(before);
        });
        if (reply && name === 'add') titles.push(`Step ${nth}`);
        if (reply && name === 'restore') titles.push(...removed.pop());
        if (reply && name === 'remove') {
          removed.push(listed.filter(({ id }) => `${id}/`.startsWith(`${a}/`)).map((task) => task.title));
          titles = titles.filter((it) => !removed.at(-1).includes(it));
        }
        listed = expectValid(project);
        expect(listed.map((task) => task.title).sort()).toEqual(titles.toSorted());
      }
    }),
    { seed: 4, numRuns: 25 },
  );
});
