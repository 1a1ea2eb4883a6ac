import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedPath } from '../support/shared-data.ts';
import { emptyProject, filesIn } from '../tasks/project.ts';

const path = sharedPath('cases/tasks.json');
const cases = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
const TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}\+00:00/g;

if (cases.length === 0) test('recorded task cases', ({ skip }) => skip('Skipped: there is no ../shared/cases folder.'));

test.for(cases)('as task-tracker: $name', ({ steps, files }) => {
  const { cwd, run } = emptyProject();
  for (const { args, exit, stdout } of steps) {
    const result = run(...args);
    const printed = result.stdout.replaceAll(cwd, '<root>').replace(TIME, '<time>');
    expect({ args, exit: result.status, stdout: printed ? JSON.parse(printed) : null }).toEqual({ args, exit, stdout });
  }
  expect(filesIn(cwd)).toEqual(files.toSorted());
});
