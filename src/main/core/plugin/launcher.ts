import { quote } from 'shlex';
import type { Location } from './product.ts';

/** A script for `-e` that runs our `bin` wherever the AppImage is mounted this time. */
export const importMounted = (entry: string): string =>
  `import(url.pathToFileURL(path.join(process.execPath, '..', ${JSON.stringify(entry)})))`;

/** What `bin/loose-ends` reads to find us. */
export function locationScript({ program, entry, appImage }: Location, dataFolder: string): string {
  return [
    `program=${quote(program)}`,
    appImage ? `entry= mounted=${quote(importMounted(entry))}` : `entry=${quote(entry)}`,
    `export LOOSE_ENDS_HOME=${quote(dataFolder)}\n`,
  ].join('\n');
}

/** Windows runs no shell script, so it gets a launcher of its own. */
export function windowsLauncher(location: Location, dataFolder: string): string {
  const [program, entry, data] = [location.program, location.entry, dataFolder].map((it) => it.replaceAll('%', '%%'));
  return [
    '@echo off',
    'setlocal',
    'chcp 65001 >nul',
    `if not exist "${program}" exit /b 0`,
    `if not exist "${entry?.replace(/(?<=\.asar)\\.*/, '')}" exit /b 0`,
    'set ELECTRON_RUN_AS_NODE=1',
    `set "LOOSE_ENDS_HOME=${data}"`,
    `"${program}" "${entry}" %*\r\n`,
  ].join('\r\n');
}

/** A plugin's JSON file, with every command that names the launcher made to start the Windows one. */
export function forWindows(json: string): string {
  const swapped = JSON.parse(json, (_key, value) =>
    value?.command?.endsWith?.('/bin/loose-ends')
      ? { ...value, command: 'cmd.exe', args: ['/d', '/c', 'call', `${value.command}.cmd`, ...(value.args ?? [])] }
      : value,
  );
  return JSON.stringify(swapped, null, 2);
}
