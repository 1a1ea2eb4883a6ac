import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { watch } from 'chokidar';
import type { Core } from '../core.ts';
import { type Hints, watchSource } from '../indexer/watch.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { backUpState } from '../store/backup.ts';
import { freeMemory } from '../store/remembered.ts';
import { readSession, sessionRow } from '../store/sessions.ts';
import { assertCurrent, outsideWrites } from '../store/store.ts';
import { clockStamp } from '../views/board.ts';
import { type Notice, watchEndings } from './endings.ts';
import { startPulse } from './pulse.ts';

export interface Listener {
  changed(): void;
  notify(notice: Notice): void;
  failed(error: unknown): void;
}

const RESCAN_MS = 60_000;
/** A longer history is compared less often, so that it costs no more while nothing happens. */
const FILES_A_MINUTE = 1000;
const PROGRESS_MS = 400;
/** Lets the last rows land, a follow-on session start, and sessions that end together share one notification. */
const ENDING_GRACE_MS = 1200;

/** Keeps the store and the listener up to date for as long as the app runs. */
export function follow(core: Core, listener: Listener) {
  const { store, indexer, liveness, now } = core;
  const endings = watchEndings(core);
  let isStopped = false;
  let endingTimer: NodeJS.Timeout | undefined;
  let watchers = new Map<string, ReturnType<typeof watchSource>>();
  let seenWrites = outsideWrites(store);
  let reportedAt = 0;

  const guarded =
    <Args extends unknown[]>(work: (...args: Args) => unknown) =>
    async (...args: Args) => {
      try {
        if (!isStopped) await work(...args);
      } catch (error) {
        if (!isStopped) listener.failed(error);
      }
    };

  const announceEndings = guarded(async () => {
    await catchUp();
    endingTimer = undefined;
    const notice = endings.takeNotice();
    if (notice) listener.notify(notice);
  });

  function lookForEndings(): void {
    if (endings.anyEnded()) endingTimer ??= setTimeout(announceEndings, ENDING_GRACE_MS);
  }

  function changed(): void {
    heart.quicken();
    listener.changed();
    lookForEndings();
  }

  const catchUp = oneAtATime(async () => {
    const onProgress = () => {
      if (Math.abs(now() - reportedAt) < PROGRESS_MS) return;
      reportedAt = now();
      listener.changed();
    };
    if (!isStopped && (await indexer.catchUp(onProgress))) changed();
  });

  const hinted = new Map<string, Parameters<Hints['transcript']>[0]>();
  const readHinted = oneAtATime(async () => {
    for (const [path, file] of hinted) {
      hinted.delete(path);
      const job = existsSync(path) ? indexer.jobFor(file) : null;
      if (!job) continue;
      const isCopy = (readSession(store.index, file.session)?.path ?? path) !== path;
      if (isCopy || !indexer.isSmall(job)) void guarded(catchUp)();
      else await indexer.runOne(job).then(changed);
    }
  });

  const hints: Hints = {
    transcript: guarded((file) => hinted.set(file.path, file) && readHinted()),
    clients: guarded(() => {
      liveness.refresh();
      changed();
    }),
    unsure: guarded(() => rescan()),
  };

  /** Watches the sources as they now are: one may have been added, removed, or created at last. */
  function watchSources(): void {
    const previous = watchers;
    watchers = new Map();
    for (const source of core.sources()) {
      const current = previous.get(source.folder);
      const stillServes = current && current.isBlind !== existsSync(source.folder) && current.expiresAt > now();
      watchers.set(source.folder, stillServes ? current : watchSource(source, hints, now));
    }
    for (const [folder, watcher] of previous) if (watchers.get(folder) !== watcher) void watcher.close();
  }

  const transcripts = () => core.sources().reduce((sum, { folder }) => sum + indexer.transcriptsIn(folder), 0);
  let shown = '';
  /** For what no event announces: states that change with the clock, and with `compareFiles` a lost hint. */
  async function rescan(compareFiles = true): Promise<void> {
    watchSources();
    liveness.refresh();
    if (compareFiles) await catchUp();
    const current = JSON.stringify([clockStamp(core), indexer.report(), transcripts()]);
    if (current !== shown) listener.changed();
    shown = current;
    lookForEndings();
  }

  let minutes = 0;
  const everyMinute = guarded(async () => {
    freeMemory(store);
    await rescan(++minutes % Math.max(1, Math.ceil(transcripts() / FILES_A_MINUTE)) === 0);
  });

  const settingsChanged = guarded(async () => {
    await core.reloadSettings();
    listener.changed();
    await rescan();
  });
  const storeChanged = guarded(() => {
    const before = seenWrites;
    seenWrites = outsideWrites(store);
    if (seenWrites !== before && !indexer.progress()) changed();
  });
  const isOurs = (path: string) =>
    path === store.folder || /^(?:settings\.json|(?:index|state)\.db-wal|state\.backup\.db)$/.test(basename(path));
  const dataWatcher = watch(store.folder, { ignoreInitial: true, ignored: (path) => !isOurs(path) })
    .on('all', () => heart.quicken())
    .on('all', (_, path) => (path === core.settingsFile ? settingsChanged() : storeChanged()))
    .on('error', hints.unsure);

  const pulse = guarded(() => {
    assertCurrent(store);
    backUpState(store);
    if (liveness.anyDied()) hints.clients();
    // A session that was resumed can lie in a folder too old to be watched.
    for (const session of liveness.announcedSessions()) {
      const row = sessionRow(store.index, session);
      if (row) hints.transcript({ session, agent: row.agent, path: row.path });
    }
    if (watchers.entries().some(([folder, { isBlind }]) => isBlind && existsSync(folder))) hints.unsure();
    return storeChanged();
  });
  const heart = startPulse(pulse, () => liveness.announcedSessions().length > 0);
  const minuteTimer = setInterval(everyMinute, RESCAN_MS);
  const refresh = guarded(() => rescan());

  return {
    /** The first catch-up. */
    started: refresh(),
    /** Looks at everything again, as after sleep. */
    refresh,
    async stop(): Promise<void> {
      isStopped = true;
      heart.stop();
      for (const timer of [minuteTimer, endingTimer]) clearTimeout(timer);
      await Promise.allSettled([dataWatcher.close(), ...watchers.values().map((watcher) => watcher.close())]);
      await Promise.allSettled([catchUp(), readHinted()]);
    },
  };
}
