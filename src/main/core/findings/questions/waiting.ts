import type { Finding, Marked } from '../finder.ts';
import { wordList } from '../text/words.ts';
import type { Asked } from './candidates.ts';

/** A question that is still open, while a session is gone through. */
export interface Waiting {
  finding: Finding;
  asked: Asked;
  words: string[];
  context: string[];
  /** How many messages the person has sent since, not counting any typed before they could see it. */
  passedBy: number;
  /** How the first of them met it. */
  met?: 'inquiry' | 'later' | 'dismissed';
  /** The talk stayed on its subject for a while, though no answer could be told. */
  discussed: boolean;
  /** The agent went on working after it without waiting. */
  inPassing: boolean;
}

export function waitingFor(event: Marked, asked: Asked, inPassing: boolean): Waiting {
  const { start, end, title, leadUp } = asked;
  const options = event.kind === 'ask' ? event.options : asked.options;
  const priority = priorityOf(asked, event.kind === 'ask');
  const details = options?.length ? { options } : undefined;
  return {
    finding: {
      event,
      start,
      end,
      title,
      leadUp,
      why: '',
      priority,
      closedAtLine: null,
      details,
      repeats: undefined,
      maybe: undefined,
    },
    asked,
    words: wordList(asked.words),
    context: wordList(asked.context),
    passedBy: 0,
    met: undefined,
    discussed: false,
    inPassing,
  };
}

/** Work that is offered beside the main line, which goes on without an answer: an extra, or a commit. */
export function isSideOffer({ asked }: Waiting): boolean {
  return !!asked.optional || (!!asked.deeds && asked.form === 'offer');
}

function priorityOf({ form, optional, deeds }: Asked, byTool: boolean): number {
  if (byTool) return 85;
  if (optional) return deeds ? 45 : 35;
  return { choice: 75, open: 70, polar: 65, offer: 55 }[form];
}

export function whyOpen({ met, passedBy, inPassing }: Waiting): string {
  if (met === 'later') return 'You put it off, and have not come back to it.';
  if (met === 'inquiry') return 'You asked something in return, and no answer was found after that.';
  if (met === 'dismissed') return 'You closed the question without answering it.';
  if (passedBy === 1) return 'No answer was found in your next message.';
  if (passedBy > 1) return `No answer was found in your ${passedBy} messages since.`;
  return inPassing
    ? 'The agent asked while it worked, and you have not replied.'
    : 'You have not replied since it was asked.';
}
