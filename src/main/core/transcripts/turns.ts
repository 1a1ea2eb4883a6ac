import type { TranscriptEvent } from './events.ts';

export interface Turn<Event extends TranscriptEvent = TranscriptEvent> {
  /** False for a turn that a background task, a teammate or a hook started. */
  prompted: boolean;
  /** From the event that started it up to the next turn's. */
  events: Event[];
  /** The agent's last words: its replies after the last tool call. */
  finalMessage: Extract<Event, { kind: 'reply' }>[];
  /** `unfinished` is still running, or was cut off with no trace. */
  outcome: 'finished' | 'interrupted' | 'failed' | 'unfinished';
}

export function startsTurn(event: TranscriptEvent): boolean {
  return event.kind === 'carried-plan' || (event.kind === 'person' && ['prompt', 'command'].includes(event.via));
}

function advance<Event extends TranscriptEvent>(turn: Turn<Event>, event: Event): void {
  turn.events.push(event);
  if (event.kind === 'reply') {
    turn.finalMessage.push(event as Extract<Event, { kind: 'reply' }>);
    // Old clients record no reason for stopping, so prose with nothing after it is taken as the end.
    turn.outcome = event.stop === 'tool' ? 'unfinished' : 'finished';
  } else if (event.kind === 'call' || event.kind === 'ask') {
    turn.finalMessage = [];
    turn.outcome = 'unfinished';
  } else if (turn.outcome === 'unfinished' && event.kind === 'turn-end') {
    turn.outcome = 'finished';
  } else if (event.kind === 'interrupt') {
    const last = turn.finalMessage.at(-1);
    if (!(last?.kind === 'reply' && last.stop === 'turn')) turn.outcome = 'interrupted';
  } else if (event.kind === 'error') {
    // Where no reason for stopping is recorded, an error straight after prose shows that the prose was not the end.
    const before = turn.events.at(-2);
    if (turn.outcome !== 'finished' || (before?.kind === 'reply' && !before.stop)) turn.outcome = 'failed';
  }
}

/** Splits a conversation (see `conversationOf`) into turns. */
export function turnsOf<Event extends TranscriptEvent>(conversation: readonly Event[]): Turn<Event>[] {
  const turns: Turn<Event>[] = [];
  /** Something came in after the turn's end. It started a turn only if the agent then speaks. */
  let wokenBy: Event[] = [];

  for (const event of conversation) {
    const turn = turns.at(-1);
    const isAgents = event.kind === 'reply' || event.kind === 'call' || event.kind === 'ask';
    const prompted = startsTurn(event);
    if (prompted || (isAgents && (!turn || wokenBy.length > 0))) {
      const opening = prompted ? [] : wokenBy;
      turn?.events.splice(turn.events.length - opening.length);
      const next: Turn<Event> = { prompted, events: opening, finalMessage: [], outcome: 'unfinished' };
      turns.push(next);
      wokenBy = [];
      advance(next, event);
    } else if (turn) {
      const wakes = turn.outcome !== 'unfinished' && (event.kind === 'machine' || event.kind === 'person');
      if (wokenBy.length > 0 || (wakes && !(event.kind === 'person' && event.via === 'queued'))) wokenBy.push(event);
      advance(turn, event);
    }
  }
  return turns;
}
