import { readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { codeOf, reasonOf } from '../errors.ts';
import type { Agent, Listing } from './agent.ts';

/** The transcripts that lie `depth` folders below `root`. A root that is not there has none. */
export function listFiles(root: string, depth: number, sessionOf: Agent['sessionOf']): Listing {
  const { files, unreadable }: Listing = { files: [], unreadable: [] };

  function visit(path: string, below: number, session?: string | null): void {
    try {
      if (session) {
        const stats = statSync(path);
        if (!stats.isFile()) unreadable.push({ path, reason: 'it is not a file' });
        else files.push({ session, path, size: stats.size, modifiedAt: stats.mtimeMs });
        return;
      }
      for (const entry of readdirSync(path, { withFileTypes: true })) {
        const found = below === 0 ? sessionOf(entry.name) : null;
        if (below === 0 ? found : !entry.isFile()) visit(path + sep + entry.name, below - 1, found);
      }
    } catch (error) {
      if (path !== root || codeOf(error) !== 'ENOENT') unreadable.push({ path, reason: reasonOf(error) });
    }
  }

  visit(root, depth);
  return { files, unreadable };
}
