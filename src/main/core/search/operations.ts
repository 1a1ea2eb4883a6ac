import type { Handlers } from '../../../shared/operations.ts';
import type { searchOperations } from '../../../shared/search.ts';
import type { Context } from '../context.ts';

/** Imported on first use, so that other commands do not compile search's patterns. */
export const searchHandlers = (context: Context) =>
  ({
    search: async (input) => (await import('./search.ts')).search(context, input),
    'search.conversation': async (input) => (await import('./conversation.ts')).hitInConversation(context, input),
  }) satisfies Handlers<keyof typeof searchOperations>;
