import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientRecord } from '../agent.ts';
import { processInfo } from '../processes.ts';

interface ClientFile {
  pid?: unknown;
  sessionId?: unknown;
  pidDomain?: unknown;
  procStart?: unknown;
  startedAt?: unknown;
  entrypoint?: string;
  status?: string;
  waitingFor?: string;
}

const HOSTS = new Map([
  ['claude-desktop', 'Claude Desktop'],
  ['claude-vscode', 'VS Code'],
]);
const CLOCK_SLACK_MS = 5000;

/** The file outlives a killed client, and by then its id may belong to a younger process. */
function isAlive(pid: number, { procStart, startedAt }: ClientFile): boolean {
  const info = processInfo(pid);
  if (info?.startTicks && procStart) return info.startTicks === String(procStart);
  if (info?.startedAt && typeof startedAt === 'number') return info.startedAt <= startedAt + CLOCK_SLACK_MS;
  return info !== null;
}

function statusOf({ status, waitingFor }: ClientFile): ClientRecord['status'] {
  if (status === 'waiting') return waitingFor === 'input needed' ? 'asking' : 'needs-permission';
  return status === 'busy' ? 'busy' : 'idle';
}

/** The client rewrites its file in place, so for a moment it can be empty, which must not look like an exit. */
const lastRead = new Map<string, ClientFile>();

function readClient(path: string): ClientRecord[] {
  try {
    lastRead.set(path, JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    // The last reading stands.
  }
  const file = lastRead.get(path);
  if (typeof file?.pid !== 'number' || typeof file.sessionId !== 'string') return [];
  // Seen from Windows, a client inside WSL has an id that means nothing here.
  if (String(file.pidDomain).startsWith('linux:') && process.platform !== 'linux') return [];
  const host = HOSTS.get(file.entrypoint ?? '') ?? null;
  return [{ session: file.sessionId, pid: file.pid, alive: isAlive(file.pid, file), status: statusOf(file), host }];
}

/** Reads `<sessions>/<pid>.json`, and leaves the key files beside them alone. */
export function listClients(sessions: string): ClientRecord[] {
  try {
    return readdirSync(sessions).flatMap((name) => (name.endsWith('.json') ? readClient(join(sessions, name)) : []));
  } catch {
    // Older clients have no such folder.
    return [];
  }
}
