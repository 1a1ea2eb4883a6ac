import { destinationOf } from '../../../shared/model-wording.ts';
import type { ModelOperation } from '../../../shared/models.ts';
import type { Handlers } from '../../../shared/operations.ts';
import type { Core } from '../core.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { changeJob, jobsWhere } from '../store/model-jobs.ts';
import { changeModelState, modelState } from '../store/model-state.ts';
import { readSession } from '../store/sessions.ts';
import type { QueueOptions, startQueue } from './queue.ts';
import { modelStatus, stoppedJobs, switchState } from './status.ts';

const history = () => import('./history.ts');

/** The app's side of models. While they are off it has no timer, and loads neither the queue nor any provider. */
export function serveModels(core: Core, options: QueueOptions) {
  const { state } = core.store;
  const ending = new AbortController();
  let queue: ReturnType<typeof startQueue> | undefined;
  let seenSettings = JSON.stringify(core.settings());

  function resume(): void {
    changeModelState(state, { held: null, failures: 0 });
    for (const { key } of jobsWhere(state, "state = 'waiting' AND notBefore")) changeJob(state, key, { notBefore: 0 });
  }

  const followSettings = oneAtATime(async () => {
    if (ending.signal.aborted) return;
    if (switchState(core) === 'on') {
      queue ??= (await import('./queue.ts')).startQueue(core, options);
      // A changed model, command or cap may be what calls were waiting for.
      const settings = JSON.stringify(core.settings());
      if (settings !== seenSettings) resume();
      seenSettings = settings;
    } else if (queue || modelState(state).agreedTo) {
      await queue?.stop();
      queue = undefined;
      (await history()).dropWaiting(core, 'TRUE');
      changeModelState(state, { agreedTo: null });
    }
  });

  /** Resolves when there is nothing left to do for now. */
  async function wake(): Promise<void> {
    if (!queue && core.settings().models.provider === 'off') return;
    await followSettings().then(() => queue?.wake(), options.failed);
  }
  // An agreement ends even if models were switched off while the app was closed.
  followSettings().catch(options.failed);

  function mustBeOn(): void {
    if (switchState(core) !== 'on') throw new Error('Models are off. Switch them on in Settings.');
  }

  const operations: Handlers<ModelOperation> = {
    'models.status': () => modelStatus(core),
    async 'models.agree'(models) {
      if (core.sample) throw new Error('Models are never used while sample sessions are showing.');
      const isSame = switchState(core) === 'on' && modelState(state).agreedTo === destinationOf(models);
      await core.operations['settings.update']({ models });
      await followSettings();
      if (!isSame) {
        (await history()).dropWaiting(core, 'TRUE');
        changeModelState(state, { agreedTo: destinationOf(models), since: core.now() });
      }
      resume();
    },
    async 'models.test'() {
      mustBeOn();
      const { testConnection } = await import('./test-connection.ts');
      const result = await testConnection({ context: core, keyFor: options.keyFor, signal: ending.signal });
      if (result.ok) resume();
      return result;
    },
    'models.retry'({ session }) {
      mustBeOn();
      const stopped = session ? stoppedJobs(core, session, readSession(core.store.index, session)?.recap) : [];
      for (const { key } of stopped) changeJob(state, key, { state: 'waiting', attempts: 0 });
      resume();
    },
    'models.estimate': async (scope) => (await history()).estimateHistory(core, scope),
    async 'models.read'(scope) {
      mustBeOn();
      await (await history()).queueHistory(core, scope);
    },
    async 'models.cancel'() {
      (await history()).dropWaiting(core, 'askedAt');
      queue?.cancelAsked();
    },
  };

  return {
    operations,
    wake,
    async stop(): Promise<void> {
      ending.abort();
      await followSettings();
      await queue?.stop();
    },
  };
}
