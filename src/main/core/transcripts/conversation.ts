import { type SubagentStep, stepsBefore, type TranscriptEvent } from './events.ts';

const holdsLines = (text: string, part: string) => `\n${text}\n`.includes(`\n${part}\n`);

/**
 * The conversation as it stands: without what was rewound or taken back, and with each queued message once,
 * at the place of its delivery. Stored events never change, so later rows take effect here.
 */
export function conversationOf<Event extends TranscriptEvent>(events: readonly Event[]): Event[] {
  const standing: (Event | null)[] = [];
  let queue: { event: Event; index: number }[] = [];
  const promptAfter = new Map<string, number>();

  const takeFromQueue = (matches: (text: string) => boolean) => {
    const taken = queue.filter(({ event }) => matches(event.text));
    // The same words queued twice are two messages, delivered one at a time.
    const distinct = taken.filter(({ event }, at) => taken.findIndex((it) => it.event.text === event.text) === at);
    for (const { index } of distinct) standing[index] = null;
    queue = queue.filter((waiting) => !distinct.includes(waiting));
    return distinct[0]?.event;
  };

  for (const event of events) {
    if (event.kind === 'unsent') {
      takeFromQueue((text) => holdsLines(event.text, text));
    } else if (event.kind !== 'person') {
      // A scheduled prompt goes through the queue as if typed, and only its delivery gives it away.
      if (event.kind === 'machine' && event.text) takeFromQueue((text) => text.startsWith(event.text));
      standing.push(event);
    } else if (event.via === 'queued') {
      queue.push({ event, index: standing.push(event) - 1 });
    } else {
      const isDelivery = event.via === 'prompt' || event.via === 'mid-turn';
      const typed = isDelivery ? takeFromQueue((text) => holdsLines(event.text, text)) : undefined;
      if (event.via === 'prompt' && !typed) queue = [];
      let meanwhile: SubagentStep[] = [];
      if (event.after !== undefined) {
        const rewoundFrom = promptAfter.get(event.after);
        if (rewoundFrom !== undefined) {
          // A subagent in the background worked on, whatever became of the talk.
          meanwhile = standing.slice(rewoundFrom).flatMap(stepsBefore);
          standing.fill(null, rewoundFrom);
        }
        promptAfter.set(event.after, standing.length);
      }
      const delivered = typed ? { ...event, key: typed.key, typedAtLine: typed.line } : event;
      standing.push(meanwhile.length > 0 ? { ...delivered, meanwhile } : delivered);
    }
  }
  return standing.filter((event) => event !== null);
}
