import JSON5 from 'json5';
import { z } from 'zod';
import { Priority, RequestType } from '../../../shared/items.ts';
import { scalarText } from '../nesting.ts';
import { labelled } from './done-means.ts';

const Needed = z.string().trim().min(1).max(4000);
const Optional = z.string().trim().max(4000).nullish();

const ReplyItem = z.object({
  adminQuote: z.string().trim().min(1),
  line: z.int().nullish(),
  intentType: RequestType.nullish(),
  intentTitle: Needed,
  intent: Optional,
  intentStatement: Optional,
  hasMatchingTask: z.boolean().nullish(),
  isVerifiedComplete: z.boolean().nullish(),
  onlyUnconfirmed: z.boolean().nullish(),
  taskStatus: z.enum(['not_started', 'in_progress', 'completed', 'no_task']).nullish(),
  evidenceOfCompletion: Optional,
  whats_missing: Optional,
  priority: Priority.nullish(),
  doneMeans: Needed,
  reasoning: Needed,
  risks: Optional,
  riskAbatement: Optional,
});
export type ReplyItem = z.infer<typeof ReplyItem>;

/** What a model is asked for. It has no transforms, so `z.toJSONSchema` takes it. */
export const Reply = z.object({ items: z.array(ReplyItem) });

/** An entry that was not taken. `position` counts from 1. */
export interface Dropped {
  position: number;
  title: string;
  reason: string;
}

/** Prose can hold brackets too, so a few of the places where the list might begin and end are tried. */
const TRIED = 4;

function* possibleJson(text: string): Generator<string> {
  yield text;
  // A model that reasons aloud drafts before it answers, so the last block is the answer.
  const answer = text.split('</think>').at(-1) as string;
  yield* answer
    .split(/^[ \t]{0,8}(?:```|~~~).*$/m)
    .filter((_, nth) => nth % 2 === 1)
    .reverse();
  const ends = Array.from(answer.matchAll(/\}[\s,]*\]/g), (match) => match.index + match[0].length).slice(-TRIED);
  for (const { index } of answer.matchAll(/\[\s*\{/g).take(TRIED)) {
    for (const end of ends.toReversed()) yield answer.slice(index, end);
  }
  if (!answer.includes('adminQuote') && /(?:^|:)[ \t`]{0,8}\[\][`.} \t\r]{0,8}$/m.test(answer)) yield '[]';
}

function listIn(text: string): unknown[] {
  for (const json of possibleJson(text)) {
    try {
      const value = JSON5.parse(json);
      const list = Array.isArray(value) ? value : value?.items;
      if (Array.isArray(list)) return list;
    } catch {
      // Not this part of the text.
    }
  }
  if (!text.trim()) throw new Error('The reply is empty.');
  throw new Error('The reply holds no whole JSON array of items, bare or under "items". It may have been cut off.');
}

const keyword = (value: unknown) => scalarText(value).trim().toLowerCase().replace(/[ -]/g, '_');

/** Evens out what models vary and that has only one reading. A label that we do not know is left off. */
function tidied(entry: unknown): unknown {
  if (typeof entry !== 'object' || entry === null || Array.isArray(entry)) return entry;
  const fields = Object.entries(entry).map(([name, value]): [string, unknown] => {
    if (name === 'intentType' || name === 'taskStatus')
      return [name, ReplyItem.shape[name].safeParse(keyword(value)).data];
    if (name === 'line') return [name, /^\s*\d+\s*$/.test(scalarText(value)) ? Number(value) : null];
    if (name === 'priority' && typeof value === 'string') return [name, Number(value)];
    if (/^(?:has|is)[A-Z]/.test(name) && /^(?:true|false)$/.test(keyword(value)))
      return [name, keyword(value) === 'true'];
    if (name.startsWith('risk') && Array.isArray(value) && value.every((it) => typeof it === 'string'))
      return [name, value.join('; ')];
    return [name, name === 'doneMeans' && typeof value === 'string' && labelled(value) === labelled('') ? '' : value];
  });
  return Object.fromEntries(fields);
}

function faultOf({ path: [field], code }: z.core.$ZodIssue): string {
  if (field === undefined) return 'it is not an object';
  if (field === 'priority') return 'its priority is not a whole number from 1 to 100';
  return `its ${String(field)} is ${code === 'too_big' ? 'too long' : 'missing, empty or of the wrong type'}`;
}

/** One bad entry costs only itself. Throws if there is no list at all. */
export function parseReply(text: string): { entries: (ReplyItem & { position: number })[]; dropped: Dropped[] } {
  const entries: (ReplyItem & { position: number })[] = [];
  const dropped: Dropped[] = [];
  for (const [nth, entry] of listIn(text).entries()) {
    const { data, error } = Reply.shape.items.element.safeParse(tidied(entry));
    const title = Needed.safeParse((entry as ReplyItem | null)?.intentTitle).data ?? '';
    if (data) entries.push({ ...data, position: nth + 1 });
    else dropped.push({ position: nth + 1, title, reason: [...new Set(error.issues.map(faultOf))].join(', and ') });
  }
  return { entries, dropped };
}
