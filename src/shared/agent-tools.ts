import { z } from 'zod';
import { handoffOperations } from './handoff-operations.ts';
import { Fills, HandoffFormat } from './handoffs.ts';
import { Words } from './items.ts';
import { operations } from './operations.ts';
import { TaskCommand } from './task-commands.ts';

const Session = operations['sessions.card'].input.shape.session
  .describe('The id of a session of this project, or a unique prefix. Without it, the current one')
  .optional();
const { kinds, limit } = operations['items.list'].input.shape;

/**
 * The part of the operation table that an agent is given. No input names a project, since the server has only one,
 * and none carries a decision that is the person's to make.
 */
export const agentTools = {
  open_items: {
    description:
      'What this project\'s sessions left open, each with its exact words. "queue" holds what the person approved, highest priority first. "pending" is not approved: mention it where it matters, but do not start on it unasked.',
    input: z.strictObject({ kinds, limit: limit.describe('Of each list. Without it, 20') }),
    effect: 'reads',
  },
  complete_item: {
    description:
      'Say that you finished an open item. The person sees your evidence as your word, unchecked, and can reopen the item. Only the person can approve or dismiss one.',
    input: z.strictObject({
      id: operations['items.evidence'].input.shape.id.describe("The item's id, or a unique prefix"),
      evidence: Words.describe('What you did, and what you ran or saw that shows it working'),
    }),
    effect: 'adds',
  },
  task: {
    description:
      "Read or change the project's task tree, which is Markdown under .claude/tasks and outlasts sessions. A list replaces the old list. A removal can be restored, and replaced words are kept in a copy.",
    input: TaskCommand,
    effect: 'replaces',
  },
  recap: {
    description: "What a session's last prompt did, how its checks stand, and the questions that wait for the person.",
    input: z.strictObject({ session: Session }),
    effect: 'reads',
  },
  handoff: {
    description:
      'Compose a handoff from a transcript and git: "page" is HANDOFF.md, "block" the eight-field [compact-handoff]. With "save" it is written to HANDOFF.md and read back.',
    input: z.strictObject({
      session: Session,
      format: HandoffFormat.default('page'),
      fills: Fills.describe('Your own words for fields of the block').optional(),
      save: z.boolean().optional(),
      replacing: handoffOperations['handoffs.save'].input.shape.replacing.describe(
        'The "version" from a save that another session\'s handoff was in the way of. Ask the person first',
      ),
    }),
    effect: 'replaces',
  },
  resume: {
    description:
      'Read a handoff and compare it with the repository as it is now: the next step, what changed since, and which checks are stale.',
    input: z.strictObject({
      path: z.string().min(1).describe('A file or folder in this project. Without it, HANDOFF.md').optional(),
      text: z.string().min(1).describe('A pasted handoff, in place of a file').optional(),
    }),
    effect: 'reads',
  },
  search: {
    description:
      "Find what the person or an agent said in this project's sessions. All words must be in one message, and double quotes make a phrase.",
    input: operations.search.input.pick({ query: true, speaker: true, limit: true }).strict(),
    effect: 'reads',
  },
  capture: {
    description:
      'Find what the person wanted in a session and has not got. "prompt" gives a task for a reasoning model. "check" takes its answer, drops items whose quote is not the person\'s, and lists the rest. "save" keeps what was last checked, and reads the record back.',
    input: z.strictObject({
      step: z.enum(['prompt', 'check', 'save']),
      session: Session,
      part: z.int().min(1).describe('With "prompt": a long session comes in several parts').optional(),
      reply: z
        .string()
        .describe('With "check": the answer, as JSON. Without it, only built-in rules are used')
        .optional(),
    }),
    effect: 'adds',
  },
} as const;

export type AgentTool = keyof typeof agentTools;
export type ToolInput<Name extends AgentTool> = z.infer<(typeof agentTools)[Name]['input']>;
