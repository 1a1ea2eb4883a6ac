import type { Outgoing } from '../../../shared/plugin.ts';
import { type Db, writing } from '../store/database.ts';
import { saveOutgoing, waitingFor } from '../store/outbox.ts';
import { briefing, quoted, quotedLines } from './briefing.ts';
import { byKind, HEADINGS } from './headings.ts';

const LEAD =
  'The user sent what follows from the Loose Ends app, before their latest prompt. Where the two differ, the prompt holds.';

function entryOf(outgoing: Outgoing) {
  const { kind, quote, context, answer } = outgoing;
  const words = context && kind === 'clause' ? quoted(context) : quoted(context ? `${quote} (${context})` : quote);
  if (answer === null) return { outgoing, heading: `Left out by a compaction. ${HEADINGS[kind]}`, text: words };
  const text = `You asked:\n${words}\nThe user answers:\n${quotedLines(answer)}`;
  return { outgoing, heading: 'Answers to your questions:', text };
}

/** Takes what waits for a session. It is read and marked under one lock, so of two hooks only one gets it. */
export const deliver = (state: Db, session: string): string =>
  writing(state, () => {
    const waiting = waitingFor(state, session).sort((a, b) => Number(!a.answer) - Number(!b.answer) || byKind(a, b));
    const { text, shown } = briefing(LEAD, waiting.map(entryOf), 'They come with the next prompt.');
    for (const { outgoing } of shown) saveOutgoing(state, outgoing, Date.now());
    return text;
  });
