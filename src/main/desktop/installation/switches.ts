import { app } from 'electron';
import type { installationOperations } from '../../../shared/installation.ts';
import type { Handlers } from '../../../shared/operations.ts';
import { messageOf } from '../../core/errors.ts';
import { thisProduct } from '../../core/plugin/product.ts';
import { autostart } from './autostart.ts';
import { commandOnPath } from './command.ts';
import type { SystemSwitch } from './own-file.ts';

export const HIDDEN = '--hidden';

/** A start at login goes to the tray alone. macOS passes no arguments to a login item. */
export const startsHidden = (): boolean =>
  process.argv.includes(HIDDEN) || (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin);

const unavailable: SystemSwitch = {
  status: () => ({ state: 'unavailable' }),
  set() {
    throw new Error('This needs the packaged app.');
  },
};

const isLoginItem = () => app.getLoginItemSettings({ args: [HIDDEN] }).openAtLogin;

const loginItem: SystemSwitch = {
  status: () => ({ state: isLoginItem() ? 'on' : 'off' }),
  set(isOn) {
    app.setLoginItemSettings({ openAtLogin: isOn, args: [HIDDEN] });
    // macOS refuses in silence.
    if (isLoginItem() !== isOn) throw new Error('The system did not allow that. Look at its list of login items.');
  },
};

function startAtLogin(program: string): SystemSwitch {
  // Unpackaged, the login item would be Electron itself.
  if (process.platform !== 'linux') return app.isPackaged ? loginItem : unavailable;
  const args = [!app.isPackaged && app.getAppPath(), process.getuid?.() === 0 && '--no-sandbox', HIDDEN];
  return autostart(
    program,
    args.filter((arg) => arg !== false),
    process.env,
  );
}

/** Start at login, and the command on the path. Both are off until the person turns them on. */
export function keepInstallation(): Handlers<keyof typeof installationOperations> {
  const product = thisProduct();
  const switches = {
    login: startAtLogin(product.program),
    // npm puts the command on the path itself.
    command: app.isPackaged ? commandOnPath(product, process.env) : unavailable,
  };
  for (const { repair } of Object.values(switches)) {
    try {
      repair?.();
    } catch (error) {
      console.error(messageOf(error));
    }
  }
  return {
    'installation.status': () => ({ login: switches.login.status(), command: switches.command.status() }),
    'installation.set': ({ name, isOn }) => switches[name].set(isOn),
  };
}
