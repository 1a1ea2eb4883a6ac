import type { Deed } from '../deeds.ts';
import type { Candidate } from '../finder.ts';

/** A question, as far as its own message shows it. Lists of words are stems joined by spaces, to store them small. */
export interface Asked extends Candidate {
  /** `offer` proposes work and `polar` is any other yes or no. `choice` names its alternatives; `open` does not. */
  form: 'offer' | 'polar' | 'choice' | 'open';
  title: string;
  leadUp?: string;
  /** What it asks about. */
  words: string;
  /** What the text that leads up to it, and its options, are about. */
  context: string;
  options?: string[];
  /** Its number in a list of questions. */
  ordinal?: string;
  /** What would do the work that it offers. */
  deeds?: Deed[];
  /** Nothing waits for the answer. */
  optional?: true;
  /** It names nothing itself ("Shall I go ahead?"), so it means something only at that point of the talk. */
  vague?: true;
  /** It may be no question for the person at all. */
  doubtful?: true;
  /** It does not plainly wait for the person, so in the middle of a turn it is thinking aloud. */
  impersonal?: true;
}

/** A message of the person's, as a possible answer. */
export interface Said extends Candidate {
  /**
   * `verdict` is a yes or a no, `pick` names an option by its place, `preference` by what it is. `inquiry` asks something,
   * `order` gives an instruction, `complaint` reports a fault, `later` puts the matter off and `aside` turns to another.
   * `remark` is all the rest.
   */
  stance: 'verdict' | 'pick' | 'preference' | 'inquiry' | 'order' | 'complaint' | 'later' | 'aside' | 'remark';
  words: string;
  /** How many of `words` stand in its first sentence. */
  lead: number;
  /** The numbers of a reply that goes through questions point by point. */
  ordinals?: string[];
  deeds?: Deed[];
  /** What it says no to: "no unlock". */
  refused?: string;
  /** How many questions it has room to answer, by its number of clauses. "Both" has room for all. */
  clauses: number;
}
