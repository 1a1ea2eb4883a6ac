import type { CheckKind } from '../../../../shared/receipts.ts';
import type { Runner, Stack } from './check.ts';

type Tools = Partial<Record<CheckKind, string>>;

/** Tools that are checks by their own name, or by their name and subcommand. */
const TOOLS: Record<Stack | 'any', Tools> = {
  js: {
    test: 'jest, vitest, mocha, ava, tap, jasmine, karma start, wtr, web-test-runner, uvu, playwright test, cypress run, bun test, deno test, node --test, tsx --test, ng test, react-scripts test, vue-cli-service test, wdio, hardhat test',
    build:
      'vite build, next build, nuxt build, nuxi build, astro build, ng build, nest build, react-scripts build, webpack, rollup, esbuild, tsup, tsdown, parcel build, electron-vite build, docusaurus build, gatsby build, remix build, expo export, bun build',
    lint: 'lint-staged, lefthook run, eslint, oxlint, biome check, biome lint, biome ci, stylelint, standard, xo, next lint, ng lint, expo lint, deno lint, knip, ultracite',
    types: 'tsc, tsgo, vue-tsc, svelte-check, astro check, deno check, flow check, nuxi typecheck',
  },
  python: {
    test: 'pytest, py.test, unittest, nose2, tox, nox, behave, manage.py test, django-admin test, hatch test',
    build: 'py_compile, compileall, uv build, poetry build, hatch build',
    lint: 'pre-commit run, prek run, ruff check, flake8, pylint, pyflakes, pycodestyle, bandit',
    types: 'mypy, pyright, basedpyright, pyre, ty check, pyrefly check',
  },
  go: { test: 'go test, gotestsum, ginkgo', build: 'go build', lint: 'go vet, golangci-lint run, staticcheck, revive' },
  rust: {
    test: 'cargo test, cargo miri, cargo nextest, wasm-pack test',
    build: 'cargo build, cargo doc',
    lint: 'cargo clippy',
    types: 'cargo check',
  },
  jvm: { build: 'javac, kotlinc', lint: 'ktlint, detekt' },
  dotnet: { test: 'dotnet test', build: 'dotnet build, dotnet publish, msbuild' },
  ruby: { test: 'rspec, rails test, cucumber', lint: 'rubocop, standardrb, brakeman', types: 'srb tc, steep check' },
  php: { test: 'phpunit, pest, paratest, artisan test', lint: 'phpcs, php -l, pint --test', types: 'phpstan, psalm' },
  swift: { test: 'swift test', build: 'swift build', lint: 'swiftlint' },
  elixir: { test: 'mix test', build: 'mix compile', lint: 'mix credo', types: 'mix dialyzer' },
  dart: { test: 'flutter test, dart test', build: 'flutter build', lint: 'flutter analyze, dart analyze' },
  any: {
    test: 'ctest, bats, meson test, zig test, forge test, cabal test, stack test, dune test, dune runtest, lein test, busted, prove, dbt test, supabase test, terraform test',
    build:
      'cmake --build, ninja, gcc, g++, clang, clang++, meson compile, zig build, forge build, cabal build, stack build, dune build, hugo, jekyll build, mkdocs build, sphinx-build, mdbook build, docker build, nix build, pio run, latexmk',
    lint: 'shellcheck, markdownlint, markdownlint-cli2, textlint, yamllint, hadolint, actionlint, commitlint, clang-tidy, cppcheck, luacheck, tflint, terraform validate, helm lint, buf lint, ansible-lint, sqlfluff lint',
    general: 'dbt build',
  },
};
const COMPILED: readonly string[] = ['go', 'rust', 'jvm', 'dotnet', 'swift', 'elixir'] satisfies Stack[];

export const tools = new Map<string, Runner>(
  Object.entries(TOOLS).flatMap(([stack, kinds]) =>
    Object.entries(kinds).flatMap(([kind, names]) =>
      names.split(', ').map((name): [string, Runner] => [
        name,
        {
          kind: kind as CheckKind,
          ...(stack !== 'any' && { stack: stack as Stack }),
          ...((kind === 'types' || COMPILED.includes(stack)) &&
            !/^(?:swiftlint|ktlint|detekt|mix credo)$/.test(name) && { compiles: true }),
        },
      ]),
    ),
  ),
);

const announcing = { announces: true } as const;
const jvm = { stack: 'jvm', compiles: true, announces: true } as const;

/** Programs that run the project's own tasks, whose names say what they are for. */
export const taskRunners = new Map<string, Omit<Runner, 'kind'>>([
  ...['npm', 'yarn', 'lerna', 'deno', 'poe', 'pdm', 'hatch', 'pixi', 'invoke', 'rush', 'mix'].map(
    (name) => [name, {}] as const,
  ),
  ...['pnpm', 'turbo', 'nx', 'bun', 'make', 'just', 'mise', 'task', 'rake', 'composer', 'mage', 'bazel', 'moon'].map(
    (name) => [name, announcing] as const,
  ),
  ...['gradle', 'gradlew', 'mvn', 'mvnw', 'sbt'].map((name) => [name, jvm] as const),
  ['xcodebuild', { stack: 'swift', compiles: true, announces: true }],
]);

/** Programs that run the command that follows them and their own options. */
export const WRAPPER =
  /^(?:time|g?timeout|env|cross-env|dotenv|nice|nohup|sudo|command|exec|stdbuf|caffeinate|xvfb-run|xargs|rtk|npx|bunx|pnpx|uvx|corepack|c8|nyc|python[\d.]*|py|php|ruby|node|tsx|ts-node|(?:ba|z)?sh|pwsh|powershell|sail|(?:uv|poetry|pipenv|pdm|hatch|pixi|pipx|conda|rye|coverage|doppler|devbox|rustup) run|(?:bundle|npm|pnpm|yarn|mise|asdf|rbenv|direnv|nvm|fnm) (?:exec|dlx|x)|bun x|nix develop|go (?:tool|run)|fvm|(?:docker|podman|docker-compose|kubectl) (?:compose|exec|run))$/;

const TASK_NAMES: [CheckKind, RegExp][] = [
  [
    'types',
    /\b(?:type ?check(?:s|ing)?|check ?types?|types? check|typing|tsc|mypy|pyright|(?:php)?stan|psalm|dialyzer)\b|^types$/,
  ],
  ['lint', /\b(?:\w*lint|clippy|vet|ruff|rubocop|checkstyle|detekt)\b/],
  ['build', /^(?:build|compile|assemble|package|bundle|boot jar|jar)\b|\bassemble\b|\b(?:build|compile)$/],
  ['test', /\b(?:(?:py|vi|unit)?tests?|specs?|e2e|jest|coverage|smoke)\b|^(?:t|unit|integration|cov)$/],
  ['general', /^(?:run )?(?:checks?|ci|verify|validate|qa|pre ?(?:commit|push|flight))\b|\b(?:check|ci)$/],
];
const NO_CHECK =
  /^dev\b|\b(?:watch|serve|clean|install|setup|seed|gen|generate|format|fmt|ui|open|report|up|down|reset)\b/;

/** What a task or a script is for, by its name: `test:unit`, `assembleDebug`, `run_tests.sh`. */
export function kindOfTask(name: string): CheckKind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\W_]+/g, ' ')
    .toLowerCase()
    .trim();
  // Android's tasks build the app before they install it.
  if (/^install \w*.?(?:debug|release)$/.test(words)) return 'build';
  return NO_CHECK.test(words) ? undefined : TASK_NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}
