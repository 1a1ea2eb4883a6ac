import { existsSync } from 'node:fs';
import type { Core } from '../core.ts';
import { dataFolderOf } from '../data-folder.ts';
import { backUpState } from '../store/backup.ts';
import type { Db } from '../store/database.ts';
import { openState, storePaths } from '../store/store.ts';
import { type HookOptions, PATIENCE_MS } from './payload.ts';

/** Runs `work` on `state.db` alone, if there is one. */
export async function withState<Result>({ env }: HookOptions, work: (state: Db) => Result | Promise<Result>) {
  const folder = dataFolderOf(env);
  if (!existsSync(storePaths(folder).state)) return undefined;
  const store = openState(folder, PATIENCE_MS);
  try {
    return await work(store.state);
  } finally {
    await ifPossible(() => backUpState(store, PATIENCE_MS));
    store.close();
  }
}

/** A damaged store is not repaired here: that takes long, and nobody would be told of it. */
export async function withBriefCore<Result>(options: HookOptions, work: (core: Core) => Promise<Result>) {
  const core = await (await import('../core.ts')).openCore({ ...options, patienceMs: PATIENCE_MS });
  try {
    return await work(core);
  } finally {
    await ifPossible(() => backUpState(core.store, PATIENCE_MS));
    core.store.close();
  }
}

/** For a step that the rest of a hook can do without. */
export async function ifPossible<Result>(step: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await step();
  } catch {
    return undefined;
  }
}
