import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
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
