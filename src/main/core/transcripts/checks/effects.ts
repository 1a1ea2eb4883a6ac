import type { Effect, Move } from './check.ts';
import type { Ending } from './outcomes.ts';
import { endsOf } from './output.ts';
import { stackOfSource } from './sources.ts';

const MERGES = new Set<Move['does']>(['merge', 'pull', 'rebase', 'cherry-pick', 'revert']);
/** If one of these fails with no conflict, it has changed nothing. */
const ALL_OR_NOTHING = new Set<Move['does']>(['switch', 'pop', 'apply', 'abort']);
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

/** The same command can stand twice in a line, and each needs its own word from git. */
const isSaid = (words: string, output: string, alike: readonly Move[], move: Move) =>
  `\n${output}`.split(`\n${words}`).length > alike.indexOf(move) + 1;

function ofSwitch(move: Move, moves: readonly Move[], output: string): Effect | undefined {
  const switches = moves.filter(({ does }) => does === 'switch');
  const alike = switches.filter(({ name }) => name === move.name);
  const says = (words: string) => isSaid(`${words} '${move.name}'`, output, alike, move);
  if (move.name === '-' ? isSaid('Switched to branch', output, switches, move) : says('Switched to branch'))
    return 'done';
  // Unless it tracks another, a new branch is that of `git checkout x || git checkout -b x`.
  if (says('Switched to a new branch')) return output.includes('set up to track') ? 'done' : 'none';
  if (says('Already on')) return 'none';
  if (/^Updated \d+ paths? from/m.test(output)) return 'paths';
  return move === switches.at(-1) && SWITCH_REFUSED.test(output) ? 'none' : undefined;
}

function byWords(move: Move, moves: readonly Move[], output: string): Effect | undefined {
  switch (move.does) {
    case 'switch':
      return ofSwitch(move, moves, output);
    case 'branch':
    case 'mark':
      return output.toLowerCase().includes(`a branch named '${move.name?.toLowerCase()}'`) ? 'none' : undefined;
    case 'stash':
      return output.includes('No local changes to save') ? 'none' : undefined;
    case 'pop':
    case 'apply': {
      const drops = moves.filter(({ does }) => does === 'pop' || does === 'drop');
      if (/^CONFLICT/m.test(output)) return 'conflict';
      if (move.does === 'pop' && isSaid('Dropped ', output, drops, move)) return 'done';
      return output.includes('No stash entries') ? 'none' : undefined;
    }
    case 'continue':
      return output.includes('Successfully rebased') && !/^(?:Rebasing \(|Applying)/m.test(output) ? 'none' : undefined;
    case 'remove': {
      const isNamed = (line: string) => /^(?:rm|fatal):/.test(line) && line.includes(move.name ?? '');
      return output.split('\n').some(isNamed) ? 'none' : undefined;
    }
    default:
      return undefined;
  }
}

function byExit({ does, decides }: Move, exit: Ending['exit']): Effect {
  if (decides && exit === 'ok') return 'succeeded';
  return decides === 'last' && exit === 'failed' && ALL_OR_NOTHING.has(does) ? 'none' : 'unknown';
}

/** Git said that it did it, or the line could not have succeeded without it. */
export const isShown = (effect: Effect): boolean => effect === 'done' || effect === 'succeeded';

/** What a line's ending shows of each of its moves. */
export function effectsOf(moves: readonly Move[], { exit, output: whole = '' }: Ending): Effect[] {
  const output = endsOf(whole);
  const merges = moves.filter(({ does }) => MERGES.has(does));
  const endings = [...output.matchAll(MERGE_ENDING)];
  return moves.map((move) => {
    if (!merges.includes(move)) return byWords(move, moves, output) ?? byExit(move, exit);
    const [, nothing, forward] = (endings.length === merges.length && endings[merges.indexOf(move)]) || [];
    if (nothing) return 'none';
    if (move.does === 'merge' && (forward || (move.onlyForward && move.decides && exit === 'ok'))) return 'forward';
    const isWhole =
      merges.length === 1 && move.does !== 'rebase' && !/^(?:CONFLICT|Successfully rebased)/m.test(output);
    return isWhole && listsNoSource(output) ? 'prose' : 'unknown';
  });
}
