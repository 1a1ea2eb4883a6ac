import { clipBetweenWords } from '../clip.ts';
import type { Check, Move, Runner, ShellFacts } from './check.ts';
import { runnersOf } from './invocation.ts';
import { movesBy } from './moves.ts';
import { CANNOT_FAIL, isProgram } from './programs.ts';
import { taskRunners, tools } from './runners.ts';
import { type Step, stepsOf } from './steps.ts';
import { appliesPatch, fileWrittenBy } from './writes.ts';

const LONGEST_LINE = 50_000;
const MOST_STEPS = 100;
const COMMAND_LENGTH = 160;
const MARK_LENGTH = 60;

const programs = new Set(
  [...tools.keys(), ...taskRunners.keys()].map((name) => name.replace(/ .*/, '').replace(/[.+]/g, '\\$&')),
);
/** Passes every line that may run a check or change a file. Most lines only look around, and are not parsed. */
const WORTH_PARSING = new RegExp(
  String.raw`(?:^|[\s/\\;&|("'])(?:${[...programs].join('|')}|commit|push|cp|mv|rm|unlink|Remove-Item|patch|git (?:-[Cc] \S{1,300} |--no-pager )?(?:restore|checkout|switch|branch(?= \w| -[fmMcC]| --(?:force|move|copy))|fetch(?= [^;&|]{1,200}:)|update-ref|apply|am|revert|merge|pull|rebase|cherry-pick|reset|stash|clean)|g(?:h|lab) (?:pr|run|ci)|g?sed -\w{0,3}i|g?sed -\w -i|perl|tee|sd|python[\d.]*|(?:ba)?sh|uv|poetry|\w{3}-Content)(?![\w/-])|(?<![2-])>>? ?[^\s&>]{1,200}\.\w|\.(?:sh|ps1)\b|(?:^|[\s;&(])(?:\./|bin/|scripts?/)\w`,
);
const STATED_PURPOSE = /^(?:re-?)?run(?:ning)? (?:[\w-]+ ){0,4}?(?:tests|test suite|specs)\b/i;
const COUNTS_ERRORS = /^-[iE]{0,2}c[iE]{0,2} error(?: TS|:)?$/;
const FAULT_WORD = /fail|error|panic|✗|✘|×/i;

/** How much of a command's output comes through its pipe. */
function shownBy({ filters, into, unheard, words }: Step, later: Step[]): Check['shown'] {
  const isEchoed = into?.startsWith('$') && later.some(({ text }) => text.startsWith('echo') && text.includes(into));
  // A timeout ends a command without a word.
  if ((into && !isEchoed) || unheard || words[0] === 'timeout') return 'none';
  let shown: Check['shown'];
  for (const [program = '', ...rest] of filters) {
    const options = rest.join(' ');
    if (/^(?:e?grep|rg|Select-String|findstr)$/i.test(program)) {
      const isForFaults = FAULT_WORD.test(options) && !/pass|\bok\b|success/i.test(options);
      if (!shown && COUNTS_ERRORS.test(options)) return 'count';
      if (/(?:^| )-[a-zA-Z]{0,3}[cq]\b/.test(options)) return 'none';
      shown = /(?:^| )-[a-zA-Z]{0,3}v/.test(options) || isForFaults ? 'faults' : 'some';
    } else if (program === 'head' || options.startsWith('-First')) shown ??= Number(/\d+/.exec(options)?.[0] ?? 10);
    else if (program === 'tail' || options.startsWith('-Last')) shown ??= 'end';
    else if (program === 'wc') return 'none';
    else if (!/^(?:tee|cat|sort|uniq|tr|cut|Out-String|xcpretty|xcbeautify)$/.test(program)) shown = 'some';
  }
  return shown;
}

/** The fixed words that an `echo` starts with. */
function echoed(step: Step | undefined): string | undefined {
  if (!step || !/^(?:echo|Write-Host|Write-Output)$/.test(step.words[0] ?? '') || step.into || step.looped)
    return undefined;
  const [words = ''] = step.words
    .slice(1)
    .filter((word) => !/^-[en]$/.test(word))
    .join(' ')
    .replaceAll('\\n', '')
    .split('$');
  return clipBetweenWords(words.trim(), MARK_LENGTH) || undefined;
}

function checkAt(steps: Step[], runners: Runner[][], at: number, runner: Runner): Check {
  const step = steps[at] as Step;
  const later = steps.slice(at + 1 + step.filters.length);
  const others = steps.filter((other) => other !== step && other.decides && !CANNOT_FAIL.test(other.words[0] ?? ''));
  const [next] = later;
  const showsCode =
    next && (/PIPESTATUS|pipestatus|LASTEXITCODE/.test(next.text) || (!step.masked && next.text.includes('$?')));
  const onPass = step.masked ? undefined : later.find((other) => other.chain === step.chain && echoed(other));
  const log = step.into ?? step.filters.find(([program]) => program === 'tee')?.at(-1);
  return {
    ...runner,
    command: clipBetweenWords(step.text, COMMAND_LENGTH) || (step.words[0] ?? '').slice(-COMMAND_LENGTH),
    exit: step.decides ? (others.length === 0 ? 'own' : 'shared') : undefined,
    shown: shownBy(step, later),
    crowded: steps.some(({ words: [program = ''] }, nth) => isProgram(program) && !runners[nth]?.[0]) || undefined,
    from: echoed(steps.slice(0, at).findLast(echoed)),
    until: echoed(later.find(echoed)),
    onPass: echoed(onPass),
    beforeCode: showsCode && next.words[0] === 'echo' ? (echoed({ ...next, looped: false }) ?? '') : undefined,
    log: log && /^[^$].{4,200}$/.test(log) && log !== '/dev/null' ? log : undefined,
  };
}

/** A runner that we do not know is taken as one if the agent said that it runs the tests. */
function statedRunner(steps: Step[], purpose: string): Step | undefined {
  if (!STATED_PURPOSE.test(purpose)) return undefined;
  const [only, ...more] = steps.filter(({ words: [program = ''] }) => isProgram(program));
  return more.length === 0 ? only : undefined;
}

/** The checks that a command line runs and how it changes files. `purpose` is what the agent said it was for. */
export function readCommand(line: string, purpose = ''): ShellFacts {
  if (line.length > LONGEST_LINE || !(WORTH_PARSING.test(line) || STATED_PURPOSE.test(purpose))) return {};
  const steps = stepsOf(line).slice(0, MOST_STEPS);
  const runners = steps.map(({ words }) => runnersOf(words));
  const stated = runners.some(([runner]) => runner) ? undefined : statedRunner(steps, purpose);
  const checks: Check[] = [];
  const writes: NonNullable<ShellFacts['writes']> = [];
  const moves: Move[] = [];
  let before: { step: Step; check: Check } | undefined;
  let isStashed = false;
  let patchesAfter: number | undefined;

  steps.forEach((step, at) => {
    const file = fileWrittenBy(step);
    if (file) writes.push({ file, after: checks.length });
    // A file that git removes or puts back by name is an edit already.
    if (!file)
      moves.push(...movesBy(step, line, at === steps.length - 1).map((move) => ({ ...move, after: checks.length })));
    if (appliesPatch(step)) patchesAfter = checks.length;
    // What runs between a stash and its return is a check of the old code.
    if (step.text.startsWith('git stash')) isStashed = !/ (?:pop|apply|list|show|drop)\b/.test(step.text);
    const own: Runner[] = step === stated ? [{ kind: 'test', via: 'script' }] : (runners[at] ?? []);
    for (const runner of isStashed ? [] : own) {
      const check = checkAt(steps, runners, at, runner);
      if (own.length > 1 && check.exit) check.exit = 'shared';
      if (before && before.step !== step && before.step.chain === step.chain && !before.step.masked)
        before.check.gates = true;
      checks.push(check);
      before = { step, check };
    }
  });
  return {
    ...(checks.length > 0 && { checks }),
    ...(writes.length > 0 && { writes }),
    ...(moves.length > 0 && { moves }),
    ...(patchesAfter !== undefined && { patchesAfter }),
  };
}
