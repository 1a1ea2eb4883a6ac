import { expect, test } from 'vitest';
import { emptyProject, projectWith, taskFile } from './project.ts';

test('flags behave as in argparse', () => {
  const { json } = projectWith();
  expect(json('add', '--desc=-x y', '-aTry', '--crit', 'a', '-1', '- b c', '-f', '--', '-Very odd').task).toMatchObject(
    {
      title: '-Very odd',
      description: '-x y',
      approach: 'Try',
      criteria: ['a', '-1', '- b c'],
      files: [],
    },
  );
  expect(json('update', '-c', 'x', '-c', 'y', '-d', '', '01-very-odd', '--s', 'blocked').task).toMatchObject({
    description: '',
    approach: 'Try',
    criteria: ['y'],
    status: 'blocked',
  });
  expect(json('note', '01-very-odd', '--', '--version').note.text).toBe('--version');
});

test.for([
  [],
  ['add', 'x', '--de', 'y'],
  ['add', '-c', 'x', 'y'],
  ['add', 'x', '-d'],
  ['next', 'x'],
  ['lis'],
  ['constructor'],
])('a usage mistake exits 2: %j', (args) => {
  const { status, stdout, stderr } = projectWith().run(...args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('error:') });
});

test('with no tree, commands say how to make one', () => {
  const { run, json } = emptyProject();
  expect(json('list')).toEqual({ ok: false, error: "No .claude/tasks found. Run 'loose-ends task init' first." });
  expect(run('render')).toMatchObject({ status: 1, stdout: '', stderr: 'No .claude/tasks/ found.\n' });
});

test('restore undoes removals, the last first', () => {
  const { json, ids } = projectWith({
    '01-a/00-index.md': taskFile(),
    '01-a/01-b.md': taskFile(),
    '02-c.md': taskFile(),
  });
  const { token, removed_ids } = json('remove', '01-a');
  expect(removed_ids).toEqual(['01-a', '01-a/01-b']);
  json('remove', '02-c');
  expect([json('restore').id, json('restore', token).id, json('restore').ok]).toEqual(['02-c', '01-a', false]);
  expect(ids()).toEqual(['01-a', '01-a/01-b', '02-c']);
});

test('render groups by status, and quotes every line of a note', () => {
  expect(projectWith().run('render').stdout).toBe('# Tasks\n\n_No tasks._\n');
  const { run } = projectWith({
    '01-a/00-index.md': taskFile('status: complete', '# A\n\nUnseen.'),
    '01-a/01-b.md': taskFile(
      'status: in_progress\ndeps: [02-c, 03-d]\napproach: Try\ncriteria: [one]\nfiles: [x.ts, y.ts]',
      '# B\n\n## Notes\n\n### 2020-01-01T00:00:00+00:00\n\nFirst\n\nThird',
    ),
    '02-c.md': taskFile('status: blocked\nblocked_reason: Review', '# C'),
    '03-d.md': taskFile('status: wont_do', '# D'),
    '04-e.md': taskFile('status: pending', '# E\x1b[2J'),
  });
  expect(run('render').stdout).toBe(`# Tasks

## In Progress
  - **01-a/01-b** B _(depends on: 02-c, 03-d)_
    _Approach: Try_
    _Done when:_
      - one
    _Files: \`x.ts\`, \`y.ts\`_
    > First
    >
    > Third

## Pending
- **04-e** E\ufffd[2J

## Blocked
- [ ] **02-c** C [BLOCKED] (Review)

## Completed
- [x] **01-a** A

## Won't Do
- [~] **03-d** ~~D~~
`);
});
