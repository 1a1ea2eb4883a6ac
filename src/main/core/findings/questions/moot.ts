import { overlap, sharedCount } from '../text/words.ts';
import { isSideOffer, type Waiting } from './waiting.ts';

/** A new question, with its words ready to compare. */
export interface Newer {
  asked: Waiting['asked'];
  words: ReadonlySet<string>;
  context: ReadonlySet<string>;
}

/** "Write tests for the cart?" and "Write tests for the checkout?" differ in the one word that matters. */
function swapsObject({ words: earlier }: Waiting, words: ReadonlySet<string>): boolean {
  const isAlike = earlier.length > 1 && earlier.length === words.size && sharedCount(earlier, words) === words.size - 1;
  return isAlike && !words.has(earlier.at(-1) ?? '');
}

/** The same matter, in the same words or in others. */
export function isRepeat(earlier: Waiting, { asked, words, context }: Newer): boolean {
  const deed = asked.deeds?.[0];
  if (deed && deed !== 'issue' && deed === earlier.asked.deeds?.[0]) return true;
  if (earlier.asked.title === asked.title) return true;
  const shared = sharedCount(earlier.words, words);
  if (earlier.asked.vague || asked.vague) {
    const [vague, other] = asked.vague ? [context, earlier.words] : [words, earlier.context];
    const isSameSubject = sharedCount(earlier.context, context) >= 3 || sharedCount(other, vague) >= 2;
    return shared > 0
      ? isSameSubject || sharedCount(earlier.context, context) >= 2
      : isSameSubject && overlap(other, vague) >= 0.6;
  }
  const longest = Math.max(earlier.words.length, words.size);
  return (
    !swapsObject(earlier, words) &&
    shared >= Math.min(2, longest) &&
    overlap(earlier.words, words) >= 0.6 &&
    shared >= 0.35 * longest
  );
}

/** When talk about a next step ends in a new question on the same subject, only the new one waits. */
export function isSuperseded(earlier: Waiting, { asked, words, context }: Newer): boolean {
  if (isSideOffer(earlier) || asked.optional || asked.doubtful) return false;
  if (earlier.met === 'later' || earlier.passedBy > 2 || swapsObject(earlier, words)) return false;
  if (earlier.met === 'inquiry' && earlier.passedBy === 1 && asked.vague) return true;
  // A fact that was asked for is still unknown, however the talk goes on around it.
  if (earlier.asked.form === 'polar' && sharedCount(earlier.words, words) === 0 && earlier.met !== 'inquiry')
    return false;
  const inCommon =
    2 * sharedCount(earlier.words, words) +
    sharedCount(earlier.words, context) +
    sharedCount(earlier.context, words) +
    sharedCount(earlier.context, context) / 2;
  return inCommon >= (earlier.met === 'inquiry' ? 2.5 : 4);
}

/**
 * "Shall I go ahead?" means nothing once the talk has gone elsewhere, and neither does a question whose subject was
 * talked through. One that names its subject and was never touched stays open however long ago it was asked.
 */
export function isStale(question: Waiting): boolean {
  const { asked, passedBy, met, inPassing, discussed } = question;
  if (isSideOffer(question) || met === 'later') return false;
  if (inPassing && asked.form !== 'polar') return passedBy >= 2;
  return passedBy >= 3 && (discussed || !!asked.vague);
}

/** "OK to proceed?" in the middle of a turn is settled by the agent's proceeding. */
export function wasNotWaitedFor(question: Waiting): boolean {
  return question.inPassing && !!question.asked.vague && !isSideOffer(question);
}

/**
 * Whether a turn that did work, and ended on these words, has dealt with the matter. The agent understands answers that
 * code does not, so for the first two turns a likeness is enough.
 */
export function isOvertaken(question: Waiting, report: ReadonlySet<string>, edited: boolean): boolean {
  const { asked, words, context, met, passedBy } = question;
  if (asked.deeds && asked.form === 'offer') return false;
  const shared = sharedCount(words, report);
  const isRecent = passedBy <= 2 && met !== 'later';
  // The reply to a counter-question is on the subject without settling it.
  if (!edited && (!isRecent || (met === 'inquiry' && passedBy === 1))) return false;
  if (shared >= 2 && shared >= words.length * (isRecent ? 0.4 : 0.7)) return true;
  if (!isRecent || asked.form === 'polar') return false;
  const needed = asked.optional ? (asked.vague ? 3 : 5) : asked.vague ? 1 : 3;
  return shared + sharedCount(context, report) >= needed;
}
