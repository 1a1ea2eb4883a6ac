import { z } from 'zod';
import { ConversationPage, Session } from './sessions.ts';

const Id = z.string().min(1);
const Speaker = z.enum(['person', 'agent']);
export type Speaker = z.infer<typeof Speaker>;

export const Hit = z.object({
  id: z.string(),
  session: z.string(),
  line: z.int(),
  /** The part of the message around the words, on one line. Plain text, never markup. */
  snippet: z.string(),
  /** The words, as ranges of `snippet`. */
  marks: z.array(z.tuple([z.int(), z.int()])),
  speaker: Speaker,
  at: z.number(),
  /** The session's title. */
  title: z.string(),
  project: z.string(),
  projectName: z.string(),
});
export type Hit = z.infer<typeof Hit>;

export const searchOperations = {
  search: {
    input: z.object({
      /** Words that must all be in one message. Double quotes make a phrase; nothing else is syntax. */
      query: z.string(),
      project: Id.optional(),
      speaker: Speaker.optional(),
      /** Milliseconds since 1970: said at `since` or later, and before `before`. */
      since: z.number().optional(),
      before: z.number().optional(),
      /** 20 unless given. */
      limit: z.int().min(1).optional(),
    }),
    /** Best first. `more` says that a higher limit would give more. */
    output: z.object({ hits: z.array(Hit), more: z.boolean() }),
  },
  'search.conversation': {
    input: z.object({ hit: Id, query: z.string() }),
    /** The first match is the page's mark. `words` are all matches of that message, as they are written there. */
    output: z.object({ session: Session, conversation: ConversationPage, words: z.array(z.string()) }),
  },
} as const;
