import { sharedCount } from '../text/words.ts';
import type { Said } from './candidates.ts';
import type { Waiting } from './waiting.ts';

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
  const { stance, ordinals = [], toAll } = heard.said;
  const numbered = questions.filter(({ asked }) => asked.ordinal);
  const points = numbered.length > 1 ? numbered : questions;
  const met = points.filter(({ asked }, at) => ordinals.includes(asked.ordinal ?? String(at + 1)));
  if (met.length > 0 && points.length > 1) {
    return questions.filter(
      (it) => met.includes(it) || (!points.includes(it) && !it.asked.optional) || isNamed(it, heard, 2),
    );
  }
  if (stance === 'inquiry') return [];
  const isDecisive = stance === 'verdict' || stance === 'pick';
  if (toAll && stance !== 'aside' && (isDecisive || heard.words.size < 5)) return questions;

  // A word that two questions share does not tell which of them is meant.
  const named = questions.filter((question) => {
    const isShared = (word: string) => questions.some((other) => other !== question && other.words.includes(word));
    const words = questions.length > 1 ? new Set([...heard.words].filter((word) => !isShared(word))) : heard.words;
    return isNamed(question, { said: heard.said, words }, isDecisive ? 1 : undefined);
  });
  if (named.length > 0) return named;
  const choices = questions.filter(({ asked }) => asked.form === 'choice' || asked.form === 'open');
  if ((stance === 'pick' || ordinals.length > 0) && choices.length > 0) return choices;
  if (isDecisive) return questions;
  return stance === 'aside' ? [] : questions.filter((question) => isAnsweredInEffect(question, heard));
}

/** Whether a message takes up a question from further back, which takes more than a yes or a word in common. */
export function answersLate(heard: Heard, question: Waiting): boolean {
  if (heard.said.stance === 'inquiry' || heard.said.stance === 'later') return false;
  return isNamed(question, heard, Math.max(2, Math.ceil(Math.min(question.words.length, heard.words.size) * 0.4)));
}

function isNamed({ asked, words: own }: Waiting, { said, words }: Heard, least?: number): boolean {
  if (said.deeds && asked.deeds?.some((deed) => said.deeds?.includes(deed))) return true;
  // "Commit the parser fix?" is not answered by more talk of the parser.
  if (asked.deeds && (asked.form === 'offer' || asked.optional) && said.stance !== 'verdict') return false;
  const isChanceLikely = (asked.optional || said.stance === 'aside' || words.size > 12) && own.length > 2;
  return sharedCount(own, words) >= (least ?? (isChanceLikely ? 2 : 1));
}

/** An answer that shares no word with its question still fits its form, or stays on its subject. */
function isAnsweredInEffect({ asked, context, words: own }: Waiting, { said, words }: Heard): boolean {
  if (asked.deeds && (asked.form === 'offer' || asked.optional)) return false;
  const onSubject = sharedCount(context, words) + sharedCount(own, words);
  if (asked.optional) return onSubject >= 3 && onSubject * 3 >= words.size;
  if (asked.form === 'offer') return onSubject >= 2 || (said.stance === 'preference' && onSubject >= 1);
  if (asked.form === 'polar') return onSubject >= (said.stance === 'remark' ? 1 : 3);
  return said.stance !== 'order' || onSubject >= 1 || (asked.form === 'open' && !!asked.vague);
}
