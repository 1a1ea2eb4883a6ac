import { z } from 'zod';
import { Intent, Item } from './items.ts';

const Id = z.string().min(1);

const IntentItem = Item.extend({ intent: Intent });
export type IntentItem = z.infer<typeof IntentItem>;

const Review = z.object({
  session: z.string(),
  /** Pending and approved, highest priority first. */
  items: z.array(IntentItem),
  /** "Done, unconfirmed": requests that were closed by edits alone. Approving one moves it to `items`. */
  unconfirmed: z.array(IntentItem),
  /** What the person completed or dismissed. */
  decided: z.array(IntentItem),
  /** When a model last read the session. Null means that implicit intent was not looked for. */
  modelReadAt: z.number().nullable(),
});
export type Review = z.infer<typeof Review>;

const QueueItem = IntentItem.extend({
  /** Where the next agent can read more. Each is null when it no longer exists, or never did. */
  context: z.object({
    sessionTitle: z.string().nullable(),
    folder: z.string().nullable(),
    branch: z.string().nullable(),
    transcript: z.string().nullable(),
    record: z.string().nullable(),
  }),
});
export type QueueItem = z.infer<typeof QueueItem>;

export const captureOperations = {
  /** What a capture would list. It writes nothing. */
  'capture.review': { input: z.object({ session: Id }), output: Review },
  /** Approved items, highest priority first; with no project, those of every project. */
  queue: { input: z.object({ project: Id.optional() }), output: z.object({ items: z.array(QueueItem) }) },
} as const;
