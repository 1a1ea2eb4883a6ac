import type { ToolInput } from '../../shared/agent-tools.ts';
import type { Item } from '../../shared/items.ts';
import type { Core } from '../core/core.ts';
import { decide } from '../core/decide.ts';
import { maskSecrets } from '../core/secrets/mask.ts';
import type { Scope } from './scope.ts';

const USUAL_LIMIT = 20;
/** To put one of these away is to dismiss it, unless the person has asked for work on it. */
const PERSONS_OWN: readonly Item['kind'][] = ['question', 'claim', 'rule'];

const timeOf = (at: number) => new Date(at).toISOString();

/** What is worth an agent's context. */
function briefly({ id, kind, title, leadUp, quote, why, priority, session, line, at }: Item) {
  return { id, kind, title, leadUp, quote, why, priority, session, line, at: timeOf(at) };
}

export function openItems({ operations }: Core, { project }: Scope, input: ToolInput<'open_items'>) {
  const { kinds, limit = USUAL_LIMIT } = input;
  const queue = operations.queue({ project }).items.filter(({ kind }) => !kinds?.length || kinds.includes(kind));
  const open = operations['items.list']({ shelf: 'open', project, kinds }).items;
  const pending = open.filter(({ status }) => status === 'pending');
  return {
    queue: queue.slice(0, limit).map((item) => ({ ...briefly(item), intent: item.intent, context: item.context })),
    pending: pending.slice(0, limit).map(briefly),
    totals: { queue: queue.length, pending: pending.length },
  };
}

export async function completeItem(core: Core, scope: Scope, input: ToolInput<'complete_item'>) {
  const agentWord = await maskSecrets(input.evidence);
  const { id, kind, status, title } = scope.item(core, input.id);
  if (status === 'completed' || status === 'dismissed') throw new Error(`The item is ${status} already.`);
  if (status === 'pending' && PERSONS_OWN.includes(kind)) {
    throw new Error(
      `Only the person can put away a ${kind} that they have not approved. It closes by itself once the transcript settles it.`,
    );
  }
  decide(core, [{ id, status: 'completed', agentWord }]);
  return { id, title, status: 'completed', agentWord };
}

export function recap(core: Core, scope: Scope, input: ToolInput<'recap'>) {
  const { session, recap, questions } = core.operations['sessions.card']({
    session: scope.session(core, input.session),
  });
  return {
    session: session.id,
    title: session.title,
    state: session.state,
    ...recap,
    questions: questions.map(briefly),
  };
}

export async function search({ operations }: Core, { project }: Scope, input: ToolInput<'search'>) {
  const { hits, more } = await operations.search({ ...input, project });
  return {
    hits: hits.map(({ session, title, line, speaker, at, snippet }) => ({
      session,
      title,
      line,
      speaker,
      at: timeOf(at),
      snippet,
    })),
    more,
  };
}
