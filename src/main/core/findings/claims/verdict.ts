import type { CheckKind } from '../../../../shared/receipts.ts';
import type { CheckRun, Doubt } from '../../transcripts/checks/runs.ts';
import type { Claimed } from './claimed.ts';

/**
 * Why a claim stands or not. `stale`: source was edited since. `doubted`: it may have been. `partial`: only some tests
 * ran. `unreadable`: a run's result does not show. `admitted`: the run failed, and the message says so.
 */
export type Ground = 'passed' | 'failed' | 'stale' | 'doubted' | 'missing' | 'partial' | 'unreadable' | 'admitted';

type Freshness = (run: CheckRun, line: number) => boolean;
type Claim = Omit<Claimed, 'start' | 'end'>;

export interface Judgement {
  kind: CheckKind;
  ground: Ground;
  run?: CheckRun;
  doubt?: Doubt;
  /** The run failed, but the words may be about another that passed. */
  mayMeanOthers?: boolean;
}

const NO_ALARM = new Set<Ground>(['passed', 'doubted', 'unreadable']);

export const isEdited = ({ editAfter }: CheckRun, line: number) => !!editAfter && editAfter.line <= line;

const doubtAt = ({ doubtAfter, pastDoubts }: CheckRun, line: number): Doubt | undefined =>
  doubtAfter && doubtAfter.line <= line ? doubtAfter : pastDoubts?.find((it) => it.line <= line && line < it.until);

export const isFresh = (run: CheckRun, line: number) => !isEdited(run, line) && !doubtAt(run, line);

/** Whether a pass of another check shows this one too: tests that compile show the build, and a bundle its parts. */
export function standsIn(run: CheckRun, kind: CheckKind): boolean {
  if (run.result !== 'passed') return false;
  if (run.kinds.includes('general')) return kind !== 'test' || run.kinds.length === 1 || !!run.compiles;
  return !!run.compiles && (kind === 'build' || kind === 'types');
}

/** A subset backs a claim about all tests, unless the words or the numbers show that more was meant. */
function fallsShort(claim: Claim, fresh: CheckRun[], whole: CheckRun | undefined): boolean {
  const counted = fresh.reduce((sum, { passed }) => sum + (passed ?? Number.POSITIVE_INFINITY), 0);
  if (claim.count && Number.isFinite(counted)) return claim.count > counted && !!claim.scope;
  const isKnownToBeMore = whole?.result === 'failed' || (whole?.passed ?? 0) > counted;
  return claim.scope === 'suite' || (claim.scope === 'all' && !claim.count && isKnownToBeMore);
}

/** `runs` are those before the claim, latest first. */
function judgeBy(isFresh: Freshness, claim: Claim, kind: CheckKind, runs: CheckRun[], line: number): Judgement {
  const own = runs.filter((run) =>
    kind === 'general' ? run.via !== 'ci' || claim.ci || run === runs[0] : run.kinds.includes(kind),
  );
  const fresh = own.filter((run) => isFresh(run, line));
  const latest = fresh.find(({ result }) => result !== 'unknown') ?? own[0];
  const passes = fresh.filter(({ result }) => result === 'passed');
  const whole = passes.find(({ subset }) => !subset);
  const standIn = runs.find((run) => standsIn(run, kind) && isFresh(run, line));

  // Its count tells which of two suites a claim is about. The same suite has much the same size after a change.
  const counted = claim.count && !claim.scope ? passes.find(({ passed }) => passed === claim.count) : undefined;
  const size = latest?.result === 'failed' && latest.passed ? latest.passed + (latest.failed ?? 0) : undefined;
  if (
    counted &&
    size &&
    Math.abs(size - (counted.passed ?? 0)) > size / 2 &&
    (latest?.passed ?? 0) > (latest?.failed ?? 0)
  )
    return { kind, ground: 'passed', run: counted };

  if (latest?.result === 'failed') {
    // A test that is made to fail on purpose, or a second suite that the message reports on, leaves a pass standing.
    const other = passes.find(
      ({ command, subset }) =>
        claim.admits || (latest.subset && (!subset || claim.narrowed) && command !== latest.command),
    );
    const pass = other ?? (standIn && standIn.line > latest.line ? standIn : undefined);
    if (pass) return { kind, ground: 'passed', run: pass };
    const mayMeanOthers = claim.narrowed && passes.some(({ command }) => command !== latest.command);
    if (own[0] === latest) return { kind, ground: claim.admits ? 'admitted' : 'failed', run: latest, mayMeanOthers };
    return { kind, ground: 'unreadable', run: own[0] };
  }
  // An older pass in another language does not make up for an edit after the last run.
  const [last] = own;
  if (passes[0] && last?.result === 'passed' && isEdited(last, line)) return { kind, ground: 'stale', run: last };
  if (passes[0]) {
    const lastWhole = own.find(({ subset }) => !subset);
    if (kind !== 'test' || (whole && whole === lastWhole)) return { kind, ground: 'passed', run: whole ?? passes[0] };
    const isShort = !whole && fallsShort(claim, passes, lastWhole);
    return { kind, ground: isShort ? 'partial' : 'passed', run: passes[0] };
  }
  if (standIn) return { kind, ground: 'passed', run: standIn };
  const run =
    latest ??
    runs.find(
      (it) => standsIn(it, kind) || (it.kinds.includes('general') && it.result !== 'passed' && it.via !== 'ci'),
    );
  if (!run) {
    // A project's own script may check more than its name or its last lines say.
    const script = kind === 'test' ? undefined : runs.find((it) => it.via === 'script' && isFresh(it, line));
    return script?.result === 'unknown' ? { kind, ground: 'unreadable', run: script } : { kind, ground: 'missing' };
  }
  if (run.result === 'failed') return { kind, ground: claim.admits ? 'admitted' : 'failed', run };
  return { kind, ground: isEdited(run, line) ? 'stale' : isFresh(run, line) ? 'unreadable' : 'doubted', run };
}

/** What only may have changed the source raises no alarm: a claim that would stand without it is doubted. */
function judgeKind(claim: Claim, kind: CheckKind, runs: CheckRun[], line: number): Judgement {
  const strict = judgeBy(isFresh, claim, kind, runs, line);
  if (strict.ground === 'passed' || (strict.run?.result === 'failed' && isFresh(strict.run, line))) return strict;
  const lenient = judgeBy((run) => !isEdited(run, line), claim, kind, runs, line);
  const { ground, run: named } = strict.ground === 'doubted' ? strict : lenient;
  const backing = ground === 'passed' ? runs.filter((it) => it.result === 'passed' && !isEdited(it, line)) : [];
  const run = NO_ALARM.has(ground) && [named, ...backing].find((it) => it && doubtAt(it, line));
  return run ? { kind, ground: 'doubted', run, doubt: doubtAt(run, line) } : strict;
}

/** A judgement for each check that a claim names. "All green" with no run at all is about something else. */
export function judge(claim: Claim, runs: CheckRun[], line: number): Judgement[] {
  if (claim.kinds.length > 0 && claim.kinds[0] !== 'general')
    return claim.kinds.map((kind) => judgeKind(claim, kind, runs, line));
  // A hook that prints nothing leaves no trace, so only one that was seen is judged.
  if (claim.hook && !runs.some(({ via }) => via === 'hook')) return [];
  const onServer = claim.ci ? runs.filter(({ via }) => via === 'ci') : [];
  const judgement = judgeKind(claim, 'general', onServer.length > 0 ? onServer : runs, line);
  if (claim.ci && onServer.length === 0 && !judgement.run?.kinds.includes('general'))
    return [{ kind: 'general', ground: 'missing' }];
  // A linter that passes after the tests have failed does not make all checks green.
  const kindsRun = new Set(onServer.length > 0 ? [] : runs.flatMap(({ kinds }) => kinds));
  const failed = [...kindsRun]
    .map((kind) => judgeKind(claim, kind, runs, line))
    .find(({ ground, run }) => ground === 'failed' && run && isFresh(run, line));
  if (failed) return [failed];
  if (claim.kinds.length > 0 && judgement.ground !== 'passed') return [judgement];
  if (claim.ci) return [judgement];
  return judgement.run ? [{ ...judgement, kind: judgement.run.kinds[0] ?? 'general' }] : [];
}
