import type { Review } from '../../../shared/capture.ts';
import { countOf } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { scalarText } from '../nesting.ts';
import { backUpState } from '../store/backup.ts';
import { type Captured, saveCaptured, saveModelRead } from '../store/captured.ts';
import { writing } from '../store/database.ts';
import { readSession, type SessionRow } from '../store/sessions.ts';
import { findSession } from '../views/sessions.ts';
import { updateRecord, withItems } from './record.ts';
import { reviewOf } from './review.ts';

const OPENING = 'Tasks captured by Loose Ends from the transcript.';

function storyOf({ store }: Context, session: SessionRow, { items, modelReadAt }: Review): string {
  const done = readSession(store.index, session.id)?.recap.done ?? [];
  return [
    `${OPENING} The session "${session.title}" had ${countOf(session.prompts, 'prompt')}.`,
    done.length > 0 && `Done in its last prompt: ${done.join('; ')}.`,
    items.length > 0
      ? `Open when it was captured: ${items.map((item) => item.title).join('; ')}.`
      : 'Nothing was found open.',
    modelReadAt ? 'A model read the session for implicit intent.' : 'Implicit intent was not looked for.',
    'An item is there to be worked on only once the person has approved it.',
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * Keeps a checked reply's items, if any, merges the session's review into its record and reads that back.
 * It throws unless all of it is saved. `auto` marks a capture that nobody asked for, and never demotes a record.
 */
export function saveCapture(
  context: Context,
  session: string,
  options: { captured?: readonly Captured[]; auto?: boolean } = {},
) {
  const { store, now } = context;
  const { captured, auto = false } = options;
  const row = findSession(context, session);
  const saved = writing(store.state, () => {
    for (const one of captured ?? []) saveCaptured(store.state, one);
    if (captured) saveModelRead(store.state, row.id, now());
    const review = reviewOf(context, row.id);
    return updateRecord(context, row.id, (before) => {
      const ours = {
        title: `[Incomplete Tasks] ${review.items[0]?.title ?? 'Nothing open'}`,
        compactedSession: storyOf(context, row, review),
      };
      return {
        ...ours,
        tags: ['incomplete-tasks', 'session-end', 'auto-captured'],
        creatorCwd: row.folder,
        ...withItems(before, [...review.items, ...review.decided]),
        // Another program's title and summary stay.
        ...(scalarText(before.compactedSession).startsWith(OPENING) && ours),
        auto: auto && before.auto !== false,
        doneUnconfirmed: review.unconfirmed.map(({ id, title, quote }) => ({ looseEndsId: id, title, quote })),
      };
    });
  });
  backUpState(store);
  return saved;
}
