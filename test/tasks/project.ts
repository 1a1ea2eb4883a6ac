import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRoot, listTasks, showTask } from '../../src/main/core/tasks/tasks.ts';
import { machineIn } from '../support/machine.ts';
import { scratchFolder } from '../support/scratch.ts';

export const BIN = fileURLToPath(new URL('../../bin/loose-ends.js', import.meta.url));

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();

export const taskFile = (front = 'status: pending', body = '# Plan') => `---\n${front}\n---\n\n${body}\n`;

/** A project with no tree yet, under a home folder of its own. */
export function emptyProject() {
  const { env, home, data } = machineIn(scratchFolder());
  const cwd = join(home, 'shop');
  mkdirSync(cwd);
  const run = (...args) => spawnSync(process.execPath, [BIN, 'task', ...args], { cwd, env, encoding: 'utf8' });
  return { env, home, data, cwd, run, json: (...args) => JSON.parse(run(...args).stdout) };
}

/** A project whose tree holds these files. */
export function projectWith(files = {}) {
  const project = emptyProject();
  const root = createRoot(project.cwd, project.env).path;
  function write(name, content) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    ...project,
    root,
    write,
    read: (name) => readFileSync(join(root, name), 'utf8'),
    task: (id) => showTask(root, id).task,
    ids: () => listTasks(root).tasks.map(({ id }) => id),
    /** Folders and hidden files too. */
    entries: () => readdirSync(root, { recursive: true }).sort(),
    snapshot: () => Object.fromEntries(filesIn(root).map((name) => [name, readFileSync(join(root, name), 'latin1')])),
  };
}
