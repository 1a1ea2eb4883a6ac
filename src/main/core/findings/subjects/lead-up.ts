import { plainStatement } from '../text/statements.ts';
import { cut, joinedBy } from '../text/title.ts';
import { wordCount } from '../text/words.ts';
import type { Chances } from './choices.ts';
import type { Mention } from './mentions.ts';

export const LEAD_UP_WORDS = 45;
/** The lead-up grows until it and the title have this chance of holding what is meant. */
const ENOUGH = 0.8;
const MOST_SENTENCES = 3;
const SENTENCE_WORDS = 28;
const LEAST_WORDS = 10;
/** Room for the end of a paragraph and the marker of the next. */
const LONGEST_GAP = 8;

/** The likeliest statements besides the one that the title has `shown`, in the order of their message. */
export function leadUpOf(chances: Chances, shown?: Mention): string | undefined {
  const taken: Mention[] = [];
  let doubt = ENOUGH - (chances.get(undefined) ?? 0) - ((shown && chances.get(shown)) ?? 0);
  let room = LEAD_UP_WORDS;
  for (const [mention, chance] of [...chances].sort(([, one], [, other]) => other - one)) {
    if (doubt <= 0 || room < LEAST_WORDS || taken.length === MOST_SENTENCES) break;
    if (!mention || mention === shown) continue;
    const text = cut(plainStatement(mention.text), Math.min(room, SENTENCE_WORDS));
    taken.push({ ...mention, text });
    doubt -= chance;
    room -= wordCount(text);
  }
  const sentences = taken
    .sort((one, other) => one.start - other.start)
    .map(({ text, end }, at) => {
      const isGap = (taken[at + 1]?.start ?? 0) - end > LONGEST_GAP && !text.endsWith('…');
      return text + (isGap ? '… ' : joinedBy(text));
    });
  return sentences.join('').trimEnd() || undefined;
}
