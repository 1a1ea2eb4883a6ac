import type { RequestType } from '../../../../shared/items.ts';
import type { Deed } from '../deeds.ts';
import type { Candidate } from '../finder.ts';
import { wordList } from '../text/words.ts';

/** One thing that a message asks for. Lists of words are stems joined by spaces, to store them small. */
export interface Wish extends Candidate {
  type: RequestType;
  words: string;
  /** The commands that would do it, if it is no more than those. */
  deeds?: Deed[];
  /** It is marked as a matter of its own: by "also", or as an item of a list. */
  apart?: true;
  /** It is an order, as against a wish, a complaint or a detail of one. */
  ordered?: true;
  /** It is wanted, but not now. */
  later?: true;
  /** It asks for looking, or says how to do the rest, so it leaves no trace of its own. */
  traceless?: true;
  /** Nothing in its wording asks. It stands for a message that holds no other wish. */
  implied?: true;
}

/** What a message does to the requests before it. */
export interface Move extends Candidate {
  move: 'resume' | 'assent' | 'steer' | 'detour' | 'withdraw' | 'postpone' | 'approve';
  /** What it names. With none, it means the latest request. */
  words: string;
}

export const wordsOf = ({ words }: Wish | Move) => wordList(words);
