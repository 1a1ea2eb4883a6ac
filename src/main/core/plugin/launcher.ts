import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quote } from 'shlex';

/** How a copy of Loose Ends is started from outside. */
export interface Location {
  /** Node, Electron or an AppImage. */
  program: string;
  /** Our `bin`. Inside an AppImage it is relative to the folder of the mounted program. */
  entry: string;
  appImage: boolean;
}

export interface Product extends Location {
  version: string;
  /** The `plugin` folder that is copied. */
  template: string;
}

export function thisProduct(env: NodeJS.ProcessEnv = process.env): Product {
  // The sources and the bundle's chunks lie at different depths.
  let root = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(root, 'package.json')) && root !== dirname(root)) root = dirname(root);
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entry = join(root, 'bin', 'loose-ends.js');
  // A terminal inside another AppImage has these variables too.
  const image = env.APPDIR && entry.startsWith(env.APPDIR + sep) && env.APPIMAGE;
  const location = image
    ? { program: image, entry: relative(dirname(process.execPath), entry), appImage: true }
    : { program: process.execPath, entry, appImage: false };
  return { ...location, version, template: join(root, 'plugin') };
}

export const isThere = ({ program, entry, appImage }: Location): boolean =>
  existsSync(program) && (appImage || existsSync(entry));

/** What `bin/loose-ends` reads to find us. */
export function locationScript({ program, entry, appImage }: Location, dataFolder: string): string {
  const mounted = `import(url.pathToFileURL(path.join(process.execPath, '..', ${JSON.stringify(entry)})))`;
  return [
    `program=${quote(program)}`,
    appImage ? `entry= mounted=${quote(mounted)}` : `entry=${quote(entry)}`,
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
