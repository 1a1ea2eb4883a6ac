import type { Item, ItemKind } from '../../../shared/items.ts';
import type { TranscriptEvent } from '../transcripts/events.ts';
import type { Turn } from '../transcripts/turns.ts';

/** Words that may be an item: a range of their event's text. A finder adds what its closing needs, as plain JSON. */
export interface Candidate {
  start: number;
  end: number;
}

/** An event with the candidates that were found in it, by kind. This is what the index stores. */
export type Marked = TranscriptEvent & { found?: Partial<Record<ItemKind, Candidate[]>> };

/** A session as it stands (see `conversationOf`), as a flat list and as turns. */
export interface Conversation {
  events: Marked[];
  turns: Turn<Marked>[];
}

/** An item as a finder reports it. Its quote is cut from `event.text`, so a finder cannot misquote. */
export interface Finding extends Candidate, Pick<Item, 'title' | 'leadUp' | 'why' | 'priority' | 'closedAtLine'> {
  event: Marked;
  /** Set it to false for an item that was never open, such as a verified claim. Else it is open until it is closed. */
  open?: boolean;
  maybe?: boolean;
  /** The earlier asking that this one carries on, and whose decision it inherits. */
  repeats?: Finding;
  /** Fields of the item that only this kind has. */
  details?: Partial<Item>;
}

export interface Finder<Found extends Candidate = Candidate> {
  kind: ItemKind;
  /** Runs once per event, and sees nothing else. The costly reading of text belongs here. */
  find(event: TranscriptEvent): Found[];
  /** Runs over the whole session after every append, so its time must grow no faster than the session. */
  close(conversation: Conversation, candidatesOf: (event: Marked) => Found[]): Finding[];
}
