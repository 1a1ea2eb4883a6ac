import type { Handlers } from '../../../shared/operations.ts';
import type { privacyOperations } from '../../../shared/privacy.ts';
import type { Context } from '../context.ts';
import { readDraft, saveDraft } from '../store/handoff-drafts.ts';
import { findSession } from '../views/sessions.ts';

const excluding = () => import('./exclude.ts');
const forgetting = () => import('./forget.ts');

export function privacyHandlers(context: Context) {
  const { store } = context;

  function realStore() {
    if (context.sample) throw new Error('These are sample sessions. Switch them off to work on your own data.');
    return store;
  }

  return {
    'folders.excluded': async () => (await excluding()).exclusions(store),
    'folders.exclude': async ({ folder }) => (await excluding()).excludeFolder(realStore(), folder),
    'folders.include': async ({ folder }) => (await excluding()).includeFolder(realStore(), folder),
    'data.forgetting': async (target) => (await forgetting()).forgetting(context, target),
    'data.forget': async (target) => (await forgetting()).forget(context, target),
    'data.export': async ({ path }) => (await import('./export.ts')).exportAll(context, path),
    'data.erase': async () => (await import('./erase.ts')).erase(realStore(), context.settingsFile),
    'drafts.get': (which) => readDraft(store.state, which),
    'drafts.keep': ({ session, format, draft }) =>
      saveDraft(store.state, { session: findSession(context, session).id, format }, draft),
  } satisfies Handlers<keyof typeof privacyOperations>;
}
