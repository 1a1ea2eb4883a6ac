import type { Item } from '../../../shared/items.ts';
import { oneLine } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { sessionRow } from '../store/sessions.ts';
import { slugOf } from '../tasks/ids.ts';
import { nextId } from '../tasks/layout.ts';
import { timestamp } from '../tasks/status.ts';
import { newFile } from '../tasks/task-file.ts';
import { changing, pathUnder, save } from '../tasks/writing.ts';
import { ITEM_KEY } from './snapshot.ts';

/** Adds a task that holds the item's words, where they were said, and the link, all in one write. */
export function addTaskFor({ store }: Context, root: string, item: Item) {
  const session = sessionRow(store.index, item.session);
  const quote = item.quote.split(/\r\n?|\n/).map((line) => `> ${line}`.trimEnd());
  const named = session ? `“${oneLine(session.title)}” (${item.session})` : item.session;
  const description = `${quote.join('\n')}\n\nFrom a ${item.kind} at line ${item.line} of the session ${named}.`;
  const title = oneLine(item.title);

  return changing(root, async ({ top }) => {
    const id = nextId(top, slugOf(title));
    const now = timestamp();
    const text = newFile({ title, description, created: now, updated: now }).toString();
    await save(root, pathUnder(top, id, false), text.replace('\n---\n', `\n${ITEM_KEY}: ${item.id}\n---\n`));
    return id;
  });
}
