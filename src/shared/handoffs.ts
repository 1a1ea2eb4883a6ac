import { z } from 'zod';
import { REQUIRED_FIELDS } from './block-fields.ts';

/** `page` is `HANDOFF.md`; `block` is the eight-field `[compact-handoff]`. */
export const HandoffFormat = z.enum(['page', 'block']);
export type HandoffFormat = z.infer<typeof HandoffFormat>;

export const BlockField = z.enum(REQUIRED_FIELDS);
export type BlockField = z.infer<typeof BlockField>;

/** Words of the person's or an agent's, which take the place of what the transcript gives for a field. */
export const Fills = z.partialRecord(BlockField, z.string());
export type Fills = z.infer<typeof Fills>;

/** Where a line of a handoff comes from: a 1-based line of a transcript, and the item there if it is one. */
export const Evidence = z.object({ session: z.string(), line: z.int(), item: z.string().optional() });
export type Evidence = z.infer<typeof Evidence>;

export const Handoff = z.object({
  session: z.string(),
  format: HandoffFormat,
  /** Ends with a line break. */
  text: z.string(),
  /** One for each line of `text`. Null for a heading, a blank, and what comes from git, a task file or a fill. */
  evidence: z.array(Evidence.nullable()),
  /** Entries that were left out for want of room. */
  cut: z.int(),
  /** The fields of a block that neither the transcript nor a fill gave. */
  unfilled: z.array(BlockField),
});
export type Handoff = z.infer<typeof Handoff>;
