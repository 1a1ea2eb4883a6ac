import { basename } from 'node:path/win32';
import { attempts, DONE } from '../deeds.ts';
import type { Finding, Marked } from '../finder.ts';
import { tells } from '../languages/leftovers.ts';
import { says } from '../languages/phrases.ts';
import { startsAs } from '../languages/wishes.ts';
import type { Said } from '../questions/candidates.ts';
import { unwrapped } from '../requests/clause.ts';
import { overlap, sharedCount } from '../text/words.ts';
import type { Left } from './candidates.ts';

/** A leftover that is still open, while a session is gone through. */
export interface Remaining {
  finding: Finding;
  left: Left;
  words: string[];
  /** How many messages the person has sent since. */
  passedBy: number;
  /** How many turns have changed files since. */
  workedPast: number;
  /** The person's latest message spoke of it. */
  raised: boolean;
  /** The person's reply to it said no more than to go on. */
  urged: boolean;
  /** It was said in a turn that a machine started. */
  woken: boolean;
}

const OPENING = 300;
const FEW_WORDS = 3;
const SUITES = /\b(?:e2e|integration|smoke|load|browser|playwright|cypress|acceptance|ui|system)\b/gi;

const isStep = ({ sort }: Left) => sort === 'handed' || sort === 'next';

/** The same matter, in the same words or in others. */
export function isRestated({ left, words }: Remaining, later: Left, laterWords: ReadonlySet<string>): boolean {
  if (left.deed && left.deed !== 'test' && left.deed === later.deed) return true;
  const shared = sharedCount(words, laterWords);
  return left.title === later.title || (shared >= 2 && overlap(words, laterWords) >= 0.5) || shared >= 4;
}

/** What a command or an edit that succeeded has settled, if anything. */
export function settledByWork({ left }: Remaining, event: Marked): string | undefined {
  if (event.kind === 'call' && event.action === 'edit') {
    const name =
      left.sort !== 'unchecked' &&
      left.files?.find((file) => event.text.endsWith(file) && basename(event.text) === file);
    return name ? `${name} was edited afterwards.` : undefined;
  }
  if (left.commands?.some((command) => event.text.includes(command)))
    return 'The command that it names was run afterwards.';
  if (!left.deed || !attempts(event, left.deed)) return undefined;
  if (left.deed !== 'test') return DONE[left.deed];
  // A run of the unit tests says nothing of the suite that needs a database.
  const isThatSuite =
    left.title
      .toLowerCase()
      .match(SUITES)
      ?.some((suite) => event.text.includes(suite)) ?? true;
  // A pipe hides whether the run passed.
  return isThatSuite && !(left.sort === 'failing' && event.text.includes('|')) ? DONE.test : undefined;
}

/** What a message of the person's has settled, if anything. It notes whether they raised the matter. */
export function settledByPerson(
  remaining: Remaining,
  { text }: Marked,
  said: Said,
  heard: ReadonlySet<string>,
): string | undefined {
  const { left, words, passedBy } = remaining;
  remaining.raised = false;
  remaining.urged = false;
  if (said.stance === 'inquiry' || said.stance === 'later') return undefined;
  const isReply = passedBy === 0;
  const shared = sharedCount(words, heard);
  const isNamed = isReply ? shared >= (heard.size < 8 ? 1 : 2) : shared >= 2 && overlap(words, heard) >= 0.4;
  const opening = text.slice(0, OPENING).replaceAll('’', "'");
  if (left.sort === 'blocked' && passedBy < 3 && tells.retry.test(opening)) return 'You told the agent to try again.';
  if (!isNamed && !isReply) return undefined;

  const isBare = isReply && heard.size < 4;
  const isAboutIt = isNamed || isBare;
  remaining.raised = isNamed || (isBare && said.deeds === undefined && says.pointer.test(opening));
  remaining.urged =
    isBare && said.deeds === undefined && (remaining.raised || startsAs.resume.test(unwrapped(opening)));
  if (isAboutIt && tells.waived.test(opening)) return 'You let it go.';
  const isTheirs = isStep(left) || left.sort === 'unchecked' || left.sort === 'blocked';
  const isTold =
    said.stance !== 'order' && tells.done.test(opening) && !says.negation.test(opening.split(/[.,;]/, 1)[0] ?? '');
  if (isTold && (isNamed || (isTheirs && (isBare || (isReply && tells.allDone.test(opening))))))
    return 'You said that it was done.';
  return left.span === 'fleeting' ? 'It was a step for that moment, and you went on.' : undefined;
}

/**
 * Whether the person's reply may have dealt with it in words that code cannot follow. A yes, a no or a pick is said to
 * the message as a whole, people report back from a list of steps as they take them, and a matter of few words cannot
 * be recognised again.
 */
export function mayBeMetByReply(
  { left, words }: Remaining,
  { text }: Marked,
  { stance }: Said,
  heard: ReadonlySet<string>,
): boolean {
  // Code can see a deed for itself.
  if (left.deed || stance === 'later' || stance === 'inquiry' || stance === 'aside') return false;
  const opening = text.slice(0, OPENING);
  if (tells.notYet.test(opening)) return false;
  if (stance !== 'order' && tells.done.test(opening)) return true;
  if (stance === 'verdict' || stance === 'pick' || words.length < 2 || sharedCount(words, heard) > 1) return true;
  return stance !== 'order' && (words.length <= FEW_WORDS || (isStep(left) && !!left.listed));
}

/** A later message is about it, though it does not show that it was settled. What was put off is often named again. */
export function mayBeMetLater({ left, words, passedBy }: Remaining, later: ReadonlySet<string>): boolean {
  const shared = sharedCount(words, later);
  if (left.sort === 'deferred') return passedBy <= 1 && shared >= Math.max(2, words.length / 4);
  return !left.deed && shared >= 3;
}

/** What the report of a turn that did some work has settled. The longer ago, the likelier words meet by chance. */
export function settledByReport(
  { left, words, raised, passedBy }: Remaining,
  report: ReadonlySet<string>,
): string | undefined {
  const shared = sharedCount(words, report);
  if (raised && shared >= (isStep(left) ? 2 : 1)) return 'You took it up, and the agent worked on it.';
  if (isStep(left)) return undefined;
  const isFresh = passedBy <= 1 && left.sort !== 'deferred';
  const least = isFresh ? Math.min(5, words.length * 0.6) : words.length * 0.7;
  return shared >= Math.max(2, least) ? 'The agent reported work on it afterwards.' : undefined;
}

/** A later word on the work as a whole replaces an earlier one, without naming each point. */
export function overtakenBy({ left, urged, woken, passedBy }: Remaining, report: string): string | undefined {
  const isCalled = (state: RegExp) => state.test(report) && !says.caveat.test(report);
  if (left.sort === 'failing' && isCalled(tells.green)) return 'The agent reported passing checks afterwards.';
  if (urged && !isStep(left) && left.sort !== 'deferred' && left.sort !== 'unchecked')
    return 'You said to go on, and the agent worked on.';
  if (left.sort !== 'undone' && left.sort !== 'failing') return undefined;
  const isOvertaken = (woken && passedBy === 0 && !left.admitted) || (passedBy <= 1 && isCalled(tells.finished));
  return isOvertaken ? 'The agent gave a later report on how the work stands.' : undefined;
}

/** People take a step, and see a run, without saying so. In a long talk most other things are dealt with in passing. */
export function hasFaded({ left, passedBy }: Remaining): boolean {
  return left.sort !== 'deferred' && passedBy >= (isStep(left) || left.awaitsRun ? 2 : 10);
}

/** What was put off stays put off. A note on how far the work had got is overtaken as the work goes on. */
export function isOutlived({ left, passedBy, workedPast }: Remaining): boolean {
  if (left.doubtful || (left.sort === 'undone' && left.deed)) return passedBy >= 3;
  if (left.sort === 'deferred' || left.span === 'lasting') return false;
  if (left.sort === 'undone') return workedPast >= 8 || passedBy >= 16;
  return workedPast >= (left.sort === 'blocked' ? 2 : 4) || passedBy >= 10;
}
