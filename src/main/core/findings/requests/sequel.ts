import { sharedCount } from '../text/words.ts';
import { type Move, type Wish, wordsOf } from './candidates.ts';
import { isFeedback, type Request, wasCutOff } from './request.ts';

/** How many turns later "go on" still means the work that was cut off. */
const RESUME_REACH = 3;

/** A message of the person's, as it bears on earlier requests. */
export interface Message {
  moves: Move[];
  wishes: Wish[];
  words: ReadonlySet<string>;
}

const makes = ({ moves }: Message, move: Move['move']) => moves.some((it) => it.move === move);

export function isSameMatter(request: Request, other: Wish | Move): boolean {
  const [own, words] = [wordsOf(request.wish), wordsOf(other)];
  const shared = sharedCount(own, new Set(words));
  const shorter = Math.min(own.length, words.length);
  return shared * 2 >= shorter && shared >= (shorter > 2 ? 2 : 1);
}

/** What a message does to a request that has been open for `age` turns. With no effect, it is left behind. */
export function sequelOf(
  request: Request,
  age: number,
  message: Message,
): 'resumed' | 'replaced' | 'passed' | undefined {
  const { wishes, words } = message;
  const isAskedAgain = wishes.some(
    (wish) =>
      !wish.later &&
      wish.type !== 'question' &&
      (!wish.implied || wordsOf(wish).length > 1) &&
      isSameMatter(request, wish),
  );
  if (isAskedAgain) return 'resumed';
  if (request.wish.later) return undefined;
  const reach = wasCutOff(request) ? RESUME_REACH : isFeedback(request) ? 1 : 0;
  if (age <= reach && makes(message, 'resume')) return 'resumed';
  if (age > 1 || !wasCutOff(request) || makes(message, 'detour') || wishes.some(({ later }) => later)) return undefined;

  // People mostly stop the agent to correct it. Only a new order on another subject leaves the work behind.
  if (makes(message, 'steer') || request.doubtful || request.wish.implied) return 'replaced';
  const isNewWork = wishes.some(
    (wish) => wish.words && !wish.implied && (wish.type !== 'question' || request.reason === 'failed'),
  );
  if (!isNewWork || makes(message, 'assent') || sharedCount(wordsOf(request.wish), words) > 0) return 'resumed';
  return request.reason === 'interrupted' && !wishes[0]?.apart ? 'passed' : undefined;
}

/** Whether a message goes on with work that the agent has so far only talked about. */
export function pursues(request: Request, message: Message): boolean {
  if (makes(message, 'steer')) return false;
  return makes(message, 'resume') || makes(message, 'assent') || sharedCount(wordsOf(request.wish), message.words) >= 2;
}
