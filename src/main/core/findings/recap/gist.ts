import { PASTE_START } from '../../transcripts/events.ts';
import type { Marked } from '../finder.ts';
import { statementGrammar as grammar, questionGrammar } from '../languages/english-grammar.ts';
import { opensWith, withoutFiller } from '../languages/phrases.ts';
import { actOf } from '../questions/speech.ts';
import { blocksOf, isProse } from '../text/blocks.ts';
import { plainText, withoutFolders } from '../text/plain.ts';
import { followsOn, namesIn } from '../text/reference.ts';
import { endsAsQuestion, sentencesOf } from '../text/sentences.ts';
import { isClean, shortStatement } from '../text/shorten.ts';
import { clipWords, wordCount } from '../text/words.ts';
import { MOST_WORDS } from './told.ts';

const READ_LENGTH = 600;
const QUOTED_WORDS = MOST_WORDS - 2;

const isAsking = (text: string) => endsAsQuestion(text) || opensWith.interrogative.test(text);

/** What a message is about, when it has no statement short enough to show: by its own account, or by its prompt. */
export function gistOf(message: string, prompt?: Marked): string {
  const blocks = blocksOf(message.slice(0, READ_LENGTH)).slice(0, 3);
  const sentences = blocks.filter(({ kind }) => kind === 'paragraph').flatMap(sentencesOf);
  if (sentences[0] && actOf(sentences[0]) === 'direct') return 'Asked you a question';
  const presented = sentences.map(({ text }) => grammar.presents.exec(text)?.[1]).find(Boolean) ?? '';
  const gift = shortStatement(`Gave ${/^[aeiou]/.test(presented) ? 'an' : 'a'} ${presented}`, MOST_WORDS) ?? '';
  if (wordCount(gift) > 4 && !followsOn(gift)) return gift;
  // A numbered heading is that of one part.
  const heading = blocks.find(({ kind }) => kind === 'heading')?.text ?? '';
  const title = !/^\W*(?:\w+ )?\d\b/.test(heading) && shortStatement(heading, QUOTED_WORDS);
  if (title && namesIn(title).length > 1 && !followsOn(title)) return `Wrote up “${title}”`;
  return replyTo(prompt?.kind === 'person' ? (prompt.text.slice(0, READ_LENGTH).split(PASTE_START)[0] ?? '') : '');
}

/** The person's words are quoted only where they name a subject. */
function replyTo(typed: string): string {
  if (/^\/[\w:-]{1,40}\s*$/.test(typed)) return `Replied to ${typed.trim()}`;
  const said = blocksOf(typed)
    .filter(isProse)
    .flatMap(sentencesOf)
    .map(({ text }) => withoutFiller(withoutFolders(plainText(text))).replace(questionGrammar.throatClearing, ''));
  const asked = said.filter(isAsking);
  // Among several sentences, a slight one that neither asks nor orders may be an aside. Far in, it may be pasted.
  const stated = said
    .slice(0, 3)
    .filter((text) => said.length === 1 || opensWith.order.test(text) || namesIn(text).length > 4);
  const quote = [...asked, ...stated].map(quoteOf).find(Boolean);
  if (quote) return `Replied to “${quote}”`;
  return asked.length > 0 ? 'Replied to your question' : 'Replied to your message';
}

/** The whole sentence or its first clause. Failing those, an opening that names enough to bring the rest to mind. */
function quoteOf(sentence: string): string | undefined {
  const [clause = ''] = sentence.split(questionGrammar.clauseBreak);
  return [sentence, clause]
    .map((words) => clipWords(words.replace(/[.:,]$/, ''), QUOTED_WORDS))
    .sort((one, other) => Number(one.endsWith('…')) - Number(other.endsWith('…')))
    .find((words) => {
      const bare = words.replace(/[?？…]+$/, '');
      const named = namesIn(bare).length;
      return isClean(bare) && named >= (isAsking(words) && !followsOn(bare) && !words.endsWith('…') ? 2 : 3);
    });
}
