import { execFile } from 'node:child_process';
import { dirname } from 'node:path';

/** Runs git in one worktree. Null when git is missing, refuses or fails. */
export type Git = (...words: string[]) => Promise<string | null>;

const TIMEOUT_MS = 10_000;

/** Settings by which a repository makes a read run a program. Filters have names of their own, and are looked up. */
const SWITCHED_OFF = [
  ['core.fsmonitor', 'false'],
  ['log.showSignature', 'false'],
];

function gitWith(root: string, settings: string[][]): Git {
  const env = {
    // Inside a git hook these point at another repository or index.
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_(?!EXEC_PATH)/i.test(name))),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    // A partial clone would fetch what it lacks, through a command of its choosing.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none',
    GIT_CONFIG_COUNT: String(settings.length),
    ...Object.fromEntries(
      settings.flatMap(([key, value], at) => [
        [`GIT_CONFIG_KEY_${at}`, key],
        [`GIT_CONFIG_VALUE_${at}`, value],
      ]),
    ),
  };
  // Windows looks for a program in the current folder first, so that is never the repository.
  const options = { env, cwd: dirname(process.execPath), timeout: TIMEOUT_MS, maxBuffer: 2 ** 26, windowsHide: true };
  return (...words) =>
    new Promise((resolve) => {
      execFile('git', ['-C', root, `--work-tree=${root}`, ...words], options, (error, out) =>
        resolve(error ? null : out),
      );
    });
}

/** A git that only reads, and runs nothing that the repository names. */
export async function openGit(root: string): Promise<{ git: Git; hasRemote: boolean } | null> {
  const keys = (await gitWith(root, SWITCHED_OFF)('config', '--list', '--name-only', '-z'))?.split('\0');
  if (!keys) return null;
  const filters = keys.filter((key) => /^filter\..*\.(?:clean|smudge|process|required)$/s.test(key));
  return {
    git: gitWith(root, [...SWITCHED_OFF, ...filters.map((key) => [key, ''])]),
    hasRemote: keys.some((key) => /^remote\..*\.url$/s.test(key)),
  };
}
