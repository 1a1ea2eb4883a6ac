import type { PersonEvent } from '../../transcripts/events.ts';
import { opensWith, withoutFiller } from '../languages/phrases.ts';
import { holds, startsAs } from '../languages/wishes.ts';
import { NEXT_ORDER } from '../languages/wishes-english.ts';
import { clausesOf, type OwnSentence, sentencesBy } from '../text/own-words.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import type { Move, Wish } from './candidates.ts';
import { deedsIn, isAside, LONGEST_CLAUSE, readClause, topicOf, unwrapped } from './clause.ts';

const MOST_SENTENCES = 24;
const HEADING = /^(?:#{1,4} |\*\*[^*\n]{1,60}\*\*)/m;

function openingMove(opening: string): Move['move'] | undefined {
  const core = withoutFiller(opening);
  if (startsAs.resume.test(unwrapped(opening))) return 'resume';
  if (startsAs.detour.test(core)) return 'detour';
  if (startsAs.steer.test(opening) || startsAs.steer.test(core) || holds.correction.test(opening)) return 'steer';
  if ((holds.approval.test(opening) || startsAs.signOff.test(opening)) && !endsAsQuestion(opening)) return 'approve';
  return !core || opensWith.yes.test(core) ? 'assent' : undefined;
}

function readSentences(sentences: OwnSentence[]): (Wish | Move)[] {
  const found: (Wish | Move)[] = [];
  let before: OwnSentence | undefined;
  for (const sentence of sentences) {
    const clauses = sentence.text.length > LONGEST_CLAUSE * 2 ? [sentence] : clausesOf(sentence, NEXT_ORDER);
    // What is to be done "if" may never have become due.
    for (const clause of /^if (?!you|possible)/i.test(sentence.own) ? clauses.slice(0, 1) : clauses) {
      const read = readClause(clause);
      const last = found.at(-1);
      const linked = last && 'type' in last && last.end === before?.end ? last : undefined;
      before = clause;
      if (!read) continue;
      if (linked && linked.type !== 'question' && 'move' in read && read.move === 'postpone') {
        Object.assign(linked, { end: read.end, later: true });
      } else if (linked && 'type' in read && !read.words && !read.deeds && !read.apart) {
        // "Fix it" adds nothing to the complaint before it.
        linked.end = read.end;
      } else {
        found.push(read);
      }
    }
  }
  return found;
}

/** A message is sent for a reason, even where we know none of its words. */
function impliedBy(sentences: OwnSentence[]): Wish[] {
  const lead = sentences.find((sentence) => topicOf(sentence.text)) ?? sentences[0];
  if (!lead) return [];
  const own = lead.own.slice(0, LONGEST_CLAUSE);
  if (startsAs.standing.test(unwrapped(own)) || holds.lasting.test(own)) return [];
  const words = topicOf(lead.text);
  const apart = isAside(own) || holds.addition.test(own);
  const type = apart ? 'complaint' : 'explicit_request';
  return [
    { start: lead.start, end: lead.end, type, words, implied: true, ...(apart ? { apart } : deedsIn(own, words)) },
  ];
}

/** What a message of the person's asks for, and what it does to earlier requests. */
export function wishesIn(event: PersonEvent): (Wish | Move)[] {
  const { text, via } = event;
  if (via === 'built-in' || via === 'shell' || (via === 'answer' && !holds.later.test(text))) return [];
  // From its first heading on, a message is a plan or a review, whose steps and "laters" are not the person's.
  const heading = text.search(HEADING);
  const sentences = sentencesBy(event)
    .slice(0, MOST_SENTENCES)
    .filter(({ start }, at) => at === 0 || heading === -1 || start < heading);
  const found = readSentences(sentences);
  // Of an answer to a question tool, only what it puts off outlasts the question.
  if (via === 'answer') return found.filter((it) => 'type' in it && it.later);

  const [first] = sentences;
  const move = first && openingMove(first.own.slice(0, LONGEST_CLAUSE));
  if (found.length === 0 && move !== 'approve') found.push(...impliedBy(sentences));
  return move ? [{ start: first.start, end: first.end, move, words: '' }, ...found] : found;
}
