import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import type { Source } from '../folders.ts';
import { type AgentId, agents } from '../transcripts/agents.ts';

export interface Hints {
  transcript(file: { session: string; agent: AgentId; path: string }): void;
  clients(): void;
  /** Changes may have been missed: the watcher has only now started, or has failed. */
  unsure(): void;
}

/** Watches one source with one watch per project folder. Every event is only a hint to go and look. */
export function watchSource({ agent, folder }: Source, hints: Hints): { isBlind: boolean; close(): Promise<void> } {
  const { watched, sessionOf } = agents[agent];
  const { transcripts, clients } = watched(folder);
  const depthUnder = (root: string, path: string) =>
    path === root ? 0 : path.startsWith(root + sep) ? relative(root, path).split(sep).length : Number.POSITIVE_INFINITY;

  // The agent's folder is the root, so that its subfolders are seen when it first creates them.
  const isRelevant = (path: string) => {
    const depth = depthUnder(transcripts, path);
    if (depth < 2 || (depth === 2 && sessionOf(path))) return true;
    return path === folder || path === clients || (dirname(path) === clients && path.endsWith('.json'));
  };
  if (!existsSync(folder)) return { isBlind: true, close: async () => {} };

  const watcher = watch(folder, { ignoreInitial: true, ignored: (path) => !isRelevant(path) })
    .on('all', (event, path) => {
      const session = depthUnder(transcripts, path) === 2 ? sessionOf(path) : null;
      if (dirname(path) === clients) hints.clients();
      else if (session && event !== 'unlink') hints.transcript({ session, agent, path });
    })
    .on('ready', hints.unsure)
    .on('error', hints.unsure);
  return { isBlind: false, close: () => watcher.close() };
}
