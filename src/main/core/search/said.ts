import type { Speaker } from '../../../shared/search.ts';
import type { TranscriptEvent } from '../transcripts/events.ts';

export interface Said {
  speaker: Speaker;
  text: string;
  /** The same for every copy of the message. */
  identity: string;
}

/** What search covers of an event, if anything. */
export function saidIn(event: TranscriptEvent): Said | null {
  const { key: identity, text } = event;
  if (!text) return null;
  if (event.kind === 'person') return { speaker: 'person', text, identity };
  if (event.kind === 'reply') return { speaker: 'agent', text, identity };
  if (event.kind === 'ask') return { speaker: 'agent', text: [text, ...event.options].join('\n'), identity };
  // A plan is written again, in a row of its own, at the start of the session that carries it out.
  const isPlan = event.kind === 'carried-plan' || (event.kind === 'call' && event.action === 'plan');
  return isPlan ? { speaker: 'agent', text, identity: text.trim() } : null;
}
