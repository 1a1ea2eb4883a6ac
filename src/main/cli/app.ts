import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { thisProduct } from '../core/plugin/product.ts';
import type { Setup } from './caught-up.ts';
import { list } from './items.ts';
import { printLines, warn } from './output.ts';

/** An app that cannot start says so within this time. */
const START_MS = 1500;

export async function app(
  setup: Setup,
  root: string,
  options: { sample?: boolean; foreground?: boolean },
): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    warn(
      `There is no display (DISPLAY and WAYLAND_DISPLAY are unset), so here are the ${options.sample ? "sample's " : ''}open items in place of the tray app.`,
    );
    await list({ ...setup, sample: options.sample }, { all: true });
    return;
  }

  // Without a UTF-8 locale Electron loses a preload whose path is not ASCII, and the window stays blank.
  if (process.platform === 'linux' && !/utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || ''))
    env[env.LC_ALL ? 'LC_ALL' : 'LC_CTYPE'] = 'C.UTF-8';
  // Outside Electron, its package exports the path of the program.
  const electron: string = process.versions.electron
    ? thisProduct().program
    : createRequire(import.meta.url)('electron');
  // Chromium refuses to run as root with its sandbox on.
  const flags = [process.getuid?.() === 0 && '--no-sandbox', options.sample && '--sample'].filter(
    (flag) => typeof flag === 'string',
  );
  const { foreground } = options;
  const child = spawn(electron, [root, ...flags], {
    env,
    detached: !foreground,
    stdio: foreground ? 'inherit' : 'ignore',
  });
  if (foreground) for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));

  const exit = once(child, 'exit').then(([code, signal]) => (child.killed ? 0 : (code ?? signal)));
  const ending = await (foreground ? exit : Promise.race([exit, sleep(START_MS, 0)]));
  if (ending !== 0)
    throw new Error(`The app stopped (${ending}).${foreground ? '' : ' "loose-ends app --foreground" shows why.'}`);
  child.unref();
  if (!foreground) printLines(['Loose Ends is running in the tray.']);
}
