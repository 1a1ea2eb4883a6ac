import { startsAs } from '../languages/wishes.ts';
import { wordsOf } from './candidates.ts';
import { isAside, unwrapped } from './clause.ts';
import { isFeedback, isInterjection, type Reason, type Request } from './request.ts';
import type { Work } from './work.ts';

/** A longer clause that nothing echoes is more often thinking aloud than a dropped request. */
const LONGEST_PART = 8;
/** Among more edited files than this, one may well have met a request that no words echo. */
const FEW_FILES = 3;

/** Enough words that chance is an unlikely cause of their coming up again. */
const telling = (words: readonly string[]) => Math.max(1, Math.min(3, Math.ceil(words.length / 2)));
const textOf = ({ event, wish }: Request) => event.text.slice(wish.start, wish.end);
const didDeeds = ({ wish }: Request, work: Work, from: number) => wish.deeds?.every((deed) => work.did(from, deed));

/** Agents reword what they were asked, so one echo will do, except for a matter that the person set apart. */
function isUntouched({ wish, words, from }: Request, work: Work): boolean {
  const enough = wish.apart && words.length > 4 ? 2 : 1;
  return words.length > 0 && work.mentions(from, words, 'anywhere', enough) < enough;
}

const isOwnMatter = ({ wish, words }: Request) => !!wish.apart || words.length > 1;

/** Silence on one part tells only where the others are echoed, and where no subagent worked out of sight. */
function isDroppedPart(request: Request, work: Work): boolean {
  const { wish, from, isPart, beside } = request;
  if (!isPart || !(wish.apart || wish.ordered) || !isOwnMatter(request) || !isUntouched(request, work)) return false;
  const isEchoed = beside.length < 2 || work.mentions(from, beside, 'anywhere', 1) > 0;
  return isEchoed && !work.lastCall(from, ({ action }) => action === 'delegate');
}

/** Feedback amends the call that was refused, so another call of its kind follows it. A plan must also say so. */
function isFeedbackUnmet(request: Request, work: Work): boolean {
  const { event, wish, from } = request;
  if (wish.type !== 'question' && !wish.traceless && !work.lastCall(from, () => true)) return true;
  // "Tell me what to change" is met by the reply.
  if (startsAs.looking.test(unwrapped(textOf(request)))) return false;
  const refused = work.callOf(event);
  const isRetried = work.lastCall(from, (call) => call.action === refused?.action && work.isChange(call));
  return (!isRetried || !!wish.apart) && isUntouched(request, work);
}

/** Why a request is still open after a turn that had it in hand and ran to its end, if it is. */
export function unmetAfterFinish(request: Request, work: Work): Reason | undefined {
  const { wish, words, from } = request;
  if (wish.later) return work.mentions(from, words, 'changes', telling(words)) < telling(words) ? 'later' : undefined;
  if (didDeeds(request, work, from) || (wish.implied && !wish.apart) || words.length > LONGEST_PART) return undefined;
  if (isInterjection(request) && !request.reason) {
    return (isFeedback(request) ? isFeedbackUnmet(request, work) : isOwnMatter(request) && isUntouched(request, work))
      ? 'untouched'
      : undefined;
  }
  if (wish.traceless || wish.type === 'question') return undefined;
  if (work.lastCall(from, work.isChange)) return isDroppedPart(request, work) ? 'untouched' : undefined;
  return work.lastCall(from, (call) => work.outcomeOf(call) === 'blocked' && call.action !== 'read') &&
    work.mentions(from, words, 'anywhere', words.length) < words.length
    ? 'blocked'
    : undefined;
}

/**
 * Whether silence on a request is weak evidence. A wish or a remark may ask for nothing, a failed command may have been
 * the attempt, of another server's tool only the name is known, and only building is sure to leave a trace.
 */
export function mayBeMetUnseen(request: Request, work: Work): boolean {
  const { wish, from } = request;
  if (work.lastCall(from, (call) => call.action === 'other' && work.isChange(call))) return true;
  if (isFeedback(request)) return !!wish.implied;
  if (work.filesEdited(from) > FEW_FILES) return true;
  if (isInterjection(request)) return work.opensReply(from, startsAs.acknowledgement);
  const last = work.lastCall(from, ({ action }) => action === 'shell');
  if (last && work.outcomeOf(last) === 'failed' && !wish.apart) return true;
  const text = textOf(request);
  if (wish.ordered) return !(wish.deeds || isAside(text) || startsAs.building.test(unwrapped(text)));
  // An entry of a list is often pasted, and a complaint is met in other words than its own.
  const isAdded = isAside(text) && !wish.implied && wish.type !== 'aspiration';
  return !isAdded || work.mentions(from, wordsOf(wish), 'anywhere', 1) > 0;
}

/** How much of a request was done in a turn that did not reach its end. */
export function progressBeforeCut(request: Request, work: Work): 'none' | 'some' | 'all' {
  const { wish, words, from, isPart } = request;
  if (wish.deeds) return didDeeds(request, work, from) ? 'all' : 'none';
  const edit = work.lastCall(from, work.isEdit);
  if (work.did(edit ? work.placeOf(edit) : from, 'commit')) return 'all';
  if (isInterjection(request) && work.lastCall(from, work.isChange) && !isUntouched(request, work)) return 'all';
  if (!edit) return isPart && work.mentions(from, words, 'changes', telling(words)) >= telling(words) ? 'all' : 'none';
  if (wish.traceless) return 'all';
  if (isPart && words.length > 1 && isUntouched(request, work)) return 'none';
  const result = work.checks().findLast(({ line }) => line > edit.line)?.result;
  return result === 'passed' ? 'all' : result === 'failed' ? 'none' : 'some';
}

/** Whether a turn that was about something else did it all the same. */
export function isMetInPassing(request: Request, work: Work, isNextTurn: boolean): boolean {
  const { wish, words } = request;
  if (wish.deeds) return !!didDeeds(request, work, -1);
  if (words.length === 0) return !wish.later && !!work.lastCall(-1, work.isChange);
  // An agent that has just been stopped is apt to go back to it, and then few words are evidence enough.
  const enough =
    isNextTurn && !wish.later ? Math.min(2, telling(words)) : Math.max(telling(words), Math.min(2, words.length));
  const needsWork = wish.type !== 'question' && !wish.traceless;
  const where = needsWork && !work.lastCall(-1, work.isEdit) ? 'changes' : 'results';
  return work.mentions(-1, words, where, enough) >= enough;
}
