import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { reasonOf } from './errors.ts';

export function dataFolderOf(env: NodeJS.ProcessEnv): string {
  return resolve(env.LOOSE_ENDS_HOME || envPaths('loose-ends', { suffix: '' }).data);
}

export function createDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(`Cannot create the data folder ${folder}: ${reasonOf(error)}.`);
  }
}

const MARK = '.made-by-loose-ends';

/** The data folder can be any folder, and one there with a name that we use may be the person's own. */
export const isOwnFolder = (folder: string): boolean => existsSync(join(folder, MARK));

/** Creates a folder that may later be removed whole. One that is there already stays unmarked. */
export function createOwnFolder(folder: string): void {
  if (existsSync(folder)) return;
  createDataFolder(folder);
  writeFileSync(join(folder, MARK), '');
}
