import { says } from '../languages/phrases.ts';
import { topicWords } from '../text/topics.ts';
import { contentWords, sharedCount, wordList } from '../text/words.ts';
import type { Said } from './candidates.ts';
import { isSideOffer, type Waiting } from './waiting.ts';

/** A message with no more words than this to its name starts nothing new. */
const TERSE = 3;
/** A question's context starts with this many words of what its "it" stands for. */
const SUBJECT = 8;
const MESSAGE_LENGTH = 1500;

/** A message of the person's, with its words ready to compare. */
export interface Heard {
  said: Said;
  words: ReadonlySet<string>;
}

/** Which of the questions that the agent has just asked a message answers. */
export function answeredAtOnce(heard: Heard, fresh: Waiting[]): Waiting[] {
  const last = fresh.at(-1)?.finding.event;
  if (!last || heard.said.stance === 'later') return [];
  // A bare "yes" is said to the agent's last message, not to one that a background report has pushed up.
  const latest = fresh.filter(({ finding }) => finding.event.line === last.line);
  const earlier = fresh.filter((question) => !latest.includes(question));
  const named = heard.said.stance === 'inquiry' ? [] : earlier.filter((question) => isNamed(question, heard));
  return [...named, ...answeredTogether(heard, latest)];
}

function answeredTogether(heard: Heard, questions: Waiting[]): Waiting[] {
  const { stance, ordinals = [], clauses } = heard.said;
  const numbered = questions.filter(({ asked }) => asked.ordinal);
  const points = numbered.length > 1 ? numbered : questions;
  const met = points.filter(({ asked }, at) => ordinals.includes(asked.ordinal ?? String(at + 1)));
  if (met.length > 0 && points.length > 1) {
    return questions.filter(
      (it) => met.includes(it) || (!points.includes(it) && !it.asked.optional) || isNamed(it, heard, 2),
    );
  }
  if (stance === 'inquiry') return [];
  const hasPartForEach = questions.length > 1 && clauses >= questions.length;
  const isDecisive = stance === 'verdict' || stance === 'pick' || (stance === 'preference' && hasPartForEach);

  // A word that two questions share does not tell which of them is meant.
  const named = questions.filter((question) => {
    const isShared = (word: string) => questions.some((other) => other !== question && other.words.includes(word));
    const words = questions.length > 1 ? new Set([...heard.words].filter((word) => !isShared(word))) : heard.words;
    return isNamed(question, { said: heard.said, words }, isDecisive ? 1 : undefined);
  });
  // Naming one question passes over the others, unless the reply has a part for each.
  if (named.length > 0)
    return questions.filter((it) => named.includes(it) || (hasPartForEach && (isDecisive || !isSideOffer(it))));
  const choices = questions.filter(({ asked }) => asked.form === 'choice' || asked.form === 'open');
  if (stance === 'pick' && choices.length > 0 && !hasPartForEach) return choices;
  return isDecisive ? questions : questions.filter((question) => !turnsAway(heard, question));
}

/**
 * An answer seldom repeats its question: it is a number, a log, "obviously". So the next message counts as the answer
 * unless it shows that it is about something else.
 */
function turnsAway({ said: { stance, lead }, words }: Heard, question: Waiting): boolean {
  const { asked, finding } = question;
  // People start with what they are replying to.
  const opening = new Set([...words].slice(0, lead));
  const quote = finding.event.text.slice(asked.start, asked.end);
  const least = asked.optional && lead > TERSE + 1 ? 2 : 1;
  if (!asked.deeds && sharedCount(lead > 1 ? topicWords(quote) : contentWords(quote), opening) >= least) return false;
  if (stance === 'aside') return true;
  const nearby = sharedCount(question.context, words) + sharedCount(question.words, words);
  if (isSideOffer(question)) {
    if (stance === 'remark' && words.size <= TERSE) return false;
    return !!asked.deeds || nearby < (stance === 'preference' ? 2 : 3) || nearby * 3 < words.size;
  }
  if (stance === 'remark' || (stance === 'preference' && asked.form !== 'polar')) return false;
  // Whatever the person orders next settles "How shall I go on?", and any fault answers "What do you see?"
  if ((asked.vague && !namesItsWork(question)) || (stance === 'complaint' && asked.form === 'open')) return false;
  if (asked.form === 'polar') return nearby < (stance === 'complaint' ? 1 : 2);
  if (nearby > 0) return false;
  // An order on the work that the message discussed takes one path or another.
  const inMessage = sharedCount(topicWords(finding.event.text.slice(-MESSAGE_LENGTH)), words);
  return inMessage < (asked.form === 'offer' ? 3 : 1);
}

/** "Shall I move on to the cache?" is short, yet an order about something else passes it over. */
function namesItsWork({ asked, finding }: Waiting): boolean {
  const quote = finding.event.text.slice(asked.start, asked.end);
  return asked.form === 'offer' && !says.pointer.test(quote) && topicWords(quote).length > 0;
}

/** Whether a message takes up a question from further back, which takes more than a yes or a word in common. */
export function answersLate(heard: Heard, question: Waiting): boolean {
  if (heard.said.stance === 'inquiry' || heard.said.stance === 'later') return false;
  if (
    question.asked.vague &&
    !question.asked.deeds &&
    sharedCount(question.context.slice(0, SUBJECT), heard.words) >= 2
  )
    return true;
  return isNamed(question, heard, Math.max(2, Math.ceil(Math.min(question.words.length, heard.words.size) * 0.4)));
}

function isNamed({ asked, words: own }: Waiting, { said, words }: Heard, least?: number): boolean {
  if (said.deeds && asked.deeds?.some((deed) => said.deeds?.includes(deed))) return true;
  if (said.refused && sharedCount(wordList(said.refused), new Set(own)) > 0) return true;
  // "Commit the parser fix?" is not answered by more talk of the parser.
  if (asked.deeds && (asked.form === 'offer' || asked.optional) && said.stance !== 'verdict') return false;
  const isChanceLikely = (asked.optional || said.stance === 'aside' || words.size > 12) && own.length > 2;
  return sharedCount(own, words) >= (least ?? (isChanceLikely ? 2 : 1));
}
