import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from './context.ts';
import { createDataFolder, createOwnFolder, dataFolderOf, isOwnFolder } from './data-folder.ts';
import { codeOf, isStoreDamage, STORE_MOVED } from './errors.ts';
import { type Source, sourcesOf } from './folders.ts';
import { createIndexer } from './indexer/indexer.ts';
import { createLiveness } from './live/liveness.ts';
import { createOperations } from './operations.ts';
import { loadSettings } from './settings/settings.ts';
import { backUpState } from './store/backup.ts';
import { openStore, storePaths } from './store/store.ts';
import { explained } from './store/trouble.ts';

export interface CoreOptions {
  /** Says where the data folder and the agents' folders are. */
  env: NodeJS.ProcessEnv;
  workerScript: URL;
  hostScript?: URL;
  now?: () => number;
  /** Show made-up sessions from a store of their own. Only the settings are shared with the real one. */
  sample?: boolean;
  /** How long to wait for another writer. */
  patienceMs?: number;
}

export interface Core extends Context {
  /** What had to be done to the stores before they could be opened, in words for the person. */
  repairs: string[];
  operations: ReturnType<typeof createOperations>;
}

export async function openCore(
  { env, workerScript, hostScript, now = Date.now, sample, patienceMs }: CoreOptions,
  repairs: string[] = [],
): Promise<Core> {
  const settingsFile = join(dataFolderOf(env), 'settings.json');
  const folder = join(dataFolderOf(env), sample ? 'sample' : '');
  // Every look at the sample starts afresh.
  if (sample) {
    if (isOwnFolder(folder)) rmSync(folder, { recursive: true, force: true });
    if (existsSync(folder)) throw new Error(`The sample needs ${folder}, which Loose Ends did not make. Move it away.`);
    createOwnFolder(folder);
  }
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
    indexer: createIndexer({ store, sources, now, workerScript, hostScript }),
    liveness: createLiveness(sources, now),
    settings: () => loaded.settings,
    notices: () => [...notices, ...(loaded.problem ? [loaded.problem] : [])],
    addNotice: (notice) => notices.add(notice),
    async reloadSettings() {
      loaded = await loadSettings(settingsFile);
      currentSources = sourcesOf(env, loaded.settings);
    },
  };
  return { ...context, repairs, operations: createOperations(context) };
}

/** A store can be replaced by another process's repair, and the other one then turn out to be damaged. */
const MOST_REOPENINGS = 3;

/** Makes the stores fit to be opened again, and returns what the person should be told. */
async function recover(error: unknown, folder: string): Promise<string[]> {
  if (codeOf(error) !== STORE_MOVED) return (await import('./store/repair.ts')).repairStore(folder, Date.now());
  if (Object.values(storePaths(folder)).some(existsSync)) return [];
  return [`The data folder ${folder} was removed while in use, with your decisions. The sessions were read afresh.`];
}

/** Runs `work` on an open core. If a store turns out to be damaged or replaced, mends that and runs `work` again. */
export async function withCore<Result>(options: CoreOptions, work: (core: Core) => Promise<Result>): Promise<Result> {
  const folder = dataFolderOf(options.env);
  async function run(notices: string[], reopenings: number): Promise<Result> {
    let core: Core | undefined;
    try {
      core = await openCore(options, notices);
      const result = await work(core);
      backUpState(core.store);
      return result;
    } catch (error) {
      if (!isStoreDamage(error) || reopenings === MOST_REOPENINGS) throw error;
      core?.store.close();
      return await run([...notices, ...(await recover(error, folder))], reopenings + 1);
    } finally {
      core?.store.close();
    }
  }
  return run([], 0).catch((error) => Promise.reject(explained(error, folder)));
}
