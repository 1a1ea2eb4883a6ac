import { existsSync } from 'node:fs';
import type { Core } from '../core.ts';
import { dataFolderOf } from '../data-folder.ts';
import { type Db, openDatabase } from '../store/database.ts';
import { STATE_MIGRATIONS } from '../store/migrations.ts';
import { storePaths } from '../store/store.ts';
import { type HookOptions, PATIENCE_MS } from './payload.ts';

/** Runs `work` on `state.db` alone, if there is one. */
export async function withState<Result>({ env }: HookOptions, work: (state: Db) => Result | Promise<Result>) {
  const path = storePaths(dataFolderOf(env)).state;
  if (!existsSync(path)) return undefined;
  const state = openDatabase(path, STATE_MIGRATIONS, PATIENCE_MS);
  try {
    return await work(state);
  } finally {
    state.close();
  }
}

/** A damaged store is not repaired here: that takes long, and nobody would be told of it. */
export async function withBriefCore<Result>(options: HookOptions, work: (core: Core) => Promise<Result>) {
  const core = await (await import('../core.ts')).openCore({ ...options, patienceMs: PATIENCE_MS });
  try {
    return await work(core);
  } finally {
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
