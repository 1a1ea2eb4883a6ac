import { sharedCount } from '../text/words.ts';
import { type Move, type Wish, wordsOf } from './candidates.ts';
import { isFeedback, isInterjection, type Reason, type Request, wasCutOff } from './request.ts';
import { isSameMatter, pursues, sequelOf } from './sequel.ts';
import { isMetInPassing, mayBeMetUnseen, progressBeforeCut, unmetAfterFinish } from './verdict.ts';
import type { Work } from './work.ts';

/** Older requests stay open unwatched, so that a turn takes a bounded time. */
const MOST_WATCHED = 12;
/** A message with more wishes than this is a specification, of which no report names every point. */
const MOST_PARTS = 8;

/** What may have been dropped is not worth a second look after this many turns. */
const DOUBT_REACH = 5;

type Place = Pick<Request, 'event' | 'turn' | 'from' | 'repliesTo'>;

/** The requests of a session, opened and closed turn by turn. */
export class Ledger {
  readonly all: Request[] = [];
  #open: Request[] = [];
  /** Work that the last turn met with words alone: a plan, or a question back. */
  #discussed: Request[] = [];

  hear(place: Place, found: readonly (Wish | Move)[]): void {
    if (found.length === 0) return;
    const moves = found.filter((it) => 'move' in it);
    const wishes = found.filter((it) => 'type' in it);
    const message = { moves, wishes, words: new Set(wishes.flatMap(wordsOf)) };
    for (const move of moves) if (move.move === 'withdraw' || move.move === 'postpone') this.#setAside(move, place);

    const resumed = this.#discussed.splice(0).filter((request) => pursues(request, message));
    for (const request of this.#open) {
      const sequel = request.turn < place.turn && sequelOf(request, place.turn - request.turn, message);
      if (sequel === 'resumed') resumed.push(request);
      else if (sequel === 'replaced') this.#close(request, place.event.line, sequel);
      else if (sequel === 'passed') request.passed = true;
    }
    for (const request of resumed) {
      if (request.closed) this.#open.push(request);
      const wish = { ...request.wish, later: undefined };
      Object.assign(request, { turn: place.turn, from: place.from, isPart: false, wish, closed: undefined });
    }

    // The first saying stands for all of them.
    const resumedWords = new Set(resumed.flatMap(({ wish }) => wordsOf(wish)));
    for (const wish of wishes) {
      const own = wordsOf(wish);
      if (wish.later ? this.#putOffAgain(wish) : resumed.length > 0 && !addsTo(resumedWords, wish)) continue;
      // Parts that share a word mostly say one thing twice. Only one that was set apart must be met on its own.
      const isShared = (word: string) => wishes.some((other) => other !== wish && wordsOf(other).includes(word));
      const words = wish.apart ? own.filter((word) => !isShared(word)) : own;
      const isPart = wishes.length > 1 && wishes.length <= MOST_PARTS;
      const beside = isPart ? wishes.flatMap((other) => (other === wish ? [] : wordsOf(other))) : [];
      const request = { ...place, wish, words: words.length > 0 ? words : own, isPart, beside };
      this.all.push(request);
      this.#open.push(request);
    }
  }

  /** Settles a turn that ended at `line`. `cut` is how it fell short of its end. */
  settle(turn: number, work: Work, line: number, cut: Reason | undefined): void {
    this.#discussed = [];
    for (const request of this.#open) {
      if (request.turn !== turn) {
        if (isMetInPassing(request, work, request.turn === turn - 1)) this.#close(request, line, 'done');
        else if (request.doubtful && turn - request.turn > DOUBT_REACH) this.#close(request, line, 'replaced');
        else if (request.passed && !cut && request.turn === turn - 1) request.doubtful = true;
        continue;
      }
      const progress = cut && !request.wish.later ? progressBeforeCut(request, work) : undefined;
      const reason = progress ? (progress === 'all' ? undefined : cut) : unmetAfterFinish(request, work);
      if (reason) {
        const doubtful =
          reason === 'untouched' ? mayBeMetUnseen(request, work) : progress === 'some' && cut !== 'failed';
        Object.assign(request, { reason, passed: false, doubtful });
        continue;
      }
      this.#close(request, line, 'done');
      if (!request.reason && isBuilding(request) && !work.lastCall(-1, work.isChange)) this.#discussed.push(request);
    }
    // Feedback that is still open has overtaken the request that it was given on.
    if (this.#open.some((request) => request.turn === turn && isFeedback(request))) this.#discussed = [];
    this.#open = this.#open.slice(-MOST_WATCHED);
  }

  /** A withdrawal or a postponement means the request that it names, or else the one at hand. */
  #setAside(move: Move, { event, turn }: Place): void {
    const isAtHand = (it: Request) =>
      (it.turn === turn || (it.turn === turn - 1 && wasCutOff(it))) && !(isInterjection(it) && it.wish.implied);
    const named = this.#open.filter((request) => isSameMatter(request, move));
    const latest = wordsOf(move).length > 1 ? undefined : this.#open.findLast(isAtHand);
    for (const request of named.length > 0 ? named : this.#open.filter((it) => it.event === latest?.event)) {
      if (move.move === 'withdraw') this.#close(request, event.line, 'withdrawn');
      else if (request.wish.type !== 'question') putOff(request);
    }
  }

  #putOffAgain(wish: Wish): boolean {
    const earlier = this.#open.filter((request) => request.reason && isSameMatter(request, wish));
    for (const request of earlier) putOff(request);
    return earlier.length > 0;
  }

  #close(request: Request, line: number, how: NonNullable<Request['closed']>['how']): void {
    request.closed = { line, how };
    this.#open = this.#open.filter((it) => it !== request);
  }
}

function putOff(request: Request): void {
  Object.assign(request, { wish: { ...request.wish, later: true }, reason: 'later', doubtful: false, passed: false });
}

function addsTo(resumedWords: ReadonlySet<string>, wish: Wish): boolean {
  const words = wordsOf(wish);
  return sharedCount(words, resumedWords) === 0 && (!!wish.deeds || (!wish.implied && words.length > 1));
}

function isBuilding({ wish, words }: Request): boolean {
  return wish.type !== 'question' && !wish.traceless && !wish.implied && !wish.deeds && words.length > 1;
}
