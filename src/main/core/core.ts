import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from './context.ts';
import { createDataFolder, dataFolderOf } from './data-folder.ts';
import { isStoreDamage } from './errors.ts';
import { type Source, sourcesOf } from './folders.ts';
import { createIndexer } from './indexer/indexer.ts';
import { createLiveness } from './live/liveness.ts';
import { createOperations } from './operations.ts';
import { loadSettings } from './settings/settings.ts';
import { openStore } from './store/store.ts';

export interface CoreOptions {
  /** Says where the data folder and the agents' folders are. */
  env: NodeJS.ProcessEnv;
  workerScript: URL;
  now?: () => number;
  /** Show made-up sessions from a store of their own. Only the settings are shared with the real one. */
  sample?: boolean;
  /** How long to wait for another writer. */
  patienceMs?: number;
}

export interface Core extends Context {
  operations: ReturnType<typeof createOperations>;
}

export async function openCore(
  { env, workerScript, now = Date.now, sample, patienceMs }: CoreOptions,
  repairs: string[] = [],
): Promise<Core> {
  const settingsFile = join(dataFolderOf(env), 'settings.json');
  const folder = join(dataFolderOf(env), sample ? 'sample' : '');
  // Every look at the sample starts afresh.
  if (sample) rmSync(folder, { recursive: true, force: true });
  createDataFolder(folder);
  const sampleSources: Source[] | undefined = sample
    ? [{ ...(await import('./transcripts/sample.ts')).writeSample(join(folder, 'sessions'), now()), added: false }]
    : undefined;
  let loaded = await loadSettings(settingsFile);
  let currentSources = sourcesOf(env, loaded.settings);
  const sources = () => sampleSources ?? currentSources;
  const store = openStore(folder, patienceMs);
  const notices = new Set(repairs);
  const context: Context = {
    store,
    now,
    sources,
    settingsFile,
    sample: Boolean(sample),
    indexer: createIndexer({ store, sources, now, workerScript }),
    liveness: createLiveness(sources, now),
    settings: () => loaded.settings,
    notices: () => [...notices, ...(loaded.problem ? [loaded.problem] : [])],
    addNotice: (notice) => notices.add(notice),
    async reloadSettings() {
      loaded = await loadSettings(settingsFile);
      currentSources = sourcesOf(env, loaded.settings);
    },
  };
  return { ...context, operations: createOperations(context) };
}

/** Runs `work` on an open core. If the store turns out to be damaged, repairs it and runs `work` once more. */
export async function withCore<Result>(options: CoreOptions, work: (core: Core) => Promise<Result>): Promise<Result> {
  const run = async (repairs?: string[]) => {
    const core = await openCore(options, repairs);
    try {
      return await work(core);
    } finally {
      core.store.close();
    }
  };
  try {
    return await run();
  } catch (error) {
    if (!isStoreDamage(error)) throw error;
    const { repairStore } = await import('./store/repair.ts');
    return run(repairStore(dataFolderOf(options.env), Date.now()));
  }
}
