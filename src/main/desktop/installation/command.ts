import { homedir } from 'node:os';
import { join } from 'node:path';
import { quote } from 'shlex';
import { importMounted } from '../../core/plugin/launcher.ts';
import type { Location } from '../../core/plugin/product.ts';
import { ownFile, type SystemSwitch } from './own-file.ts';

const GONE = 'loose-ends: the app was moved or removed. Start it once from its new place.';

function shellScript({ program, entry, appImage }: Location, mark: string): string {
  // An AppImage puts --no-sandbox first, which Node refuses, unless it is among the arguments already.
  const start = appImage ? ['-e', importMounted(entry), '--', '--no-sandbox'] : [entry];
  return [
    '#!/bin/sh',
    `# ${mark}`,
    `[ -x ${quote(program)} ] || { echo ${quote(GONE)} >&2; exit 1; }`,
    `ELECTRON_RUN_AS_NODE=1 exec ${[program, ...start].map(quote).join(' ')} "$@"\n`,
  ].join('\n');
}

function batchFile(location: Location, mark: string): string {
  const [program, entry] = [location.program, location.entry].map((it) => `"${it.replaceAll('%', '%%')}"`);
  return [
    '@echo off',
    'setlocal',
    'chcp 65001 >nul',
    `rem ${mark}`,
    `if not exist ${program} (echo ${GONE} 1>&2 & exit /b 1)`,
    'set ELECTRON_RUN_AS_NODE=1',
    `${program} ${entry} %*\r\n`,
  ].join('\r\n');
}

/** The `loose-ends` command of the packaged app, in a folder that needs no administrator and is usually on the path. */
export function commandOnPath(location: Location, env: NodeJS.ProcessEnv): SystemSwitch {
  const isWindows = process.platform === 'win32';
  return ownFile({
    path: isWindows
      ? join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Microsoft', 'WindowsApps', 'loose-ends.cmd')
      : join(env.HOME || homedir(), '.local', 'bin', 'loose-ends'),
    mode: 0o755,
    program: location.program,
    write: (mark) => (isWindows ? batchFile : shellScript)(location, mark),
  });
}
