import { onlyLooks, succeededCalls } from '../deeds.ts';
import type { Finding, Marked } from '../finder.ts';
import { plainText } from '../text/plain.ts';
import { clipWords } from '../text/words.ts';

const LONGEST_QUOTE = 200;
const TITLE_WORDS = 14;

const isPlan = (event: Marked) => event.kind === 'carried-plan' || (event.kind === 'call' && event.action === 'plan');

/** Reading and looking around is not yet a start. */
function startsWork(event: Marked): boolean {
  if (event.kind !== 'call') return false;
  return event.action === 'shell' ? !onlyLooks(event) : event.action === 'edit' || event.action === 'delegate';
}

/** The plans that the person approved. One is open until work on it starts or another takes its place. */
export function approvedPlans(events: readonly Marked[]): Finding[] {
  if (!events.some(isPlan)) return [];
  const succeeded = succeededCalls(events);
  const findings: Finding[] = [];
  let waiting: Finding | undefined;

  for (const event of events) {
    const isApproved = isPlan(event) && (event.kind !== 'call' || succeeded.has(event.callId));
    if (waiting && (isApproved || startsWork(event))) {
      const why = isApproved ? 'A later plan took its place.' : 'Work on it began.';
      Object.assign(waiting, { closedAtLine: event.line, why });
      waiting = undefined;
    }
    const heading = isApproved ? /[^\s#].*/.exec(event.text) : null;
    if (!heading) continue;
    const name = clipWords(plainText(heading[0]).replace(/^(?:implementation )?plan\s*[:—–-]\s*/i, ''), TITLE_WORDS);
    waiting = {
      event,
      start: heading.index,
      end: heading.index + Math.min(heading[0].length, LONGEST_QUOTE),
      title: `Start the approved plan: ${name}`,
      why: 'You approved this plan, and no edit or command followed.',
      priority: 70,
      closedAtLine: null,
    };
    findings.push(waiting);
  }
  return findings;
}
