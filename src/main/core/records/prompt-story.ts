import { singleSpaced } from '../../../shared/wording.ts';
import type { Marked } from '../findings/finder.ts';
import type { CallEvent, PersonEvent, ResultEvent } from '../transcripts/events.ts';

/** A piece of the session as the model reads it. */
export interface Piece {
  heading: string;
  text: string;
  isPersons?: boolean;
}

const FINAL_WORDS = 2400;
const ASIDE = 240;
const CALL = 140;
const STEPS = 24;

const HOW: Partial<Record<PersonEvent['via'], string>> = {
  queued: 'typed while the agent worked, and never delivered',
  'mid-turn': 'typed while the agent worked',
  feedback: 'on refusing a tool call or a plan',
  answer: "in answer to the agent's question",
  command: 'a command',
  'built-in': "one of the client's own commands",
  shell: 'a shell command that they ran themselves',
};
const NOTES: Partial<Record<Marked['kind'], string>> = {
  interrupt: '(the person interrupted)',
  error: '(the turn failed with an API error)',
  compaction: '(the conversation was compacted)',
};

/** Keeps both ends: an agent says what it did first, and what it left last. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const half = Math.max(1, Math.floor((most - 5) / 2));
  return `${text.slice(0, half)} […] ${text.slice(-half)}`.toWellFormed();
}

function callLine({ tool, text, action }: CallEvent, result: ResultEvent | undefined): string {
  const subject = action === 'plan' ? shortened(text, FINAL_WORDS) : singleSpaced(shortened(text, CALL));
  const checks = result?.checks?.length
    ? `; checks: ${[...new Set(result.checks.map((it) => it.result))].join(', ')}`
    : '';
  return `- ${tool} ${subject} -> ${result?.outcome ?? 'no result'}${checks}`;
}

/** What the agent said and did between two of the person's messages. Reading and searching meet no wish. */
function stretchOf(events: readonly Marked[], results: Map<string, ResultEvent>): string {
  const lastAction = events.findLastIndex(({ kind }) => kind === 'call');
  const steps = events.flatMap((event, nth): { text: string; matters?: boolean }[] => {
    if (event.kind === 'reply') {
      const matters = event.stop === 'turn' || nth > lastAction || event.text.length > FINAL_WORDS / 3;
      return [{ text: shortened(event.text, matters ? FINAL_WORDS : ASIDE), matters }];
    }
    if (event.kind === 'ask' || event.kind === 'carried-plan')
      return [
        {
          text: `${event.kind === 'ask' ? 'Asked' : 'Plan carried over'}: ${shortened(event.text, FINAL_WORDS)}`,
          matters: true,
        },
      ];
    if (event.kind === 'call' && event.action !== 'read' && event.action !== 'tasks')
      return [{ text: callLine(event, results.get(event.callId)), matters: event.action === 'plan' }];
    const note = NOTES[event.kind];
    return note ? [{ text: note, matters: true }] : [];
  });
  const lines = steps.map(({ text, matters }, nth) =>
    matters || nth < STEPS / 3 || nth >= steps.length - (STEPS * 2) / 3 ? text : '[…]',
  );
  return lines.filter((line, nth) => line !== lines[nth - 1]).join('\n');
}

/** The session in order: each of the person's messages whole, and the agent's work between them in brief. */
export function storyOf(events: readonly Marked[]): Piece[] {
  const results = new Map(events.flatMap((event) => (event.kind === 'result' ? [[event.callId, event] as const] : [])));
  const pieces: Piece[] = [];
  let stretch: Marked[] = [];
  const endStretch = () => {
    const text = stretchOf(stretch, results);
    if (text) pieces.push({ heading: 'AGENT', text });
    stretch = [];
  };
  for (const event of events) {
    if (event.kind !== 'person') {
      stretch.push(event);
      continue;
    }
    endStretch();
    const heading = [`PERSON, line ${event.typedAtLine || event.line}`, HOW[event.via]].filter(Boolean).join(', ');
    pieces.push({ heading, text: event.text || '[an image]', isPersons: true });
  }
  endStretch();
  return pieces;
}
