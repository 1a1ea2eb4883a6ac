import type { Finding } from '../finder.ts';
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
  met?: 'inquiry' | 'later' | 'dismissed' | 'elsewhere';
  /** The agent went on working after it without waiting. */
  inPassing: boolean;
}

export function priorityOf({ form, optional, deeds }: Asked, byTool: boolean): number {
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
