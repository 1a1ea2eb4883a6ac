import { says } from '../languages/phrases.ts';
import { coreOf, leansOnContext, titleOf } from '../questions/title.ts';
import { ownSentences } from '../text/own-words.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { clipWords, wordCount } from '../text/words.ts';
import { wordsOf } from './candidates.ts';
import { unwrapped } from './clause.ts';
import type { Request } from './request.ts';

const MOST_WORDS = 19;
const LONGEST_REPLY = 6;
const CONTEXT_REACH = 400;

function replyTitle(asked: string, said: string): string {
  return `${clipWords(coreOf(asked).question, MOST_WORDS - LONGEST_REPLY - 2)} You said “${clipWords(said, LONGEST_REPLY)}”`;
}

/** The request without its politeness. One that names too little follows the words that it refers to. */
export function requestTitle({ event, wish, repliesTo }: Request, end: number): string {
  const written = event.text.slice(wish.start, end).replace(/https?:\S+/g, 'the link');
  const said = withoutFolders(plainText(written)).replace(/[\s.,;:!。！]{1,6}$/, '');
  const core = unwrapped(said);
  const isUnwrapped = wordCount(core) > 1 && core !== said;
  // "Can you add a test?" is no longer a question without its "can you".
  const title = capitalised(isUnwrapped ? (wish.type === 'question' ? core : core.replace(/(?<!\?)\?+$/, '')) : said);

  const isReply = wordCount(said) <= LONGEST_REPLY;
  if (isReply && event.kind === 'person' && event.question) return replyTitle(event.question, said);
  const named = wordsOf(wish).length;
  const leans = named < 4 && (says.pointer.test(title) || wish.implied) && leansOnContext(title);
  if (wish.deeds || (named > 0 && !leans)) return clipWords(title, MOST_WORDS);
  const before = ownSentences(event.text.slice(Math.max(0, wish.start - CONTEXT_REACH), wish.start));
  const context = before.findLast(({ own }) => wordCount(own) > 2)?.text;
  const isSameSentence = context && /[\w,] $/.test(event.text.slice(Math.max(0, wish.start - 2), wish.start));
  if (isSameSentence) return clipWords(capitalised(unwrapped(plainText(`${before.at(-1)?.text} ${said}`))), MOST_WORDS);
  if (context) return clipWords(titleOf(title, capitalised(unwrapped(context))), MOST_WORDS);

  const asked = repliesTo?.found?.question?.at(-1);
  if (!repliesTo || !asked || !isReply) return clipWords(title, MOST_WORDS);
  return replyTitle(repliesTo.text.slice(asked.start, asked.end), said);
}
