import { hash } from 'node:crypto';
import type { Item, ItemKind } from '../../../shared/items.ts';
import { conversationOf } from '../transcripts/conversation.ts';
import type { TranscriptEvent } from '../transcripts/events.ts';
import { turnsOf } from '../transcripts/turns.ts';
import { claims } from './claims/finder.ts';
import type { Candidate, Conversation, Finder, Finding, Marked } from './finder.ts';
import { leftovers } from './leftovers/finder.ts';
import { joinMatters } from './one-matter.ts';
import { questions } from './questions/finder.ts';
import { requests } from './requests/finder.ts';
import { rules } from './rules/finder.ts';
import { nameWork } from './subjects/work.ts';
import { tasks } from './tasks/finder.ts';

const finders: Finder[] = [questions, requests, leftovers, tasks, rules, claims];

/** Where an item's words stand, in terms that hold across forks and readings. */
export interface Place extends Candidate {
  kind: ItemKind;
  key: string;
}

/** An item as its transcript alone shows it. */
export interface FoundItem extends Omit<Item, 'session' | 'project' | 'status'> {
  place: Place;
  /** Ids of earlier askings, latest first. */
  earlier: string[];
}

const MOST_EARLIER_ASKINGS = 20;
const WORDLESS_TITLE = 40;

export function markCandidates(event: TranscriptEvent): Marked {
  let found: Marked['found'];
  for (const finder of finders) {
    const candidates = finder.find(event);
    if (candidates.length > 0) found = { ...found, [finder.kind]: candidates };
  }
  const marked: Marked = event;
  // Most events hold nothing, and adding a field to each of them is slow.
  if (found || marked.found) marked.found = found;
  return marked;
}

export function standingConversation(stored: readonly Marked[]): Conversation {
  const events = conversationOf(stored);
  return { events, turns: turnsOf(events) };
}

/** `knownIds` gives the ids that items in these places already have, so that decisions outlive a change of finder. */
export function findItems(
  conversation: Conversation,
  knownIds?: (places: Place[]) => (string | undefined)[],
): FoundItem[] {
  const items = new Map<Finding, FoundItem>();
  const taken = new Set<string>();

  const found = new Map(
    finders.map((finder) => [finder.kind, finder.close(conversation, (event) => event.found?.[finder.kind] ?? [])]),
  );
  joinMatters(found);
  nameWork(conversation, [...(found.get('question') ?? []), ...(found.get('leftover') ?? [])]);

  const placed = [...found].flatMap(([kind, findings]) =>
    findings.map((finding) => ({
      finding,
      place: { kind, key: finding.event.key, start: finding.start, end: finding.end },
    })),
  );
  const known = knownIds?.(placed.map(({ place }) => place));

  for (const [nth, { finding, place }] of placed.entries()) {
    const { event, title, leadUp, why, priority, closedAtLine } = finding;
    const { kind, key, start, end } = place;
    const ifFree = (id: string | undefined) => (id && !taken.has(id) ? id : undefined);
    const id = ifFree(known?.[nth]) ?? ifFree(hashOf(kind, key, start)) ?? ifFree(hashOf(kind, key, start, end));
    if (!id) continue;
    taken.add(id);
    items.set(finding, {
      id,
      kind,
      line: (event.kind === 'person' && event.typedAtLine) || event.line,
      at: event.at,
      quote: event.text.slice(start, end),
      // Shortening leaves nothing of a text with no words.
      title: title || event.text.slice(start, Math.min(end, start + WORDLESS_TITLE)).toWellFormed(),
      ...(leadUp && { leadUp }),
      why,
      open: finding.open ?? closedAtLine === null,
      closedAtLine,
      priority,
      ...(finding.maybe && { maybe: true }),
      ...finding.details,
      place,
      earlier: [],
    });
  }
  // An earlier saying can be of another kind, so this waits until every item has its id.
  for (const [finding, { earlier }] of items) {
    for (let said = finding.repeats, back = 0; said && back < MOST_EARLIER_ASKINGS; said = said.repeats, back += 1) {
      const id = items.get(said)?.id;
      if (id) earlier.push(id);
    }
  }
  return [...items.values()].sort((a, b) => a.line - b.line || a.place.start - b.place.start);
}

function hashOf(...parts: (string | number)[]): string {
  return hash('sha256', parts.join('\n')).slice(0, 16);
}
