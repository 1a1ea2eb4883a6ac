import { coreOf } from '../questions/title.ts';
import { blocksOf } from '../text/blocks.ts';
import { leadOf, reportsWork } from '../text/lead.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { firstStanding, inMessage, leans, pointsBack, TITLE_WORDS, withContext } from '../text/title.ts';
import { clipWords, wordCount } from '../text/words.ts';
import { unwrapped } from './clause.ts';
import type { Request } from './request.ts';

const LONGEST_REPLY = 6;
const LEAD_REACH = 1500;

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
  if (!repliesTo || !(leans(title) || (wish.implied && !wish.words))) return title;

  const asked = repliesTo.found?.question?.at(-1);
  if (asked && isReply && !wish.words && !wish.deeds)
    return replyTitle(repliesTo.text.slice(asked.start, asked.end), said);
  const lead = firstStanding(leadOf(blocksOf(repliesTo.text.slice(0, LEAD_REACH))).filter(reportsWork));
  return lead && isReply && (wish.deeds || pointsBack(title))
    ? withContext(lead, `You said “${title}”`, TITLE_WORDS)
    : title;
}
