import type { Recap } from '../../../../shared/sessions.ts';
import type { Conversation } from '../finder.ts';

export function recapOf(_conversation: Conversation): Recap {
  return { done: [], outcome: null, clientSummary: null };
}
