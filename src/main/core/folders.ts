import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Settings } from '../../shared/settings.ts';
import { type AgentId, agentIds, agentOfFolder, agents } from './transcripts/agents.ts';

/** A folder that an agent keeps its sessions in. */
export interface Source {
  agent: AgentId;
  folder: string;
  /** It comes from the settings, so the agent does not use it unless told to. */
  added: boolean;
}

const folderOf = (env: NodeJS.ProcessEnv, agent: AgentId): string =>
  resolve(env[agents[agent].folderVariable] || join(homedir(), agents[agent].homeSubfolder));

/** A folder as a person writes it in the settings. */
export const typedFolder = (folder: string): string => resolve(homedir(), folder.trim().replace(/^~(?=$|[\\/])/, '.'));

export function sourcesOf(env: NodeJS.ProcessEnv, settings: Settings): Source[] {
  const own = agentIds.map((agent) => ({
    agent,
    folder: folderOf(env, agent),
    added: false,
  }));
  const added = settings.sourceFolders
    .map((folder) => typedFolder(folder))
    .map((folder) => ({ agent: agentOfFolder(folder), folder, added: true }));
  return [...own, ...added].filter((source, at, all) => all.findIndex((it) => it.folder === source.folder) === at);
}
