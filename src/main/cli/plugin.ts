import { PLUGIN_HOOKS } from '../../shared/wording.ts';
import { dataFolderOf } from '../core/data-folder.ts';
import { installPlugin, pluginFiles, uninstallPlugin } from '../core/plugin/install.ts';
import { claudeFolderOf, pluginFolder } from '../core/plugin/installed.ts';
import { thisProduct } from '../core/plugin/product.ts';
import { bold, type Format, inert, print } from './output.ts';

const indented = (lines: readonly string[]) => lines.map((line) => `  ${inert(line)}`);

export function install(options: Format & { dryRun?: boolean }): void {
  const [config, dataFolder, product] = [claudeFolderOf(process.env), dataFolderOf(process.env), thisProduct()];
  const folder = pluginFolder(config);
  const files = [...pluginFiles(product, dataFolder).keys()];
  if (!options.dryRun) installPlugin(config, dataFolder, product);
  print(options, { installed: !options.dryRun, folder, dataFolder, files }, () => [
    bold(`${options.dryRun ? 'Would install' : 'Installed'} in ${folder}`),
    ...indented(files),
    '',
    bold('Its hooks'),
    ...indented(PLUGIN_HOOKS.map(([when, what]) => `${when}: ${what}`)),
    '',
    'It loads when Claude Code next starts, with no change to settings.json. "loose-ends plugin uninstall" removes it.',
  ]);
}

export function uninstall(options: Format): void {
  const config = claudeFolderOf(process.env);
  const folder = pluginFolder(config);
  const kept = uninstallPlugin(config);
  print(options, { removed: kept !== null, folder, kept: kept ?? [] }, () => [
    inert(
      kept
        ? `Removed the plugin from ${folder}. Restart any session that is running.`
        : `No plugin is installed in ${folder}.`,
    ),
    ...(kept?.length ? ['These files are not part of it, and were kept:', ...indented(kept)] : []),
  ]);
}
