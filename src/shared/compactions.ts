import { z } from 'zod';

const Id = z.string().min(1);
/** A compaction is named by its session and the line of its summary. */
const Which = z.object({ session: Id, line: z.int().min(1) });
const Trigger = z.enum(['manual', 'auto']).nullable();

/** Words from before a compaction that were still in force when it happened. */
export const Loss = z.object({
  /** The item's id. A `clause` of a long brief is no item, and has an id of its own. */
  id: z.string(),
  kind: z.enum(['rule', 'request', 'question', 'leftover', 'clause']),
  line: z.int(),
  quote: z.string(),
  /** What the quote needs in order to read alone: the item's title, or the sentence around a clause. */
  context: z.string().nullable(),
  /** The passage of the summary that is most like the quote. */
  closest: z.string().nullable(),
  /** What has become of it since: on its way through the plugin, put back, or done, answered or decided on. */
  now: z.enum(['open', 'waiting', 'put-back', 'settled']),
  pinned: z.boolean(),
});
export type Loss = z.infer<typeof Loss>;

const Share = z.object({ found: z.int(), of: z.int() });

export const CompactionReview = Which.extend({
  at: z.number(),
  trigger: Trigger,
  /** `cannot-compare`: nothing was found missing, but not everything could be checked. */
  result: z.enum(['missing', 'nothing-missing', 'cannot-compare']),
  /** The result as a sentence. */
  headline: z.string(),
  /** Open, and not found in this summary. */
  missing: z.array(Loss),
  /** Not found in the summary before this one either, nor said again in between. */
  stillMissing: z.array(Loss),
  /** Open, and in another language than the summary, or the summary is encrypted. */
  cannotCompare: z.array(Loss),
  /** The summary's own words, which a model wrote. */
  believes: z.object({ pending: z.array(z.string()), nextStep: z.array(z.string()) }),
  /** Quotations that the summary credits to the person, and that are in none of their messages. */
  neverTyped: z.array(z.string()),
  kept: z.object({ messages: Share, files: Share, rules: z.int(), openItems: z.int(), line: z.string() }),
  summary: z.string(),
  /** The message that puts back all that is still open, if anything is. */
  putBack: z.string().nullable(),
});
export type CompactionReview = z.infer<typeof CompactionReview>;

/** A compaction, or the end of a session. */
export const ReviewPoint = z.object({
  id: z.string(),
  session: z.string(),
  /** The line of the summary. Null for a session's end. */
  line: z.int().nullable(),
  /** The line of the summary before it, or 0. */
  after: z.int(),
  at: z.number(),
  trigger: Trigger,
  title: z.string(),
  project: z.string(),
  projectName: z.string(),
  /** The open items that are reviewed here. */
  items: z.array(z.string()),
  /** How much here awaits the person. */
  pending: z.int(),
  /** How much that is still open is not found in the summary. */
  missing: z.int(),
});
export type ReviewPoint = z.infer<typeof ReviewPoint>;

export const PinnedRule = z.object({
  id: z.string(),
  project: z.string(),
  projectName: z.string(),
  session: z.string(),
  line: z.int(),
  quote: z.string(),
  /** The rule as it reads alone. */
  title: z.string(),
  pinnedAt: z.number(),
});
export type PinnedRule = z.infer<typeof PinnedRule>;

/** Without `ids`, all that is still open. */
export const PutBack = Which.extend({ ids: z.array(Id).min(1).optional() });

export const compactionOperations = {
  'compactions.list': {
    /** Those with something to review, latest first. `all` adds the other compactions. */
    input: z.object({ project: Id.optional(), all: z.boolean().optional(), limit: z.int().min(1).optional() }),
    output: z.object({ points: z.array(ReviewPoint), total: z.int(), toReview: z.int() }),
  },
  'compactions.review': {
    /** Without `line`, every compaction of the session, in order. */
    input: Which.partial({ line: true }),
    output: z.array(CompactionReview),
  },
  'compactions.putBackMessage': { input: PutBack, output: z.string() },
  'rules.pinned': { input: z.object({ project: Id.optional() }), output: z.array(PinnedRule) },
  'rules.pin': { input: z.object({ id: Id }), output: PinnedRule },
  'rules.unpin': { input: z.object({ id: Id }), output: PinnedRule },
} as const;
