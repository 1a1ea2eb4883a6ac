import { type CheckRun, checkRunsOf } from '../../transcripts/checks/runs.ts';
import type { Marked } from '../finder.ts';
import { faultIn, isWork } from './accounts.ts';
import type { Note } from './note.ts';

/** A check whose last run failed. */
export interface Repair {
  run: CheckRun;
  /** Failed runs that came after a change, since the check last passed. */
  rounds: number;
  /** It passed earlier in this session, so rounds from before the session were of another repair. */
  passedBefore: boolean;
  suspected?: Note;
}

const MOST_RUNS = 8;

const isAlike = (a: CheckRun, b: CheckRun) => a.kinds.some((kind) => b.kinds.includes(kind));

/** Whether a later run leaves nothing to learn from an earlier one. */
function replaces(later: CheckRun, run: CheckRun): boolean {
  if (later.command === run.command) return isAlike(later, run) || later.line > run.line;
  if (later.result === 'unknown' || !isAlike(later, run)) return false;
  if (run.editAfter && run.result !== 'failed') return true;
  return !later.subset && !!(run.subset || run.editAfter);
}

function repairOf(run: CheckRun, runs: readonly CheckRun[], events: readonly Marked[]): Repair {
  const alike = runs.filter((it) => isAlike(it, run) && it.line <= run.line && it.result !== 'unknown');
  const passed = alike.findLast((it) => it.result === 'passed' && (!it.subset || it.command === run.command));
  const failures = alike.filter((it) => it.result === 'failed' && it.line > (passed?.line ?? 0));
  const changes = events.filter(isWork).map(({ line }) => line);
  let [rounds, next] = [0, changes.findIndex((line) => line > (passed?.line ?? 0))];
  for (const failure of failures) {
    const before = next;
    while ((changes[next] ?? failure.line) < failure.line) next += 1;
    if (next > before) rounds += 1;
  }
  const replies = events.filter(({ kind, line }) => kind === 'reply' && line > run.line).slice(0, 3);
  return { run, rounds, passedBefore: !!passed, suspected: replies.map(faultIn).findLast(Boolean) };
}

/** Each check's latest run, latest first; the failure that is still to repair; and the failures that are over. */
export function checksOf(events: readonly Marked[]) {
  const runs = checkRunsOf({ events });
  const latest: CheckRun[] = [];
  for (const run of runs.toReversed()) {
    if (latest.length < MOST_RUNS && !latest.some((later) => replaces(later, run))) latest.push(run);
  }
  const passedSince = (run: CheckRun) =>
    latest.some((it) => it.result === 'passed' && it.line > run.line && isAlike(it, run));
  const failing = latest.find((run) => run.result === 'failed' && !(run.editAfter && passedSince(run)));
  const mended = latest.filter(
    (run) =>
      run.result === 'passed' &&
      runs.some((it) => it.result === 'failed' && it.command === run.command && it.line < run.line),
  );
  return {
    runs: latest.filter(
      (run) => run === failing || run.result !== 'failed' || !run.editAfter || (!run.subset && passedSince(run)),
    ),
    repair: failing && repairOf(failing, runs, events),
    mended,
  };
}
