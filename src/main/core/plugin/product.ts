import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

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
