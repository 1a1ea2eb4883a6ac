import type { CheckKind, Receipt } from '../../../../shared/receipts.ts';
import { changesOrChecks } from '../call-kinds.ts';
import { type ResultEvent, stepsBefore, type TranscriptEvent } from '../events.ts';
import { oncePer } from '../once.ts';
import type { Check, CheckOutcome, Runner, ShellFacts } from './check.ts';
import { outcomesOf } from './outcomes.ts';
import { Staleness } from './staleness.ts';
import { unseenReports } from './unseen.ts';

/** Work that may have changed source. `by` is a noun that follows "a", such as "subagent", "patch" or "merge". */
export interface Doubt {
  by: string;
  line: number;
}

/** One run of a check. `line` and `at` are those of the result that showed how it came out. */
export interface CheckRun extends Omit<Receipt, 'editedSince'>, Pick<Runner, 'via' | 'compiles'> {
  /** A script or a hook can run several. If they came out differently, each result is a run of its own. */
  kinds: CheckKind[];
  /** The first edit after its start of a source file that it may depend on. */
  editAfter?: { file: string; line: number };
  /** The first work after its start that may have changed files without naming them. */
  doubtAfter?: Doubt;
  /** Those that ended when git brought back the files that it ran on. */
  pastDoubts?: (Doubt & { until: number })[];
}

type Ended = CheckOutcome & Pick<ResultEvent, 'line' | 'at'>;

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

function findRuns(own: readonly TranscriptEvent[]): readonly CheckRun[] {
  const runs: CheckRun[] = [];
  const subagents = new Set<TranscriptEvent>(own.flatMap(stepsBefore));
  const events = subagents.size > 0 ? own.flatMap((event) => [...stepsBefore(event), event]) : own;
  if (!events.some((event) => 'checks' in event)) return runs;
  const results = resultsByCall(events);
  const edits = events.filter((event) => event.kind === 'call' && event.action === 'edit');
  const staleness = new Staleness(edits.map(({ text }) => text));
  const isUnseenReport = unseenReports();

  const shell = (event: TranscriptEvent & ShellFacts, ended: ResultEvent[]) => {
    const { checks = [], writes = [], moves = [], patchesAfter, line } = event;
    const effects = ended.findLast((result) => result.effects && !result.checksOf)?.effects;
    const endings = endingsOf(checks, ended);
    for (let at = 0; at <= checks.length; at += 1) {
      for (const { file, after } of writes) if (after === at) staleness.edit(file, line);
      if (patchesAfter === at) staleness.doubt('patch', line);
      for (const [nth, move] of moves.entries())
        if (move.after === at) staleness.move(move, effects?.[nth] ?? 'unknown', event);
      const check = checks[at];
      if (!check) return;
      const started = runsOf(
        check,
        endings.filter((ending) => ending.check === at),
      );
      if (subagents.has(event)) for (const run of started) run.bySubagent = true;
      runs.push(...started);
      staleness.start(started, check.stack ?? 'any');
    }
  };

  for (const event of events) {
    if (isUnseenReport(event)) staleness.doubt('subagent', event.line);
    if (event.kind === 'person' && event.via === 'shell') shell(event, results.get(event.key) ?? []);
    if (event.kind === 'call') staleness.removals.note(event);
    if (event.kind !== 'call' || !changesOrChecks(event)) continue;
    const ended = results.get(event.callId) ?? [];
    if (event.action === 'edit' && ended.some(({ outcome }) => outcome === 'ok'))
      staleness.edit(event.text, event.line);
    else if (event.action === 'shell' && ended.some(({ outcome }) => RAN.has(outcome))) shell(event, ended);
  }
  return runs;
}

const runsIn = oncePer(findRuns);

/** Every run of tests, a build, a linter or a type check, the person's and subagents' too, in the order of their starts. */
export const checkRunsOf = ({ events }: { events: readonly TranscriptEvent[] }): CheckRun[] => [...runsIn(events)];
