import type { handoffOperations } from '../../../shared/handoff-operations.ts';
import type { Handlers } from '../../../shared/operations.ts';
import type { Context } from '../context.ts';
import { findItem } from '../decide.ts';
import { conversationAround, conversationAtLine } from '../views/conversation.ts';
import { findSession } from '../views/sessions.ts';

/** The work is imported when it is asked for, so that a warm read of something else loads none of it. */
export function handoffHandlers(context: Context) {
  return {
    'handoffs.compose': async ({ session, format }) =>
      (await import('./compose/compose.ts')).composeHandoff(context, session, format),
    'handoffs.check': async (input) => (await import('./review.ts')).reviewHandoff(input),
    'handoffs.save': async (input) => (await import('./export.ts')).exportHandoff(context, input),
    'handoffs.evidence': ({ session, line, item }) => {
      const row = findSession(context, session);
      const stored = item && findItem(context, item);
      return stored && stored.line === line
        ? conversationAround(context, row, stored)
        : conversationAtLine(context, row, line);
    },
  } satisfies Handlers<keyof typeof handoffOperations>;
}
