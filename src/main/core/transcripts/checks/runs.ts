import type { CheckKind, Receipt } from '../../../../shared/receipts.ts';
import type { ResultEvent, TranscriptEvent } from '../events.ts';
import { oncePer } from '../once.ts';
import type { Check, CheckOutcome, Runner, ShellFacts, Stack } from './check.ts';
import { outcomesOf } from './outcomes.ts';
import { isTemporary, isTest, stackOfSource } from './sources.ts';

/** One run of a check. `line` and `at` are those of the result that showed how it came out. */
export interface CheckRun extends Omit<Receipt, 'editedSince'>, Pick<Runner, 'via' | 'compiles'> {
  /** A script or a hook can run several. If they came out differently, each result is a run of its own. */
  kinds: CheckKind[];
  /** The first edit after its start of a source file that it may depend on. */
  editAfter?: { file: string; line: number };
}

type Ended = CheckOutcome & Pick<ResultEvent, 'line' | 'at'>;

const MOST_SPARED = 10;
const RAN = new Set<ResultEvent['outcome']>(['ok', 'failed', 'background']);

/** The results of each call, with those of later calls that fetched its output. */
function resultsByCall(events: readonly TranscriptEvent[]): Map<string, ResultEvent[]> {
  return Map.groupBy(
    events.filter((event) => event.kind === 'result'),
    ({ callId, checksOf }) => checksOf ?? callId,
  );
}

/** Later results add to earlier ones: an exit code in a notice, a summary in the output. */
function endingsOf(checks: Check[], results: ResultEvent[]): Ended[] {
  const known = new Map<string, Ended>();
  for (const { outcome, checks: read, checksOf, line, at } of results.filter(({ outcome }) => RAN.has(outcome))) {
    const exit = outcome === 'ok' || outcome === 'failed' ? outcome : undefined;
    for (const told of read ?? outcomesOf(checks, { exit })) {
      const key = `${told.check} ${told.kind}`;
      const before = known.get(key)?.result ?? 'unknown';
      const isFinal = !checksOf && told.result !== 'unknown' && told.result !== before;
      const adds = before === 'unknown' || isFinal || told.failed || (told.result === before && told.passed);
      if (adds) known.set(key, { ...told, line, at });
    }
  }
  return [...known.values()];
}

function runsOf({ command, subset, via, compiles }: Check, endings: Ended[]): CheckRun[] {
  return [...Map.groupBy(endings, ({ result }) => result).values()].map((alike) => {
    const { check: _check, kind: _kind, ...ended } = alike.find(({ kind }) => kind === 'test') ?? (alike[0] as Ended);
    return { kinds: alike.map(({ kind }) => kind), command, ...ended, ...(subset && { subset }), via, compiles };
  });
}

function findRuns(events: readonly TranscriptEvent[]): readonly CheckRun[] {
  const runs: CheckRun[] = [];
  if (!events.some((event) => 'checks' in event)) return runs;
  const results = resultsByCall(events);
  const unedited = new Map<Stack | 'any', CheckRun[]>();
  // A temporary folder holds scratch files, unless the project itself is in one.
  const worksInTemporary = events.every(
    (event) =>
      event.kind !== 'call' || event.action !== 'edit' || !stackOfSource(event.text) || isTemporary(event.text),
  );

  const edit = (file: string, line: number) => {
    const stack = stackOfSource(file);
    if (!stack || (isTemporary(file) && (!worksInTemporary || /^\/tmp\/[^/]+$|^\$/.test(file)))) return;
    for (const touched of stack === 'any' ? [...unedited.keys()] : [stack, 'any' as const]) {
      const waiting = unedited.get(touched) ?? [];
      // Tests are no part of what is built.
      const spared = isTest(file) ? waiting.filter(({ kinds }) => kinds.join() === 'build').slice(-MOST_SPARED) : [];
      for (const run of waiting) if (!spared.includes(run)) run.editAfter = { file, line };
      unedited.set(touched, spared);
    }
  };
  const shell = ({ checks = [], writes = [], line }: ShellFacts & { line: number }, ended: ResultEvent[]) => {
    const endings = endingsOf(checks, ended);
    for (let at = 0; at <= checks.length; at += 1) {
      for (const { file, after } of writes) if (after === at) edit(file, line);
      const check = checks[at];
      if (!check) return;
      const started = runsOf(
        check,
        endings.filter((ending) => ending.check === at),
      );
      const stack = check.stack ?? 'any';
      runs.push(...started);
      if (!unedited.get(stack)?.push(...started)) unedited.set(stack, started);
    }
  };

  for (const event of events) {
    if (event.kind === 'person' && event.via === 'shell') shell(event, results.get(event.key) ?? []);
    if (event.kind !== 'call' || !(event.action === 'edit' || event.checks || event.writes)) continue;
    const ended = results.get(event.callId) ?? [];
    if (event.action === 'edit' && ended.some(({ outcome }) => outcome === 'ok')) edit(event.text, event.line);
    else if (event.action === 'shell' && ended.some(({ outcome }) => RAN.has(outcome))) shell(event, ended);
  }
  return runs;
}

const runsIn = oncePer(findRuns);

/** Every run of tests, a build, a linter or a type check, the person's own too, in the order of their starts. */
export const checkRunsOf = ({ events }: { events: readonly TranscriptEvent[] }): CheckRun[] => [...runsIn(events)];
