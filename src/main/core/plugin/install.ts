import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { reasonOf } from '../errors.ts';
import { replaceFile } from '../replace-file.ts';
import { type Installed, installedIn, pluginFolder, RECORD } from './installed.ts';
import { forWindows, locationScript, windowsLauncher } from './launcher.ts';
import type { Product } from './product.ts';

const MANIFEST = '.claude-plugin/plugin.json';

const filesUnder = (folder: string, under = ''): string[] =>
  readdirSync(join(folder, under), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(folder, `${under}${entry.name}/`) : under + entry.name,
  );

/** The files of an installed copy, by name. */
export function pluginFiles(product: Product, dataFolder: string): Map<string, string> {
  const isWindows = process.platform === 'win32';
  const files = new Map<string, string>();
  for (const name of filesUnder(product.template)) {
    const text = readFileSync(join(product.template, name), 'utf8');
    files.set(name, isWindows && name.endsWith('.json') ? forWindows(text) : text);
  }
  const manifest = { ...JSON.parse(files.get(MANIFEST) ?? ''), version: product.version };
  files.set(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
  if (isWindows) files.set('bin/loose-ends.cmd', windowsLauncher(product, dataFolder));
  return files.set('location.sh', locationScript(product, dataFolder));
}

function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

function removeFiles(folder: string, names: readonly string[]): void {
  for (const path of names.map((name) => join(folder, name)).filter((it) => it.startsWith(folder + sep))) {
    rmSync(path, { force: true });
    for (let parent = dirname(path); parent.startsWith(folder); parent = dirname(parent)) removeIfEmpty(parent);
  }
}

/** Copies the plugin into the client's `skills` folder, where it loads with no change to the client's settings. */
export function installPlugin(config: string, dataFolder: string, product: Product): void {
  const folder = pluginFolder(config);
  const before = installedIn(config);
  const files = pluginFiles(product, dataFolder);
  const isTaken = ['SKILL.md', ...files.keys()].some((name) => existsSync(join(folder, name)));
  if (!before && isTaken) throw new Error(`${folder} holds files that Loose Ends did not install. Move it away first.`);

  const { program, entry, appImage } = product;
  const madeSkills = before?.madeSkills ?? !existsSync(dirname(folder));
  const record = (version: string, names: string[]) => {
    const installed: Installed = { version, program, entry, appImage, dataFolder, madeSkills, files: names };
    replaceFile(join(folder, RECORD), `${JSON.stringify(installed, null, 2)}\n`);
  };
  const stale = before?.files.filter((name) => !files.has(name)) ?? [];
  try {
    mkdirSync(folder, { recursive: true });
    // Recorded first, so that an install that is cut short can still be finished or removed.
    record('', [...files.keys(), ...stale]);
    for (const [name, text] of files) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, text);
      if (name.startsWith('bin/')) chmodSync(path, 0o755);
    }
    removeFiles(folder, stale);
    record(product.version, [...files.keys()]);
  } catch (error) {
    throw new Error(`Cannot install the plugin in ${folder}: ${reasonOf(error)}.`);
  }
}

/** Removes what was installed. Returns the files that somebody else put in the folder, or null if there was no plugin. */
export function uninstallPlugin(config: string): string[] | null {
  const folder = pluginFolder(config);
  const installed = installedIn(config);
  if (!installed) return null;
  try {
    removeFiles(folder, [...installed.files, RECORD]);
    // The client makes this for every plugin that it loads, and we put nothing in it.
    removeIfEmpty(join(config, 'plugins', 'data', 'loose-ends-skills-dir'));
    if (installed.madeSkills) removeIfEmpty(dirname(folder));
  } catch (error) {
    throw new Error(`Cannot remove the plugin from ${folder}: ${reasonOf(error)}.`);
  }
  return existsSync(folder) ? filesUnder(folder) : [];
}
