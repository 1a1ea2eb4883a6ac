import type { compactionOperations } from '../../../shared/compactions.ts';
import type { Handlers, Input } from '../../../shared/operations.ts';
import type { Context } from '../context.ts';
import { findSession } from '../views/sessions.ts';
import { listReviews } from './list.ts';
import { pinnedRules, pinRule, unpinRule } from './pins.ts';
import { putBackMessage } from './put-back.ts';

export function compactionHandlers(context: Context) {
  async function review({ session, line }: Input<'compactions.review'>) {
    // It brings the finders with it, which a warm read must not load.
    const { reviewCompactions } = await import('./review.ts');
    return reviewCompactions(context, findSession(context, session), line);
  }

  return {
    'compactions.list': (input) => listReviews(context, input),
    'compactions.review': review,
    async 'compactions.putBackMessage'({ ids, ...which }) {
      const reviews = await review(which);
      const losses = reviews.flatMap((it) => [...it.missing, ...it.stillMissing, ...it.cannotCompare]);
      const chosen = losses.filter(({ id }) => ids?.includes(id));
      const message = ids ? chosen.length > 0 && putBackMessage(chosen) : reviews[0]?.putBack;
      if (!message) throw new Error('There is nothing to put back.');
      return message;
    },
    'rules.pinned': ({ project }) => pinnedRules(context.store, project),
    'rules.pin': ({ id }) => pinRule(context, id),
    'rules.unpin': ({ id }) => unpinRule(context, id),
  } satisfies Handlers<keyof typeof compactionOperations>;
}
