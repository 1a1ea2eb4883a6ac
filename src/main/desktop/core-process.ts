// The utility process: the store, the indexer and the watchers run here, off the thread that draws the tray.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome } from '../../shared/bridge.ts';
import type { CoreOperation, Handlers } from '../../shared/operations.ts';
import { type Core, withCore } from '../core/core.ts';
import { dataFolderOf } from '../core/data-folder.ts';
import { isStoreDamage, messageOf } from '../core/errors.ts';
import { follow } from '../core/live/follow.ts';
import { serveModels } from '../core/models/serve.ts';
import { claudeFolderOf } from '../core/plugin/installed.ts';
import { refreshPlugin } from '../core/plugin/refresh.ts';
import { backUpState } from '../core/store/backup.ts';
import { erasures } from '../core/store/left-out.ts';
import { assertCurrent, type Store } from '../core/store/store.ts';
import { explained } from '../core/store/trouble.ts';
import { serveTasks } from '../core/task-trees/serve.ts';
import type { FromCore, ToCore } from './core-messages.ts';
import { shrinkHeapInLulls } from './lull.ts';

const WRITES = new Set<CoreOperation>([
  'items.decide',
  'items.restore',
  'items.prioritise',
  'items.edit',
  'models.agree',
  'models.cancel',
  'models.read',
  'models.retry',
  'models.test',
  'questions.clear',
  'answers.send',
  'compactions.sendPutBack',
  'outbox.takeBack',
  'plugin.install',
  'plugin.uninstall',
  'rules.pin',
  'rules.unpin',
  'settings.update',
  'folders.exclude',
  'folders.include',
  'data.forget',
]);
const REOPEN_MS = 10_000;

interface Running {
  store: Store;
  operations: Handlers<CoreOperation>;
  refresh(): Promise<void>;
  wakeModels(): Promise<void>;
  failed(error: unknown): void;
  stop(): void;
  /** Why the index may be behind, until a later update succeeds. */
  trouble: string | null;
}

const options = {
  env: process.env,
  workerScript: new URL('./worker.cjs', import.meta.url),
  hostScript: new URL('./host.cjs', import.meta.url),
  sample: process.argv.includes('--sample'),
};
const noteActivity = shrinkHeapInLulls();

function post(message: FromCore): void {
  noteActivity();
  process.parentPort.postMessage(message);
}

const inWords = (error: unknown) => messageOf(explained(error, dataFolderOf(process.env)));
let running = Promise.withResolvers<Running>();

const keyRequests = new Map<number, (key: string | undefined) => void>();
let lastKeyRequest = 0;

/** Only the main process can decrypt the key, so it is asked before each call. */
const keyFor = (destination: string) =>
  new Promise<string | undefined>((resolve) => {
    keyRequests.set(++lastKeyRequest, resolve);
    post({ type: 'key-wanted', id: lastKeyRequest, destination });
  });

/** A call that finds the stores replaced waits until they have been opened again. */
async function onCurrentStores(): Promise<Running> {
  const current = await running.promise;
  try {
    assertCurrent(current.store);
    return current;
  } catch (error) {
    if (!isStoreDamage(error)) throw error;
    current.failed(error);
    // `serve` puts a new promise in place as soon as it hears of this.
    await sleep(0);
    return running.promise;
  }
}

async function answer(name: CoreOperation, input: unknown): Promise<Outcome<unknown>> {
  let current: Running | undefined;
  try {
    current = await onCurrentStores();
    // Better an error than a list that has silently stopped following the transcripts.
    if (name === 'overview' && current.trouble) return { ok: false, error: current.trouble };
    const value = await (current.operations[name] as (input: unknown) => unknown)(input);
    backUpState(current.store);
    if (WRITES.has(name)) post({ type: 'changed' });
    if (WRITES.has(name)) void current.wakeModels();
    if (['settings.update', 'folders.include', 'data.forget'].includes(name)) void current.refresh();
    if (name === 'data.erase') current.stop();
    return { ok: true, value };
  } catch (error) {
    if (isStoreDamage(error)) current?.failed(error);
    return { ok: false, error: inWords(error) };
  }
}

process.parentPort.on('message', async ({ data }: { data: ToCore }) => {
  if (data.type === 'call') return post({ type: 'outcome', id: data.id, outcome: await answer(data.name, data.input) });
  if (data.type === 'key') {
    keyRequests.get(data.id)?.(data.key);
    return void keyRequests.delete(data.id);
  }
  const current = await running.promise.catch(() => null);
  if (data.type === 'refresh') await current?.refresh();
  else if (current) current.stop();
  else process.exit();
});

/** Ends when asked to stop, and throws when the store needs repair. */
async function serve(core: Core): Promise<void> {
  const end = Promise.withResolvers<void>();
  const erasuresAtStart = erasures(core.store.state);
  const wasErased = () => erasures(core.store.state) !== erasuresAtStart;
  const listener = { changed: () => post({ type: 'changed' }), failed: (error: unknown) => current.failed(error) };
  const tasks = serveTasks(core, { ...options, ...listener });
  const models = serveModels(core, { keyFor, ...listener });
  const current: Running = {
    store: core.store,
    operations: { ...core.operations, ...tasks.operations, ...models.operations },
    wakeModels: models.wake,
    refresh: () => follower.refresh().then(tasks.refresh),
    stop: end.resolve,
    trouble: null,
    failed(error) {
      if (isStoreDamage(error)) return end.reject(error);
      current.trouble = `Sessions cannot be kept up to date. ${inWords(error)}`;
      post({ type: 'changed' });
    },
  };
  const follower = follow(core, {
    changed() {
      if (wasErased()) return end.resolve();
      current.trouble = null;
      post({ type: 'changed' });
      void models.wake();
    },
    notify: (notice) => post({ type: 'notice', notice }),
    failed: current.failed,
  });
  running.resolve(current);
  if (core.repairs.length > 0) {
    const body = core.repairs.join(' ');
    post({
      type: 'notice',
      notice: { title: 'Loose Ends had trouble with its data', body, route: { view: 'settings' } },
    });
  }
  void follower.started.then(models.wake);
  post({ type: 'changed' });
  try {
    await end.promise;
  } finally {
    running = Promise.withResolvers();
    tasks.stop();
    await Promise.all([models.stop(), follower.stop()]);
  }
  if (!wasErased()) return;
  // Once more, for whatever was being written meanwhile.
  await core.operations['data.erase']();
  post({ type: 'erased' });
}

async function main(): Promise<void> {
  await refreshPlugin(claudeFolderOf(process.env), dataFolderOf(process.env));
  for (;;) {
    try {
      await withCore(options, serve);
      process.exit();
    } catch (error) {
      running.promise.catch(() => {});
      running.reject(error);
      // The pages and the tray ask again, and so learn why.
      post({ type: 'changed' });
      await sleep(REOPEN_MS);
      running = Promise.withResolvers();
    }
  }
}

void main();
