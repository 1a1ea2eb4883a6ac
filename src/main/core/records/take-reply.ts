import { singleSpaced } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { maskAll } from '../secrets/mask.ts';
import type { Captured } from '../store/captured.ts';
import { readItem } from '../store/items.ts';
import { findSession } from '../views/sessions.ts';
import { labelled } from './done-means.ts';
import { placeAll, standingEvents } from './placing.ts';
import { type Dropped, parseReply, type ReplyItem } from './reply.ts';

const USUAL_PRIORITY = 50;

const intentOf = (entry: ReplyItem): Captured['item']['intent'] => ({
  source: 'model',
  doneMeans: labelled(entry.doneMeans),
  reasoning: entry.reasoning,
  whatsMissing: entry.whats_missing || entry.reasoning,
  intent: entry.intent || undefined,
  intentStatement: entry.intentStatement || undefined,
  evidence: entry.evidenceOfCompletion || undefined,
  taskStatus: entry.taskStatus ?? undefined,
  risks: entry.risks || undefined,
  riskAbatement: entry.riskAbatement || undefined,
});

/**
 * Checks a model's answer to the capture prompt, and saves nothing: hand `captured` to `reviewOf` to list it and to
 * `saveCapture` to keep it. `readToLine` is the prompt's, for a session that may have gone on since.
 */
export async function checkReply(context: Context, session: string, text: string, readToLine?: number) {
  const row = findSession(context, session);
  const { entries, dropped } = parseReply(text);
  await maskAll([...entries, ...dropped]);
  const drop = ({ position, intentTitle: title }: (typeof entries)[number], reason: string) =>
    dropped.push({ position, title, reason });

  const seen = new Set<string>();
  const unmet = entries.filter((entry) => {
    const sameness = singleSpaced(`${entry.adminQuote} ${entry.intentTitle}`).toLowerCase();
    if (entry.hasMatchingTask && entry.isVerifiedComplete) drop(entry, 'the reply itself says that it is complete');
    else if (seen.has(sameness)) drop(entry, 'it repeats an earlier item');
    else return seen.add(sameness);
    return false;
  });

  const newcomers = unmet.map(({ adminQuote, intentTitle, line }) => ({
    quote: adminQuote,
    title: singleSpaced(intentTitle),
    line,
  }));
  const places = placeAll(context, row, newcomers);
  const last = standingEvents(context, row).findLast(({ line }) => line <= (readToLine ?? line));
  const read = { line: last?.line ?? 0, at: readToLine ? (last?.at ?? 0) : row.lastActiveAt };

  const captured: Captured[] = [];
  for (const [nth, entry] of unmet.entries()) {
    const placed = places[nth];
    if (!placed) {
      drop(entry, 'its quote is not in your own words in this session');
      continue;
    }
    const { known, ...where } = placed;
    const item = {
      ...where,
      kind: 'request' as const,
      session: row.id,
      project: row.project,
      title: singleSpaced(entry.intentTitle),
      why: `A model's reading: ${entry.reasoning}`,
      open: true,
      closedAtLine: null,
      priority: entry.priority ?? known?.priority ?? USUAL_PRIORITY,
      type: entry.intentType ?? known?.type,
      intent: intentOf(entry),
      // Code existing is not proof, but neither is it a loose end to count: it is listed apart.
      ...(entry.onlyUnconfirmed && { open: false, closedAtLine: read.line, unconfirmed: true as const }),
    };
    captured.push({ item, read, wasInFlight: readItem(context.store.index, item.id)?.inFlight === true });
  }
  return { captured, dropped: dropped.sort((a: Dropped, b: Dropped) => a.position - b.position) };
}
