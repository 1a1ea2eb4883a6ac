import { dataFolderOf } from '../data-folder.ts';
import { claudeFolderOf } from '../plugin/installed.ts';
import { whyOffLimits } from '../privacy/off-limits.ts';
import { waitingFor } from '../store/outbox.ts';
import type { HookOptions, Payload } from './payload.ts';
import { withState } from './stores.ts';

const compaction = () => import('./compaction.ts');

async function contextFor(payload: Payload, options: HookOptions): Promise<string | undefined> {
  const { hook_event_name: event, session_id: session, source } = payload;
  if (event === 'UserPromptSubmit') {
    return withState(options, async (state) =>
      waitingFor(state, session).length > 0 ? (await import('./deliver.ts')).deliver(state, session) : undefined,
    );
  }
  if (event !== 'SessionStart') return undefined;
  if (source === 'compact') return (await compaction()).afterCompaction(payload, options);
  const { refreshPlugin } = await import('../plugin/refresh.ts');
  await refreshPlugin(claudeFolderOf(options.env), dataFolderOf(options.env));
  // What waits for a resumed session goes with its first prompt: it may be closed again without one.
  if (source !== 'startup' && source !== 'clear') return undefined;
  return (await import('./new-session.ts')).newSession(payload, options);
}

/** What a hook prints, which is mostly nothing. */
export async function answerHook(payload: Payload, options: HookOptions): Promise<string> {
  if (typeof payload.session_id !== 'string' || !payload.session_id || payload.agent_id) return '';
  const { hook_event_name: hookEventName, session_id: id, cwd: folder = '' } = payload;
  if (await withState(options, (state) => whyOffLimits(state, { id, folder }))) return '';
  // The client adds this hook's plain output to the summariser's instructions.
  if (hookEventName === 'PreCompact') return (await compaction()).beforeCompaction(payload, options);
  const additionalContext = await contextFor(payload, options);
  return additionalContext ? JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } }) : '';
}
