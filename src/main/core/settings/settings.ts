import { existsSync } from 'node:fs';
import type { Settings } from '../../../shared/settings.ts';
import { messageOf } from '../errors.ts';

const DEFAULTS: Settings = {
  sourceFolders: [],
  notifications: true,
  mutedProjects: [],
  shortcut: 'CommandOrControl+Alt+Shift+L',
  theme: 'system',
  models: {
    provider: 'off',
    baseUrl: '',
    fastModel: '',
    reasoningModel: '',
    contextTokens: 4096,
    dailyUsd: 1,
    dailyTokens: 500_000,
    skippedProjects: [],
  },
  claudeCommand: '',
};

/** A file that cannot be read gives the defaults and a problem to show. Most people have none, and load no parser. */
export async function loadSettings(path: string): Promise<{ settings: Settings; problem: string | null }> {
  if (!existsSync(path)) return { settings: DEFAULTS, problem: null };
  const { readSettingsFile } = await import('./settings-file.ts');
  try {
    const { known, problem } = readSettingsFile(path);
    return { settings: { ...DEFAULTS, ...known }, problem };
  } catch (error) {
    return { settings: DEFAULTS, problem: `${messageOf(error)} Until it is fixed, the default settings apply.` };
  }
}
