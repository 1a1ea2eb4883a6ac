import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launchApp } from '../support/app.ts';
import { machineIn } from '../support/machine.ts';

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  machine: async ({}, use) => {
    const machine = machineIn(realpathSync(mkdtempSync(join(tmpdir(), 'loose énds '))));
    await use(machine);
    machine.shutDown();
    rmSync(machine.home, { recursive: true, force: true, maxRetries: 5 });
  },

  launch: async ({ machine }, use) => {
    const started = [];
    const errors = [];
    await use(async (args = [], packaged = undefined) => {
      const running = await launchApp(machine, args, packaged);
      for (const page of [running.popover, running.window]) page.on('pageerror', (error) => errors.push(error.message));
      started.push(running.app);
      return running;
    });
    for (const app of started) await app.close();
    expect(errors).toEqual([]);
  },
});

export const needsLinuxDesktop = () => test.skip(process.platform !== 'linux', 'It needs the private Linux desktop.');

export const desktop = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });
