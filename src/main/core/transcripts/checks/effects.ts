import type { Effect, Move } from './check.ts';
import type { Ending } from './outcomes.ts';
import { endsOf } from './output.ts';
import { stackOfSource } from './sources.ts';

const MERGES = new Set<Move['does']>(['merge', 'pull', 'rebase', 'cherry-pick', 'revert']);
/** Git's last word on one merge: it did nothing, it only moved on, or it made something new. */
const MERGE_ENDING =
  /^(?:(Already up.to.date|Current branch \S+ is up to date|fatal: (?:Not possible to fast-forward|Need to specify how|couldn't find remote ref|invalid upstream|bad revision)|error: (?:cannot (?:pull with )?rebase|.*would be overwritten)|There is no tracking information|.*not something we can merge)|(Fast-forward)\b|Merge made by|Successfully rebased|Automatic merge failed|error: could not (?:apply|revert))/gm;
const STAT_LINE = /^(\S.*?) \| +(?:\d|Bin)/gm;
const STAT_TOTAL = /^(\d+) files? changed/m;
const SWITCH_REFUSED =
  /^(?:error|fatal): .*(?:did not match|invalid reference|would be overwritten|is already|already exists)/m;

/** Git listed every file that changed, and none is source. */
function listsNoSource(output: string): boolean {
  const files = Array.from(output.matchAll(STAT_LINE), ([, file = '']) => file.trim().replace(/["}]$/, ''));
  return files.length === Number(STAT_TOTAL.exec(output)?.[1]) && !files.some(stackOfSource);
}

function ofSwitch({ does, name }: Move, output: string): Effect {
  const says = (words: string) => output.includes(`${words} '${name}'`);
  if (does === 'branch') return says('a branch named') ? 'none' : 'unknown';
  if (says('Switched to branch') || output.includes('set up to track')) return 'done';
  // The second is `git checkout x || git checkout -b x`.
  return says('Already on') || says('Switched to a new branch') || SWITCH_REFUSED.test(output) ? 'none' : 'unknown';
}

function ofOther(move: Move, output: string, exit: Ending['exit']): Effect {
  switch (move.does) {
    case 'switch':
    case 'branch':
      return ofSwitch(move, output);
    case 'stash':
      return output.includes('No local changes to save') ? 'none' : 'unknown';
    case 'pop':
    case 'apply':
      if (/^CONFLICT/m.test(output)) return 'conflict';
      if (/^Dropped |^On branch /m.test(output)) return 'unknown';
      // A failure before it in a chain leaves the work in the stash.
      return output.includes('No stash entries') || (move.decides && exit === 'failed') ? 'none' : 'unknown';
    case 'continue':
      return output.includes('Successfully rebased') && !/^(?:Rebasing \(|Applying)/m.test(output) ? 'none' : 'unknown';
    case 'remove': {
      const isNamed = (line: string) => /^(?:rm|fatal):/.test(line) && line.includes(move.name ?? '');
      if (output.split('\n').some(isNamed)) return 'none';
      return exit === 'ok' && move.decides ? 'done' : 'unknown';
    }
    default:
      return 'unknown';
  }
}

/** What a line's output shows of each of its moves. */
export function effectsOf(moves: readonly Move[], { exit, output: whole = '' }: Ending): Effect[] {
  const output = endsOf(whole);
  const merges = moves.filter(({ does }) => MERGES.has(does));
  const endings = [...output.matchAll(MERGE_ENDING)];
  return moves.map((move) => {
    if (!merges.includes(move)) return ofOther(move, output, exit);
    const [, nothing, forward] = (endings.length === merges.length && endings[merges.indexOf(move)]) || [];
    if (nothing) return 'none';
    if (move.does === 'merge' && (forward || (move.onlyForward && move.decides && exit === 'ok'))) return 'forward';
    const isWhole =
      merges.length === 1 && move.does !== 'rebase' && !/^(?:CONFLICT|Successfully rebased)/m.test(output);
    return isWhole && listsNoSource(output) ? 'prose' : 'unknown';
  });
}
