import { existsSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import type { Source } from '../folders.ts';
import { type AgentId, agents } from '../transcripts/agents.ts';

export interface Hints {
  transcript(file: { session: string; agent: AgentId; path: string }): void;
  clients(): void;
  /** Changes may have been missed: the watcher has only now started, or has failed. */
  unsure(): void;
}

/** An agent with dated folders watches only the latest, so a watcher that ran for ever would gather watches. */
const LIFETIME_MS = 86_400_000;

/** Watches the parts of one source that its agent names. Every event is only a hint to go and look. */
export function watchSource({ agent, folder }: Source, hints: Hints, now: () => number) {
  const expiresAt = now() + LIFETIME_MS;
  if (!existsSync(folder)) return { isBlind: true, expiresAt, close: async () => {} };

  // The agent's folder is the root, so that its subfolders are seen when it first creates them.
  const roleOf = (path: string) => {
    const below = relative(folder, path);
    return below ? agents[agent].roleOf(below.split(sep), now()) : 'folder';
  };
  const watcher = watch(folder, { ignoreInitial: true, ignored: (path) => !roleOf(path) })
    .on('all', (event, path) => {
      const role = roleOf(path);
      const session = role === 'transcript' && event !== 'unlink' ? agents[agent].sessionOf(path) : null;
      if (session) hints.transcript({ session, agent, path });
      else if (role === 'client') hints.clients();
      else if (role === 'names') hints.unsure();
    })
    .on('ready', hints.unsure)
    .on('error', hints.unsure);
  return { isBlind: false, expiresAt, close: () => watcher.close() };
}
