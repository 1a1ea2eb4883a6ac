import { z } from 'zod';
import { Evidence, Handoff, HandoffFormat } from './handoffs.ts';
import { ConversationPage } from './sessions.ts';

const Which = z.object({ session: z.string().min(1), format: HandoffFormat });
export const HandoffText = z.object({ format: HandoffFormat, text: z.string() });

/** `version` stands for a file's bytes at one moment. */
const Saved = z.object({ saved: z.literal(true), path: z.string(), version: z.string() });

/** Nothing was written, because text that is not ours to replace would be lost. */
const Clash = z.object({
  saved: z.literal(false),
  path: z.string(),
  version: z.string(),
  holds: z.enum(['other-text', 'other-session', 'edits']),
  /** Each line starts with "-", "+" or a space; "@" stands for lines left out. */
  difference: z.array(z.string()),
});
export type Clash = z.infer<typeof Clash>;

export const handoffOperations = {
  'handoffs.compose': { input: Which, output: Handoff },
  'handoffs.check': {
    input: HandoffText,
    /** `faults` stop it from being copied or saved; `remarks` do not. */
    output: z.object({
      lines: z.int(),
      hasSecret: z.boolean(),
      faults: z.array(z.string()),
      remarks: z.array(z.string()),
    }),
  },
  'handoffs.save': {
    input: Which.extend({
      /** Without it, the handoff as it would be written now. */
      text: z.string().optional(),
      /** The text holds the person's own words, so a later export must ask before replacing it. */
      edited: z.boolean().optional(),
      /** The version of the file that the person agreed to replace. */
      replacing: z.string().optional(),
    }),
    output: z.discriminatedUnion('saved', [Saved, Clash]),
  },
  'handoffs.evidence': { input: Evidence, output: ConversationPage },
} as const;
