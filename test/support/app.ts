import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { _electron } from '@playwright/test';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DESKTOP_VARIABLES = ['DISPLAY', 'XAUTHORITY', 'DBUS_SESSION_BUS_ADDRESS', 'SystemRoot'];

export const desktopEnv = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => DESKTOP_VARIABLES.includes(name)));

/** The real app on a scratch machine: the built one, or the packaged program that is given. */
export async function launchApp(machine, args = [], packaged = undefined) {
  const app = await _electron.launch({
    executablePath: packaged ?? createRequire(import.meta.url)('electron'),
    args: packaged ? args : [ROOT, ...args],
    env: { ...desktopEnv(), ...machine.env },
    colorScheme: null,
  });

  async function page(name) {
    for (let tries = 0; tries < 1000; tries++) {
      const found = app.windows().find((window) => window.url().includes(`/${name}/`));
      if (found) return found;
      await sleep(20);
    }
    throw new Error(`The ${name} page did not open.`);
  }
  const onPopoverWindow = (method) =>
    app.evaluate(
      ({ BrowserWindow }, method) =>
        BrowserWindow.getAllWindows()
          .find((window) => window.webContents.getURL().includes('/popover/'))
          [method](),
      method,
    );

  const [popover, window] = await Promise.all([page('popover'), page('review')]);
  // The window takes the focus when it appears, which would hide a popover that was shown before it.
  const isShown = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow() !== null);
  for (let tries = 0; tries < 250 && !(await isShown()); tries++) await sleep(20);
  return { app, popover, window, onPopoverWindow };
}
