import { realpathSync } from 'node:fs';
import type { Source } from '../folders.ts';
import type { SessionFile } from '../store/sessions.ts';
import type { TranscriptFile, Unreadable } from '../transcripts/agent.ts';
import { type AgentId, agents } from '../transcripts/agents.ts';
import { FINDER_VERSION, READER_VERSION } from './versions.ts';

export interface Job {
  session: string;
  agent: AgentId;
  /** Null when the transcript is gone, and only the stored events can be derived again. */
  path: string | null;
  /** About how much there is to read. */
  bytes: number;
}

export const OUT_OF_MEMORY = { reason: 'reading it takes more memory than there is', lasting: true };

export interface FoundFile extends TranscriptFile {
  agent: AgentId;
}

export interface Survey {
  /** One file per session. */
  files: FoundFile[];
  unreadable: Unreadable[];
  transcriptsIn: Map<string, number>;
}

function isSameFile(one: string, other: string): boolean {
  try {
    return realpathSync(one) === realpathSync(other);
  } catch {
    return false;
  }
}

export function survey(sources: readonly Source[]): Survey {
  const bySession = new Map<string, FoundFile>();
  const unreadable: Unreadable[] = [];
  const transcriptsIn = new Map<string, number>();

  for (const { agent, folder } of sources) {
    const listing = agents[agent].listTranscripts(folder);
    unreadable.push(...listing.unreadable);
    transcriptsIn.set(folder, listing.files.length);
    for (const listed of listing.files) {
      const file = Object.assign(listed, { agent });
      const twin = bySession.get(file.session);
      // Transcripts only grow, so of two copies the longer is the later.
      const [kept, spare] = twin && twin.size >= file.size ? [twin, file] : [file, twin];
      bySession.set(file.session, kept);
      if (spare && !isSameFile(kept.path, spare.path)) {
        unreadable.push({ path: spare.path, reason: `the same session is read from ${kept.path}` });
      }
    }
  }
  return { files: [...bySession.values()], unreadable, transcriptsIn };
}

/** Null if the store has all of this file. */
export function jobFor(file: FoundFile, stored: SessionFile | undefined): Job | null {
  const { session, agent, path, size } = file;
  const isCurrent =
    stored?.path === path && stored.readerVersion === READER_VERSION && stored.finderVersion === FINDER_VERSION;
  const isRenamed = Boolean(file.name) && file.name !== stored?.title;
  if (isCurrent && !isRenamed && stored.size === size && stored.modifiedAt === file.modifiedAt) return null;
  return { session, agent, path, bytes: isCurrent && size > stored.size ? size - stored.size : size };
}

/** Newest first. */
export function jobsFor(files: readonly FoundFile[], stored: readonly SessionFile[]): Job[] {
  const unmatched = new Map<string, SessionFile>();
  for (const session of stored) unmatched.set(session.id, session);
  const changed: { job: Job; modifiedAt: number }[] = [];
  for (const file of files) {
    const job = jobFor(file, unmatched.get(file.session));
    if (job) changed.push({ job, modifiedAt: file.modifiedAt });
    unmatched.delete(file.session);
  }
  const jobs = changed.sort((a, b) => b.modifiedAt - a.modifiedAt).map(({ job }) => job);
  for (const { id, agent, finderVersion } of unmatched.values()) {
    if (finderVersion !== FINDER_VERSION) jobs.push({ session: id, agent, path: null, bytes: 0 });
  }
  return jobs;
}
