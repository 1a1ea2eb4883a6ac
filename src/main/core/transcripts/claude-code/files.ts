import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { codeOf, reasonOf } from '../../errors.ts';
import type { TranscriptFile, Unreadable } from '../agent.ts';

/** Older clients keep subagents' files beside the sessions. */
export function sessionOf(path: string): string | null {
  const name = basename(path);
  return name.endsWith('.jsonl') && !/^(?:agent-|\._)/.test(name) ? name.slice(0, -'.jsonl'.length) : null;
}

/** Every `<projects>/<project>/<session>.jsonl`. Deeper files belong to subagents and tools. */
export function listTranscripts(projects: string): { files: TranscriptFile[]; unreadable: Unreadable[] } {
  const files: TranscriptFile[] = [];
  const unreadable: Unreadable[] = [];

  const entriesOf = (folder: string) => {
    try {
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      const isAbsent = codeOf(error) === 'ENOENT' && folder === projects;
      if (!isAbsent) unreadable.push({ path: folder, reason: reasonOf(error) });
      return [];
    }
  };

  for (const project of entriesOf(projects)) {
    if (project.isFile()) continue;
    const folder = join(projects, project.name);
    for (const entry of entriesOf(folder)) {
      const session = sessionOf(entry.name);
      if (!session) continue;
      const path = join(folder, entry.name);
      try {
        const stats = statSync(path);
        if (!stats.isFile()) unreadable.push({ path, reason: 'it is not a file' });
        else files.push({ session, path, size: stats.size, modifiedAt: stats.mtimeMs });
      } catch (error) {
        unreadable.push({ path, reason: reasonOf(error) });
      }
    }
  }
  return { files, unreadable };
}
