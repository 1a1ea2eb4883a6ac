import { singleSpaced } from '../../../shared/wording.ts';
import { clipBetweenWords } from './clip.ts';
import { PASTE_END, PASTE_START, type SessionFacts, type TranscriptEvent } from './events.ts';
import type { Turn } from './turns.ts';

/**
 * Where the transcript stops: at an orderly `exit`, after a turn, at a question or plan that awaits the person,
 * in the middle of the agent's work, or before anyone has spoken.
 */
export type Ending = 'exit' | 'turn' | 'question' | 'plan' | 'work' | 'empty';

const TITLE_LENGTH = 80;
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

function titleFrom(opening: TranscriptEvent | undefined): string {
  const text = opening?.text ?? '';
  const afterPaste = text.startsWith(PASTE_START) ? text.slice(text.lastIndexOf(PASTE_END) + PASTE_END.length) : '';
  const words = (afterPaste.trim() || text).slice(0, TITLE_LENGTH * 4).replaceAll(PASTE_START, '');
  const [paragraph = ''] = words.trim().split(opening?.kind === 'carried-plan' ? '\n' : '\n\n');
  const line = singleSpaced(paragraph.replace(/^#+ /, ''));
  if (line.length <= TITLE_LENGTH) return line || 'Untitled session';
  const clipped = clipBetweenWords(line, TITLE_LENGTH);
  return `${clipped.length > TITLE_LENGTH / 2 ? clipped : line.slice(0, TITLE_LENGTH).toWellFormed()}…`;
}

/** What lists say about a session. */
export function outlineOf(facts: SessionFacts, events: readonly TranscriptEvent[], turns: readonly Turn[]) {
  const prompts = turns.flatMap((turn) => (turn.prompted ? turn.events.slice(0, 1) : []));
  const carried = prompts.find((prompt) => prompt.kind === 'carried-plan');
  return {
    title: facts.name || facts.title || titleFrom(prompts.find((prompt) => prompt.text)),
    continues: carried?.fromSession ?? null,
    startedAt: events.find((event) => event.at)?.at ?? 0,
    lastActiveAt: events.findLast((event) => ACTIVITY.has(event.kind))?.at ?? 0,
    prompts: prompts.length,
    ending: endingOf(events, turns.at(-1)),
    lastPromptLine: prompts.at(-1)?.line ?? 0,
  };
}
