import { z } from 'zod';
import { Item } from './items.ts';
import { Receipt } from './receipts.ts';

export const Recap = z.object({
  /** Plain bullets about the last prompt. Empty until a prompt has come to an end. */
  done: z.array(z.string()),
  /** Those of the bullets that say how the checks stand, each with the run that it rests on. */
  receipts: z.array(
    z.object({ bullet: z.string(), state: z.enum(['verified', 'unchecked', 'failing']), receipt: Receipt.optional() }),
  ),
  /** How that prompt's turn came to its end. */
  outcome: z.enum(['finished', 'interrupted', 'failed']).nullable(),
  /** The client's own summary, if no prompt followed it. */
  clientSummary: z.string().nullable(),
  /** Names that prompt's turn, if it finished. It is the same in a fork. */
  turn: z.string().optional(),
  /** A model wrote the bullets, except for the receipts. */
  byModel: z.literal(true).optional(),
});
export type Recap = z.infer<typeof Recap>;

export const LiveState = z.object({
  state: z.enum(['working', 'waiting', 'idle', 'ended']),
  waitingFor: z.enum(['question', 'permission', 'plan']).nullable(),
  /** The app that a running session lives in, such as "iTerm2" or "Claude Desktop". */
  host: z.string().nullable(),
});
export type LiveState = z.infer<typeof LiveState>;

export const Session = LiveState.extend({
  id: z.string(),
  /** The agent's name as people know it: "Claude Code". */
  agent: z.string(),
  project: z.string(),
  projectName: z.string(),
  folder: z.string(),
  branch: z.string().nullable(),
  title: z.string(),
  startedAt: z.number(),
  lastActiveAt: z.number(),
  prompts: z.int(),
  /** Open items that are pending or approved, without the doubtful. */
  openCount: z.int(),
  /** Lines of the transcript that could not be read. */
  badLines: z.int(),
  /** Null once the client has deleted the transcript. */
  resumeCommand: z.string().nullable(),
});
export type Session = z.infer<typeof Session>;

export const SessionCard = z.object({
  session: Session,
  recap: Recap,
  /** Open questions, newest first. */
  questions: z.array(Item),
  /** The other open items, highest priority first. */
  others: z.array(Item),
  /** Why a model's call for this session was given up. */
  modelTrouble: z.string().optional(),
});
export type SessionCard = z.infer<typeof SessionCard>;

export const Message = z.object({
  /** Position in the conversation; pass it to `sessions.conversation` to page. */
  index: z.int(),
  line: z.int(),
  at: z.number(),
  /** `tools` is a run of tool calls, one per line of `text`. `note` is an interruption, error or compaction. */
  speaker: z.enum(['person', 'agent', 'tools', 'note']),
  /** Markdown for the agent, plain text for the rest. Never HTML. */
  text: z.string(),
  /** Characters of a very long message that were left out of `text`. */
  omitted: z.int(),
  /** The item's words, as a range of `text`. */
  mark: z.tuple([z.int(), z.int()]).optional(),
  /** This is where the item was closed. */
  closes: z.literal(true).optional(),
});
export type Message = z.infer<typeof Message>;

export const ConversationPage = z.object({ messages: z.array(Message), total: z.int() });
export type ConversationPage = z.infer<typeof ConversationPage>;

export const Project = z.object({ path: z.string(), name: z.string(), sessions: z.int(), openCount: z.int() });
export type Project = z.infer<typeof Project>;
