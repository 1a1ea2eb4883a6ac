import type { Check, CheckOutcome } from './check.ts';
import { endsOf, type Summary, sectionOf, summaryOf } from './output.ts';
import {
  CI,
  DIAGNOSTIC,
  FAILED_TARGET,
  FAULT,
  FAULT_MENTIONED,
  FAULT_SELECTED,
  KIND_NAMED,
  type Kind,
  NEVER_STARTED,
  NO_TESTS,
  RUNNER_FAILED,
  RUNNER_PASSED,
  STEP_NAMED,
  TIMED_OUT,
} from './summaries.ts';

type Result = CheckOutcome['result'];

/** How a command line came out. Either part can be missing, as for a run in the background. */
export interface Ending {
  exit?: 'ok' | 'failed';
  output?: string;
  /** The output may have been cut short, so its silence means nothing. */
  partial?: boolean;
}

/** What is known of one check before its neighbours are considered. */
interface Reading {
  check: Check;
  text: string;
  summaries: Partial<Record<Kind, Summary>>;
  /** What an exit code shows, be it the line's or one that was echoed. */
  byCode?: Result;
}

const SUMMARY_LINES = 3;
const KINDS = Object.keys(KIND_NAMED) as Kind[];
const holds = ({ summaries }: Reading, result: Result) => KINDS.some((kind) => summaries[kind]?.result === result);

function byCodeOf(check: Check, exit: Ending['exit'], output: string): Result | undefined {
  if (check.exit && exit === 'ok') return 'passed';
  const echoes = (words: string) =>
    output
      .split('\n')
      .filter((line) => line.startsWith(words))
      .map((line) => line.slice(words.length).trim());
  const code = check.beforeCode ? /^\d+\W*$/ : /^\d+$/;
  const codes = check.beforeCode === undefined ? [] : echoes(check.beforeCode).filter((rest) => code.test(rest));
  if (codes.length > 0 && check.beforeCode !== check.from)
    return codes.every((code) => code.startsWith('0')) ? 'passed' : 'failed';
  if (check.onPass && check.onPass !== check.from && echoes(check.onPass).length > 0) return 'passed';
  return check.exit === 'own' && exit === 'failed' && !TIMED_OUT.test(output) ? 'failed' : undefined;
}

function readingOf(check: Check, exit: Ending['exit'], output: string): Reading {
  // What was sent to a file is shown later in the line, if at all.
  const text = check.log && check.shown === 'none' ? output : sectionOf(output, check);
  const kinds = check.via === 'ci' ? [] : check.kind === 'general' ? KINDS : [check.kind];
  const summaries = Object.fromEntries(kinds.map((kind) => [kind, summaryOf(text, kind)]));
  return { check, text, summaries, byCode: byCodeOf(check, exit, output) };
}

/** Whether a failure would have shown. Builds and linters speak only of faults; tests must say that they passed. */
function isSilentPass({ check: { kind, shown, announces }, text }: Reading): boolean {
  // A project's script may fail in other words.
  if (shown === 'count') return text.trim() === '0' && kind === 'types';
  const isCut = typeof shown === 'number' && text.split('\n').length >= shown;
  if (
    shown === 'none' ||
    isCut ||
    (!announces && FAULT_MENTIONED.test(text)) ||
    (shown === 'faults' && FAULT_SELECTED.test(text)) ||
    (shown === 'some' && (kind === 'test' || text.trim() !== ''))
  )
    return false;
  return shown === 'faults' || !!announces || (kind !== 'test' && kind !== 'general');
}

function resultOfCi({ check, text, byCode }: Reading): Result {
  // A list starts with the latest run, and a watch ends with the latest state.
  const latest = check.command.includes(' list')
    ? (text.trim().split('\n')[0] ?? '')
    : (text.split(/^Refreshing .*/m).at(-1) ?? '');
  if (CI.failed.test(latest.split(/^ANNOTATIONS/m)[0] ?? '')) return 'failed';
  if (byCode === 'passed' && /pr checks|--exit-status/.test(check.command) && !check.command.includes('--json'))
    return 'passed';
  return !CI.pending.test(latest) && CI.passed.test(latest) ? 'passed' : 'unknown';
}

const lastLinesOf = (text: string) => text.trimEnd().split('\n').slice(-SUMMARY_LINES).join('\n');

function resultOf(reading: Reading, all: Reading[], { exit, output, partial }: Ending): Result {
  const { check, text, summaries, byCode } = reading;
  if (check.via === 'ci') return resultOfCi(reading);
  if (check.kind === 'test' && !holds(reading, 'passed') && NO_TESTS.test(text)) return 'unknown';
  // A project's script can swallow the exit code of its tests.
  if (byCode) return check.via === 'script' && summaries.test?.failed ? 'failed' : byCode;
  if (holds(reading, 'failed')) return 'failed';
  const others = all.filter((other) => other.check.command !== check.command && other.check.via !== 'hook');
  const next = all[all.indexOf(reading) + 1];
  if (check.gates && next && next.check.kind !== check.kind && (holds(next, 'passed') || holds(next, 'failed')))
    return 'passed';
  const isBlamedElsewhere = others.some((other) => other.text === text && holds(other, 'failed'));
  // With no other program in the line, its last words are those of its last check, whatever failed before it.
  if (
    check.via === 'script' &&
    !next &&
    !check.crowded &&
    RUNNER_PASSED.test(lastLinesOf(text)) &&
    !RUNNER_FAILED.test(lastLinesOf(text))
  )
    return 'passed';
  const target = FAILED_TARGET.exec(text)?.[1];
  const namesIt = ({ command }: Check) => command.split(' ').includes(target ?? '');
  if (target && !namesIt(check) && others.some((other) => other.text === text && namesIt(other.check)))
    return holds(reading, 'passed') ? 'passed' : 'unknown';
  if (
    check.via === 'script' &&
    !isBlamedElsewhere &&
    RUNNER_FAILED.test(text) &&
    (others.length === 0 || !holds(reading, 'passed'))
  )
    return 'failed';
  const hasFault = DIAGNOSTIC.test(text) || FAULT.test(text);
  if (holds(reading, 'passed') && (check.kind !== 'general' || !hasFault)) return 'passed';
  if (check.via === 'script' && others.length === 0 && RUNNER_PASSED.test(text)) return 'passed';
  if (hasFault && !isBlamedElsewhere) return check.crowded && !DIAGNOSTIC.test(text) ? 'unknown' : 'failed';
  // A `grep` that finds no fault makes the line fail.
  const mayHaveFailed = exit === 'failed' && (check.exit || !['faults', 'count', 'some'].includes(String(check.shown)));
  return output !== undefined && !partial && !mayHaveFailed && isSilentPass(reading) ? 'passed' : 'unknown';
}

/** The other kinds of check that a script's or a hook's output shows it to have run. */
function partsOf({ check, text, summaries }: Reading, result: Result): (Summary & { kind: Kind })[] {
  if (check.via === 'ci' || (!check.via && check.kind !== 'general')) return [];
  const named =
    result === 'passed'
      ? (text.match(STEP_NAMED) ?? []).filter((line) => !/^[✓✔√]/.test(line) || check.kind !== 'test').join('\n')
      : '';
  return KINDS.filter((kind) => kind !== check.kind).flatMap((kind) => {
    const summary = summaries[kind] ?? {};
    if (summary.result && (result !== 'passed' || summary.result === 'passed')) return [{ ...summary, kind }];
    return KIND_NAMED[kind].test(named) ? [{ kind, result: 'passed' as const }] : [];
  });
}

/** How each check of a line came out. One that never started has no outcome. */
export function outcomesOf(checks: readonly Check[], ending: Ending): CheckOutcome[] {
  const output = endsOf(ending.output ?? '');
  const readings = checks.map((check) => readingOf(check, ending.exit, output));
  const outcomes: CheckOutcome[] = [];
  let isSkipped = false;

  readings.forEach((reading, check) => {
    const { kind, via, gates } = reading.check;
    const hasSpoken = holds(reading, 'passed') || holds(reading, 'failed');
    const neverStarted = isSkipped || (!hasSpoken && reading.byCode !== 'passed' && NEVER_STARTED.test(reading.text));
    // A hook's output cannot be told from that of a check before it.
    const isMixed =
      via === 'hook' && readings.some((other) => other.check.via !== 'hook' && other.text === reading.text);
    const result = neverStarted ? undefined : resultOf(reading, readings, ending);
    isSkipped = !!gates && (!result || result === 'failed');
    if (!result || isMixed) return;
    const counts = reading.summaries[kind as Kind];
    if (via !== 'hook') outcomes.push({ ...(counts?.result === result && counts), check, kind, result });
    const isCommitted = via === 'hook' && /^\[.{1,200} [\da-f]{4,}\] /m.test(reading.text);
    for (const part of partsOf(reading, isCommitted ? 'passed' : result)) outcomes.push({ result, ...part, check });
  });
  return outcomes;
}
