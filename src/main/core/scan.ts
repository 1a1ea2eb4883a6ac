import { closeSync, fstatSync, openSync } from 'node:fs';
import type { Item } from '../../shared/items.ts';
import { reasonOf } from './errors.ts';
import { findItems, markCandidates, standingConversation } from './findings/find-items.ts';
import type { Conversation } from './findings/finder.ts';
import { projectOf } from './projects.ts';
import { agents, identify } from './transcripts/agents.ts';
import { type Bookmark, readTranscript, START, whyUnreadable } from './transcripts/read-transcript.ts';

/** Reads one transcript on its own, with no store. */
export async function readAlone(path: string): Promise<{ conversation: Conversation; bookmark: Bookmark }> {
  const agent = agents[identify(path).agent];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const file = { path, descriptor, size: fstatSync(descriptor).size };
    const { events, bookmark } = await readTranscript(agent, file, START, []);
    const problem = whyUnreadable(agent, bookmark);
    if (problem) throw new Error(problem);
    return { conversation: standingConversation(events.map(markCandidates)), bookmark };
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${reasonOf(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Every item of one transcript, open or closed. */
export async function scan(path: string): Promise<{ session: string; items: Item[]; badLines: number }> {
  const { conversation, bookmark } = await readAlone(path);
  const { session } = identify(path);
  const project = projectOf(bookmark.facts.folder ?? '');
  const items = findItems(conversation).map(
    ({ place: _place, earlier: _earlier, ...item }): Item => ({ ...item, session, project, status: 'pending' }),
  );
  return { session, items, badLines: bookmark.badLines };
}
