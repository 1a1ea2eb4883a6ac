import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { execa } from 'execa';

export const QUESTION = 'Should the ferry times include Sundays?';

export const askedSession = (machine, question = QUESTION) =>
  machine.session({ cwd: machine.home }).prompt('Add the ferry timetable.').reply(`It is added.\n\n${question}`);

/** The app that runs on this machine's data folder, found by the link that holds its single-instance lock. */
function runningApp(machine) {
  const pid = Number(/\d+$/.exec(readlinkSync(join(machine.data, 'electron', 'SingletonLock')))[0]);
  const search = ['search', '--all', '--onlyvisible', '--pid', `${pid}`, '--name', '^Loose Ends$'];
  const signal = (name) => () => process.kill(pid, name);
  return {
    windows: async () => (await execa('xdotool', search, { reject: false, lines: true })).stdout.length,
    async quit() {
      signal('SIGTERM')();
      await expect(async () => expect(signal(0)).toThrow('ESRCH')).toPass({ timeout: 20_000 });
    },
  };
}

/** Waits for an app that something else started, and ends it after `check`. */
export async function withRunningApp(machine, check) {
  await expect(async () => runningApp(machine)).toPass({ timeout: 30_000 });
  const app = runningApp(machine);
  try {
    await check(app);
  } finally {
    await app.quit();
  }
}

/** How many items are in the index, read without any of our code so that only the app can have put them there. */
export async function indexedItems(machine) {
  const { default: Database } = await import('better-sqlite3');
  let index = null;
  try {
    index = new Database(join(machine.data, 'index.db'), { readonly: true });
    return index.prepare('SELECT count(*) FROM items').pluck().get();
  } catch (error) {
    return error.message;
  } finally {
    index?.close();
  }
}
