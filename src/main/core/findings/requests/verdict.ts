import { attempts } from '../deeds.ts';
import { isInterjection, type Reason, type Request } from './request.ts';
import type { Work } from './work.ts';

/** Enough words that chance is an unlikely cause of their coming up again. */
const telling = (words: readonly string[]) => Math.min(3, Math.ceil(words.length / 2));

/** Why a request is still open after a turn that had it in hand and ran to its end, if it is. */
export function unmetAfterFinish(request: Request, work: Work): Reason | undefined {
  const { wish, words, from, isPart } = request;
  if (wish.later)
    return work.mentions(from, words, 'changes', telling(words)) >= Math.max(1, telling(words)) ? undefined : 'later';
  if (wish.deeds?.every((deed) => work.did(from, deed))) return undefined;
  if (wish.implied && !wish.apart) return undefined;
  const changed = !!work.lastCall(from, work.isChange);
  const asks = wish.type === 'question';
  const isUntouched = () => words.length > 0 && work.mentions(from, words, 'anywhere', 1) === 0;

  if (isInterjection(request)) {
    if (
      request.event.kind === 'person' &&
      request.event.via === 'feedback' &&
      !asks &&
      !changed &&
      !work.lastCall(from, () => true)
    )
      return 'untouched';
    return isUntouched() ? 'untouched' : undefined;
  }
  if (
    !changed &&
    !asks &&
    work.lastCall(from, (call) => work.outcomeOf(call) === 'blocked') &&
    work.mentions(from, words, 'anywhere', words.length) < words.length
  )
    return 'refused';
  return isPart && changed && words.length >= 2 && isUntouched() ? 'untouched' : undefined;
}

/** How much of a request was done in a turn that did not reach its end. */
export function progressBeforeCut({ wish, words, from, isPart }: Request, work: Work): 'none' | 'some' | 'all' {
  if (wish.deeds) return wish.deeds.every((deed) => work.did(from, deed)) ? 'all' : 'none';
  const edit = work.lastCall(from, work.isEdit);
  if (!edit) return isPart && work.mentions(from, words, 'changes', 2) >= Math.max(1, telling(words)) ? 'all' : 'none';
  if (work.did(from, 'commit')) return 'all';
  if (isPart && words.length > 1 && work.mentions(from, words, 'anywhere', 1) === 0) return 'none';
  const check = work.lastCall(from, (call) => attempts(call, 'test'));
  return check && check.line > edit.line && work.outcomeOf(check) === 'ok' ? 'all' : 'some';
}

/** Whether a turn that was about something else did it all the same. */
export function isMetInPassing({ wish, words }: Request, work: Work, isNextTurn: boolean): boolean {
  if (wish.deeds) return wish.deeds.every((deed) => work.did(-1, deed));
  if (words.length === 0 || (wish.type !== 'question' && !work.lastCall(-1, work.isChange))) return false;
  const enough =
    isNextTurn && !wish.later ? Math.min(2, telling(words)) : Math.max(telling(words), Math.min(2, words.length));
  return work.mentions(-1, words, 'results', enough) >= enough;
}
