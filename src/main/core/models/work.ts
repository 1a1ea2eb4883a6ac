import type { Dropped } from '../records/reply.ts';
import type { Failure, Task } from './caller.ts';

export type Outcome = { ok: true; dropped: Dropped[] } | Failure;

/** What a job comes to. Nothing is sent or saved until `run`. */
export interface Work {
  /** The calls that are still to be paid for. */
  tasks: Task[];
  run(call: <Reply>(task: Task<Reply>) => Promise<{ ok: true; reply: Reply } | Failure>): Promise<Outcome>;
}
