import type { CheckKind } from '../../../../shared/receipts.ts';

/** A family of languages. An edit in one says nothing about a check of another. */
export type Stack = 'js' | 'python' | 'go' | 'rust' | 'jvm' | 'dotnet' | 'ruby' | 'php' | 'swift' | 'elixir' | 'dart';

/** What a command is for, going by its words. */
export interface Runner {
  /** `general` is a bundle such as `make ci`, whose output may show what it holds. */
  kind: CheckKind;
  /** `script` is the project's own, and may run anything. A `hook` counts only for what its output shows. */
  via?: 'script' | 'hook' | 'ci';
  stack?: Stack;
  /** It was narrowed to some files, packages or names. */
  subset?: true;
  /** It cannot pass unless the code compiles. */
  compiles?: true;
  /** It ends with a line of its own whenever it fails. */
  announces?: true;
}

/** One check in a command line, with all that is needed to read its outcome later. */
export interface Check extends Runner {
  /** Its own words, without the rest of the line. */
  command: string;
  /** `own`: the line exits as it does. `shared`: the line succeeds only if it does. Else its exit code is hidden. */
  exit?: 'own' | 'shared';
  /** What reaches the transcript, if not all: the end, the first so many lines, the faults, their count, a selection or nothing. */
  shown?: 'end' | number | 'faults' | 'count' | 'some' | 'none';
  /** The next check in the line runs only if this one passes. */
  gates?: true;
  /** Other programs print beside it, so an error in the output may be theirs. */
  crowded?: true;
  /** Words that the line echoes before and after it, which tell its output from the rest. */
  from?: string;
  until?: string;
  /** Words that are echoed only if it passes. */
  onPass?: string;
  /** Words that are echoed just before its exit code. */
  beforeCode?: string;
  /** The file that its output goes to. */
  log?: string;
}

/** A command that may change files without writing them: one of git's, or a removal. */
export interface Move {
  /** `branch` makes one and turns to it, `mark` only makes one, `repoint` may change what another holds, and `checkout` puts back some files. */
  does:
    | ('merge' | 'pull' | 'rebase' | 'cherry-pick' | 'revert' | 'abort' | 'continue')
    | ('switch' | 'branch' | 'mark' | 'repoint' | 'reset' | 'checkout' | 'clean' | 'remove')
    | ('stash' | 'pop' | 'apply' | 'drop');
  /** The branch, the path, or a stash other than the last. */
  name?: string;
  /** After so many of its line's checks. */
  after: number;
  /** The folder that it runs in, if the line names one. */
  within?: string;
  /** The line succeeds only if it does. If it is the `last` command too, it did not succeed when the line failed. */
  decides?: true | 'last';
  /** It leaves the source as it is: a squash of the branch's own commits, a stash of prose, or a name that is prose if it is a file's. */
  harmless?: true;
  onlyForward?: true;
  /** Git knew what it removes. */
  tracked?: true;
  /** It removes without a word if there is nothing to remove. */
  forced?: true;
}

/**
 * What the ending of its line shows of a move. `done`: git said so. `succeeded`: only the exit code does. `forward`: the
 * files are now the merged branch's. `prose`: none that changed is source. `paths`: what looked like a branch was a path.
 */
export type Effect = 'none' | 'prose' | 'forward' | 'paths' | 'conflict' | 'done' | 'succeeded' | 'unknown';

/** What is kept of a command line besides its opening. */
export interface ShellFacts {
  checks?: Check[];
  /** Files that it writes, each after so many of its checks. */
  writes?: { file: string; after: number }[];
  /** After so many of its checks it applies a patch, whose files it does not name. */
  patchesAfter?: number;
  moves?: Move[];
  /** The branch that the client last recorded before those. */
  onBranch?: string;
  /** The folder that their line began in, and the one that the session began in. */
  cwd?: string;
  startedIn?: string;
}

/** What is kept of a check's output. */
export interface CheckOutcome {
  /** Which of its line's checks. */
  check: number;
  kind: CheckKind;
  result: 'passed' | 'failed' | 'unknown';
  /** Counts of tests, where a summary gave them. */
  passed?: number;
  failed?: number;
}
