import type { SessionFacts, TranscriptEvent } from './events.ts';

export interface TranscriptFile {
  session: string;
  path: string;
  size: number;
  modifiedAt: number;
  /** See `Agent.nameOf`. */
  name?: string;
}

export interface Unreadable {
  path: string;
  reason: string;
}

export interface Listing {
  files: TranscriptFile[];
  unreadable: Unreadable[];
}

/** Why a path in an agent's folder is watched. A `folder` leads to others; `names` holds the sessions' names. */
export type PathRole = 'folder' | 'transcript' | 'client' | 'names';

/** What a client says about itself while it runs, or left behind when it was killed. */
export interface ClientRecord {
  session: string;
  alive: boolean;
  /** Null if no process is known to stand behind the record, which may then be a killed client's. */
  pid: number | null;
  /** Null if only the transcript tells. */
  status: 'busy' | 'idle' | 'asking' | 'needs-permission' | null;
  /** The app it runs in, where that is not a terminal. */
  host: string | null;
}

/** A compaction's summary, in the parts that its client asks the model for. A part that is not there is empty. */
export interface SummaryParts {
  /** Without what the client sets around it. */
  body: string;
  pending: string;
  nextStep: string;
  /** Its list of what the person said. */
  personsMessages: string;
}

/** Turns the next parsed line into events, and notes in `facts` what it says about the session. */
export type RowReader = (row: Record<string, unknown>, line: number) => TranscriptEvent[];

/** All that the rest of the program may know about an agent. `folder` is its configuration folder. */
export interface Agent {
  name: string;
  /** The environment variable that names its folder, and the folder under the home folder without it. */
  folderVariable: string;
  homeSubfolder: string;
  /** Whether a folder that the person added is laid out as this agent's. */
  owns(folder: string): boolean;
  /** The session of a file that may lie anywhere and have any name. Null if it is not this agent's. */
  identify(path: string, firstRow: Record<string, unknown>): string | null;
  /** `parts` lead from its folder to the path. Null for what is not worth a watch at this time. */
  roleOf(parts: string[], now: number): PathRole | null;
  /** The id of the session that a file in its folder is the transcript of. */
  sessionOf(path: string): string | null;
  listTranscripts(folder: string): Listing;
  /** The name of a transcript's session, where the client keeps that in another file. */
  nameOf?(path: string): string | undefined;
  listClients(folder: string): ClientRecord[];
  /** Whether a session with no client record has surely ended, where the transcript itself does not show an exit. */
  wasClosed?(path: string): boolean;
  /** `earlier` are the events already read from this file. */
  createReader(facts: SessionFacts, earlier: readonly TranscriptEvent[]): RowReader | Promise<RowReader>;
  /** Adds to the `fresh` events of the transcript at `path` what its subagents did, where that is kept in other files. */
  addSubagentSteps?(
    path: string,
    facts: SessionFacts,
    earlier: readonly TranscriptEvent[],
    fresh: TranscriptEvent[],
  ): Promise<void>;
  readSummary(text: string): SummaryParts;
  /** The program and arguments that reopen a session, run from its folder. */
  resumeArguments(session: string): string[];
}
