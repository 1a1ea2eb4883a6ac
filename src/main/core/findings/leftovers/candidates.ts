import type { Deed } from '../deeds.ts';
import type { Candidate } from '../finder.ts';

export type Sort = 'unchecked' | 'failing' | 'undone' | 'deferred' | 'blocked' | 'handed' | 'next';

/** Something that the agent says remains, as far as its own message shows it. */
export interface Left extends Candidate {
  sort: Sort;
  title: string;
  leadUp?: string;
  /** What it is about: stems joined by spaces. */
  words: string;
  /** The command that would settle it. */
  deed?: Deed;
  /** Commands that it spells out. */
  commands?: string[];
  /** Names of the files that it speaks of. */
  files?: string[];
  /** The agent speaks of its own work, so this is no mere description of the code. */
  admitted?: true;
  /** It stands in a list. */
  listed?: true;
  /** It stands under a heading that says that it remains. */
  headed?: true;
  /** How long it stays worth a reminder when nothing is said of it. */
  span?: 'fleeting' | 'lasting';
  /** A run elsewhere will show how it stands, such as the next one in CI. */
  awaitsRun?: true;
  /** It was said before a tool call. */
  midTurn?: true;
  doubtful?: true;
}
