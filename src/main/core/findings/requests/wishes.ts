import type { RequestType } from '../../../../shared/items.ts';
import type { PersonEvent } from '../../transcripts/events.ts';
import { deedsNamedIn } from '../deeds.ts';
import { commonWords, opensWith, vagueWords, withoutFiller } from '../languages/phrases.ts';
import { holds, type PhrasedType, startsAs } from '../languages/wishes.ts';
import { NEXT_ORDER } from '../languages/wishes-english.ts';
import { clausesOf, type OwnSentence, ownSentences } from '../text/own-words.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { contentWords, stemOf } from '../text/words.ts';
import type { Move, Wish } from './candidates.ts';

const MOST_SENTENCES = 24;
const LONGEST_CLAUSE = 400;
const MOST_WORDS = 10;
const UNTELLING = new Set([...commonWords, ...vagueWords].map(stemOf));
/** The more particular type goes first. */
const GAPS: PhrasedType[] = ['frustration', 'objection', 'ux_feedback', 'absence', 'complaint', 'aspiration'];

const topicOf = (text: string) =>
  contentWords(text.slice(0, LONGEST_CLAUSE).replace(/https?:\S+/g, ''))
    .filter((word) => !UNTELLING.has(word))
    .slice(0, MOST_WORDS)
    .join(' ');
const without = (text: string, phrase: RegExp) => text.replace(phrase, ' ').replace(phrase, ' ');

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

function typeOf(own: string, core: string): RequestType | undefined {
  if (startsAs.standing.test(core)) return undefined;
  const isOrder = startsAs.order.test(core);
  const asks = endsAsQuestion(own) || opensWith.inquiry.test(core);
  if (asks && opensWith.inquiry.test(core)) return 'question';
  if (isOrder || holds.wanted.test(own) || startsAs.order.test(core.slice(core.indexOf(', ') + 2 || core.length))) {
    if (holds.correction.test(own)) return 'correction';
    return holds.scope_declaration.test(own) ? 'scope_declaration' : 'explicit_request';
  }
  return asks ? 'question' : GAPS.find((type) => holds[type].test(own));
}

function readClause(clause: OwnSentence, isAnswer: boolean): Wish | Move | undefined {
  const { start, end, text, block } = clause;
  const own = clause.own.slice(0, LONGEST_CLAUSE);
  const core = unwrapped(own);
  const isLater = holds.later.test(own) && !holds.ownTask.test(own);
  if (!isLater && holds.withdrawal.test(own))
    return { start, end, move: 'withdraw', words: topicOf(without(text, holds.withdrawal)) };

  const type = typeOf(own, core);
  if (isLater && type !== 'question' && !startsAs.standing.test(core)) {
    const words = topicOf(without(text, holds.later));
    return words
      ? { start, end, type: type ?? 'explicit_request', words, later: true }
      : { start, end, move: 'postpone', words };
  }
  if (!type || isAnswer) return undefined;
  const words = topicOf(unwrapped(text.slice(0, LONGEST_CLAUSE)));
  const deeds = type === 'explicit_request' && words.split(' ').length <= 4 ? deedsNamedIn(core) : [];
  const apart = (block.kind === 'item' && start === block.start) || startsAs.aside.test(withoutFiller(own));
  return { start, end, type, words, ...(deeds.length > 0 && { deeds }), ...(apart && { apart }) };
}

function openingMove({ own }: OwnSentence): Move['move'] | undefined {
  const opening = own.slice(0, LONGEST_CLAUSE);
  const core = withoutFiller(opening);
  if (startsAs.resume.test(unwrapped(opening))) return 'resume';
  if (startsAs.steer.test(opening) || startsAs.steer.test(core) || holds.correction.test(opening)) return 'steer';
  if (holds.approval.test(opening) && !endsAsQuestion(opening)) return 'approve';
  return !core || opensWith.yes.test(core) ? 'resume' : undefined;
}

/** What a message of the person's asks for, and what it does to earlier requests. */
export function wishesIn({ text, via }: PersonEvent): (Wish | Move)[] {
  // Of an answer to a question tool, only what it puts off outlasts the question.
  if (via === 'built-in' || via === 'shell' || (via === 'answer' && !holds.later.test(text))) return [];
  const sentences = ownSentences(text).slice(0, MOST_SENTENCES);
  const [first] = sentences;
  if (!first) return [];

  const found: (Wish | Move)[] = [];
  const move = openingMove(first);
  if (move) found.push({ start: first.start, end: first.end, move, words: '' });
  let before: OwnSentence | undefined;
  for (const clause of sentences.flatMap((sentence) => clausesOf(sentence, NEXT_ORDER))) {
    const read = readClause(clause, via === 'answer');
    const last = found.at(-1);
    const isLinked = before && last && 'type' in last && last.end === before.end;
    if (read && isLinked && 'move' in read && read.move === 'postpone') {
      Object.assign(last, { end: read.end, later: true });
    } else if (read && isLinked && 'type' in read && !read.words && !read.deeds && !read.apart) {
      // "Fix it" adds nothing to the complaint before it.
      last.end = read.end;
    } else if (read) {
      found.push(read);
    }
    before = clause;
  }
  if (via !== 'answer' && !found.some((it) => 'type' in it || it.move === 'withdraw' || it.move === 'postpone')) {
    const lead = sentences.find((sentence) => topicOf(sentence.text)) ?? first;
    const { start, end } = lead;
    if (!startsAs.standing.test(unwrapped(lead.own)))
      found.push({ start, end, type: 'explicit_request', words: topicOf(lead.text), implied: true });
  }
  return found;
}
