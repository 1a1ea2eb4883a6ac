import { fileName } from '../file-name.ts';
import type { Runner } from './check.ts';
import { kindOfTask, taskRunners, tools, WRAPPER } from './runners.ts';

const MOST_WORDS = 40;
const HOOK_MANAGER = /^(?:pre-commit|prek|lefthook|lint-staged)$/;
const RUNS_NOTHING =
  /^(?:--(?:version|help|list\w*|list-tests|collect-only|co|dry-run|no-run|init|showConfig|print-config|watch|watchAll)|-list|-version)$/;
const TAKES_VALUE =
  /^(?:-[CcfpwFuenjDW]|--(?:import|require|prefix|cwd|dir|directory|filter|workspace|project|config|with|extra|group|python|package|file|env|workdir|user|manifest-path|reporter|timeout|rootdir|ignore|cov|features|configuration|target)|-(?:scheme|destination|project|workspace|pl|tags|timeout|count|o)|workspace)$/;
const NARROWS =
  /^(?:-(?:k|t|g|run|pl|Dtest|only-testing)|--(?:grep|filter|testNamePattern|testPathPatterns?|test-name-pattern|tests?|lib|package|workspace(?==)|lf|last-failed|changed|onlyChanged|findRelatedTests))(?:$|[=:])/;
const EVERYTHING =
  /^(?:\.|\.\/|\.\/\.\.\.|(?:\.\/)?(?:tests?|spec|src|lib|app)\/?|run|discover|analy[sz]e|\d+|.*\*.*)$/;
const PACKAGE_COMMAND =
  /^(?:i|install|ci|add|remove|rm|uninstall|update|view|info|why|ls|list|link|init|require|use|tasks)$/;
const SCRIPT = /\.(?:sh|bash|ps1|bat|[mc]?[jt]s|py|rb|php)$|^(?:\.\/|bin\/|scripts?\/)[\w/-]+$/;

const nameOf = (word: string) => fileName(word).replace(/\.(?:exe|cmd|bat)$|(?<=.)@[\w.^~-]+$/i, '');

/** The words that are neither options nor their values. */
const operandsOf = (words: string[]) =>
  words.filter(
    (word, at) => !/^[-+]|^\w+=/.test(word) && !TAKES_VALUE.test(word) && !TAKES_VALUE.test(words[at - 1] ?? ''),
  );

function narrowed(runner: Runner, options: string[], operands: string[]): Runner {
  const isSubset = options.some((word) => NARROWS.test(word)) || operands.some((word) => !EVERYTHING.test(word));
  return isSubset ? { ...runner, subset: true } : runner;
}

function ofTasks(name: string, rest: string[]): Runner[] {
  const operands = operandsOf(rest.map((word) => word.replace(/^--targets?=/, '')));
  const [first = '', ...later] = operands;
  const runner = { ...taskRunners.get(name), via: 'script' } as const;
  if (/^(?:make|xcodebuild)$/.test(name) && /^(?:all)?$/.test(first)) return [{ ...runner, kind: 'build' }];
  // Maven and Gradle run the tests as a part of the build, unless they are told not to.
  if (runner.stack === 'jvm' && operands.some((task) => /^(?:install|package|verify|build)$/.test(task)))
    return [{ ...runner, kind: rest.some((word) => /^-x$|skip/i.test(word)) ? 'build' : 'general' }];
  const takesOne = /^(?:npm|pnpm|yarn|bun|deno|composer|mise)$/.test(name);
  if (takesOne && PACKAGE_COMMAND.test(first)) return [];
  const named = /^(?:run|run-script|task)$/.test(first) ? later : operands;
  const tasks = takesOne ? named.slice(0, 1) : named.flatMap((task) => task.split(','));
  const kinds = new Set(tasks.flatMap((task) => kindOfTask(task) ?? []));
  const options = name === 'nx' ? [] : rest;
  return [...kinds].map((kind) => narrowed({ ...runner, kind }, options, takesOne ? named.slice(1) : []));
}

/** `nox -s lint typing` and `tox -e py312,lint` run what they name, and else the tests. */
function sessionsOf(words: string[]): Runner[] {
  const from = words.findIndex((word) => /^(?:-[se]|--sessions?)$/.test(word));
  const until = words.findIndex((word, at) => at > from && word.startsWith('-'));
  const names =
    from === -1 ? [] : words.slice(from + 1, until === -1 ? undefined : until).flatMap((it) => it.split(','));
  const kinds = new Set(names.flatMap((it) => kindOfTask(it.replace(/^py[\d.]*(?:-.*)?$/, 'test')) ?? []));
  return [...kinds].map((kind) => ({ kind, via: 'script', stack: 'python', announces: true }));
}

function ofProgram([program = '', ...rest]: string[]): Runner[] {
  const name = nameOf(program);
  const named = /^[nt]ox$/.test(name) ? sessionsOf(rest) : [];
  if (named.length > 0) return named;
  const [subcommand = '', ...operands] = operandsOf(rest);
  if (/^(?:zig build|cargo insta) test$/.test(`${name} ${subcommand} ${operands[0]}`))
    return [narrowed({ kind: 'test', compiles: true }, rest, [])];
  const flag = rest.find((word) => word.startsWith('-') && tools.has(`${name} ${word}`));
  const bySubcommand = tools.get(`${name} ${subcommand}`);
  const tool = bySubcommand ?? tools.get(flag ? `${name} ${flag}` : name);
  if (tool && HOOK_MANAGER.test(name)) return [{ kind: tool.kind, via: 'script' }];
  if (tool) {
    const options = rest.filter((word) => word !== flag);
    return [narrowed(tool, options, bySubcommand || !subcommand ? operands : [subcommand, ...operands])];
  }
  if (name === 'git')
    return /^(?:commit|push)$/.test(subcommand) && !rest.includes('--no-verify')
      ? [{ kind: 'general', via: 'hook' }]
      : [];
  if (name === 'gh' || name === 'glab') {
    const readsChecks = /^(?:pr checks|run (?:watch|view|list)|ci status)$/.test(`${subcommand} ${operands[0]}`);
    const readsLog = rest.some((word) => word.startsWith('--log'));
    return !readsLog && (readsChecks || rest.some((word) => word.includes('statusCheckRollup')))
      ? [{ kind: 'general', via: 'ci' }]
      : [];
  }
  return taskRunners.has(name) ? ofTasks(name, rest) : [];
}

function ofScript(path: string, rest: string[]): Runner[] {
  const name = nameOf(path).replace(/\.\w+$/, '');
  const kind = SCRIPT.test(path)
    ? (kindOfTask(name) ?? kindOfTask(operandsOf(rest)[0]?.match(/^\w+$/)?.[0] ?? ''))
    : undefined;
  // A script that is called "check-links" or "verify_data" is seldom the project's checks.
  if (!kind || (kind === 'general' && !/^(?:run.)?[a-z]+(?:.all)?$|^pre/.test(name))) return [];
  return [{ kind, via: 'script', ...(/^test_|[._](?:test|spec)$/.test(name) && { subset: true }) }];
}

/** The checks that one command runs, behind any wrappers. A task runner can be given several. */
export function runnersOf(allWords: string[]): Runner[] {
  const words = allWords.slice(0, MOST_WORDS);
  const [program = '', ...rest] = words;
  const name = nameOf(program);
  if (name !== 'gh' && (rest.some((word) => RUNS_NOTHING.test(word)) || /^serve/.test(rest[0] ?? ''))) return [];
  const [subcommand] = operandsOf(rest);
  const isWrapper = WRAPPER.test(name) || WRAPPER.test(`${name} ${subcommand}`);
  const own = WRAPPER.test(`${name} ${subcommand}`) ? [] : ofProgram(words);
  // These run any installed tool by its name, as well as the project's tasks.
  const isTool =
    /^(?:pnpm|yarn|bun)$/.test(name) &&
    (tools.has(subcommand ?? '') || !own[0]) &&
    !PACKAGE_COMMAND.test(subcommand ?? '');
  if (!isWrapper && !isTool) return own[0] ? own : ofScript(program, rest);
  if (own[0] && !isTool) return own;

  for (let at = 1; at < words.length; at += 1) {
    const word = words[at] as string;
    // What follows is code, or a program that takes a tool's name without running it.
    if (
      /^(?:pip3?|which|install|grep|cat|ls|rm|sed|echo)$/.test(word) ||
      (/^-[cev]$/.test(word) && /^(?:py|node|ruby|command)/.test(name))
    )
      break;
    if (TAKES_VALUE.test(words[at - 1] as string) && at < words.length - 1) continue;
    const found = ofProgram(words.slice(at));
    const inner = found[0] || SCRIPT.test(word) === false ? found : ofScript(word, words.slice(at + 1));
    if (inner[0] || (SCRIPT.test(word) && !WRAPPER.test(nameOf(word)))) return inner;
  }
  const task = / run$/.test(`${name} ${subcommand}`) && kindOfTask(operandsOf(rest)[1]?.match(/^[\w:-]+$/)?.[0] ?? '');
  return own[0] || !task ? own : [{ kind: task, via: 'script' }];
}
