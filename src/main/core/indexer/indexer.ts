import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { IndexReport, Progress } from '../../../shared/health.ts';
import type { Source } from '../folders.ts';
import { unsettledProjects } from '../store/later-work.ts';
import { LEASE_MS, releaseLease, takeLease } from '../store/lease.ts';
import { leftOutSessions, whyLeftOut } from '../store/left-out.ts';
import { countSessions, readSession, sessionFiles, troubledFiles } from '../store/sessions.ts';
import type { Store } from '../store/store.ts';
import { saveTooLarge, tooLarge } from '../store/too-large.ts';
import type { AgentId } from '../transcripts/agents.ts';
import { type FoundFile, type Job, jobFor, jobsFor, OUT_OF_MEMORY, type Survey, survey } from './jobs.ts';
import type { JobFailure } from './run-job.ts';

export interface IndexerOptions {
  store: Store;
  sources(): readonly Source[];
  now(): number;
  /** The built `worker.ts`. */
  workerScript: URL;
  /** The built `host.ts`, for a process that lives on after its catch-up. */
  hostScript?: URL;
}

/** Below these, starting threads takes longer than the work. */
const INLINE_BYTES = 12_000_000;
const INLINE_JOBS = 40;
const LEASE_RETRY_MS = 150;

const isBulk = (jobs: readonly Job[]) =>
  jobs.length > INLINE_JOBS || jobs.reduce((sum, job) => sum + job.bytes, 0) > INLINE_BYTES;

export function createIndexer({ store, sources, now, workerScript, hostScript }: IndexerOptions) {
  let latest: Survey = { files: [], unreadable: [], transcriptsIn: new Map() };
  let progress: Progress | null = null;
  const failures = new Map<string, NonNullable<JobFailure> & { bytes: number }>();

  function note({ path, session, bytes }: Job, failure: JobFailure): void {
    if (failure) failures.set(path ?? session, { ...failure, bytes });
    else failures.delete(path ?? session);
  }

  function outstanding(): Job[] {
    latest = survey(sources());
    const leftOut = leftOutSessions(store.state);
    const jobs = jobsFor(latest.files, sessionFiles(store.index)).filter((job) => !leftOut.has(job.session));
    const names = new Set(jobs.map((job) => job.path ?? job.session));
    for (const name of failures.keys()) if (!names.has(name)) failures.delete(name);
    const refused = tooLarge(store.index, now());
    return jobs.filter((job) => {
      if (job.bytes >= (refused.get(job.session) ?? Infinity)) note(job, OUT_OF_MEMORY);
      else if (failures.get(job.path ?? job.session)?.reason === OUT_OF_MEMORY.reason) note(job, null);
      const failure = failures.get(job.path ?? job.session);
      return !(failure?.lasting && failure.bytes === job.bytes);
    });
  }

  async function runHere(job: Job): Promise<JobFailure> {
    const [failure = null] = await (await import('./run-job.ts')).runJobs(store, [job]);
    note(job, failure);
    return failure;
  }

  async function settle(): Promise<void> {
    if (unsettledProjects(store.index).length > 0) (await import('./settle-projects.ts')).settleProjects(store.index);
  }

  async function runInBulk(jobs: readonly Job[], onProgress?: () => void): Promise<void> {
    const run = hostScript
      ? (await import('./in-host.ts')).runInHost(hostScript)
      : (await import('./worker-pool.ts')).runOnThreads;
    let renewedAt = now();
    const counted = { done: 0, total: jobs.length };
    progress = counted;
    onProgress?.();
    try {
      await run({ script: workerScript, dataFolder: store.folder }, jobs, (job, failure) => {
        note(job, failure);
        if (failure?.reason === OUT_OF_MEMORY.reason) saveTooLarge(store.index, job.session, job.bytes, now());
        counted.done += 1;
        if (now() - renewedAt > LEASE_MS / 3 && takeLease(store.index, now())) renewedAt = now();
        onProgress?.();
      });
    } finally {
      releaseLease(store.index);
    }
  }

  return {
    progress: () => progress,
    transcriptsIn: (folder: string) => latest.transcriptsIn.get(folder) ?? 0,

    /** Reads whatever is new in every source, newest first. Returns whether there was anything. */
    async catchUp(onProgress?: () => void): Promise<boolean> {
      let jobs = outstanding();
      const total = jobs.length;
      try {
        while (isBulk(jobs) && !takeLease(store.index, now())) {
          progress = { done: Math.max(0, total - jobs.length), total };
          onProgress?.();
          await sleep(LEASE_RETRY_MS + latest.files.length / 10);
          jobs = outstanding();
        }
        if (isBulk(jobs)) await runInBulk(jobs, onProgress);
        else for (const job of jobs) await runHere(job);
        await settle();
        return total > 0;
      } finally {
        progress = null;
      }
    },

    /** What is new in one file, or null for nothing. Throws if there is no such file. */
    jobFor(file: { session: string; agent: AgentId; path: string }): Job | null {
      const { size, mtimeMs } = statSync(file.path);
      if (whyLeftOut(store.state, file.session)) return null;
      const found: FoundFile = { ...file, size, modifiedAt: mtimeMs };
      return jobFor(found, readSession(store.index, file.session));
    },
    isSmall: (job: Job) => !isBulk([job]),
    async runOne(job: Job): Promise<JobFailure> {
      const failure = await runHere(job);
      // A catch-up that is under way settles everything at its end.
      if (!progress) await settle();
      return failure;
    },

    report(): IndexReport {
      const troubled = troubledFiles(store.index);
      const present = new Set(troubled.some((file) => file.problem) ? latest.files.map((file) => file.path) : []);
      return {
        sessions: countSessions(store.index),
        skipped: [
          ...latest.unreadable,
          ...Array.from(failures, ([path, { reason }]) => ({ path, reason })),
          ...troubled.flatMap(({ path, problem }) => (problem && present.has(path) ? [{ path, reason: problem }] : [])),
        ],
        badLines: troubled.flatMap(({ problem, ...lines }) => (problem ? [] : [lines])),
      };
    },
  };
}

export type Indexer = ReturnType<typeof createIndexer>;
