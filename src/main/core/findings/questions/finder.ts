import type { Finder } from '../finder.ts';

export const questions: Finder = {
  kind: 'question',
  find: (event) => (event.kind === 'ask' ? [{ start: 0, end: event.text.length }] : []),
  close: ({ events }, candidatesOf) =>
    events.flatMap((event) =>
      candidatesOf(event).map((found) => ({
        ...found,
        event,
        title: event.text,
        why: 'Asked.',
        priority: 60,
        closedAtLine: null,
      })),
    ),
};
