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
const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders|var\/tmp)\/|\/AppData\/Local\/Temp\/|^\$/;

const withSlashes = (path: string) => path.replaceAll('\\', '/');

/** The stack that a source file belongs to, `any` if no one in particular, and nothing for a file that is not source. */
export function stackOfSource(path: string): Stack | 'any' | undefined {
  const stack = STACKS.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
  return stack && path.includes('.') && !NOT_SOURCE.test(withSlashes(path)) ? stack : undefined;
}

export const isTemporary = (path: string): boolean => TEMPORARY.test(withSlashes(path));

export const isTest = (path: string): boolean => /[._-](?:test|spec)\.\w+$|[\\/]test_\w+\.py$/.test(path);
