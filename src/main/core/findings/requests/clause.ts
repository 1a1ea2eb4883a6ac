import type { RequestType } from '../../../../shared/items.ts';
import { type Deed, deedsNamedIn } from '../deeds.ts';
import { commonWords, opensWith, stopWords, vagueWords, withoutFiller } from '../languages/phrases.ts';
import { holds, type PhrasedType, startsAs } from '../languages/wishes.ts';
import { NO_OBJECT, VERB_AND_OBJECT } from '../languages/wishes-english.ts';
import type { OwnSentence } from '../text/own-words.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { contentWords, stemOf, wordCount } from '../text/words.ts';
import type { Move, Wish } from './candidates.ts';

export const LONGEST_CLAUSE = 400;
const MOST_WORDS = 10;
/** "Dark mode later" needs no verb. A longer clause with none only mentions a time. */
const LONGEST_NOTE = 4;
const MOST_DEED_WORDS = 4;
/** These languages put the verb last, and their word for asking is an order. */
const UNSPACED = /[\u3040-\ud7af]/;
const UNTELLING = new Set([...commonWords, ...vagueWords].map(stemOf));
/** The more particular type goes first. */
const GAPS: PhrasedType[] = ['frustration', 'objection', 'ux_feedback', 'absence', 'complaint', 'aspiration'];

export function topicOf(text: string): string {
  return contentWords(text.slice(0, LONGEST_CLAUSE).replace(/https?:\S+/g, ''))
    .filter((word) => !UNTELLING.has(word))
    .slice(0, MOST_WORDS)
    .join(' ');
}

const topicWithout = (text: string, phrase: RegExp) => topicOf(text.slice(0, LONGEST_CLAUSE).split(phrase).join(' '));

/** A clause from its first word that says what is wanted. */
export function unwrapped(text: string): string {
  let rest = withoutFiller(text);
  for (let round = 0; round < 4; round += 1) {
    const wrapping = startsAs.wrapping.exec(rest);
    if (!wrapping) break;
    rest = withoutFiller(rest.slice(wrapping[0].length));
  }
  return rest;
}

export function deedsIn(core: string, words: string): Pick<Wish, 'deeds'> {
  if (words.split(' ').length > MOST_DEED_WORDS) return {};
  const deeds: Deed[] = holds.shipping.test(core) ? ['commit', 'push'] : deedsNamedIn(core);
  return deeds.length > 0 ? { deeds } : {};
}

export function isAside(own: string): boolean {
  return startsAs.aside.test(own) || startsAs.aside.test(withoutFiller(own));
}

function isOrder(core: string): boolean {
  const verb = VERB_AND_OBJECT.exec(core)?.[1];
  return (
    startsAs.order.test(core) ||
    (!!verb && !stopWords.has(verb.toLowerCase()) && !opensWith.yes.test(verb) && !opensWith.no.test(verb))
  );
}

const namesWork = (core: string) => UNSPACED.test(core) || (startsAs.order.test(core) && !NO_OBJECT.test(core));

function typeOf(own: string, core: string): RequestType | undefined {
  if (opensWith.inquiry.test(core) && !startsAs.order.test(core)) return 'question';
  if (endsAsQuestion(own) && opensWith.interrogative.test(core) && !startsAs.order.test(core)) return 'question';
  const afterComma = core.slice(core.indexOf(', ') + 1).trimStart();
  if (isOrder(core) || holds.wanted.test(own) || startsAs.order.test(afterComma)) {
    if (holds.lasting.test(own)) return undefined;
    if (holds.correction.test(own)) return 'correction';
    return holds.scope_declaration.test(own) ? 'scope_declaration' : 'explicit_request';
  }
  if (endsAsQuestion(own)) return 'question';
  // After a yes or a no, a fault is the reason for that answer.
  return opensWith.yes.test(core) || opensWith.no.test(core) ? undefined : GAPS.find((type) => holds[type].test(own));
}

/** What one clause asks for, or does to an earlier request. */
export function readClause({ start, end, text, block, own: whole }: OwnSentence): Wish | Move | undefined {
  const own = whole.slice(0, LONGEST_CLAUSE);
  // A question in brackets only spells out the one before it.
  if (/^\([^()]*\)\?$/.test(own)) return undefined;
  const core = unwrapped(own);
  const isLater = holds.later.test(own) && !holds.ownTask.test(own);
  const withdrawal = isLater ? null : holds.withdrawal.exec(core);
  if (withdrawal && (withdrawal.index === 0 || !startsAs.order.test(core)))
    return { start, end, move: 'withdraw', words: topicWithout(text, holds.withdrawal) };
  if (startsAs.standing.test(core) && !(isLater && startsAs.leaving.test(core))) return undefined;

  const type = typeOf(own, core);
  if (isLater && type !== 'question') {
    const words = topicWithout(withoutFiller(text).replace(opensWith.yes, ''), holds.later);
    // "Tomorrow, I am tired" puts off what was spoken of before.
    const isExcuse = core.search(holds.later) === 0 && !type && !/^[^:]{1,20}:/.test(core);
    if (!words || isExcuse) return { start, end, move: 'postpone', words: '' };
    if (type ? type !== 'complaint' : wordCount(core) <= LONGEST_NOTE || startsAs.leaving.test(core))
      return { start, end, type: type ?? 'explicit_request', words, later: true };
  }
  if (!type) return undefined;
  const words = topicOf(unwrapped(text.slice(0, LONGEST_CLAUSE)));
  return {
    start,
    end,
    type,
    words,
    ...(type === 'explicit_request' && namesWork(core) && { ordered: true }),
    ...(type === 'explicit_request' && deedsIn(core, words)),
    ...(((block.kind === 'item' && start === block.start) || isAside(own)) && { apart: true }),
    ...((startsAs.looking.test(core) || startsAs.manner.test(core)) && { traceless: true }),
  };
}
