import type { Move } from './check.ts';
import { pathFrom, UNKNOWN } from './folders.ts';
import { isDisposable, stackOfSource } from './sources.ts';
import type { Step } from './steps.ts';

type Found = Omit<Move, 'after'>;

const MOST_REMOVED = 20;
const LONGEST_NAME = 300;
const TAKES_VALUE = /^(?:-[CcmXsx]|--(?:message|strategy|strategy-option|exec|source))$/;
const OWN_HISTORY = /^(?:HEAD|@)(?:[~^]\d*)*$|merge-base/;
const DROPS_COMMITS = /\bdrop\b|[\d/]d['";]/;
const FILE_NAME = /\.[a-z]\w*$/i;

const operandsOf = (words: string[]) =>
  words.filter((word, at) => (word === '-' || !word.startsWith('-')) && !TAKES_VALUE.test(words[at - 1] ?? ''));
const has = (words: string[], option: RegExp) => words.some((word) => option.test(word));

/** A folder or a pattern may hold anything. */
const mayHoldCode = (path: string) => !FILE_NAME.test(path) || !!stackOfSource(path);
const mayBeSource = (path: string) => !isDisposable(path) && mayHoldCode(path);

function removals(words: string[], tracked: boolean): Found[] {
  const isRecursive = has(words, /^-[a-z]*r|^--recursive$/i);
  const forced = !tracked && has(words, /^-[a-z]*f|^--force$/i);
  return operandsOf(words)
    .filter((path) => mayHoldCode(path) && (isRecursive || FILE_NAME.test(path) || path.endsWith('*')))
    .slice(0, MOST_REMOVED)
    .map((name) => ({ does: 'remove', name, ...(tracked && { tracked }), ...(forced && { forced }) }));
}

const discards = (paths: string[]): Found[] => (paths.some(mayBeSource) ? [{ does: 'checkout' }] : []);

function ofCheckout(words: string[], takesPaths: boolean): Found[] {
  const [name, ...more] = operandsOf(words);
  if (words.includes('--')) return discards(words.slice(words.indexOf('--') + 1));
  if (!name) return [];
  if (has(words, /^-q?[bBcC]$|^--(?:force-)?create$/)) {
    const start = words.filter((word) => !word.startsWith('-'))[1];
    const made: Found = { does: 'branch', name: words.find((word) => !word.startsWith('-')) };
    return start && start !== 'HEAD' ? [{ does: 'switch', name: start }, made] : [made];
  }
  if (takesPaths && more.length > 0) return discards(FILE_NAME.test(name) ? [name, ...more] : more);
  if (takesPaths && (stackOfSource(name) || /^\.$|\/$/.test(name))) return discards([name]);
  // Only git's answer tells `v1.x` from `notes.md`.
  return name === 'HEAD' ? [] : [{ does: 'switch', name, ...(!mayBeSource(name) && { harmless: true }) }];
}

function ofStash(words: string[]): Found[] {
  const [verb = 'push', entry = '0'] = words[0]?.startsWith('-') ? [] : operandsOf(words);
  if (verb === 'pop' || verb === 'apply' || verb === 'drop')
    return [{ does: verb, ...(!/^(?:0|stash@\{0\})$/.test(entry) && { name: entry }) }];
  if (verb !== 'push' && verb !== 'save') return [];
  const paths = verb === 'push' ? operandsOf(words).filter((word) => word !== verb) : [];
  return [{ does: 'stash', ...(paths.length > 0 && !paths.some(mayBeSource) && { harmless: true }) }];
}

function ofMerging(does: 'merge' | 'pull' | 'rebase' | 'cherry-pick', words: string[], line: string): Found[] {
  if (words.includes('--abort')) return [{ does: 'abort' }];
  if (has(words, /^--(?:continue|skip)$/)) return does === 'rebase' ? [{ does: 'continue' }] : [];
  if (has(words, /^--(?:quit|dry-run|edit-todo|show-current-patch)$/)) return [];
  const [name, branch] = operandsOf(words);
  if (does === 'merge') return [{ does, name, ...(words.includes('--ff-only') && { onlyForward: true }) }];
  const staysOnBase = OWN_HISTORY.test(name ?? '') || has(words, /^--(?:root|keep-base)$/);
  const isTidying = does === 'rebase' && staysOnBase && !branch && !has(words, /^--onto/) && !DROPS_COMMITS.test(line);
  return [{ does, ...(isTidying && { harmless: true }) }];
}

function ofGit(verb: string, words: string[], line: string): Found[] {
  if (has(words, /^(?:-h|--help)$/)) return [];
  switch (verb) {
    case 'merge':
    case 'pull':
    case 'rebase':
    case 'cherry-pick':
      return ofMerging(verb, words, line);
    case 'checkout':
    case 'switch':
      return ofCheckout(words, verb === 'checkout');
    // A commit may take work that was carried over, uncommitted, from the branch before.
    case 'commit':
    case 'update-ref':
      return [{ does: 'repoint' }];
    case 'fetch':
      return has(words.slice(1), /^[^-].*:/) ? [{ does: 'repoint' }] : [];
    case 'branch':
      if (has(words, /^(?:-[fmMcC]|--force|--move|--copy)$/)) return [{ does: 'repoint' }];
      return words.length === 1 && !words[0]?.startsWith('-') ? [{ does: 'mark', name: words[0] }] : [];
    case 'stash':
      return ofStash(words);
    case 'revert':
      return has(words, /^--(?:abort|continue|quit)$/) ? [] : [{ does: 'revert' }];
    case 'reset':
      return has(words, /^--(?:hard|merge|keep)$/) ? [{ does: 'reset' }] : [];
    case 'restore':
      return has(words, /^(?:--staged|-S)$/) && !has(words, /^(?:--worktree|-W)$/) ? [] : discards(operandsOf(words));
    case 'clean': {
      const paths = operandsOf(words);
      return has(words, /^-[a-z]*[nX]|^--dry-run$/) || (paths[0] && !paths.some(mayBeSource))
        ? []
        : [{ does: 'clean' }];
    }
    case 'rm':
      return has(words, /^(?:--cached|--dry-run|-n)$/) ? [] : removals(words, true);
    default:
      return [];
  }
}

function foundIn([program, ...rest]: string[], line: string): Found[] {
  if (/^(?:rm|unlink|Remove-Item)$/.test(program ?? '')) return removals(rest, false);
  if (program === 'gh') return rest[0] === 'pr' && rest[1] === 'checkout' ? [{ does: 'switch', name: rest[2] }] : [];
  const [verb] = program === 'git' ? operandsOf(rest) : [];
  return verb ? ofGit(verb, rest.slice(rest.indexOf(verb) + 1), line) : [];
}

/** Git can be pointed elsewhere by the options before its verb. */
function folderOf({ words: [program, ...rest], folder }: Step): string | undefined {
  const options = program === 'git' ? rest.slice(0, rest.indexOf(operandsOf(rest)[0] ?? '')) : [];
  if (has(options, /^--(?:git-dir|work-tree)/)) return UNKNOWN;
  return options.filter((_word, at) => options[at - 1] === '-C').reduce<string | undefined>(pathFrom, folder);
}

/** How a command of `line` may change files without writing them. */
export function movesBy(step: Step, line: string, isLast: boolean): Found[] {
  return foundIn(step.words, line)
    .filter(({ name = '' }) => name.length < LONGEST_NAME)
    .map((move) => {
      const within = folderOf(step);
      return { ...move, ...(within && { within }), ...(step.decides && { decides: isLast ? 'last' : true }) };
    });
}
