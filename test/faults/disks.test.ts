import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from '../support/core.ts';
import { damageTable, machineAsking, SLOW } from './support.ts';

/** In a namespace of its own, anyone may mount, and the mount goes when the command ends. */
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp']).status === 0;
const NO_MOUNTS = 'this machine cannot mount a small tmpfs in a namespace of its own';

/**
 * Moves `folder` onto a small disk, runs the shell lines there, and moves it back. In them, `run NAME ...` runs the
 * command line, and its outcome is returned under that name.
 */
function onSmallDisk({ env, home }, folder, lines) {
  const script = `disk=$1 node=$2 bin=$3
    run() { name=$1; shift; "$node" "$bin" "$@" >"$name.out" 2>&1; echo $? >"$name.code"; }
    fill() { cat /dev/zero >"$disk/filler" 2>/dev/null; truncate -s "-$1" "$disk/filler"; }
    cp -a "$disk" before && mount -t tmpfs -o size=4m tmpfs "$disk" && cp -a before/. "$disk" || exit 9
    ${lines}
    cp -a "$disk" after && rm -f after/filler`;
  const args = ['-rm', 'sh', '-c', script, 'sh', folder, process.execPath, BIN];
  expect(spawnSync('unshare', args, { env, cwd: home, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
  rmSync(folder, { recursive: true });
  renameSync(join(home, 'after'), folder);
  const read = (name) => readFileSync(join(home, name), 'utf8');
  return (name) => ({ code: Number(read(`${name}.code`)), said: read(`${name}.out`) });
}

const failure = (words) => ({ code: 1, said: expect.stringContaining(words) });

test.for([
  ['opening the stores', 0, 0],
  ['indexing', 100_000, 1],
  ['indexing on threads', 100_000, 45],
] as const)('a disk that fills while %s is named, and nothing is lost', SLOW, async ([, spare, added], { skip }) => {
  skip(!canMount, NO_MOUNTS);
  const machine = machineAsking(2);
  const [first, second] = await machine.idsOn('open');
  await machine.call('items.decide', { ids: [first], status: 'dismissed' });
  for (let nth = 0; nth < added; nth++)
    machine
      .session()
      .prompt('Hello.')
      .reply('Some words. '.repeat(20_000 / added));

  const outcome = onSmallDisk(machine, machine.data, `fill ${spare}; run full dismiss ${second}`);
  expect(outcome('full')).toEqual(failure(`Cannot use the data folder ${machine.data}: its disk is full.`));
  expect([await machine.idsOn('decided'), await machine.idsOn('open')]).toEqual([[first], [second]]);
  expect(await machine.report()).toMatchObject({ sessions: 2 + added, skipped: [] });
});

test('a repair that runs out of room changes nothing, and works later', SLOW, async ({ skip }) => {
  skip(!canMount, NO_MOUNTS);
  const machine = machineAsking(1);
  const ids = await machine.idsOn('open');
  rmSync(machine.sessions[0].path);
  damageTable(machine.file('index.db'), 'items');
  const room = readFileSync(machine.file('index.db')).length + 100_000;
  expect(onSmallDisk(machine, machine.data, `fill ${room}; run full list --all`)('full')).toEqual(failure('is full'));
  expect(await machine.idsOn('open')).toEqual(ids);
});

test('a read-only data folder is named, and a hook stays quiet', SLOW, async ({ skip }) => {
  skip(!canMount, NO_MOUNTS);
  const machine = machineAsking(1);
  const [id] = await machine.idsOn('open');
  const payload = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 's' });
  const lines = `mount -o remount,bind,ro "$disk"; run decide dismiss ${id}; echo '${payload}' | run hook hook`;
  const outcome = onSmallDisk(machine, machine.data, lines);
  expect(outcome('decide')).toEqual(failure(`Cannot use the data folder ${machine.data}: read-only file system.`));
  expect(outcome('hook')).toEqual({ code: 0, said: '' });
  expect(await machine.idsOn('open')).toEqual([id]);
});

test.for([
  ['full', 'fill 0', 'no space left on device'],
  ['read-only', 'mount -o remount,bind,ro "$disk"', 'read-only file system'],
])('a task tree on a %s disk can be read, and an edit says why it failed', SLOW, ([, fault, cause], { skip }) => {
  skip(!canMount, NO_MOUNTS);
  const machine = machineAsking(0);
  const project = join(machine.home, 'shop');
  const path = join(project, '.claude', 'tasks', '01-plan.md');
  const text = '---\nstatus: pending\n---\n\n# Plan\n';
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, text);
  const inProject = `(cd "$disk" && "$node" "$bin" task "$@")`;
  const lines = `task() { name=$1; shift; ${inProject} >"$name.out" 2>&1; echo $? >"$name.code"; }
    ${fault}; task edit done 01-plan; task read list`;
  const outcome = onSmallDisk(machine, project, lines);
  expect(outcome('edit')).toEqual(failure(cause));
  expect(outcome('edit')).toEqual(failure(join(project, '.claude', 'tasks')));
  expect(outcome('read')).toEqual({ code: 0, said: expect.stringContaining('Plan') });
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test("items outlive the agent's whole folder", async () => {
  const machine = machineAsking(2);
  const ids = await machine.idsOn('open');
  rmSync(machine.config, { recursive: true });
  expect(await machine.idsOn('open')).toEqual(ids);
});
