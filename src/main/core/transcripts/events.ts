/** What happened in a session, in terms that hold for every agent. All text is masked before it leaves `transcripts/`. */

import type { CheckOutcome, Effect, ShellFacts } from './checks/check.ts';

interface Placed {
  /** The 1-based line of the transcript file. */
  line: number;
  /** The same for every copy of the row: in a replay, a fork or a second reading. */
  key: string;
  /** Milliseconds since 1970. Clocks step backwards, so order by line. */
  at: number;
  text: string;
  /** What subagents did since the event before, going by their own transcripts. */
  meanwhile?: SubagentStep[];
}

/** A subagent's call that changes files, runs checks or delegates, or its result. Its `line` is one of the session's. */
export type SubagentStep = CallEvent | ResultEvent;

const NO_STEPS: readonly SubagentStep[] = [];

export const stepsBefore = (event: Placed | null): readonly SubagentStep[] => event?.meanwhile ?? NO_STEPS;

/** The person's own words. */
export interface PersonEvent extends Placed, ShellFacts {
  kind: 'person';
  /**
   * `prompt` starts a turn. `queued` was typed while the agent worked, and nothing shows its delivery;
   * `mid-turn` was delivered into the running turn. `feedback` came with a refused tool or plan, `answer`
   * from a question tool. `command` is a skill with its arguments, `built-in` one of the client's own
   * commands, `shell` a line for the shell.
   */
  via: 'prompt' | 'queued' | 'mid-turn' | 'feedback' | 'answer' | 'command' | 'built-in' | 'shell';
  /** The row that a prompt was written after. Two prompts after the same row mean a rewind. */
  after?: string;
  /** The call that feedback or an answer belongs to. */
  callId?: string;
  /** The text of the `ask` that this answers. */
  question?: string;
  /** Where a message that waited in the queue was first written. The agent's words after that line were unseen. */
  typedAtLine?: number;
}

/** These stand around text that the person pasted, where the client tells pasting from typing. */
export const PASTE_START = '⟦pasted⟧';
export const PASTE_END = '⟦end of paste⟧';

/** One block of the agent's prose. A message may be several, on consecutive lines. */
export interface ReplyEvent extends Placed {
  kind: 'reply';
  /** Why the message stopped, where the client records it: its turn was over, or a tool call follows. */
  stop?: 'turn' | 'tool';
}

/** One question put through a question tool. */
export interface AskEvent extends Placed {
  kind: 'ask';
  callId: string;
  topic?: string;
  options: string[];
}

export type TaskStatus = 'pending' | 'in_progress' | 'completed' | 'deleted';

/** A change to the agent's own task list. A new task's id comes with the call's result. */
export type TaskChange =
  | { change: 'create'; subject: string; description: string }
  | { change: 'update'; id: string; status?: TaskStatus; subject?: string; description?: string; blockedBy?: string[] }
  | { change: 'replace'; tasks: { subject: string; status: TaskStatus }[] };

/** The agent's task list as the client last saw it, by id. Teammates change it without a call in this transcript. */
export interface TaskListEvent extends Placed {
  kind: 'task-list';
  statuses: Record<string, TaskStatus>;
}

/** A tool call. `text` is its subject (a command, a path), the whole of a plan, or the subjects of its tasks. */
export interface CallEvent extends Placed, ShellFacts {
  kind: 'call';
  callId: string;
  tool: string;
  action: 'shell' | 'edit' | 'read' | 'delegate' | 'plan' | 'tasks' | 'other';
  /** What the agent said the call was for. */
  purpose?: string;
  tasks?: TaskChange;
  /** It starts a subagent whose role is to look or to review. */
  readOnly?: true;
}

/** How a call came out; never its output. It can precede its call, and a `background` one is followed by a second. */
export interface ResultEvent extends Placed {
  kind: 'result';
  callId: string;
  /** `refused` is the person's doing; `blocked` means that a rule, a hook or the client kept it from running. */
  outcome: 'ok' | 'failed' | 'refused' | 'blocked' | 'interrupted' | 'background';
  taskId?: string;
  /** The id of the subagent or background task that its call started. */
  subagent?: string;
  /** That subagent's transcript was read, or the client says that it edited nothing. */
  accounted?: true;
  /** What the output says of the checks that its call ran, or that the call `checksOf` ran, whose output it fetched. */
  checks?: CheckOutcome[];
  checksOf?: string;
  /** What the output says of each of its call's `moves`. */
  effects?: Effect[];
  /** The background task or the file that holds the rest of a check's output. */
  outputAt?: string;
}

/** Text that reached the agent from a machine, of which only the opening is kept. It can start a turn. */
export interface MachineEvent extends Placed {
  kind: 'machine';
  source: 'background' | 'teammate' | 'client';
}

/** The session opens with a plan that the agent wrote in an earlier one. `text` is the plan. */
export interface CarriedPlanEvent extends Placed {
  kind: 'carried-plan';
  fromSession?: string;
}

/** The conversation was compacted. The `summary` event that follows holds what the agent goes on from, or no text if that is encrypted. */
export interface CompactionEvent extends Placed {
  kind: 'compaction';
  trigger?: 'manual' | 'auto';
  /** Keys of rows that the agent still sees word for word. */
  preserved: string[];
}

export interface MarkEvent extends Placed {
  /**
   * `client-recap` is the client's own recap, `unsent` a queued message that was taken back,
   * `error` a failed request to the model, `exit` an orderly end of the client.
   */
  kind: 'summary' | 'client-recap' | 'unsent' | 'interrupt' | 'error' | 'turn-end' | 'exit';
}

export type TranscriptEvent =
  | PersonEvent
  | ReplyEvent
  | AskEvent
  | CallEvent
  | ResultEvent
  | TaskListEvent
  | MachineEvent
  | CarriedPlanEvent
  | CompactionEvent
  | MarkEvent;

/** What a transcript says about its session as a whole. */
export interface SessionFacts {
  /** Where it was started. */
  folder?: string;
  branch?: string;
  /** The address of the pull request that was last linked to it. */
  pullRequest?: string;
  /** The person's name for it. */
  name?: string;
  /** The client's name for it. */
  title?: string;
  /** Run by a program, with nobody watching. */
  scripted?: boolean;
  /** It is a subagent's transcript, and so no session. */
  subagent?: boolean;
  /** What the agent's reader must know to go on, besides the events. */
  cursor?: object;
  /** Set once a row was seen that this agent is known to write. */
  recognised?: boolean;
}
