import type { TranscriptEvent } from './events.ts';
import type { Turn } from './turns.ts';

/**
 * Where the transcript stops: at an orderly `exit`, after a turn, at a question or plan that awaits the person,
 * in the middle of the agent's work, or before anyone has spoken.
 */
export type Ending = 'exit' | 'turn' | 'question' | 'plan' | 'work' | 'empty';

const ACTIVITY = new Set<TranscriptEvent['kind']>(['person', 'reply', 'ask', 'call', 'result', 'error', 'interrupt']);

function endingOf(events: readonly TranscriptEvent[], turn: Turn | undefined): Ending {
  if (!turn) return 'empty';
  if (events.at(-1)?.kind === 'exit') return 'exit';
  if (turn.outcome !== 'unfinished') return 'turn';
  const settled = new Set(turn.events.flatMap((event) => (event.kind === 'result' ? [event.callId] : [])));
  const pending = turn.events.filter((event) => 'callId' in event && event.callId && !settled.has(event.callId));
  if (pending.some((event) => event.kind === 'ask')) return 'question';
  return pending.some((event) => event.kind === 'call' && event.action === 'plan') ? 'plan' : 'work';
}

/** What lists say about a session, besides its title. */
export function outlineOf(events: readonly TranscriptEvent[], turns: readonly Turn[]) {
  const prompts = turns.flatMap((turn) => (turn.prompted ? turn.events.slice(0, 1) : []));
  const carried = prompts.find((prompt) => prompt.kind === 'carried-plan');
  return {
    continues: carried?.fromSession ?? null,
    startedAt: events.find((event) => event.at)?.at ?? 0,
    lastActiveAt: events.findLast((event) => ACTIVITY.has(event.kind))?.at ?? 0,
    prompts: prompts.length,
    ending: endingOf(events, turns.at(-1)),
    lastPromptLine: prompts.at(-1)?.line ?? 0,
  };
}
