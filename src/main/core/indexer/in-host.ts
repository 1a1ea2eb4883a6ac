import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { type Fatal, fatalError } from './fatal.ts';
import type { Job } from './jobs.ts';
import type { JobFailure } from './run-job.ts';
import type { runOnThreads } from './worker-pool.ts';

export type ToHost = { script: string; dataFolder: string; jobs: readonly Job[] };
export type FromHost = { job: Job; failure: JobFailure } | { finished: true } | Fatal;

/** Runs the threads in a process of their own, because the memory that they took is never given back to the system. */
export const runInHost =
  (hostScript: URL): typeof runOnThreads =>
  async ({ script, dataFolder }, jobs, onDone) => {
    // Electron sets this by itself only for a script that is named by a path, and would else start a second app.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
    const host = fork(hostScript, { env, execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const exited = once(host, 'exit').catch(() => {});
    try {
      host.send({ script: script.href, dataFolder, jobs } satisfies ToHost);
      for await (const [message] of on(host, 'message', { close: ['disconnect'] }) as AsyncIterable<[FromHost]>) {
        if ('finished' in message) return;
        if ('fatal' in message) throw fatalError(message);
        onDone(message.job, message.failure);
      }
      throw new Error('The process that reads the transcripts ended before it was done.');
    } finally {
      if (host.connected) host.disconnect();
      await exited;
    }
  };
