import type { LiveState } from '../../../shared/sessions.ts';
import type { Source } from '../folders.ts';
import type { SessionRow } from '../store/sessions.ts';
import type { ClientRecord } from '../transcripts/agent.ts';
import { agents } from '../transcripts/agents.ts';
import { hostOf, isRunning } from '../transcripts/processes.ts';

/** Terminals stay open for days, so this much silence counts as an end. */
export const IDLE_END_MS = 30 * 60_000;

/** What a running client would say, going by its transcript alone. */
const STATUS_AT = {
  turn: 'idle',
  empty: 'idle',
  exit: 'idle',
  work: 'busy',
  question: 'asking',
  plan: 'needs-permission',
} as const;

/** Which sessions have a running client, and what each is doing. */
export function createLiveness(sources: () => readonly Source[], now: () => number) {
  let running: Map<string, ClientRecord> | undefined;
  /** Sessions whose client is known to announce itself, so that its absence means an end. */
  const announced = new Set<string>();
  /** Sessions whose process was once found, so that a record without one is a killed client's. */
  const traced = new Set<string>();

  function refresh(): Map<string, ClientRecord> {
    const records = sources().flatMap(({ agent, folder }) => agents[agent].listClients(folder));
    const hosts = new Map(running?.values().map(({ pid, host }) => [pid, host]));
    running = new Map();
    for (const record of records) {
      announced.add(record.session);
      const { session, alive, pid, host } = record;
      if (pid !== null) traced.add(session);
      if (!alive || (pid === null && traced.has(session))) continue;
      running.set(session, { ...record, host: host ?? hosts.get(pid) ?? (pid === null ? null : hostOf(pid)) });
    }
    return running;
  }

  const clients = () => running ?? refresh();

  function statusOf(session: SessionRow): ClientRecord['status'] {
    const client = clients().get(session.id);
    if (client?.pid) return client.status ?? STATUS_AT[session.ending];
    // Older clients, and those on another system, leave nothing but the transcript to go by.
    // Activity lies ahead once the clock has been set back.
    if (session.ending === 'exit' || Math.abs(now() - session.lastActiveAt) >= IDLE_END_MS) return null;
    const hasEnded = !client && (announced.has(session.id) || agents[session.agent].wasClosed?.(session.path));
    return hasEnded ? null : STATUS_AT[session.ending];
  }

  return {
    refresh,
    runningSessions: (): string[] => [...clients().values()].flatMap(({ pid, session }) => (pid ? session : [])),
    /** Also those whose process cannot be checked. */
    announcedSessions: (): string[] => [...clients().keys()],
    /** A killed client tells nobody. */
    anyDied: (): boolean =>
      clients()
        .values()
        .some(({ pid }) => pid !== null && !isRunning(pid)),
    isLive: (session: SessionRow): boolean => statusOf(session) !== null,

    /** `endedOnQuestion`: its last turn left a question that is still open. */
    stateOf(session: SessionRow, endedOnQuestion: boolean): LiveState {
      const host = clients().get(session.id)?.host ?? null;
      switch (statusOf(session)) {
        case null:
          return { state: 'ended', waitingFor: null, host };
        case 'busy':
          return { state: 'working', waitingFor: null, host };
        case 'asking':
          return { state: 'waiting', waitingFor: 'question', host };
        case 'needs-permission':
          return { state: 'waiting', waitingFor: session.ending === 'plan' ? 'plan' : 'permission', host };
        case 'idle':
          return endedOnQuestion
            ? { state: 'waiting', waitingFor: 'question', host }
            : { state: 'idle', waitingFor: null, host };
      }
    },
  };
}

export type Liveness = ReturnType<typeof createLiveness>;
