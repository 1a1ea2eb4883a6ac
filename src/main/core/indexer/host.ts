// A process that exists for one bulk catch-up. See `in-host.ts`.
import { fatalOf } from './fatal.ts';
import type { FromHost, ToHost } from './in-host.ts';
import { runOnThreads } from './worker-pool.ts';

const send = (message: FromHost) => process.send?.(message);

// Whoever started it has gone or is done. A write that is cut short loses nothing.
process.once('disconnect', () => process.exit());

process.once('message', async ({ script, dataFolder, jobs }: ToHost) => {
  try {
    await runOnThreads({ script: new URL(script), dataFolder }, jobs, (job, failure) => send({ job, failure }));
    send({ finished: true });
  } catch (error) {
    send(fatalOf(error));
  }
});
