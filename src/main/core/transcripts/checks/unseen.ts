import { instructsTeammate } from '../call-kinds.ts';
import type { ResultEvent, TranscriptEvent } from '../events.ts';

const WORKED = new Set<ResultEvent['outcome']>(['ok', 'failed', 'interrupted']);

/** Tells, of each event in order, whether it ends work of a subagent's whose edits we cannot see. */
export function unseenReports(): (event: TranscriptEvent) => boolean {
  const delegated = new Set<string>();
  const instructed = new Set<string>();
  /** Calls that handed out work which a teammate's message may be the report on. */
  const owed = new Set<string>();

  return (event) => {
    if (event.kind === 'call') {
      const starts = event.action === 'delegate' && !event.readOnly;
      if (starts || (delegated.size > 0 && instructsTeammate(event))) {
        (starts ? delegated : instructed).add(event.callId);
        owed.add(event.callId);
      }
      return false;
    }
    if (event.kind === 'machine') return event.source === 'teammate' && owed.delete(owed.values().next().value ?? '');
    if (event.kind !== 'result') return false;
    // One that has an id reports in a result, and is no teammate.
    if (event.subagent) owed.delete(event.callId);
    const isReport = delegated.has(event.callId) || (instructed.has(event.callId) && !!event.subagent);
    return isReport && !event.accounted && WORKED.has(event.outcome);
  };
}
