import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Location } from './product.ts';

/** What an install put where. A folder without it is not ours. */
export interface Installed extends Location {
  /** Empty while an install is under way, or if it was cut short. */
  version: string;
  dataFolder: string;
  files: string[];
  /** The client had no `skills` folder before. */
  madeSkills: boolean;
}

export const RECORD = 'installed.json';

/** Not asked of the table of agents, which would load their readers into every hook. */
export const claudeFolderOf = (env: NodeJS.ProcessEnv): string =>
  resolve(env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'));

export const pluginFolder = (config: string): string => join(config, 'skills', 'loose-ends');

export function installedIn(config: string): Installed | undefined {
  try {
    const record = JSON.parse(readFileSync(join(pluginFolder(config), RECORD), 'utf8'));
    return Array.isArray(record.files) && typeof record.dataFolder === 'string' ? record : undefined;
  } catch {
    return undefined;
  }
}
