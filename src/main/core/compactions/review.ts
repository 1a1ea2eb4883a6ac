import type { CompactionReview, Loss } from '../../../shared/compactions.ts';
import { countOf } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { findItems, standingConversation } from '../findings/find-items.ts';
import type { Marked } from '../findings/finder.ts';
import { keptBy } from '../findings/summaries/kept.ts';
import {
  type Cut,
  cutsOf,
  foreignBriefs,
  type Judged,
  judge,
  saysAgain,
  triggerOf,
} from '../findings/summaries/losses.ts';
import { neverTyped } from '../findings/summaries/quotations.ts';
import { blocksOf } from '../findings/text/blocks.ts';
import { plainText } from '../findings/text/plain.ts';
import { loadDecisions } from '../store/decisions.ts';
import { loadEvents } from '../store/events.ts';
import { knownIdsAt, readItem } from '../store/items.ts';
import { afterDeliveries, putBackState } from '../store/outbox.ts';
import type { SessionRow } from '../store/sessions.ts';
import { agents } from '../transcripts/agents.ts';
import { conversationOf } from '../transcripts/conversation.ts';
import { decisionOn } from '../views/board.ts';
import { pinnedRules } from './pins.ts';
import { putBackMessage } from './put-back.ts';

const KINDS_IN_ORDER: Loss['kind'][] = ['rule', 'request', 'question', 'leftover', 'clause'];
const CLOSEST_LENGTH = 300;

const statementsIn = (section: string) =>
  blocksOf(section)
    .filter(({ kind }) => kind !== 'rule')
    .map(({ kind, text }) => (kind === 'code' ? text.split('\n').slice(1, -1).join('\n').trim() : plainText(text)))
    .filter(Boolean);

function resultOf(
  { missing, stillMissing, cannotCompare }: Pick<CompactionReview, 'missing' | 'stillMissing' | 'cannotCompare'>,
  isElsewhere: boolean,
  isEncrypted: boolean,
): Pick<CompactionReview, 'result' | 'headline'> {
  const things = ({ length }: Loss[]) => `${countOf(length, 'thing')} ${length === 1 ? 'is' : 'are'}`;
  if (missing.length > 0) return { result: 'missing', headline: `${things(missing)} not found in the summary.` };
  if (stillMissing.length > 0)
    return { result: 'missing', headline: `Nothing new is missing, but ${things(stillMissing)} still not found.` };
  if (isElsewhere)
    return { result: 'cannot-compare', headline: 'Cannot compare: the earlier conversation is in another file.' };
  if (cannotCompare.length > 0 && isEncrypted)
    return { result: 'cannot-compare', headline: 'Cannot compare everything: the summary is encrypted.' };
  if (cannotCompare.length > 0)
    return { result: 'cannot-compare', headline: 'Cannot compare everything: the summary is in another language.' };
  return { result: 'nothing-missing', headline: 'Nothing open is missing.' };
}

/** What each compaction of a session kept and lost, or only the one whose summary is at `line`. */
export function reviewCompactions({ store }: Context, session: SessionRow, line?: number): CompactionReview[] {
  const stored = loadEvents(store.index, session.ref);
  const events = conversationOf(stored);
  const eventOf = new Map(events.map((event) => [event.key, event]));
  const cuts = cutsOf(events);
  const decisions = loadDecisions(store.state);
  const pinned = new Set(pinnedRules(store, session.project).map(({ quote }) => quote));
  /** The session goes on from a summary of a conversation that this transcript does not hold. */
  const startsElsewhere = !cuts[0]?.stretch.some(({ kind }) => kind === 'reply' || kind === 'call');

  function fateOf({ id, kind, quote }: Judged, later: readonly Marked[], summaryAt: number): Loss['now'] {
    if (saysAgain(later, quote)) return 'put-back';
    const sent = putBackState(store.state, session.id, id, summaryAt);
    if (sent) return sent;
    if (kind === 'clause') return 'open';
    const found = readItem(store.index, id);
    const item = found && afterDeliveries(store, found);
    const status = item && decisionOn(item, decisions)?.status;
    return item?.open && status !== 'completed' && status !== 'dismissed' ? 'open' : 'settled';
  }

  function review(cut: Cut): CompactionReview {
    const { summary } = cut;
    // The summary is the last event, so that the rules are checked against it.
    const before = stored.filter((event) => event.line <= summary.line);
    const items = findItems(standingConversation(before), (places) => knownIdsAt(store, places));
    const judged = [...judge(cut, items, eventOf), ...foreignBriefs(cut)];
    const later = events.filter((event) => event.line > summary.line && event.kind === 'person');
    const withVerdict = (wanted: Judged['verdict']) =>
      judged
        .filter(({ verdict }) => verdict === wanted)
        .sort((a, b) => KINDS_IN_ORDER.indexOf(a.kind) - KINDS_IN_ORDER.indexOf(b.kind) || a.line - b.line)
        .map((one): Loss => {
          const { verdict: _verdict, closest, ...loss } = one;
          return {
            ...loss,
            closest: closest && plainText(closest.slice(0, CLOSEST_LENGTH)),
            now: fateOf(one, later, summary.at),
            pinned: loss.kind === 'rule' && pinned.has(loss.quote),
          };
        });
    const losses = {
      missing: withVerdict('missing'),
      stillMissing: withVerdict('still-missing'),
      cannotCompare: withVerdict('cannot-compare'),
    };
    const open = [...losses.missing, ...losses.stillMissing].filter(({ now }) => now === 'open');
    const parts = agents[session.agent].readSummary(summary.text);
    // What was rewound or taken back was still typed.
    const typed = before.flatMap(({ kind, text }) => (kind === 'person' ? text : []));
    const commands = later.flatMap((event) => (event.kind === 'person' && event.via === 'built-in' ? event.text : []));
    return {
      session: session.id,
      line: summary.line,
      at: summary.at,
      trigger: triggerOf(cut),
      ...resultOf(losses, startsElsewhere && !cut.previous, !summary.text),
      ...losses,
      believes: { pending: statementsIn(parts.pending), nextStep: statementsIn(parts.nextStep) },
      // The command that asked for the compaction is logged after its summary.
      neverTyped: startsElsewhere ? [] : neverTyped(parts, [...typed, ...commands.slice(0, 1)]),
      kept: keptBy(cut, judged),
      summary: parts.body,
      putBack: open.length > 0 ? putBackMessage(open) : null,
    };
  }

  const chosen = cuts.filter(({ summary }) => line === undefined || summary.line === line);
  if (line !== undefined && chosen.length === 0) throw new Error(`This session has no summary at line ${line}.`);
  return chosen.map(review);
}
