import { PASTE_END, PASTE_START, type PersonEvent } from '../../transcripts/events.ts';
import { deedsNamedIn } from '../deeds.ts';
import { opensWith, says, withoutFiller } from '../languages/phrases.ts';
import { endsAsQuestion, SENTENCE_END, sentencesOf } from '../text/sentences.ts';
import { contentWords } from '../text/words.ts';
import type { Said } from './candidates.ts';

const READ_LENGTH = 600;
const LONGEST_LIST = 4000;
const OPTION_LETTER = /(?<=[a-z] )([A-D])(?=[ .,!]|$)/g;
const MOST_WORDS = 24;
const ALL = 99;
const CLAUSE_END = /[,;.!?] |[\n、。，]| and /;
const REFUSED = /(?<=^|[.,;] )(?:no|don'?t|do not|skip)(?: the)? ([a-z]{3,30})/gi;
const POINT = /(?:^|[\n,;]|\. )[ \t]{0,4}(?:#|q|re )?(\d{1,2})(?:[.):]| ?[-–—=]| (?=yes|no))(?!\d)/gi;

/** Reads a message of the person's as an answer. Answers come first in a message, so only its opening is read. */
export function saidIn({ text, via }: PersonEvent): Said {
  const own = withoutPastes(text).slice(0, LONGEST_LIST);
  const typed = own.slice(0, READ_LENGTH).replaceAll('’', "'").trim();
  const points = [...own.matchAll(POINT), ...typed.slice(0, 80).matchAll(OPTION_LETTER)];
  const ordinals = points.map(([, mark = '']) => mark.toLowerCase());
  const stance = via === 'command' || via === 'shell' ? 'order' : stanceOf(typed);
  const deeds = stance === 'inquiry' ? [] : deedsNamedIn(typed.slice(0, 200));
  const refused = Array.from(typed.matchAll(REFUSED), ([, word = '']) => contentWords(word))
    .flat()
    .join(' ');
  return {
    start: 0,
    end: 0,
    stance,
    clauses: clausesOf(typed),
    words: contentWords(
      (typed || text.slice(PASTE_START.length, READ_LENGTH)).slice(0, MOST_WORDS * 12),
      MOST_WORDS,
    ).join(' '),
    lead: contentWords(typed.split(SENTENCE_END, 1)[0] ?? '', MOST_WORDS).length,
    ...(ordinals.length > 0 && { ordinals: [...new Set(ordinals)] }),
    ...(deeds.length > 0 && { deeds }),
    ...(refused && { refused }),
  };
}

/** What follows "also" or "then" is new work. In "yes, and use Redis" the yes is to one question, the rest to another. */
function clausesOf(typed: string): number {
  if (says.everything.test(typed.slice(0, 80))) return ALL;
  const clauses = typed.slice(0, 300).split(CLAUSE_END);
  const isNewWork = (clause: string) => /^(?:also|then|now|next|btw)\b/i.test(clause) || opensWith.order.test(clause);
  const isBareVerdict = (clause: string) => /^(?:y\w{0,3}|no|ok|sure|please|thanks)?\W*$/i.test(clause);
  const end = clauses.findIndex((clause, at) => at > 0 && isNewWork(clause));
  const count = clauses.slice(0, end === -1 ? undefined : end).filter((clause) => !isBareVerdict(clause)).length;
  return count + (/^(?:yes|no|yeah|yep),? and /i.test(typed) ? 1 : 0);
}

function withoutPastes(text: string): string {
  const [before = '', ...pastes] = text.split(PASTE_START, 4);
  return [before, ...pastes.map((part) => part.split(PASTE_END, 2)[1] ?? '')].join('\n');
}

function stanceOf(typed: string): Said['stance'] {
  if (!typed) return 'remark';
  const [line = ''] = typed.split('\n', 1);
  const [first, ...rest] = sentencesOf({ text: line.slice(0, 300), start: 0 }).filter(({ own }) => withoutFiller(own));
  // "OK" with nothing after it is a yes; before an instruction it only clears the throat.
  if (!first) return typed.length > line.length ? stanceOf(typed.slice(line.length).trim()) : 'verdict';
  const stance = stanceOfSentence(first.own, typed);
  // People react first and decide then: "Ugh, that one. Yes, rerun it."
  const decidesLater = rest
    .slice(0, 2)
    .some(({ own }) => !endsAsQuestion(own) && [opensWith.yes, opensWith.no].some((it) => it.test(withoutFiller(own))));
  return decidesLater && stance !== 'pick' && stance !== 'order' ? 'verdict' : stance;
}

function stanceOfSentence(first: string, typed: string): Said['stance'] {
  const opening = withoutFiller(first);
  const asks = endsAsQuestion(first);
  if (says.brushOff.test(opening.slice(0, 50))) return 'verdict';
  if (
    says.later.test(opening.slice(0, 50).split(/, (?:and|but) /)[0] ?? '') &&
    !opensWith.yes.test(opening) &&
    !opensWith.order.test(opening)
  )
    return 'later';
  if (opensWith.inquiry.test(opening) && !opensWith.yes.test(opening)) return 'inquiry';
  if (opensWith.yes.test(opening) || opensWith.no.test(opening)) return 'verdict';
  if (opensWith.aside.test(opening)) return asks ? 'inquiry' : 'aside';
  if (opensWith.pick.test(opening) && (!asks || /^\w[.)] /.test(opening))) return 'pick';
  if (opensWith.preference.test(opening)) return 'preference';
  if (opensWith.order.test(opening)) return 'order';
  if (asks) return 'inquiry';
  return says.complaint.test(typed.slice(0, 200)) ? 'complaint' : 'remark';
}
