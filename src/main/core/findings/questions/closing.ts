import { succeededCalls } from '../deeds.ts';
import type { Conversation, Finding, Marked } from '../finder.ts';
import type { Asked, Said } from './candidates.ts';
import { Ledger } from './ledger.ts';

/** Goes through a session once, opening and closing its questions. */
export function closeQuestions({ turns }: Conversation, candidatesOf: (event: Marked) => (Asked | Said)[]): Finding[] {
  const ledger = new Ledger();

  for (const { events, finalMessage } of turns) {
    let succeeded: Set<string> | undefined;
    const lastCall = events.findLastIndex(({ kind }) => kind === 'call' || kind === 'ask');
    let worked = false;
    let edited = false;

    events.forEach((event, at) => {
      if (event.kind === 'result') {
        if (event.outcome === 'refused') ledger.noteRefusal(event);
      } else if (event.kind === 'call') {
        if (!ledger.isWaiting || (event.action !== 'shell' && event.action !== 'edit')) return;
        succeeded ??= succeededCalls(events);
        if (!succeeded.has(event.callId)) return;
        ledger.noteWork(event);
        worked = true;
        edited ||= event.action === 'edit';
      } else if (event.kind === 'person') {
        if (event.via === 'shell') ledger.noteWork(event);
        for (const found of candidatesOf(event)) if ('stance' in found) ledger.hear(event, found);
      } else {
        const inPassing = event.kind === 'reply' && (at < lastCall || event.stop === 'tool');
        const found = candidatesOf(event).filter((it) => 'form' in it);
        if (worked && event === finalMessage[0]) ledger.noteReport(event, edited, found[0]?.start);
        if (inPassing && isPutByTool(events[at + 1])) return;
        for (const asked of found) if (!(inPassing && asked.impersonal)) ledger.ask(event, asked, inPassing);
      }
    });
  }
  return ledger.findings();
}

/** Prose just before a question tool or a plan only leads up to what the client then asks. */
function isPutByTool(next: Marked | undefined): boolean {
  return next?.kind === 'ask' || (next?.kind === 'call' && next.action === 'plan');
}
