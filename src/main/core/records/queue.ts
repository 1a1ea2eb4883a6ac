import { existsSync } from 'node:fs';
import type { QueueItem } from '../../../shared/capture.ts';
import type { Context } from '../context.ts';
import { sessionRow } from '../store/sessions.ts';
import { openBoard } from '../views/board.ts';
import { recordPath } from './record-path.ts';
import { unmetIntent } from './review.ts';

const ifThere = (path: string | undefined) => (path && existsSync(path) ? path : null);

/** What the person approved and is still open, highest priority first. */
export function queueOf(context: Context, project?: string): QueueItem[] {
  const { store } = context;
  return unmetIntent(context, openBoard(context, { project }).entries)
    .filter((item) => item.status === 'approved')
    .map((item) => {
      const session = sessionRow(store.index, item.session);
      return {
        ...item,
        context: {
          sessionTitle: session?.title ?? null,
          folder: session?.folder ?? null,
          branch: session?.branch ?? null,
          transcript: ifThere(session?.path),
          record: ifThere(recordPath(store, item.session)),
        },
      };
    });
}
