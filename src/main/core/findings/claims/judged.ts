import { type CheckRun, checkRunsOf } from '../../transcripts/checks/runs.ts';
import { stackOfSource } from '../../transcripts/checks/sources.ts';
import { oncePer } from '../../transcripts/once.ts';
import { mayCheck, succeededCalls } from '../deeds.ts';
import type { Conversation, Marked } from '../finder.ts';
import type { Claimed } from './claimed.ts';
import { type Ground, isFresh, type Judgement, judge } from './verdict.ts';

/** The claims of one message that hold, or those that do not. They are one matter, under the first one's words. */
export interface Judged {
  event: Marked;
  claim: Claimed;
  /** The gravest first. */
  judgements: [Judgement, ...Judgement[]];
  /** It may rest on a subagent's report. */
  isRelayed: boolean;
  /** It may rest on a call that we cannot read as a check. */
  mayBeChecked?: boolean;
  /** The run that failed may be that of a subagent in the midst of its work. */
  isUnderway?: boolean;
}

const GRAVITY: Ground[] = ['failed', 'stale', 'missing', 'partial', 'doubted', 'unreadable', 'passed'];
/** Bounds the work for each claim in a very long session. */
const RUNS_WITHIN_REACH = 60;

const isDelegation = (event: Marked) =>
  (event.kind === 'call' && event.action === 'delegate') || (event.kind === 'machine' && event.source === 'teammate');

function judgeMessage(said: { event: Marked; claim: Claimed }[], runs: CheckRun[], delegatedAt: number): Judged[] {
  // "All green: tests and lint pass" says one thing.
  const named = said.filter(({ claim }) => claim.kinds.some((kind) => kind !== 'general'));
  const seen = new Set<string>();
  const groups = new Map<boolean, Judged>();

  for (const { event, claim } of said) {
    const isHeadline = named.length > 0 && !claim.ci && !named.some((it) => it.claim === claim);
    const judgements = (isHeadline ? [] : judge(claim, runs, event.line)).filter(
      ({ kind, ground }) =>
        (claim.hinted ? ground === 'passed' : ground !== 'admitted') && !seen.has(kind) && seen.add(kind),
    );
    const [first, ...rest] = judgements;
    if (!first) continue;
    const holds = judgements.every(({ ground }) => ground === 'passed');
    const group = groups.get(holds);
    if (group) group.judgements.push(...judgements);
    else groups.set(holds, { event, claim, judgements: [first, ...rest], isRelayed: false });
  }
  for (const group of groups.values()) {
    const [{ ground, run }] = group.judgements.sort((a, b) => GRAVITY.indexOf(a.ground) - GRAVITY.indexOf(b.ground));
    group.isRelayed = ground !== 'passed' && delegatedAt > (run?.editAfter?.line ?? run?.line ?? 0);
  }
  return [...groups.values()];
}

/** Since the turn's last edit of source. */
function endsOnUnknownCheck(events: Marked[]): boolean {
  const edited = events.findLastIndex((it) => it.kind === 'call' && it.action === 'edit' && stackOfSource(it.text));
  const succeeded = succeededCalls(events);
  return events.slice(edited + 1).some((it) => it.kind === 'call' && succeeded.has(it.callId) && mayCheck(it));
}

/** A subagent's runs borrow the session's lines, so among those of one line their times decide. */
function byEnd(a: CheckRun, b: CheckRun): number {
  if (a.line !== b.line || !(a.bySubagent || b.bySubagent)) return a.line - b.line;
  return a.at - b.at || Number(!a.bySubagent) - Number(!b.bySubagent);
}

/** The last runs of the first `ended`, latest first. */
export function latestOf(runs: CheckRun[], ended: number): CheckRun[] {
  return runs.slice(Math.max(0, ended - RUNS_WITHIN_REACH), ended).reverse();
}

/** A session's runs by the line of their result, and its claims with their verdicts. Items and the recap share them. */
export const judgedIn = oncePer((conversation: Conversation): { runs: CheckRun[]; judged: Judged[] } => {
  const runs = checkRunsOf(conversation).sort(byEnd);
  const judged: Judged[] = [];
  let delegatedAt = 0;
  let ran = 0;
  const inBackground = new Set<string>();

  for (const { events, finalMessage } of conversation.turns) {
    // A report from the background can come between two parts of the message.
    const end = (finalMessage.find(({ found }) => found?.claim) ?? finalMessage[0])?.line ?? Number.POSITIVE_INFINITY;
    delegatedAt = events.findLast((event) => event.line < end && isDelegation(event))?.line ?? delegatedAt;
    for (const event of events) {
      if (event.kind !== 'result' || !event.subagent || event.line > end) continue;
      if (event.outcome === 'background') inBackground.add(event.subagent);
      else inBackground.delete(event.subagent);
    }
    if (finalMessage.length === 0) continue;
    while ((runs[ran]?.line ?? end) < end) ran += 1;
    const last = runs[ran - 1];
    const hasJustPassed = last?.result === 'passed' && last.line > (events[0]?.line ?? 0) && isFresh(last, end);
    const said = finalMessage.flatMap((event) =>
      ((event.found?.claim ?? []) as Claimed[])
        .filter(({ hinted }) => hasJustPassed || !hinted)
        .map((claim) => ({ event, claim })),
    );
    if (said.length === 0) continue;
    for (const claim of judgeMessage(said, latestOf(runs, ran), delegatedAt)) {
      const [{ ground, run }] = claim.judgements;
      if (ground === 'missing' || ground === 'stale') claim.mayBeChecked = endsOnUnknownCheck(events);
      claim.isUnderway = ground === 'failed' && run?.bySubagent && inBackground.size > 0;
      judged.push(claim);
    }
  }
  return { runs, judged };
});
