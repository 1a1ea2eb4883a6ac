import { z } from 'zod';
import type { ModelSettings } from '../../../shared/models.ts';
import type { Context } from '../context.ts';
import type { Marked } from '../findings/finder.ts';
import { idFrom } from '../records/placing.ts';
import { capturePrompt, SMALLEST_PART } from '../records/prompt.ts';
import { sayingsIn } from '../records/quotes.ts';
import { Reply } from '../records/reply.ts';
import { saveCapture } from '../records/save-capture.ts';
import { checkReply } from '../records/take-reply.ts';
import { maskAll } from '../secrets/mask.ts';
import { changeJob, type Job } from '../store/model-jobs.ts';
import { type ModelNote, saveModelNote } from '../store/model-words.ts';
import { outputRoom, type Task } from './caller.ts';
import { makesClaim, plainLine } from './recap-checks.ts';
import type { Work } from './work.ts';

const { $schema: _version, ...itemShape } = z.toJSONSchema(Reply.shape.items.element);
const Notes = z.array(z.object({ text: z.string(), quote: z.string() }));

/** The model is shown the items' shape, but `checkReply` is what holds each to it, so one bad item costs only itself. */
const Reading = z.object({ items: z.array(z.unknown().meta(itemShape)), decisions: Notes, edgeCases: Notes });
type Reading = z.infer<typeof Reading>;

const SYSTEM = `Do the task in the message. Beside "items", give two more lists for whoever takes over the work, each of up to six {"text", "quote"}, or empty: "decisions", choices that were made and still stand, with their reasons; "edgeCases", traps and special cases that the agent found. "text" is one sentence. "quote" is one sentence that shows it, copied exactly from the person's or the agent's words.`;

const HOSTED_PART = 90_000;
/** A call through `claude` books its repeats too. A part of this size fits the default cap in any script. */
const CLAUDE_PART = 50_000;
const CHARACTERS_PER_TOKEN = 2.7;
const LONGEST_NOTE = 400;
const SHORTEST_QUOTE = 12;

function partSize(models: ModelSettings): number {
  if (models.provider === 'claude') return CLAUDE_PART;
  if (models.provider !== 'openai-compatible') return HOSTED_PART;
  const room = (models.contextTokens - outputRoom(models, 'reasoning')) * CHARACTERS_PER_TOKEN - SYSTEM.length;
  return Math.max(SMALLEST_PART, Math.min(HOSTED_PART, Math.floor(room)));
}

function checkedNotes(replies: readonly Reading[], events: readonly Marked[]): ModelNote[] {
  // A handoff credits an edge case to the agent.
  const sayingsOf = { decision: sayingsIn(events, ['person', 'reply']), 'edge-case': sayingsIn(events, ['reply']) };
  const check = (kind: ModelNote['kind'], notes: Reading['decisions']) =>
    notes.flatMap(({ text, quote }) => {
      const isSized = quote.length >= SHORTEST_QUOTE && Math.max(text.length, quote.length) <= LONGEST_NOTE;
      const said = isSized ? sayingsOf[kind](quote).at(-1) : undefined;
      const line = said && plainLine(text);
      return line && !makesClaim(line) ? [{ key: said.key, kind, text: line, quote: said.quote }] : [];
    });
  return replies.flatMap((it) => [...check('decision', it.decisions), ...check('edge-case', it.edgeCases)]);
}

/** Undefined if its turns were rewound. Each part's reply is kept as it comes, so a later failure wastes none. */
export function readingWork(
  context: Context,
  job: Pick<Job, 'key' | 'session' | 'first' | 'last'> & Partial<Job>,
  events: readonly Marked[],
): Work | undefined {
  const from = events.find(({ key }) => key === job.first)?.line;
  const to = events.findLast(({ key }) => key === job.last)?.line;
  if (from === undefined || to === undefined) return undefined;
  const { state } = context.store;
  const { parts, readToLine } = capturePrompt(context, job.session, partSize(context.settings().models), { from, to });
  const paid: Record<string, Reading> = JSON.parse(job.result ?? '{}');
  const tasks = parts
    .filter((part) => !paid[idFrom(part)])
    .map((user): Task<Reading> => ({ tier: 'reasoning', system: SYSTEM, user, schema: Reading }));

  return {
    tasks,
    async run(call) {
      for (const task of tasks) {
        const result = await call(task);
        if (!result.ok) return result;
        await maskAll([result.reply]);
        paid[idFrom(task.user)] = result.reply;
        changeJob(state, job.key, { result: JSON.stringify(paid), at: context.now() });
      }
      const replies = parts.flatMap((part) => paid[idFrom(part)] ?? []);
      const items = JSON.stringify(replies.flatMap((reply) => reply.items));
      const { captured, dropped } = await checkReply(context, job.session, items, readToLine);
      for (const note of checkedNotes(replies, events)) saveModelNote(state, note);
      saveCapture(context, job.session, { captured, auto: !job.askedAt });
      return { ok: true, dropped };
    },
  };
}
