import { type UtilityProcess, utilityProcess } from 'electron';
import type { Outcome } from '../../shared/bridge.ts';
import type { CoreOperation, Input, Output } from '../../shared/operations.ts';
import type { Notice } from '../core/live/endings.ts';
import type { FromCore, ToCore } from './core-messages.ts';

interface Options {
  script: string;
  sample: boolean;
  changed(): void;
  /** Everything was erased, here or from the command line. */
  erased(): void;
  notify(notice: Notice): void;
  keyFor(destination: string): string | undefined;
}

const FIRST_RESTART_MS = 200;
const SLOWEST_RESTART_MS = 30_000;
/** A catch-up under way loses nothing by being cut short. */
const STOP_PATIENCE_MS = 500;

/** Runs the core in a utility process, and starts it again if it dies. */
export function startCore({ script, sample, changed, erased, notify, keyFor }: Options) {
  const waiting = new Map<number, (outcome: Outcome<unknown>) => void>();
  let child: UtilityProcess | null = null;
  let nextId = 0;
  let restartMs = FIRST_RESTART_MS;
  let isStopped = false;
  const stopped = { ok: false, error: 'The background process stopped, and is starting again.' } as const;

  function fork(): void {
    if (isStopped) return;
    const startedAt = Date.now();
    child = utilityProcess.fork(script, sample ? ['--sample'] : [], { serviceName: 'Loose Ends core' });
    child.on('message', (message: FromCore) => {
      if (message.type === 'outcome') {
        waiting.get(message.id)?.(message.outcome);
        waiting.delete(message.id);
      } else if (message.type === 'key-wanted') {
        send({ type: 'key', id: message.id, key: keyFor(message.destination) });
      } else if (!isStopped) {
        if (message.type === 'changed') changed();
        else if (message.type === 'erased') erased();
        else notify(message.notice);
      }
    });
    child.once('exit', () => {
      child = null;
      for (const settle of waiting.values()) settle(stopped);
      waiting.clear();
      const ranLong = Date.now() - startedAt > SLOWEST_RESTART_MS;
      restartMs = ranLong ? FIRST_RESTART_MS : Math.min(2 * restartMs, SLOWEST_RESTART_MS);
      setTimeout(fork, restartMs);
    });
  }

  const send = (message: ToCore) => child?.postMessage(message);
  fork();

  return {
    sample,
    refresh: () => send({ type: 'refresh' }),

    call<Name extends CoreOperation>(name: Name, input: Input<Name>): Promise<Outcome<Output<Name>>> {
      if (!child) return Promise.resolve(stopped);
      return new Promise((resolve) => {
        waiting.set(++nextId, resolve as (outcome: Outcome<unknown>) => void);
        send({ type: 'call', id: nextId, name, input });
      });
    },

    stop(): Promise<void> {
      isStopped = true;
      return new Promise((resolve) => {
        if (!child) return resolve();
        child.once('exit', () => resolve());
        send({ type: 'stop' });
        setTimeout(() => child?.kill(), STOP_PATIENCE_MS);
      });
    },
  };
}

export type CoreClient = ReturnType<typeof startCore>;
