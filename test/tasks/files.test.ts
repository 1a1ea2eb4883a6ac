import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as tasks from '../../src/main/core/tasks/tasks.ts';
import { projectWith, taskFile } from './project.ts';

const TIME = /2\d{3}-\d\d-\d\dT[\d:]{8}\.\d{6}\+00:00/g;
const FULL = `---
status: pending # soon
# Agreed on Monday
owner: ops
updated: 2020-01-02T03:04:05+00:00
deps:
  - 02-b
approach: "say "hi": C:\\new #1"
criteria:
  - x: y
  # The hard one
  - "fast"
---

# Café

First paragraph.

## Risks

Second paragraph.

## Notes

### 2020-01-02T03:04:05+00:00

Old note.

### Its own heading

## Links

None yet.
`;
const READ = {
  title: 'Café',
  status: 'pending',
  description: 'First paragraph.\n\n## Risks\n\nSecond paragraph.',
  deps: ['02-b'],
  approach: 'say "hi": C:\\new #1',
  criteria: ['x: y', '"fast"'],
  notes: [{ created: '2020-01-02T03:04:05+00:00', text: 'Old note.\n\n### Its own heading' }],
};

test('a new file has the shape that task-tracker writes', async () => {
  const { root, read } = projectWith({ '01-a.md': taskFile() });
  await tasks.addTask(root, { title: 'B', description: 'Why.', files: ['b.ts'], approach: 'Try', deps: ['01-a'] });
  await tasks.blockTask(root, '02-b', 'Waiting: review');
  await tasks.addNote(root, '02-b', 'Asked.');
  expect(read('02-b.md').replace(TIME, 'T')).toBe(
    '---\nstatus: blocked\ncreated: "T"\nupdated: "T"\nblocked_reason: "Waiting: review"\ndeps:\n  - 01-a\n' +
      'approach: Try\nfiles:\n  - b.ts\n---\n\n# B\n\nWhy.\n\n## Notes\n\n### T\n\nAsked.\n',
  );
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
test.for([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a BOM', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => utf16(text.replaceAll('\n', '\r\n'))],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ['no final newline', (text) => text.trimEnd()],
  ['tabs', (text) => text.replace(/^ {2}/gm, '\t')],
  ['no-break spaces', (text) => text.replace('# Café', '#\u00a0Café').replace('  - 02', '\u00a0\u00a0-\u00a002')],
  ['blank lines first', (text) => `\n\n${text}`],
  ['capital keys', (text) => text.replace('status:', 'Status:')],
])('a file with %s reads like a clean one, and an edit keeps every other byte', async ([, saved]) => {
  const { root, task } = projectWith({ '01-a.md': saved(FULL) });
  expect(task('01-a')).toMatchObject(READ);
  const { note } = await tasks.addNote(root, '01-a', 'New note.');
  const changed = await tasks.updateTask(root, '01-a', { status: 'wont_do', criteria: ['x: y', '"fast"', 'small'] });
  const expected = FULL.replace('pending', 'wont_do')
    .replace(/updated: .*/, `updated: "${changed.task.updated}"`)
    .replace('"fast"\n', '"fast"\n  - small\n')
    .replace('## Links', `### ${note.created}\n\nNew note.\n\n## Links`);
  expect(readFileSync(join(root, '01-a.md')).toString('latin1')).toBe(Buffer.from(saved(expected)).toString('latin1'));
});

test('trailing spaces are not part of a value', () => {
  expect(projectWith({ '01-a.md': FULL.replaceAll('\n', ' \t\n') }).task('01-a')).toMatchObject(READ);
});

test.for([
  ['deps: [01-a, "02-b.md"] # both', { deps: ['01-a', '02-b'] }],
  ['deps: 01-a, 02-b/', { deps: ['01-a', '02-b'] }],
  ['deps: []\nstarted: null', { deps: [], started: '', status: 'pending' }],
  ['deps:\n- 01-a # first\n- "02-b"', { deps: ['01-a', '02-b'] }],
  ['criteria: [fast, "small, too"]', { criteria: ['fast', 'small, too'] }],
  ['criteria: closes #4, really', { criteria: ['closes #4, really'] }],
  ['criteria:\n  - one that\n    wraps\n\n  - closes #4', { criteria: ['one that wraps', 'closes #4'] }],
  [
    'approach: |\n  # One\n\n    status: complete\nfiles: a.ts',
    { approach: '# One\n\n  status: complete', status: 'pending' },
  ],
  ['approach: >-\n  One\n  line', { approach: 'One line' }],
  ['approach: see #12', { approach: 'see #12' }],
  ['Status: In Progress', { status: 'in_progress' }],
  ['status:\t"won\'t do" # no', { status: 'wont_do' }],
  ['meta:\n  status: complete', { status: 'pending' }],
  ['status: pending\napproach: "a: b\nstatus: complete"', { status: 'pending' }],
])('reads the hand-written %j', ([front, expected]) => {
  expect(projectWith({ '09-z.md': taskFile(front) }).task('09-z')).toMatchObject(expected);
});

test('a task with no title line is named after its file, whatever its description becomes', async () => {
  const { root } = projectWith({ '01-a.md': '---\n---\nSome words' });
  const { task } = await tasks.updateTask(root, '01-a', { description: '# Not a title' });
  expect(task).toMatchObject({ title: '01-a', description: '# Not a title' });
});

test('replacing a value keeps the unknown keys and comments around it', async () => {
  const { root, read } = projectWith({
    '01-a.md': taskFile('approach: old\n$ci/job: 4\ncriteria: [closes #4]\ndeps: [] # none'),
  });
  await tasks.updateTask(root, '01-a', { approach: 'new', criteria: ['fast'] });
  expect(read('01-a.md')).toContain('\napproach: new\n$ci/job: 4\ncriteria:\n  - fast\ndeps: [] # none\n');
});

test('no line of a text can pass for a key', async () => {
  const { root, read } = projectWith();
  const text = 'first\nstatus: complete\n---';
  const { task } = await tasks.addTask(root, { title: 'A', approach: text, criteria: [text, '"quoted"'] });
  expect(task).toMatchObject({ status: 'pending', approach: text, criteria: [text, '"quoted"'] });
  expect(read('01-a.md').match(/^\s*status:/gm)).toHaveLength(1);
});

test('an unknown status is reported, and the task stays visible', () => {
  const { tasks: listed, warnings } = tasks.listTasks(projectWith({ '01-a.md': taskFile('status: later') }).root);
  expect(warnings).toEqual([expect.stringMatching(/^Unknown status "later" in .*01-a\.md/)]);
  expect(tasks.renderTasks(listed)).toContain('- **01-a** Plan (status: later)');
});

test('unreadable files are named and never rewritten, and other files are ignored', async () => {
  const { root, home } = projectWith({
    '01-a/00-index.md': taskFile(),
    '01-a/.DS_Store': 'x',
    '01-a/sketch.png': 'x',
    '02-latin.md': Buffer.from(taskFile('status: pending', '# Café'), 'latin1'),
    '03-open.md': '---\nstatus: pending\n# Plan\n',
    '04-lost/01-child.md': taskFile(),
    'README.md': '# Our plans\n',
  });
  symlinkSync(home, join(root, '05-link'));
  const before = readFileSync(join(root, '02-latin.md'));
  const listed = tasks.listTasks(root);
  expect(listed.tasks).toMatchObject([{ id: '01-a', children: [] }, { id: '04-lost/01-child' }]);
  expect(listed.warnings.map((it) => /tasks\/([\w.-]+)/.exec(it)[1]).sort()).toEqual([
    '02-latin.md',
    '03-open.md',
    '04-lost',
    '05-link',
    'README.md',
  ]);
  expect(tasks.nextTask(root).id).toBe('01-a');
  await expect(tasks.startTask(root, '02-latin')).rejects.toThrow('not valid UTF-8');
  expect(() => tasks.showTask(root, 'README')).toThrow(
    `Invalid task format (no frontmatter): ${join(root, 'README.md')}`,
  );
  expect(readFileSync(join(root, '02-latin.md'))).toEqual(before);
});

test.for(['js', 'JS', ' javascript', 'JavaScript ', 'constructor'])(
  'front matter marked %j is never run',
  (language) => {
    const { root, home, write } = projectWith();
    const proof = join(home, 'ran');
    write(
      '01-a.md',
      `---${language}\nprocess.getBuiltinModule('fs').writeFileSync(${JSON.stringify(proof)}, '')\n---\n`,
    );
    expect(tasks.listTasks(root)).toMatchObject({ count: 0, warnings: [expect.stringContaining('01-a.md')] });
    expect(existsSync(proof)).toBe(false);
  },
);

test('megabytes of white space and quotes are read through', () => {
  const [blank, spaces, quotes] = ['\n', ' ', '"a, '].map((text) => text.repeat(500_000));
  const front = `status: a${spaces}b${blank}\nfiles: [${quotes}]\nkey${spaces}x\napproach: |${spaces}x`;
  const { task } = projectWith({ '01-a.md': taskFile(front, `# Plan${blank}##${spaces}x`) });
  expect(task('01-a').title).toBe('Plan');
});

test('a stale form never overwrites', async () => {
  const { root, data, write, read } = projectWith({ '01-a.md': taskFile() });
  const guard = { expected: tasks.readTree(root).tasks[0].version };
  const edited = taskFile('status: pending', '# Edited by hand');
  write('01-a.md', edited);
  for (const change of [
    () => tasks.updateTask(root, '01-a', { title: 'Stale' }, guard),
    () => tasks.finishTask(root, '01-a', guard),
    () => tasks.moveTask(root, '01-a', null, guard),
    () => tasks.removeTask(root, '01-a', data, guard),
  ]) {
    await expect(change()).rejects.toThrow(tasks.TaskConflict);
  }
  expect(read('01-a.md')).toBe(edited);
  const fresh = { expected: tasks.readTree(root).tasks[0].version };
  expect((await tasks.startTask(root, '01-a', fresh)).task.status).toBe('in_progress');
});
