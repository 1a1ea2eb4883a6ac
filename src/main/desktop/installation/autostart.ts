import { homedir } from 'node:os';
import { join } from 'node:path';
import { ownFile, type SystemSwitch } from './own-file.ts';

/** A desktop entry is unescaped twice: once as a value, and once more as a command line. */
const execWord = (word: string): string =>
  `"${word.replace(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('%', '%%');

/** Start at login on Linux, where Electron has no call for it. */
export function autostart(program: string, args: readonly string[], env: NodeJS.ProcessEnv): SystemSwitch {
  return ownFile({
    path: join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'autostart', 'loose-ends.desktop'),
    mode: 0o644,
    program,
    disabledBy: /^(?:Hidden ?= ?true|X-GNOME-Autostart-enabled ?= ?false)/m,
    write: (mark) =>
      [
        '[Desktop Entry]',
        `# ${mark}`,
        'Type=Application',
        'Name=Loose Ends',
        'Comment=Shows what your coding agents left open',
        `Exec=${[program, ...args].map(execWord).join(' ')}`,
        'Terminal=false\n',
      ].join('\n'),
  });
}
