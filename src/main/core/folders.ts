import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Settings } from '../../shared/settings.ts';
import { reasonOf } from './errors.ts';
import { type AgentId, agentIds, agentOfFolder, agents } from './transcripts/agents.ts';

/** A folder that an agent keeps its sessions in. */
export interface Source {
  agent: AgentId;
  folder: string;
  /** It comes from the settings, so the agent does not use it unless told to. */
  added: boolean;
}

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

const folderOf = (env: NodeJS.ProcessEnv, agent: AgentId): string =>
  resolve(env[agents[agent].folderVariable] || join(homedir(), agents[agent].homeSubfolder));

export const claudeFolderOf = (env: NodeJS.ProcessEnv): string => folderOf(env, 'claude');

export function sourcesOf(env: NodeJS.ProcessEnv, settings: Settings): Source[] {
  const own = agentIds.map((agent) => ({
    agent,
    folder: folderOf(env, agent),
    added: false,
  }));
  const added = settings.sourceFolders
    .map((folder) => resolve(homedir(), folder.trim().replace(/^~(?=$|[\\/])/, '.')))
    .map((folder) => ({ agent: agentOfFolder(folder), folder, added: true }));
  return [...own, ...added].filter((source, at, all) => all.findIndex((it) => it.folder === source.folder) === at);
}
