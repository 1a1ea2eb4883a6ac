import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Location } from './launcher.ts';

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

export const pluginFolder = (config: string): string => join(config, 'skills', 'loose-ends');

export function installedIn(config: string): Installed | undefined {
  try {
    const record = JSON.parse(readFileSync(join(pluginFolder(config), RECORD), 'utf8'));
    return Array.isArray(record.files) && typeof record.dataFolder === 'string' ? record : undefined;
  } catch {
    return undefined;
  }
}
