import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Item } from '../../../shared/items.ts';
import { pinnedRules } from '../compactions/pins.ts';
import type { Context } from '../context.ts';
import { composeHandoff } from '../handoffs/compose/compose.ts';
import { recordId } from '../records/record-path.ts';
import { reviewOf } from '../records/review.ts';
import { saveCapture } from '../records/save-capture.ts';
import { replaceFile } from '../replace-file.ts';
import { resolveSession } from '../resolve-session.ts';
import { writing } from '../store/database.ts';
import { loadDecisions } from '../store/decisions.ts';
import { sessionItems } from '../store/items.ts';
import { saveOutgoing } from '../store/outbox.ts';
import { type SessionRow, sessionRow } from '../store/sessions.ts';
import { decisionOn, withDecision } from '../views/board.ts';
import { briefing, type Entry, quoted, quotedLines } from './briefing.ts';
import { byKind, HEADINGS } from './headings.ts';
import type { HookOptions, Payload } from './payload.ts';
import { ifPossible, withBriefCore } from './stores.ts';

const BEFORE =
  'Keep each quotation below in the summary, word for word and credited to the same speaker. Do not copy the rest of this note.';
const AFTER = 'The conversation was just compacted. This is from before that, and the summary may lack it.';
const REST = '"loose-ends list" shows the open items.';

type ItemEntry = Entry & { item?: Item };

/** The rules in force and the open items, most important first. */
function standing(context: Context, { id, ref, project }: SessionRow) {
  const { store } = context;
  const decisions = loadDecisions(store.state);
  const found = sessionItems(store.index, ref)
    .map((item) => withDecision(item, decisionOn(item, decisions)))
    .filter(({ maybe, status }) => !maybe && status !== 'dismissed')
    .sort((a, b) => b.line - a.line);
  // A compaction can strike in the middle of a turn, whose own request no list shows yet.
  const underWay = found.filter(({ inFlight, open, status }) => inFlight && open && status !== 'completed');
  const entryOf = (item: Item): ItemEntry => ({
    item,
    heading: HEADINGS[item.kind],
    text: quoted(item.quote || item.title),
  });
  const once = (entries: ItemEntry[]) => [...new Map(entries.map((entry) => [entry.text, entry])).values()];
  return {
    rules: once([
      ...pinnedRules(store, project).map(({ quote }) => ({ heading: HEADINGS.rule, text: quoted(quote) })),
      ...found.filter(({ kind, closedAtLine }) => kind === 'rule' && closedAtLine === null).map(entryOf),
    ]),
    open: once(
      [...underWay, ...reviewOf(context, id).items]
        .filter(({ kind }) => kind !== 'rule')
        .sort(byKind)
        .map(entryOf),
    ),
  };
}

/** Catches up this one transcript. If the store is busy, what it holds already has to do. */
const withSession = (
  payload: Payload,
  options: HookOptions,
  work: (context: Context, row: SessionRow) => Promise<string>,
) =>
  withBriefCore(options, async (core) => {
    const id = await ifPossible(
      () => payload.transcript_path && resolveSession(core, payload.transcript_path, payload.cwd),
    );
    const row = sessionRow(core.store.index, id || payload.session_id);
    return row ? work(core, row) : '';
  });

export const beforeCompaction = (payload: Payload, options: HookOptions): Promise<string> =>
  withSession(payload, options, async (context, session) => {
    await ifPossible(() => saveCapture(context, session.id, { auto: true }));
    await ifPossible(async () => {
      const folder = join(context.store.folder, 'records', 'blocks');
      const { text } = await composeHandoff(context, session.id, 'block');
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      replaceFile(join(folder, `${recordId(session.id)}.md`), text);
    });
    const { rules, open } = standing(context, session);
    return briefing(BEFORE, [...rules, ...open], REST).text;
  });

/** The summary is not on disk yet, so everything is given back, whatever it kept. */
export const afterCompaction = (payload: Payload, options: HookOptions): Promise<string> =>
  withSession(payload, options, async (context, session) => {
    const { store, now } = context;
    const { rules, open } = standing(context, session);
    const block = await ifPossible(() => composeHandoff(context, session.id, 'block'));
    const heading = 'Where the work stood, as put together from the transcript:';
    const handoff: ItemEntry[] = block ? [{ heading, text: quotedLines(block.text) }] : [];
    const { text, shown } = briefing(AFTER, [...rules, ...handoff, ...open], REST);
    // The app must not ask the person to put back what has just been given back.
    await ifPossible(() =>
      writing(store.state, () => {
        for (const { id, kind, quote } of shown.flatMap(({ item }) => item ?? [])) {
          if (kind === 'claim' || kind === 'task') continue;
          const given = { session: session.id, item: id, kind, quote, context: null, answer: null, createdAt: now() };
          saveOutgoing(store.state, given, now());
        }
      }),
    );
    return text;
  });
