import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A real project folder with one session and, until something is written, no task tree. */
export function taskProject(machine, name = 'shop') {
  const folder = join(machine.home, name);
  const root = join(folder, '.claude', 'tasks');
  mkdirSync(folder);
  return {
    folder,
    root,
    session: machine.session({ cwd: folder }).prompt('Hello.').reply('Hello.'),
    read: (file) => readFileSync(join(root, file), 'utf8'),
    /** As an editor would. */
    write(file, title, front = 'status: pending') {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), `---\n${front}\n---\n\n# ${title}\n`);
    },
  };
}
