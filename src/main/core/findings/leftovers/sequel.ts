import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import { type Block, listUnder } from '../text/blocks.ts';
import { isRich, leans } from '../text/reference.ts';
import { type Sentence, sentencesOf } from '../text/sentences.ts';
import { tidy } from '../text/title.ts';
import { wordCount } from '../text/words.ts';

const LONGEST_BLOCK = 3000;
const MOST_ENTRIES = 8;

/** What a lead-in leads to: its list, its command, or the sentence that names what it only counted or labelled. */
export function sequelOf(blocks: Block[], index: number, sentence: Sentence, said: string): string {
  const { text = '', start = 0 } = blocks[index] ?? {};
  const following = sentencesOf({ text: text.slice(0, LONGEST_BLOCK), start }).find((it) => it.start >= sentence.end);
  const isTerse = /^\*\*[^*]+\*\*$/.test(sentence.text) || wordCount(said) < 3;
  const isLabel = sentence.start === start && isTerse && leans(said);
  if (following) return isLabel || (grammar.announces.test(said) && !isRich(said)) ? tidy(following.text) : '';
  if (!/[:：]\**$/.test(sentence.text)) return '';
  const next = blocks[index + 1];
  const entries =
    next?.kind === 'code'
      ? next.text.split('\n', MOST_ENTRIES).filter((line) => /^\s*[^\s#`~]/.test(line))
      : listUnder(blocks, index)
          .slice(0, MOST_ENTRIES)
          .map((entry) => tidy(entry.text));
  return entries.map((entry) => entry.trim().replace(/\s+/g, ' ')).join('; ');
}
