import { execFile } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import Database from 'better-sqlite3';
import { desktop, expect, needsLinuxDesktop, test } from './fixtures.ts';

const BIN = fileURLToPath(new URL('../../bin/loose-ends.js', import.meta.url));

function run({ env }, args, input = '') {
  const running = promisify(execFile)(process.execPath, [BIN, ...args], { env });
  running.child.stdin.end(input);
  return running;
}

const openItems = async (machine) => JSON.parse((await run(machine, ['list', '--all', '--json'])).stdout).items;

const asking = (machine, count) =>
  Array.from({ length: count }, (_, nth) =>
    machine
      .session({ cwd: `/home/dev/shop${nth}` })
      .prompt('Fix the cart.')
      .reply(`Should I deploy build ${nth}?`)
      .exit(),
  );

async function withPopover(launch) {
  const running = await launch();
  await running.onPopoverWindow('show');
  const dismiss = (nth) =>
    running.popover.getByRole('button', { name: new RegExp(`^Dismiss: .*build ${nth}\\b`) }).click();
  const expectOpen = (count) => expect(running.popover.getByText(new RegExp(`^${count} open`)).first()).toBeVisible();
  return { ...running, dismiss, expectOpen };
}

test('the app reads a backlog', async ({ machine, launch }) => {
  asking(machine, 60);
  await (await withPopover(launch)).expectOpen(60);
});

test('the app, ten commands and hooks write at once, and every write is kept', async ({ machine, launch }) => {
  const sessions = asking(machine, 12);
  const { dismiss, expectOpen } = await withPopover(launch);
  await expectOpen(12);
  const others = (await openItems(machine)).filter(({ quote }) => !/build (?:0|11)\?/.test(quote));
  const compacting = ({ id, path }) =>
    JSON.stringify({ hook_event_name: 'PreCompact', session_id: id, transcript_path: path, cwd: machine.home });

  await Promise.all([
    ...others.map(({ id }) => run(machine, ['dismiss', id])),
    ...sessions.slice(0, 3).map((session) => run(machine, ['hook'], compacting(session))),
    dismiss(11),
  ]);
  await expectOpen(1);
  expect(await openItems(machine)).toMatchObject([{ quote: 'Should I deploy build 0?' }]);
});

test('the app goes on with a store that was lost under it, and says what happened', async ({ machine, launch }) => {
  needsLinuxDesktop();
  asking(machine, 3);
  const { window, dismiss, expectOpen } = await withPopover(launch);
  const notifications = () => {
    desktop('dunstctl', 'close-all');
    return JSON.parse(desktop('dunstctl', 'history')).data[0];
  };
  const earlier = new Set(notifications().map(({ id }) => id.data));
  const told = () =>
    notifications()
      .flatMap(({ id, body }) => (earlier.has(id.data) ? [] : body.data))
      .join();
  await dismiss(2);
  await expectOpen(2);

  const [{ id }] = await openItems(machine);
  rmSync(join(machine.data, 'state.db'));
  await window.evaluate((ids) => globalThis.looseEnds.call('items.decide', { ids, status: 'dismissed' }), [id]);
  await expect.poll(told).toContain('restored from the backup');
  await expectOpen(1);
  expect(await openItems(machine)).toHaveLength(1);

  renameSync(machine.data, `${machine.data} elsewhere`);
  await expect.poll(told).toContain('was removed while in use');
  await expectOpen(3);
});

test('the app stops using a store that a newer version has taken over', async ({ machine, launch }) => {
  asking(machine, 1);
  const { popover, expectOpen } = await withPopover(launch);
  await expectOpen(1);
  const path = join(machine.data, 'state.db');
  const newer = new Database(path);
  newer.pragma('user_version = 999');
  newer.close();
  await expect(popover.getByText(/newer Loose Ends/).first()).toBeVisible();
  // SQLite removes the log when the last connection closes.
  await expect.poll(() => existsSync(`${path}-wal`)).toBe(false);
});
