import type { SessionFacts, TranscriptEvent } from './events.ts';

export interface TranscriptFile {
  session: string;
  path: string;
  size: number;
  modifiedAt: number;
}

export interface Unreadable {
  path: string;
  reason: string;
}

/** What a client says about itself while it runs, or left behind when it was killed. */
export interface ClientRecord {
  session: string;
  alive: boolean;
  pid: number;
  status: 'busy' | 'idle' | 'asking' | 'needs-permission';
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
  /** The subfolders whose changes matter. */
  watched(folder: string): { transcripts: string; clients: string };
  /** The id of the session that a path under `transcripts` is the main transcript of. */
  sessionOf(path: string): string | null;
  listTranscripts(folder: string): { files: TranscriptFile[]; unreadable: Unreadable[] };
  listClients(folder: string): ClientRecord[];
  /** `earlier` are the events already read from this file. */
  createReader(facts: SessionFacts, earlier: readonly TranscriptEvent[]): RowReader;
  readSummary(text: string): SummaryParts;
  /** The program and arguments that reopen a session, run from its folder. */
  resumeArguments(session: string): string[];
}
