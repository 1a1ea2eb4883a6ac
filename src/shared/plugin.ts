import { z } from 'zod';
import { Loss, PutBack } from './compactions.ts';

const Id = z.string().min(1);
const Nothing = z.object({});

export const PluginStatus = z.object({
  /** `broken`: it is installed, and `problem` says why it cannot work. */
  state: z.enum(['missing', 'working', 'broken']),
  problem: z.string().nullable(),
  folder: z.string(),
  version: z.string().nullable(),
});
export type PluginStatus = z.infer<typeof PluginStatus>;

/** An answer, or words to put back, that go to a session with its next prompt. */
export const Outgoing = z.object({
  session: z.string(),
  /** The id of the question, or of what a summary lost. */
  item: z.string(),
  kind: Loss.shape.kind,
  quote: z.string(),
  context: z.string().nullable(),
  answer: z.string().nullable(),
  createdAt: z.number(),
});
export type Outgoing = z.infer<typeof Outgoing>;

const AnswerBox = z.object({
  /** The paragraph that holds the question: before it, the question itself, after it. */
  paragraph: z.tuple([z.string(), z.string(), z.string()]),
  /** Why an answer cannot be sent, and can only be copied. */
  obstacle: z.string().nullable(),
});

/** Short enough for one hook's output, with its question. */
export const Answer = z.object({ id: Id, text: z.string().trim().min(1).max(4000) });

export const pluginOperations = {
  'plugin.status': { input: Nothing, output: PluginStatus },
  'plugin.install': { input: Nothing, output: PluginStatus },
  'plugin.uninstall': { input: Nothing, output: PluginStatus },
  'answers.box': { input: z.object({ id: Id }), output: AnswerBox },
  'answers.send': { input: Answer, output: Outgoing },
  /** Empty if the plugin cannot reach that session. */
  'compactions.sendPutBack': { input: PutBack, output: z.array(Outgoing) },
  'outbox.list': { input: Nothing, output: z.array(Outgoing) },
  'outbox.takeBack': {
    input: z.object({ session: Id, items: z.array(Id).min(1), isAnswer: z.boolean() }),
    output: z.void(),
  },
} as const;
