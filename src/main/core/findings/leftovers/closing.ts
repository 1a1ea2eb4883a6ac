import type { Conversation, Finding, Marked } from '../finder.ts';
import type { Left } from './candidates.ts';
import { Ledger } from './ledger.ts';

/** Goes through a session once, opening and closing its leftovers. */
export function closeLeftovers({ turns }: Conversation, candidatesOf: (event: Marked) => Left[]): Finding[] {
  const ledger = new Ledger();
  let hasEdited = false;

  for (const turn of turns) {
    const [report] = turn.finalMessage;
    const end = report ? turn.events.lastIndexOf(report) : turn.events.length;
    ledger.follow(turn.events.slice(0, end));
    const worked = turn.events.some((event) => event.kind === 'call' && event.action !== 'read');
    hasEdited ||= turn.events.some((event) => event.kind === 'call' && event.action === 'edit');
    for (const event of turn.finalMessage) {
      for (const left of candidatesOf(event)) {
        if (worked || left.admitted || (hasEdited && tellsStatus(left))) ledger.add(event, left);
        else if (hasEdited && !left.doubtful) ledger.add(event, { ...left, doubtful: true });
      }
    }
    if (worked && report) ledger.noteReport(report);
    ledger.follow(turn.events.slice(end));
  }
  return ledger.findings;
}

/** In a turn that only talks, steps and lists are mostly explanation. A sentence on how the work stands is not. */
function tellsStatus({ sort, listed }: Left): boolean {
  return !listed && (sort === 'undone' || sort === 'unchecked' || sort === 'failing');
}
