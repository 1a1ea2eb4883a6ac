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

/** What would meet an item, and what stands in the way. */
export const Intent = z.object({
  /** Who worded the item. */
  source: z.enum(['rules', 'model', 'import']),
  /** Opens with "Done means:". */
  doneMeans: z.string(),
  /** The person wrote `doneMeans` themselves. */
  edited: z.literal(true).optional(),
  intent: z.string().optional(),
  intentStatement: z.string().optional(),
  evidence: z.string().optional(),
  taskStatus: z.string().optional(),
  whatsMissing: z.string().optional(),
  reasoning: z.string().optional(),
  risks: z.string().optional(),
  riskAbatement: z.string().optional(),
  /** Words that an imported record credits to the person and no transcript bears out. `quote` is then empty, and `line` 0. */
  uncheckedQuote: z.string().optional(),
});
export type Intent = z.infer<typeof Intent>;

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
  /** Where the title may not say what it is about: other statements of the same message that do, as plain text. */
  leadUp: z.string().optional(),
  /** A model put this question in other words. */
  titleByModel: z.literal(true).optional(),
  /** One line on why it counts as open, or on what closed it. */
  why: z.string(),
  /** What the transcript shows. `status` is what the person decided. */
  open: z.boolean(),
  closedAtLine: z.int().nullable(),
  /** Set when it was another session that closed it. */
  closedIn: z.object({ session: z.string(), line: z.int() }).optional(),
  status: ItemStatus,
  priority: Priority,
  /** The evidence that an agent gave when it completed the item. Nothing has checked it. */
  agentWord: z.string().optional(),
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
  /** Always there in a review or the queue; elsewhere only when a model, an import or the person gave it. */
  intent: Intent.optional(),
});
export type Item = z.infer<typeof Item>;

export const Words = z.string().trim().min(1).max(2000);

/** The person's own wording and priority for an item. Null goes back to the item's. */
export const Edit = z.object({ title: Words.nullish(), doneMeans: Words.nullish(), priority: Priority.nullish() });
export type Edit = z.infer<typeof Edit>;

/** What was there before a decision or an edit: hand it to `items.restore` to undo. */
export const Undo = z.array(Edit.extend({ id: z.string(), status: ItemStatus, agentWord: Item.shape.agentWord }));
export type Undo = z.infer<typeof Undo>;
