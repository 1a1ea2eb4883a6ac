import type { Stack } from './check.ts';

const EXTENSIONS: Record<Stack | 'any', string> = {
  js: 'js jsx mjs cjs ts tsx mts cts vue svelte astro css scss sass less',
  python: 'py pyi pyx',
  go: 'go mod',
  rust: 'rs',
  jvm: 'java kt kts scala groovy gradle clj',
  dotnet: 'cs fs csproj fsproj razor cshtml xaml',
  ruby: 'rb erb rake gemspec',
  php: 'php',
  swift: 'swift m mm',
  elixir: 'ex exs heex erl',
  dart: 'dart',
  any: 'c h cc cpp cxx hpp zig hs ml lua pl r jl nim sol sh bash zsh fish ps1 sql html tf nix proto graphql prisma json yaml yml toml xml cmake',
};
const STACKS = new Map(
  Object.entries(EXTENSIONS).flatMap(([stack, list]) => list.split(' ').map((end) => [end, stack as Stack | 'any'])),
);
/** Docs, the agents' own folders, CI and editor settings, and files that are named as throwaways. */
const NOT_SOURCE =
  /(?:^|\/)(?:\.claude(?!\/worktrees)|\.codex(?!\/worktrees)|\.cursor|\.github|\.git|\.vscode|\.changeset|docs?|scratch\w*|node_modules)\/|(?:^|\/)(?:[_.]?(?:tmp|temp|scratch|repro)(?:[_.-][^/]*)?|\.gitlab-ci\.yml|(?:docker-)?compose[\w.-]*\.ya?ml)$/i;
/** What tools make, and make again. It is tried on a path with a slash at its end. */
const GENERATED =
  /(?:^|\/)(?:\.(?!\.?\/|worktrees?\/|claude\/worktrees)[^/]+|dist|obj|venv|[^/]*(?:pycache|coverage|generated|snapshots|egg-info)_{0,2})\/|(?:[._](?:d|min|pb|pb2|gen|g|generated)|[.-]lock)\.\w+\/$/i;
/** These are built too, but after a source folder they may as well be modules. */
const BUILT = /(?:^|\/)(?:build|out|target|vendor|gen)\//i;
/** Among the source, these are the names of modules. */
const LIKELY_GENERATED =
  /(?:^|\/)(?:bin|public|logs?|data|site|te?mp|_[a-z]+|[^/]*(?:cache|output|result|report|artifact|screenshot|backup)s?)\//i;
const AMONG_SOURCE = /(?:^|\/)(?:src|lib|app|pkg|internal)\/./;
const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders|var\/tmp)\/|\/AppData\/Local\/Temp\/|^\$/;

const withSlashes = (path: string) => path.replaceAll('\\', '/');

/** The stack that a source file belongs to, `any` if no one in particular, and nothing for a file that is not source. */
export function stackOfSource(path: string): Stack | 'any' | undefined {
  const stack = STACKS.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
  return stack && path.includes('.') && !NOT_SOURCE.test(withSlashes(path)) ? stack : undefined;
}

/** Whether a file or a folder is of no account to a check, going by the last parts of its path. */
export function isDisposable(path: string): boolean {
  const whole = withSlashes(path).replace(/\/\*?$/, '');
  // The project itself may lie under a folder of any name.
  const own = /^(?:[/~]|\w:)/.test(whole) ? whole.split('/').slice(-3).join('/') : whole;
  if (whole.startsWith('~') || NOT_SOURCE.test(whole) || NOT_SOURCE.test(`${whole}/`)) return true;
  const builtAt = `${own}/`.search(BUILT);
  // An Android project builds into `app/build`.
  if (builtAt !== -1 && (!AMONG_SOURCE.test(own.slice(0, builtAt + 2)) || /(?:^|\/)app\/build$/.test(own))) return true;
  return GENERATED.test(`${own}/`) || (LIKELY_GENERATED.test(`${own}/`) && !AMONG_SOURCE.test(own));
}

export const mayBeBuilt = (path: string): boolean => BUILT.test(path);

export const isTemporary = (path: string): boolean => TEMPORARY.test(withSlashes(path));

export const isTest = (path: string): boolean => /[._-](?:test|spec)\.\w+$|[\\/]test_\w+\.py$/.test(path);
