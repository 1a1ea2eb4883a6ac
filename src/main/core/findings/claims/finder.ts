import type { CheckRun } from '../../transcripts/checks/runs.ts';
import type { Conversation, Finder, Finding } from '../finder.ts';
import { type Claimed, claimedIn } from './claimed.ts';
import { type Judged, judgedIn } from './judged.ts';
import { type Ground, type Judgement, standsIn } from './verdict.ts';
import { receiptOf, titleOf, whyOf } from './wording.ts';

const PRIORITIES: Partial<Record<Ground, number>> = { failed: 85, missing: 60, stale: 55, partial: 45 };
const LOW_PRIORITY = 25;
const LINT_DISCOUNT = 20;

/** A claim that is not backed, with the checks that have still to pass. */
interface Unsettled {
  finding: Finding;
  waitsFor: Judgement[];
}

function findingOf({ event, claim, judgements, isRelayed, mayBeChecked, isUnderway }: Judged): Finding {
  const [gravest] = judgements;
  const { ground, run } = gravest;
  const verdict = ground === 'passed' ? 'verified' : ground === 'failed' ? 'contradicted' : 'unchecked';
  const isSecondHand = isRelayed || (claim.hearsay && ground !== 'failed');
  const priority = PRIORITIES[ground];
  const unbacked = judgements.flatMap((it) => (it.ground === 'passed' ? [] : [it.kind]));
  const isOnlyLint = judgements.every((it) => it.ground === 'passed' || it.kind === 'lint');
  return {
    event,
    start: claim.start,
    end: claim.end,
    title: titleOf(judgements),
    why: whyOf(gravest, isRelayed) + (mayBeChecked ? ' A later call that is no known check may have been one.' : ''),
    priority: isSecondHand || !priority ? LOW_PRIORITY : priority - (isOnlyLint ? LINT_DISCOUNT : 0),
    closedAtLine: null,
    ...(ground === 'passed' && { open: false }),
    // The agent saw something that we cannot read, and is most likely right.
    maybe:
      ground === 'unreadable' ||
      ground === 'doubted' ||
      mayBeChecked ||
      gravest.mayMeanOthers ||
      isUnderway ||
      (ground === 'missing' && claim.ci),
    details: {
      ...(unbacked.length > 0 && { unbacked }),
      verdict,
      evidenceLine: run?.line ?? null,
      ...(run && { receipt: receiptOf(run, event.line) }),
    },
  };
}

/** A pass of other tests does not make up for a failed or a missing whole. */
function settles(run: CheckRun, { kind, ground, run: before }: Judgement): boolean {
  const isAlike = run.result === 'passed' && (kind === 'general' || run.kinds.includes(kind) || standsIn(run, kind));
  const needsWhole = ground === 'partial' || (ground === 'failed' && !before?.subset);
  return isAlike && !(needsWhole && run.subset);
}

function closeClaims(conversation: Conversation): Finding[] {
  const { runs, judged } = judgedIn(conversation);
  const findings: Finding[] = [];
  let unsettled: Unsettled[] = [];
  let ran = 0;

  const settle = (isMet: (judgement: Judgement, finding: Finding) => boolean, line: number, why: string) => {
    for (const claim of unsettled) {
      claim.waitsFor = claim.waitsFor.filter((judgement) => !isMet(judgement, claim.finding));
      if (claim.waitsFor.length === 0) Object.assign(claim.finding, { closedAtLine: line, why });
    }
    unsettled = unsettled.filter(({ waitsFor }) => waitsFor.length > 0);
  };
  const runUntil = (line: number) => {
    for (; ran < runs.length && (runs[ran] as CheckRun).line < line; ran += 1) {
      const run = runs[ran] as CheckRun;
      settle((judgement) => settles(run, judgement), run.line, 'A later run passed.');
    }
  };

  for (const claim of judged) {
    const { line } = claim.event;
    runUntil(line);
    const finding = findingOf(claim);
    findings.push(finding);
    const waitsFor = claim.judgements.filter(({ ground }) => ground !== 'passed');
    if (waitsFor.length === 0) continue;
    const before = unsettled;
    // A doubtful claim is folded away, and must not take a sure one with it.
    const isRepeated = ({ kind }: Judgement, earlier: Finding) =>
      (earlier.maybe || !finding.maybe) && waitsFor.some((it) => it.kind === kind);
    settle(isRepeated, line, 'The agent said it again.');
    finding.repeats = before.findLast((it) => it.waitsFor.length === 0)?.finding;
    unsettled.push({ finding, waitsFor });
  }
  runUntil(Number.POSITIVE_INFINITY);
  return findings;
}

export const claims: Finder<Claimed> = {
  kind: 'claim',
  find: (event) => (event.kind === 'reply' && event.stop !== 'tool' ? claimedIn(event.text) : []),
  close: closeClaims,
};
