import { posix } from 'node:path';
import type { ShellFacts } from './check.ts';

/** Stands for a folder that only the running shell knew. */
export const UNKNOWN = '$';
export const WORKTREE = /[\\/]\.?worktrees?[\\/]/;
const LONGEST_PATH = 300;
const HOME = /^(?:(?:\/[a-z])?\/(?:home|Users)\/[^/]+|\/root)(?=\/|$)/;

/** As Git Bash writes it: `C:\shop` is `/c/shop`. */
export const asPosix = (path: string): string =>
  path.replaceAll('\\', '/').replace(/^([a-z]):/i, (_all, drive) => `/${drive.toLowerCase()}`);

const isWithin = (folder: string, path: string) =>
  path === folder || (path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length)));

/** Whether an absolute path lies in the checkout at `folder`, and in no worktree below it. */
export const isInCheckout = (folder: string, path: string): boolean =>
  isWithin(folder, path) && !WORKTREE.test(`${path.slice(folder.length)}/`);

/** Where `to` leads from `from`. Without `from`, that is the folder in which the line began. */
export function pathFrom(from: string | undefined, to: string): string {
  const path = asPosix(to);
  if (/^[/~]/.test(path)) return path.slice(0, LONGEST_PATH);
  if (from === UNKNOWN || /^[^/]*[$`]/.test(path)) return UNKNOWN;
  return (from ? `${from}/${path}` : path).slice(0, LONGEST_PATH);
}

/** A path of a line as an absolute one, if the transcript shows enough. */
export function resolved(path: string, { cwd, startedIn = '' }: ShellFacts): string {
  const whole = pathFrom(asPosix(cwd ?? startedIn), path).replace(/^~/, HOME.exec(asPosix(startedIn))?.[0] ?? '~');
  return whole.startsWith('/') ? posix.resolve(whole) : UNKNOWN;
}

/** The folder of a shell, with those that `cd -` and `popd` go back to. */
export interface Whereabouts {
  folder?: string;
  previous?: string;
  pushed?: { folder?: string; pushed?: Whereabouts['pushed'] };
}

export function whereAfter([program = '', ...rest]: string[], now: Whereabouts): Whereabouts {
  const { folder, previous = UNKNOWN, pushed } = now;
  const left = folder ?? '.';
  if (program === 'popd') return { ...(pushed ?? { folder: UNKNOWN }), previous: left };
  if (!/^(?:cd|pushd|Set-Location)$/.test(program)) return now;
  const to = rest.find((word) => !/^-./.test(word)) ?? '~';
  return {
    folder: to === '-' ? previous : pathFrom(folder, to),
    previous: left,
    pushed: program === 'pushd' ? { folder, pushed } : pushed,
  };
}
