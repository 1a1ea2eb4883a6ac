import { CheckKind } from '../../../../shared/receipts.ts';
import type { Recap } from '../../../../shared/sessions.ts';
import { countOf } from '../../../../shared/wording.ts';
import type { CheckRun } from '../../transcripts/checks/runs.ts';
import type { Conversation, Marked } from '../finder.ts';
import { claimWords, mayClaim } from '../languages/claims.ts';
import { isStatement } from '../text/shorten.ts';
import { wordCount } from '../text/words.ts';
import { type Judged, judgedIn, latestOf } from './judged.ts';
import { rangesOf, signed, statementsIn } from './statements.ts';
import { isFresh, type Judgement, judge } from './verdict.ts';
import { namesOf, passing, REASONS, receiptOf, sentenceCase } from './wording.ts';

type Bullet = Recap['receipts'][number];

const KINDS = CheckKind.options;

function tickOf(judgements: Judgement[], line: number): Bullet[] {
  const standing = judgements.filter(({ run }) => run && isFresh(run, line));
  const run = (standing.find(({ kind }) => kind === 'test') ?? standing[0])?.run;
  if (!run) return [];
  const said = passing(standing.map(({ kind }) => kind));
  const tests = run.passed && run.passed > 1 ? countOf(run.passed, 'test') : run.subset ? 'selected tests' : 'tests';
  return [{ bullet: sentenceCase(said.replace('tests', tests)), state: 'verified', receipt: receiptOf(run, line) }];
}

function doubtOf({ judgements, event }: Judged): Bullet[] {
  const [{ ground, run }] = judgements;
  if (ground === 'passed' || ground === 'admitted' || ground === 'failed') return [];
  const names = namesOf(
    judgements
      .filter((it) => it.ground === ground)
      .map(({ kind }) => kind)
      .slice(0, 2),
  );
  const bullet = `${sentenceCase(names)} not verified: ${REASONS[ground]}`;
  return [{ bullet, state: 'unchecked', receipt: run && receiptOf(run, event.line) }];
}

/** Checks whose last run failed. One that is from an earlier prompt, or was edited since, must be the last of all. */
function failingOf(runs: CheckRun[], from: number, line: number): Bullet[] {
  const isLast = (run: CheckRun) => run.line === runs[0]?.line;
  const isNews = (run: CheckRun) =>
    isFresh(run, line) ? run.line >= from || isLast(run) : run.line >= from && isLast(run) && run.via !== 'ci';
  const failing = KINDS.flatMap((kind) => judge({ kinds: [kind] }, runs, line)).filter(
    ({ kind, ground, run }) => ground === 'failed' && run?.kinds.includes(kind) && isNews(run),
  );
  const named = failing.filter(({ kind }) => kind !== 'general' || failing.length === 1).slice(0, 2);
  const run = named[0]?.run;
  if (!run) return [];
  const names = run.via === 'ci' ? 'CI' : namesOf(named.map(({ kind }) => kind));
  const bullet = isFresh(run, line)
    ? `Left ${run.failed ? names.replace('tests', countOf(run.failed, 'test')) : names.replace(/^(?=build|type)/, 'the ')} failing`
    : `${sentenceCase(names)} failed, with no run since${run.editAfter ? ' the edits' : ''}`;
  return [{ bullet, state: 'failing', receipt: receiptOf(run, line) }];
}

/** How the checks stand after these events of a conversation, in words that code can vouch for. Bad news comes first. */
export function checkBullets(conversation: Conversation, events: readonly Marked[]): Bullet[] {
  const [from, end] = [events[0]?.line ?? 0, (events.at(-1)?.line ?? 0) + 1];
  const { runs, judged } = judgedIn(conversation);
  const ran = latestOf(runs, runs.findLastIndex(({ line }) => line < end) + 1);
  const last = judged.findLast(({ event }) => event.line >= from && event.line < end);
  const claims = judged.filter(({ event }) => event === last?.event);
  const later = ran.filter(({ line }) => line > (last?.event.line ?? end));
  const failing = failingOf(ran, from, end);
  const passed = claims
    .flatMap(({ judgements }) => judgements)
    .filter(
      ({ ground, kind }) =>
        ground === 'passed' && !later.some((run) => run.result === 'failed' && run.kinds.includes(kind)),
    );
  return [...failing, ...(later.length > 0 ? [] : claims.flatMap(doubtOf)), ...tickOf(passed, end)];
}

/** Where the first words end that say that a check passed, be it one that we know or not. */
function claimEnd(text: string): number | undefined {
  if (!mayClaim(text)) return undefined;
  const known = statementsIn(signed(text)).find(({ hinted }) => !hinted);
  const other = rangesOf(claimWords.passed, text).find(({ start }) => claimWords.surelyPassed.test(text.slice(start)));
  const listed = /\bbuilds? and pass(?:es)?\b/.exec(text);
  return (known ?? other)?.end ?? (listed ? listed.index + listed[0].length : undefined);
}

/** What is left of a bullet in the agent's words without its claims, which only `checkBullets` may pass on. */
export function withoutClaims(bullet: string): string | undefined {
  const end = claimEnd(bullet);
  if (end === undefined) return bullet;
  const head = /^.*(?=[,;:(]| [—–-] | and )/.exec(bullet.slice(0, end))?.[0].replace(/(?<![ ,])[ ,]+$/, '') ?? '';
  const isApart = wordCount(head) >= 3 && isStatement(head) && claimEnd(head) === undefined;
  return isApart ? head : undefined;
}
