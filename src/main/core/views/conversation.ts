import type { ConversationPage, Message } from '../../../shared/sessions.ts';
import type { Context } from '../context.ts';
import type { Marked } from '../findings/finder.ts';
import { loadEvents } from '../store/events.ts';
import type { StoredItem } from '../store/items.ts';
import type { SessionRow } from '../store/sessions.ts';
import { conversationOf } from '../transcripts/conversation.ts';

const LONGEST_MESSAGE = 12_000;
const LONGEST_CALL = 160;
const MESSAGES_BEFORE = 6;
const MESSAGES_AFTER = 14;

type Draft = Omit<Message, 'index' | 'omitted'>;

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
        text: `${event.tool} ${event.text.slice(0, LONGEST_CALL).replace(/\s+/g, ' ')}`.trim(),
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

function draftsOf(context: Context, session: SessionRow, item?: StoredItem): Draft[] {
  const drafts: Draft[] = [];
  for (const event of conversationOf(loadEvents(context.store.index, session.ref))) {
    const words = wordsOf(event);
    const last = drafts.at(-1);
    if (!words) continue;
    if (words.speaker === 'tools' && last?.speaker === 'tools') last.text += `\n${words.text}`;
    else drafts.push({ line: event.line, at: event.at, ...words });
    // The words are marked only where they are really there.
    if (item?.place.key === event.key && words.speaker !== 'tools') {
      const start = words.text.indexOf(item.quote, item.place.start);
      if (start !== -1) (drafts.at(-1) as Draft).mark = [start, start + item.quote.length];
    }
  }
  const closedAt = item?.closedAtLine;
  if (closedAt) {
    const closing =
      drafts.find((draft) => draft.line === closedAt) ?? drafts.findLast((draft) => draft.line < closedAt);
    if (closing) closing.closes = true;
  }
  return drafts;
}

/** Of a very long message, the part that holds the mark. */
function toMessage(draft: Draft, index: number): Message {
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
  if (drafts[centre]) drafts[centre].mark = [0, 0];
  return pageAround(drafts, centre);
}

export function conversationAround(context: Context, session: SessionRow, item: StoredItem): ConversationPage {
  const drafts = draftsOf(context, session, item);
  const marked = drafts.findIndex((draft) => draft.mark);
  const centre = marked === -1 ? drafts.findLastIndex((draft) => draft.line <= item.line) : marked;
  return pageAround(drafts, centre);
}
