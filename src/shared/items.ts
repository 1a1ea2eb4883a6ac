import { z } from 'zod';
import { CheckKind, Receipt } from './receipts.ts';

export const ItemKind = z.enum(['question', 'request', 'leftover', 'claim', 'rule', 'task']);
export type ItemKind = z.infer<typeof ItemKind>;

export const ItemStatus = z.enum(['pending', 'approved', 'completed', 'dismissed']);
export type ItemStatus = z.infer<typeof ItemStatus>;

export const Priority = z.int().min(1).max(100);

/** The ways in which a person says that something should be other than it is. */
export const RequestType = z.enum([
  'explicit_request',
  'complaint',
  'correction',
  'objection',
  'aspiration',
  'frustration',
  'absence',
  'question',
  'ux_feedback',
  'scope_declaration',
]);
export type RequestType = z.infer<typeof RequestType>;

export const Item = z.object({
  id: z.string(),
  kind: ItemKind,
  session: z.string(),
  project: z.string(),
  /** The 1-based line of the transcript that holds the quote. */
  line: z.int(),
  /** When the words were written, in milliseconds since 1970. */
  at: z.number(),
  quote: z.string(),
  /** Plain text that reads alone. */
  title: z.string(),
  /** One line on why it counts as open, or on what closed it. */
  why: z.string(),
  /** What the transcript shows. `status` is what the person decided. */
  open: z.boolean(),
  closedAtLine: z.int().nullable(),
  /** Set when it was another session that closed it. */
  closedIn: z.object({ session: z.string(), line: z.int() }).optional(),
  status: ItemStatus,
  priority: Priority,
  /** Doubtful: folded away, never counted, never notified. */
  maybe: z.literal(true).optional(),
  /** The choices that a question offered. */
  options: z.array(z.string()).optional(),
  /** Its turn has not ended, so it is hidden while the session is live. */
  inFlight: z.literal(true).optional(),
  /** A request's type. */
  type: RequestType.optional(),
  /** A request that was closed by edits alone: the code exists, but nothing showed it working. */
  unconfirmed: z.literal(true).optional(),
  /** A claim's verdict, and the line of the result that it rests on. */
  verdict: z.enum(['verified', 'contradicted', 'unchecked']).optional(),
  evidenceLine: z.int().nullable().optional(),
  receipt: Receipt.optional(),
  /** The checks that a claim names and that no run backs. */
  unbacked: z.array(CheckKind).optional(),
  /** A rule's: the lines of the summaries that lost it. */
  lostAt: z.array(z.int()).optional(),
});
export type Item = z.infer<typeof Item>;

/** What an item's status was before a decision: hand it to `items.restore` to undo. */
export const Undo = z.array(z.object({ id: z.string(), status: ItemStatus }));
export type Undo = z.infer<typeof Undo>;
