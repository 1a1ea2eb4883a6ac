import type { ConversationPage, Message } from '../../../shared/sessions.ts';
import { singleSpaced } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import type { Marked } from '../findings/finder.ts';
import type { Db } from '../store/database.ts';
import { loadEvents } from '../store/events.ts';
import type { StoredItem } from '../store/items.ts';
import { remembered } from '../store/remembered.ts';
import { revisionOf, type SessionRow } from '../store/sessions.ts';
import { conversationOf } from '../transcripts/conversation.ts';

const LONGEST_MESSAGE = 12_000;
const LONGEST_CALL = 160;
const MESSAGES_BEFORE = 6;
const MESSAGES_AFTER = 14;

/** `key` is that of the event whose words these are. A run of tool calls has none. */
type Draft = Omit<Message, 'index' | 'omitted'> & { key?: string };

function wordsOf(event: Marked): Pick<Message, 'speaker' | 'text'> | null {
  switch (event.kind) {
    case 'person':
      return { speaker: 'person', text: event.via === 'shell' ? `! ${event.text}` : event.text || '(an image)' };
    case 'reply':
    case 'carried-plan':
      return { speaker: 'agent', text: event.text };
    case 'ask':
      return {
        speaker: 'agent',
        text: [`${event.text}\n`, ...event.options.map((option) => `- ${option}`)].join('\n'),
      };
    case 'call':
      if (event.action === 'plan' && event.text) return { speaker: 'agent', text: event.text };
      return {
        speaker: 'tools',
        text: `${event.tool} ${singleSpaced(event.text.slice(0, LONGEST_CALL))}`.trim(),
      };
    case 'result':
      return event.outcome === 'refused' ? { speaker: 'note', text: 'Declined' } : null;
    case 'interrupt':
      return { speaker: 'note', text: 'Interrupted' };
    case 'error':
      return { speaker: 'note', text: event.text };
    case 'compaction':
      return { speaker: 'note', text: 'The conversation was compacted' };
    default:
      return null;
  }
}

function readDrafts(index: Db, session: SessionRow): readonly Draft[] {
  const drafts: Draft[] = [];
  for (const event of conversationOf(loadEvents(index, session.ref))) {
    const words = wordsOf(event);
    const last = drafts.at(-1);
    if (!words) continue;
    if (words.speaker === 'tools' && last?.speaker === 'tools') last.text += `\n${words.text}`;
    else
      drafts.push({ line: event.line, at: event.at, key: words.speaker === 'tools' ? undefined : event.key, ...words });
  }
  return drafts;
}

/** Those of the last session asked for are kept, since the person goes from item to item and from page to page. */
function draftsOf({ store }: Context, session: SessionRow): readonly Draft[] {
  const stamp = `${session.id} ${session.lastActiveAt} ${revisionOf(store.index, session.id)}`;
  return remembered(store, 'conversation', stamp, () => readDrafts(store.index, session));
}

function markedFor(item: StoredItem, plain: readonly Draft[]): Draft[] {
  const drafts = plain.map((draft): Draft => {
    // The words are marked only where they are really there.
    const start = draft.key === item.place.key ? draft.text.indexOf(item.quote, item.place.start) : -1;
    return start === -1 ? draft : { ...draft, mark: [start, start + item.quote.length] };
  });
  const closedAt = item.closedAtLine;
  if (!closedAt) return drafts;
  const closing = drafts.find((draft) => draft.line === closedAt) ?? drafts.findLast((draft) => draft.line < closedAt);
  return drafts.map((draft) => (draft === closing ? { ...draft, closes: true } : draft));
}

/** Of a very long message, the part that holds the mark. */
function toMessage({ key: _key, ...draft }: Draft, index: number): Message {
  const [markStart, markEnd] = draft.mark ?? [0, 0];
  const from = markEnd > LONGEST_MESSAGE ? Math.max(0, markStart - LONGEST_MESSAGE / 2) : 0;
  const text = draft.text.slice(from, Math.max(from + LONGEST_MESSAGE, markEnd));
  const mark: Message['mark'] = draft.mark && [markStart - from, markEnd - from];
  return { ...draft, index, text, mark, omitted: draft.text.length - text.length };
}

function pageOf(drafts: readonly Draft[], from: number, count: number): ConversationPage {
  const first = Math.max(0, from);
  return {
    messages: drafts.slice(first, first + count).map((draft, nth) => toMessage(draft, first + nth)),
    total: drafts.length,
  };
}

export function conversationPage(context: Context, session: SessionRow, from: number | undefined, count: number) {
  const drafts = draftsOf(context, session);
  return pageOf(drafts, from ?? drafts.length - count, count);
}

const pageAround = (drafts: readonly Draft[], centre: number) =>
  pageOf(drafts, centre - MESSAGES_BEFORE, MESSAGES_BEFORE + 1 + MESSAGES_AFTER);

/** Around the message that holds a line, which gets an empty mark: no particular words are meant. */
export function conversationAtLine(context: Context, session: SessionRow, line: number): ConversationPage {
  const drafts = draftsOf(context, session);
  const centre = drafts.findLastIndex((draft) => draft.line <= line);
  return pageAround(drafts[centre] ? drafts.with(centre, { ...drafts[centre], mark: [0, 0] }) : drafts, centre);
}

export function conversationAround(context: Context, session: SessionRow, item: StoredItem): ConversationPage {
  const drafts = markedFor(item, draftsOf(context, session));
  const marked = drafts.findIndex((draft) => draft.mark);
  const centre = marked === -1 ? drafts.findLastIndex((draft) => draft.line <= item.line) : marked;
  return pageAround(drafts, centre);
}
