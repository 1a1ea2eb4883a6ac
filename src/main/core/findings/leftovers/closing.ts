import { onlyLooks } from '../deeds.ts';
import type { Conversation, Finding, Marked } from '../finder.ts';
import type { Left } from './candidates.ts';
import { builds, Ledger } from './ledger.ts';

/** Goes through a session once, opening and closing its leftovers. */
export function closeLeftovers({ turns }: Conversation, candidatesOf: (event: Marked) => Left[]): Finding[] {
  const ledger = new Ledger();
  let hasBuilt = false;

  for (const turn of turns) {
    const [report] = turn.finalMessage;
    const end = report ? turn.events.lastIndexOf(report) : turn.events.length;
    followWork(ledger, turn.events.slice(0, end), candidatesOf);
    const built = turn.events.some(builds);
    const worked = built || turn.events.some((it) => it.kind === 'call' && it.action !== 'read' && !onlyLooks(it));
    const edited = turn.events.some((it) => it.kind === 'call' && it.action === 'edit');
    const woken = turn.events[0]?.kind === 'machine';
    hasBuilt ||= built;
    for (const event of turn.finalMessage) {
      for (const left of candidatesOf(event)) {
        // Where nothing was built, "is not tested" reviews someone else's work.
        const isOwed = hasBuilt
          ? worked || left.admitted || tellsStatus(left) || (woken && left.sort !== 'next')
          : worked
            ? left.admitted || left.headed || !tellsStatus({ sort: left.sort })
            : left.admitted && left.sort !== 'unchecked';
        // "Blockers" and "Follow-ups" head a review's findings too, which the person has yet to sort.
        const isOfReview = left.headed && !edited;
        if (!isOwed || (isOfReview && left.sort === 'failing')) continue;
        ledger.add(event, isOfReview && left.sort === 'deferred' ? { ...left, doubtful: true } : left, woken);
      }
    }
    if ((worked || woken) && report) ledger.noteReport(report);
    if (report) ledger.noteMessage(report);
    ledger.follow(turn.events.slice(end));
  }
  return ledger.findings;
}

/** The events before a turn's report. What the agent gives up on opens at its place, so only later work can close it. */
function followWork(ledger: Ledger, events: Marked[], candidatesOf: (event: Marked) => Left[]): void {
  let from = 0;
  for (const [at, event] of events.entries()) {
    const givenUp = event.kind === 'reply' && event.found && candidatesOf(event).find(({ midTurn }) => midTurn);
    if (!givenUp) continue;
    ledger.follow(events.slice(from, at));
    ledger.add(event, givenUp, false);
    from = at;
  }
  ledger.follow(events.slice(from));
}

/** In a turn that only talks, steps and lists are mostly explanation. A sentence on how the work stands is not. */
function tellsStatus({ sort, listed }: Pick<Left, 'sort' | 'listed'>): boolean {
  return !listed && (sort === 'undone' || sort === 'unchecked' || sort === 'failing');
}
