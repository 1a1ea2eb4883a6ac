import type { Item } from '../../../shared/items.ts';
import { withoutClaims } from '../findings/claims/bullets.ts';
import type { Marked } from '../findings/finder.ts';
import { MOST_WORDS } from '../findings/recap/told.ts';
import { shortStatement } from '../findings/text/shorten.ts';
import { contentWords, sharedCount, wordCount } from '../findings/text/words.ts';
import { sayingsIn } from '../records/quotes.ts';
import type { Turn } from '../transcripts/turns.ts';
import { isNewIn, type RecapReply } from './recap-task.ts';

const LONGEST_LINE = 300;
const QUESTION_WORDS = 19;
/** A message this short can settle a question without naming its subject: "yes, the second one". */
const BARE_ANSWER = 120;
/** Wider than our finder of claims, since a bullet that is dropped by mistake costs little. */
const VOUCHES =
  /[✓✔✅☑]|\b(?:verif(?:ied|ies)|confirmed|validated|tested|proved|proven|pass(?:es|ed|ing)?|green|succe(?:ss|ed)\w*|(?:no|zero|0|without) (?:\w+ )?(?:fail|error|regression)\w*)\b|\b(?:tests?|suite|build|checks?|lint|ci)\b.{0,40}\b(?:ok|fine|good|clean|work\w*|fail\w*)\b/i;

/** A model's text as one line, with nothing in it that is invisible or only looks like a letter. */
export const plainLine = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}`]|\*\*/gu, '')
    .trim();

/** Quotation marks are taken off first, because our finder does not hold quoted words against the speaker. */
export function makesClaim(line: string): boolean {
  const bare = line.replace(/["“”「」*_]/g, '');
  return VOUCHES.test(bare) || withoutClaims(bare) !== bare;
}

/** Only receipts, which are ours, may say how the checks stand. */
export function checkedBullets({ done }: RecapReply): string[] {
  const bullets = done.flatMap((text) => {
    if (text.length > LONGEST_LINE) return [];
    const said = withoutClaims(plainLine(text).replace(/^[-•*] |\.$/g, ''));
    const bullet = said && wordCount(said) > MOST_WORDS ? shortStatement(said, MOST_WORDS) : said;
    return bullet && !makesClaim(bullet) ? [bullet] : [];
  });
  return [...new Set(bullets)];
}

/** What may be kept of the reply's words on each question that was sent. */
export function checkedQuestions(reply: RecapReply, turns: readonly Turn<Marked>[], questions: readonly Item[]) {
  const events = turns.flatMap((turn) => turn.events);
  const sayingsOf = sayingsIn(events, ['person', 'reply']);
  const isBareAnswer = (key: string) =>
    events.some((event) => event.key === key && event.kind === 'person' && event.text.length <= BARE_ANSWER);

  return questions.map((question, nth) => {
    const subject = new Set(contentWords(`${question.title} ${question.quote}`));
    const isOnSubject = (text: string) => sharedCount(contentWords(text), subject) > 0;
    const given = <Entry extends { n: number }>(entries: Entry[]) => entries.find(({ n }) => n === nth + 1);
    if (isNewIn(turns, question)) {
      const title = plainLine(given(reply.questions)?.text ?? '');
      const isFit =
        title.length <= LONGEST_LINE && wordCount(title) <= QUESTION_WORDS && isOnSubject(title) && !makesClaim(title);
      return { id: question.id, title: isFit ? title : null, settledBy: null };
    }
    const said = sayingsOf(given(reply.settled)?.quote ?? '').find(
      ({ key, quote }) => quote.length <= LONGEST_LINE && (isOnSubject(quote) || isBareAnswer(key)),
    );
    return { id: question.id, title: null, settledBy: said?.quote.replace(/\s+/g, ' ') ?? null };
  });
}
