import { sharedCount } from '../text/words.ts';
import { type Said, wordList } from './candidates.ts';
import type { Waiting } from './waiting.ts';

/** Which of the questions just asked a message answers. */
export function answeredAtOnce(said: Said, fresh: Waiting[]): Waiting[] {
  const words = new Set(wordList(said.words));
  const { stance, ordinals } = said;
  if (stance === 'later') return [];

  const numbered = fresh.filter(({ asked }) => asked.ordinal);
  if (ordinals && fresh.length > 1) {
    const points = numbered.length > 1 ? numbered : fresh;
    const met = points.filter(({ asked }, at) => ordinals.includes(asked.ordinal ?? String(at + 1)));
    if (met.length > 0) return fresh.filter((question) => met.includes(question) || isNamed(question, said, words, 2));
  }

  if (stance === 'inquiry') return [];
  const isDecisive = stance === 'verdict' || stance === 'pick';
  if (said.toAll && stance !== 'aside' && (isDecisive || words.size < 5)) return fresh;

  // A word that two questions share does not tell which of them is meant.
  const named = fresh.filter((question) => {
    const others = fresh.filter((other) => other !== question);
    const telling = new Set([...words].filter((word) => !others.some((other) => other.words.includes(word))));
    return isNamed(question, said, telling, question.asked.optional && !isDecisive ? 2 : 1);
  });
  if (named.length > 0) return named;
  if (stance === 'pick') {
    const choices = fresh.filter(({ asked }) => asked.form === 'choice' || asked.form === 'open');
    return choices.length > 0 ? choices : fresh;
  }
  if (stance === 'verdict') return fresh;
  return stance === 'aside' ? [] : fresh.filter((question) => isAnsweredInEffect(question, said, words));
}

/** Whether a message takes up a question from further back, which takes more than a yes or a word in common. */
export function answersLate(said: Said, words: ReadonlySet<string>, question: Waiting): boolean {
  if (said.stance === 'inquiry' || said.stance === 'later') return false;
  return isNamed(question, said, words, Math.max(2, Math.ceil(Math.min(question.words.length, words.size) * 0.4)));
}

function isNamed({ asked, words: own }: Waiting, said: Said, words: ReadonlySet<string>, least: number): boolean {
  if (asked.deeds?.some((deed) => said.deeds?.includes(deed))) return true;
  // "Commit the parser fix?" is not answered by more talk of the parser.
  if (asked.deeds && asked.form === 'offer' && said.stance !== 'verdict') return false;
  return sharedCount(own, words) >= least;
}

/** An answer that shares no word with its question still fits its form, or stays on its subject. */
function isAnsweredInEffect(
  { asked, context, words: own }: Waiting,
  { stance }: Said,
  words: ReadonlySet<string>,
): boolean {
  if (asked.deeds && asked.form === 'offer') return false;
  const onSubject = sharedCount(context, words) + sharedCount(own, words);
  if (asked.optional) return onSubject >= 3 && onSubject * 3 >= words.size;
  if (asked.form === 'offer') return onSubject >= 2 || (onSubject === 1 && words.size <= 4);
  if (asked.form === 'polar') return onSubject >= 2 || (stance === 'remark' && onSubject >= 1);
  return stance !== 'order' || onSubject >= 1;
}
