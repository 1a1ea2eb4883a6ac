import { hash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { compactionRows } from '../compactions/rows.ts';
import { digestOf } from '../findings/digest/digest.ts';
import { findItems, markCandidates, standingConversation } from '../findings/find-items.ts';
import type { Marked } from '../findings/finder.ts';
import { workOf } from '../findings/later-work/work.ts';
import { recapOf } from '../findings/recap/recap.ts';
import { normalFolder, projectOfExisting } from '../projects.ts';
import { eventChanges } from '../search/changes.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { compactionsOf } from '../store/compactions.ts';
import { loadEvents } from '../store/events.ts';
import { knownIdsAt } from '../store/items.ts';
import { readSession, type StoredSession } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { agents } from '../transcripts/agents.ts';
import { outlineOf } from '../transcripts/outline.ts';
import { readTranscript, START, whyUnreadable } from '../transcripts/read-transcript.ts';
import { withApprovals } from './approvals.ts';
import type { Job } from './jobs.ts';
import { sessionTitle } from './session-title.ts';
import { FINDER_VERSION, READER_VERSION } from './versions.ts';

type FileState = Pick<StoredSession, 'path' | 'size' | 'modifiedAt' | 'fingerprint' | 'bookmark' | 'readerVersion'>;

/** A session's events, of which the first `kept` are in the store already. */
interface Reading {
  file: FileState;
  events: Marked[];
  kept: number;
}

const SAMPLE_BYTES = 1024;

/** Changes when the file up to `offset` is no longer the one that was read. */
function fingerprintOf(descriptor: number, { ino }: Stats, offset: number): string {
  const length = Math.min(SAMPLE_BYTES, offset);
  const ends = Buffer.alloc(2 * length);
  readSync(descriptor, ends, 0, length, 0);
  readSync(descriptor, ends, length, length, offset - length);
  return `${ino}:${hash('sha1', ends, 'base64url')}`;
}

function storedEvents(store: Store, stored: StoredSession): Reading {
  const events = loadEvents(store.index, stored.ref);
  if (stored.finderVersion === FINDER_VERSION) return { file: stored, events, kept: events.length };
  return { file: stored, events: events.map(markCandidates), kept: 0 };
}

/** Null if the file is as it was last read. */
async function readFile(store: Store, job: Job, path: string, stored?: StoredSession): Promise<Reading | null> {
  const descriptor = openSync(path, 'r');
  try {
    const stats = fstatSync(descriptor);
    const { size, mtimeMs: modifiedAt } = stats;
    const untouched = stored?.size === size && stored.modifiedAt === modifiedAt;
    const goesOn =
      stored?.readerVersion === READER_VERSION &&
      (untouched || size > stored.size) &&
      stored.fingerprint === fingerprintOf(descriptor, stats, stored.bookmark.offset);
    const name = await maskSecrets(agents[job.agent].nameOf?.(path) ?? '');
    const isCurrent = goesOn && untouched && stored.path === path && stored.finderVersion === FINDER_VERSION;
    if (isCurrent && (!name || name === stored.title)) return null;

    const earlier = goesOn ? storedEvents(store, stored) : { events: [], kept: 0 };
    const from = goesOn ? stored.bookmark : START;
    const file = { path, descriptor, size };
    const { events, bookmark } = await readTranscript(agents[job.agent], file, from, earlier.events);
    if (name) bookmark.facts.name = name;
    const fingerprint = fingerprintOf(descriptor, stats, bookmark.offset);
    return {
      file: { path, size, modifiedAt, fingerprint, bookmark, readerVersion: READER_VERSION },
      events: [...earlier.events, ...events.map(markCandidates)],
      kept: earlier.kept,
    };
  } finally {
    closeSync(descriptor);
  }
}

function derive(store: Store, job: Job, { file, events, kept }: Reading, stored?: StoredSession) {
  const { facts, badLines } = file.bookmark;
  const conversation = standingConversation(events);
  const items = findItems(conversation, (places) => knownIdsAt(store, places));
  const outline = outlineOf(conversation.events, conversation.turns);
  const folder = facts.folder ?? '';
  // A worktree that was removed since still belongs to the project that it was first seen in.
  const project = projectOfExisting(folder) ?? (stored?.folder === folder ? stored.project : normalFolder(folder));
  const session = {
    ...file,
    ...outline,
    title: sessionTitle(facts, conversation.turns),
    ref: stored?.ref ?? null,
    id: job.session,
    agent: job.agent,
    revision: (stored?.revision ?? 0) + 1,
    finderVersion: FINDER_VERSION,
    problem: whyUnreadable(agents[job.agent], file.bookmark),
    badLines,
    project,
    folder,
    branch: facts.branch && facts.branch !== 'HEAD' ? facts.branch : null,
    scripted: facts.scripted ? (1 as const) : (0 as const),
    startedAt: outline.startedAt || Math.floor(file.modifiedAt),
    lastActiveAt: outline.lastActiveAt || Math.floor(file.modifiedAt),
    recap: recapOf(conversation),
  };
  for (const item of items) item.at ||= session.lastActiveAt;
  const work = workOf(
    conversation,
    new Set(items.filter((item) => item.open && item.kind === 'request').map((item) => item.line)),
  );
  const known = stored && kept > 0 ? compactionsOf(store.index, stored.ref) : [];
  const compactions = compactionRows(conversation.events, items, known);
  const digest = digestOf(conversation, items, folder);
  const changes = eventChanges(store.index, { ref: session.ref, events, kept, standing: conversation.events });
  const own = { session: job.session, folder, branch: session.branch, work };
  const withApproved = withApprovals(store, { conversation, items, own }, stored);
  return { job, stored, session, items: withApproved, work, compactions, digest, changes };
}

export type Update = ReturnType<typeof derive>;

/** All that must be written to bring one session up to date, or null for nothing. It takes no lock. */
export async function prepareUpdate(store: Store, job: Job): Promise<Update | null> {
  const stored = readSession(store.index, job.session);
  const reading = job.path ? await readFile(store, job, job.path, stored) : stored && storedEvents(store, stored);
  return reading ? derive(store, job, reading, stored) : null;
}
