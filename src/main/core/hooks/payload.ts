import type { CoreOptions } from '../core.ts';

/** The fields of a hook's payload that we read. */
export interface Payload {
  hook_event_name: string;
  session_id: string;
  transcript_path: string;
  cwd: string;
  /** Why a session starts: `startup`, `clear`, `compact`, `resume` or `fork`. */
  source?: string;
  /** Set inside a subagent. */
  agent_id?: string;
}

export type HookOptions = Pick<CoreOptions, 'env' | 'workerScript'>;

/** How long a hook waits for another writer. */
export const PATIENCE_MS = 250;
