import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportCommand } from './measure.ts';

const TIME = '2026-05-04T10:20:30.405060+00:00';
const numbered = (nth, slug) => `${String(nth).padStart(2, '0')}-${slug}`;

const taskFile = (title, status, dep) => `---
status: ${status}
created: "${TIME}"
updated: "${TIME}"
${dep ? `deps:\n  - ${dep}\n` : ''}approach: "Two steps: measure, then change"
criteria:
  - The tests pass
  - The manual says so
files:
  - src/orders/export.ts
---

# ${title}

Exports time out for the largest shops, so stream the rows.

## Notes

### ${TIME}

The query is quick; the time goes into formatting.
`;

/** Parents of 19 subtasks, each of which waits for the one before. Only the last parent's are still to do. */
function writeTree(root, count) {
  for (let parent = 1; parent <= count / 20; parent++) {
    const id = numbered(parent, 'feature');
    const status = parent === count / 20 ? 'pending' : 'complete';
    mkdirSync(join(root, id), { recursive: true });
    writeFileSync(join(root, id, '00-index.md'), taskFile(`Feature ${parent}`, status));
    for (let child = 1; child < 20; child++) {
      const dep = child > 1 && `${id}/${numbered(child - 1, 'step')}`;
      writeFileSync(join(root, id, `${numbered(child, 'step')}.md`), taskFile(`Step ${child}`, status, dep));
    }
  }
}

export async function benchTasks({ home, env }) {
  console.log('\nTask commands');
  for (const count of [20, 2000, 20_000]) {
    const cwd = join(home, `tasks-${count}`);
    writeTree(join(cwd, '.claude', 'tasks'), count);
    for (const args of [['list'], ['next'], ['note', '01-feature', 'Measured']]) {
      await reportCommand(
        `task ${args[0]}, ${count.toLocaleString('en')} tasks`,
        ['task', ...args],
        { cwd, env },
        count > 2000 ? 3 : 9,
      );
    }
  }
}
