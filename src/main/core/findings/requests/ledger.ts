import { sharedCount } from '../text/words.ts';
import { type Move, type Wish, wordsOf } from './candidates.ts';
import { isInterjection, type Reason, type Request, wasCutOff } from './request.ts';
import { isMetInPassing, progressBeforeCut, unmetAfterFinish } from './verdict.ts';
import type { Work } from './work.ts';

/** Older requests stay open unwatched, so that a turn takes a bounded time. */
const MOST_WATCHED = 16;
/** A message with more wishes than this is a specification, of which no report names every point. */
const MOST_PARTS = 8;
const RESUME_REACH = 3;

type Place = Pick<Request, 'event' | 'turn' | 'from' | 'repliesTo'>;

function isSameMatter(request: Request, words: readonly string[]): boolean {
  const own = wordsOf(request.wish);
  const shared = sharedCount(own, new Set(words));
  return (
    shared > 0 &&
    shared * 2 >= Math.min(own.length, words.length) &&
    (shared > 1 || Math.min(own.length, words.length) <= 2)
  );
}

/** The requests of a session, opened and closed turn by turn. */
export class Ledger {
  readonly all: Request[] = [];
  #open: Request[] = [];

  hear(place: Place, found: readonly (Wish | Move)[]): void {
    const moves = found.filter((it) => 'move' in it);
    const wishes = found.filter((it) => 'type' in it);
    for (const move of moves) this.#apply(move, place);
    const isResumed = this.#followCut(place, moves, wishes);

    const added: Request[] = [];
    for (const wish of wishes) {
      const own = wordsOf(wish);
      const earlier = this.#open.filter((it) => it.reason && isSameMatter(it, own));
      for (const request of earlier)
        if (!wish.later && !wish.implied && wish.type !== 'question') this.#takeUp(request, place);
      // The first saying stands for all of them.
      if (
        earlier.some((it) => (wish.later ? it.wish.later : it.turn === place.turn)) ||
        (isResumed && (wish.implied || own.length < 2) && !wish.deeds)
      )
        continue;
      for (const request of earlier) if (wish.later) this.#close(request, place.event.line, 'replaced');
      const others = new Set(wishes.flatMap((other) => (other === wish ? [] : wordsOf(other))));
      const words = wish.later ? own : own.filter((word) => !others.has(word));
      added.push({
        ...place,
        wish,
        words: words.length > 0 ? words : own,
        isPart: wishes.length > 1 && wishes.length <= MOST_PARTS,
      });
    }
    this.all.push(...added);
    this.#open.push(...added);
  }

  /** Settles a turn. `cut` is how it fell short of its end. */
  settle(turn: number, work: Work, line: number, cut: Reason | undefined): void {
    for (const request of this.#open) {
      if (request.turn !== turn) {
        if (isMetInPassing(request, work, request.turn === turn - 1)) this.#close(request, line, 'done');
        continue;
      }
      const progress = cut && !request.wish.later ? progressBeforeCut(request, work) : undefined;
      const reason = progress ? (progress === 'all' ? undefined : cut) : unmetAfterFinish(request, work);
      if (reason) Object.assign(request, { reason, doubtful: progress === 'some' && cut !== 'failed' });
      else this.#close(request, line, 'done');
    }
    this.#open = this.#open.filter(({ closed }) => !closed).slice(-MOST_WATCHED);
  }

  #apply(move: Move, place: Place): void {
    if (move.move !== 'withdraw' && move.move !== 'postpone') return;
    const words = wordsOf(move);
    const named = this.#open.filter((request) => isSameMatter(request, words));
    const isAtHand = (it: Request) => it.turn === place.turn || (it.turn === place.turn - 1 && wasCutOff(it));
    const latest =
      words.length > 1
        ? undefined
        : this.#open.findLast((it) => isAtHand(it) && !(isInterjection(it) && it.wish.implied));
    for (const request of named.length > 0 ? named : this.#open.filter((it) => it.event === latest?.event)) {
      if (move.move === 'withdraw') this.#close(request, place.event.line, 'withdrawn');
      else Object.assign(request, { wish: { ...request.wish, later: true }, reason: 'later', doubtful: false });
    }
  }

  /** What the person says after a turn was cut off resumes its work, changes its course, or leaves it behind. */
  #followCut(place: Place, moves: Move[], wishes: Wish[]): boolean {
    const has = (kind: Move['move']) => moves.some(({ move }) => move === kind);
    const words = new Set(wishes.flatMap(wordsOf));
    const isNewWork = wishes.some((wish) => !wish.implied && wish.words);
    let isResumed = false;
    for (const request of this.#open) {
      const age = place.turn - request.turn;
      if (age === 0 || request.wish.later) continue;
      const isLatest = age === 1 && wasCutOff(request);
      const isRepeated = wishes.some((wish) => isSameMatter(request, wordsOf(wish)));
      const isOnSubject = sharedCount(wordsOf(request.wish), words) > 0;
      if (has('resume') && age <= (wasCutOff(request) ? RESUME_REACH : isInterjection(request) ? 1 : 0)) {
        this.#takeUp(request, place);
        isResumed = true;
      } else if (!isLatest || wishes.some((wish) => wish.later)) {
      } else if (has('steer') || request.doubtful || request.wish.implied) {
        this.#close(request, place.event.line, 'replaced');
      } else if (isRepeated || isOnSubject || !isNewWork) {
        this.#takeUp(request, place);
        isResumed = true;
      }
    }
    return isResumed;
  }

  #takeUp(request: Request, { turn, from }: Place): void {
    Object.assign(request, { turn, from, isPart: false, wish: { ...request.wish, later: undefined } });
  }

  #close(request: Request, line: number, how: NonNullable<Request['closed']>['how']): void {
    request.closed = { line, how };
    this.#open = this.#open.filter((it) => it !== request);
  }
}
