import type { Fills, Handoff, HandoffFormat } from '../../../../shared/handoffs.ts';
import type { Context } from '../../context.ts';
import { handoffNotes } from '../../models/handoff-notes.ts';
import { maskAll } from '../../secrets/mask.ts';
import { findSession } from '../../views/sessions.ts';
import { oneLine } from './entry.ts';
import { blockOf } from './fields.ts';
import { type Additions, gather } from './material.ts';
import { pageOf } from './page.ts';
import { withoutLiveMarkup } from './plain-markdown.ts';

/** A handoff of the session that `session`, an id or a prefix, names. It writes nothing. */
export async function composeHandoff(
  context: Context,
  session: string,
  format: HandoffFormat,
  { fills = {}, additions }: { fills?: Fills; additions?: Additions } = {},
): Promise<Handoff> {
  const row = findSession(context, session);
  const material = await gather(context, row, additions ?? handoffNotes(context.store, row.ref));
  const { lines, ...rest } = format === 'page' ? { ...pageOf(material), unfilled: [] } : await blockOf(material, fills);
  // Every line passes here, wherever its words came from. Joining words can make a secret, so masking comes last.
  const safe = lines.map(({ text }) => ({ text: oneLine(text) }));
  await maskAll(safe);
  return {
    session: material.session.id,
    format,
    text: safe.map(({ text }) => `${withoutLiveMarkup(text)}\n`).join(''),
    evidence: lines.map(({ evidence }) => evidence ?? null),
    ...rest,
  };
}
