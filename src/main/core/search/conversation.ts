import type { Input, Output } from '../../../shared/operations.ts';
import type { Message } from '../../../shared/sessions.ts';
import type { Context } from '../context.ts';
import { loadEvent, sessionRefAt } from '../store/events.ts';
import { sessionAt } from '../store/sessions.ts';
import { openBoard } from '../views/board.ts';
import { conversationAtLine } from '../views/conversation.ts';
import { describeSession, findSession } from '../views/sessions.ts';
import { matchesIn, parseQuery, type Query } from './query.ts';
import { bestMatch } from './snippet.ts';

/** Of a very long message, the part that holds the words. */
function partWithWords(message: Message, whole: string, query: Query): string {
  const found = message.omitted > 0 && matchesIn(whole, query);
  if (!found) return message.text;
  const from = Math.max(0, bestMatch(found).range[0] - message.text.length / 2);
  return whole.slice(from, from + message.text.length);
}

export function hitInConversation(
  context: Context,
  { hit, query }: Input<'search.conversation'>,
): Output<'search.conversation'> {
  const event = loadEvent(context.store.index, Number(hit));
  const holder = event && sessionAt(context.store.index, sessionRefAt(Number(hit)));
  if (!holder) throw new Error('That message is no longer in its session.');
  const row = findSession(context, holder.session);
  const session = describeSession(context, row, openBoard(context, { session: row.id }));
  const conversation = conversationAtLine(context, row, event.line);
  // One line can hold several messages, such as the questions of one call.
  const onLine = conversation.messages.filter(({ line, speaker }) => line === event.line && speaker !== 'tools');
  const message = onLine.find(({ text }) => text.startsWith(event.text.slice(0, 200))) ?? onLine.at(-1);
  if (!message) return { session, conversation, words: [] };

  const parsed = parseQuery(query);
  const text = partWithWords(message, event.text, parsed);
  // The part that is shown may lack some of the terms.
  const all = matchesIn(text, parsed);
  const founds = all ? [all] : parsed.terms.flatMap((term) => matchesIn(text, { terms: [term], inOrder: null }) ?? []);
  for (const other of conversation.messages) other.mark = undefined;
  message.omitted += message.text.length - text.length;
  message.text = text;
  message.mark = founds[0] ? bestMatch(founds[0]).range : [0, 0];
  const words = founds.flatMap(({ matches }) => matches.map(({ range }) => text.slice(...range)));
  return { session, conversation, words: [...new Set(words)] };
}
