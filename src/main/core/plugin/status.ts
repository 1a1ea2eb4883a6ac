import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { PluginStatus } from '../../../shared/plugin.ts';
import { readText } from '../read-text.ts';
import { type Installed, installedIn, pluginFolder } from './installed.ts';
import { isThere } from './product.ts';

function clientSettings(config: string): { disableAllHooks?: unknown; enabledPlugins?: Record<string, unknown> } {
  try {
    return JSON.parse(readText(join(config, 'settings.json'))) ?? {};
  } catch {
    return {};
  }
}

function problemOf(installed: Installed, config: string, dataFolder: string): string | null {
  const lost = installed.files.find((name) => !existsSync(join(pluginFolder(config), name)));
  if (!installed.version) return 'Its install did not finish. Install it again.';
  if (lost) return `Its file ${lost} is missing. Install it again.`;
  if (!isThere(installed)) return 'The copy of Loose Ends that it starts is gone. Install it again.';
  if (installed.dataFolder !== dataFolder)
    return `It uses another data folder, ${installed.dataFolder}. Install it again to use this one.`;
  const { disableAllHooks, enabledPlugins } = clientSettings(config);
  if (disableAllHooks === true) return 'Claude Code runs no hooks, because "disableAllHooks" is set in its settings.';
  return enabledPlugins?.['loose-ends@skills-dir'] === false
    ? 'It is disabled in Claude Code. Enable it with /plugin.'
    : null;
}

export function pluginStatus(config: string, dataFolder: string): PluginStatus {
  const installed = installedIn(config);
  const problem = installed ? problemOf(installed, config, dataFolder) : null;
  const state = !installed ? 'missing' : problem ? 'broken' : 'working';
  return { state, problem, folder: pluginFolder(config), version: installed?.version || null };
}
