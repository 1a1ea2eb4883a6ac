import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import { coreOf } from '../questions/title.ts';
import { blocksOf } from '../text/blocks.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { mattersIn } from '../text/reference.ts';
import { inMessage, TITLE_WORDS, tidy, withContext } from '../text/title.ts';
import { clipWords, wordCount } from '../text/words.ts';
import { unwrapped } from './clause.ts';
import type { Request } from './request.ts';

const LONGEST_REPLY = 6;

function replyTitle(asked: string, said: string): string {
  const reply = `You said “${clipWords(said, LONGEST_REPLY)}”`;
  return `${clipWords(coreOf(asked).question, TITLE_WORDS - wordCount(reply))} ${reply}`;
}

/** The request without its politeness. One that names too little follows the words that it refers to. */
export function requestTitle({ event, wish, repliesTo }: Request, end: number): string {
  const written = event.text.slice(wish.start, end).replace(/https?:\S+/g, 'the link');
  const said = withoutFolders(plainText(written)).replace(/[\s.,;:!。！]{1,6}$/, '');
  const isReply = wordCount(said) <= LONGEST_REPLY;
  if (isReply && event.kind === 'person' && event.question) return replyTitle(event.question, said);

  const core = unwrapped(said);
  const isUnwrapped = wordCount(core) > 1 && core !== said;
  // "Can you add a test?" is no longer a question without its "can you".
  const own = capitalised(isUnwrapped ? (wish.type === 'question' ? core : core.replace(/(?<!\?)\?+$/, '')) : said);
  const title = inMessage(event.text, { start: wish.start, end }, own);
  if (!repliesTo || !isReply) return title;

  const ordinal = grammar.picksEntry.exec(own)?.[1]?.toLowerCase();
  const entries =
    ordinal && mattersIn(own).length < 2 ? blocksOf(repliesTo.text).filter((it) => it.ordinal === ordinal) : [];
  if (entries.length === 1) return withContext(tidy(entries[0]?.text ?? ''), `You said “${said}”`, TITLE_WORDS);
  const asked = title === own && !wish.words && !wish.deeds ? repliesTo.found?.question?.at(-1) : undefined;
  return asked ? replyTitle(repliesTo.text.slice(asked.start, asked.end), said) : title;
}
