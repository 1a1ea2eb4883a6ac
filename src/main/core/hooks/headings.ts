import type { Loss } from '../../../shared/compactions.ts';
import type { ItemKind } from '../../../shared/items.ts';

/** Each says whose words follow. The order is that of importance. */
export const HEADINGS: Record<ItemKind | Loss['kind'], string> = {
  rule: "The user's rules, which still hold:",
  request: 'What the user asked for and has not got:',
  clause: "Parts of the user's brief:",
  question: 'Questions that the agent asked, still open:',
  leftover: 'What the agent said was left:',
  task: "Unfinished entries of the agent's task list:",
  claim: 'Claims by the agent that no run bears out:',
};

const KINDS = Object.keys(HEADINGS);

export const byKind = (a: { kind: string }, b: { kind: string }): number =>
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
