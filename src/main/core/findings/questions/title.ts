import { questionGrammar as grammar, statementGrammar } from '../languages/english-grammar.ts';
import { opensWith, says } from '../languages/phrases.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { followsOn, mattersIn } from '../text/reference.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { withoutAsides } from '../text/shorten.ts';
import { cut, fits, QUESTION_WORDS, withContext } from '../text/title.ts';
import { topicWords } from '../text/topics.ts';
import { clipWords, wordCount } from '../text/words.ts';

/** A longer question gives up its last clauses to its context. */
const BRIEF = 10;
/** The words that "If the card has expired," keeps before a long question. */
const LEAST_CASE = 6;
const CLAUSE_OR_COMMA = new RegExp(`${grammar.clauseBreak.source}|, (?=(?:do|would) you )`, 'g');
const ENTRY_MARK = /^(?:or,? )?(?:(?:Option )?\(?\w(?:[.):]| [—–-]) )?/i;
const PREAMBLE = /^(.{12,}?)(?: [—–-] |—|; |, (?:so |but )?)(?:just |and |so |but )?$/;

const tidy = (markdown: string) => withoutFolders(plainText(markdown));
const withoutEnd = (text: string) => text.replace(/[\s.,:;!?。：？、—–-]{1,6}$/, '');
const unpadded = (question: string) =>
  capitalised(question.replace(grammar.padding, '').replace(grammar.ifYouSend, '$1?'));

/** The question with its polite wrapping taken off, and whatever stood before it in its sentence. */
export function coreOf(markdown: string): { question: string; preamble: string } {
  const text = tidy(markdown)
    .replace(/^[—–\s-]{1,8}(?=\p{L})/u, '')
    .replace(grammar.link, '')
    .replace(statementGrammar.signpost, (signpost) =>
      signpost.endsWith(': ') && endsAsQuestion(markdown) ? '' : signpost,
    );
  const cue = proposalIn(text);
  const cues = [cue, ...(endsAsQuestion(text) ? [] : [says.offer.exec(text), says.request.exec(text)])];
  const direct = endsAsQuestion(text) && !opensWith.interrogative.test(text) ? grammar.askingClause.exec(text) : null;
  const starts = [...cues, direct].flatMap((found) => (found ? found.index : []));
  const split = starts.length > 0 ? PREAMBLE.exec(text.slice(0, Math.min(...starts))) : null;
  // A condition is part of the question.
  const [skipped = '', preamble = ''] = split && !/^(?:if|when|once|for)\b/i.test(text) ? split : [];
  const question = text.slice(skipped.length);
  const work = withoutEnd(workIn(question));
  return { question: capitalised(work ? `${work}?` : question), preamble };
}

/** In "If you want me to look, I can check the log", the offer is the second. */
function proposalIn(text: string): { index: number; 0: string } | null {
  const from = /^if you/i.test(text) ? text.indexOf(', I ') + 2 : 0;
  const found = says.proposal.exec(text.slice(from));
  return found ? { index: from + found.index, 0: found[0] } : says.proposal.exec(text);
}

/** "Add a test" from "Would you like me to add a test?" or from "I can add a test if you like." */
function workIn(question: string): string {
  const lead = proposalIn(question);
  const isWrapped =
    lead && /^(?!soll)[\w ',]*$/i.test(lead[0]) && grammar.politeOpening.test(question.slice(0, lead.index));
  if (!isWrapped && !grammar.wish.test(question)) return '';
  const work = isWrapped
    ? question.slice(lead.index + lead[0].length).replace(/^:? /, '')
    : question.replace(grammar.wish, 'Want ');
  if (endsAsQuestion(work)) return work;
  // With a "but" it may be no proposal at all, so it stays in the agent's words.
  if (/, (?:but|though|although) /.test(work)) return '';
  return (work.split(grammar.reservation)[0] ?? '').replace(grammar.politeEnding, '').replace(/^either /, '');
}

/** Whether a question needs the text before it: it names next to nothing, or points at something it has not named. */
export function leansOnContext(question: string): boolean {
  const named = topicWords(question).length;
  if (grammar.places.test(question)) return true;
  const pointer = says.pointer.exec(question);
  if (named < 2 || !pointer) return named < 2;
  const isNamedBefore =
    !/^th(?:at|is|[eo]se|ere)$/i.test(pointer[0]) && topicWords(question.slice(0, pointer.index)).length > 2;
  return !isNamedBefore && (named < 5 || grammar.bareReference.test(question));
}

/** Alternatives side by side. Short ones leave their room to the long ones. */
function shareRoom(parts: string[], most: number): string[] {
  let room = most;
  const shown = [...parts];
  const shortestFirst = [...parts.entries()].sort(([, a], [, b]) => a.length - b.length);
  shortestFirst.forEach(([at, part], done) => {
    const short = cut(withoutEnd(part), Math.floor(room / (parts.length - done)));
    shown[at] = short;
    room -= wordCount(short);
  });
  return shown;
}

/** A question in at most `most` words. Both sides of a choice show, and of several clauses the one that asks. */
function fitted(text: string, most: number): string {
  if (fits(text, most)) return text;
  const lean = unpadded(withoutAsides(text));
  if (fits(lean, most)) return lean;
  const asks = endsAsQuestion(lean);
  const [, supposed = '', asked = ''] = (asks && grammar.supposition.exec(lean)) || [];
  if (asked && most === QUESTION_WORDS) {
    const end = fitted(asked, most - Math.min(LEAST_CASE, wordCount(supposed)));
    const start = cut(supposed, most - wordCount(end));
    return `${start}${start.endsWith('…') ? '' : ','} ${end.charAt(0).toLowerCase()}${end.slice(1)}`;
  }
  const isAsking = (part: string) =>
    asks ? opensWith.interrogative.test(part) : says.offer.test(part) || says.request.test(part);
  const start = [...lean.matchAll(statementGrammar.subordinate.test(lean) ? grammar.clauseBreak : CLAUSE_OR_COMMA)]
    .filter(([joint]) => joint !== ', which ')
    .map((joint) => lean.slice(joint.index + joint[0].length).trim())
    .find((rest) => wordCount(rest) >= Math.floor(most / 3) && isAsking(rest));
  const question = capitalised(start ?? lean);
  const sides = asks ? question.split(question.includes(', or ') ? ', or ' : / or (?=\w+ \w)/, 3) : [question];
  return shareRoom(sides, most - sides.length + 1).join(', or ') + (asks ? '?' : '');
}

/** The name of an option: its bold label or its opening words, and the next words too if those hold fewer than `fewest`. */
export function optionLabel(markdown: string, fewest = 1): string {
  const unmarked = (words = '') => tidy(words).replace(ENTRY_MARK, '');
  const bold = unmarked(/^\*\*([^*]{10,200})\*\*/.exec(markdown)?.[1]);
  const text = bold && wordCount(bold) >= fewest ? bold : unmarked(markdown);
  const [name = '', next = ''] = withoutAsides(text).split(/ [—–-] |: |\. |(?<!\b(?:on|to|of|in|with)) (?=\()/);
  const isTelling = /\p{L}/u.test(name) && wordCount(name) >= fewest;
  const label = isTelling || !next ? name || text : `${name}${/\p{L}/u.test(name) ? ':' : ''} ${next}`.trim();
  return capitalised(cut(withoutEnd(label).replace(/,? or$/, ''), 10));
}

/** A question that is completed by its options: "Should I: Rebase / Test first?" */
export function withOptions(question: string, options: string[]): string {
  const asked = withoutEnd(fitted(question.replace(/^(?:would you like|(?:do you )?want) me to/i, 'Should I'), 8));
  const isTight = wordCount(`${asked} ${options.join(' / ')}`) > QUESTION_WORDS;
  const stem = isTight && grammar.barePick.test(asked) ? 'Which' : asked;
  const room = QUESTION_WORDS - wordCount(stem);
  const shown = options.slice(0, Math.max(2, Math.floor(room / 4)));
  const more = shown.length < options.length ? ` (+${options.length - shown.length})` : '';
  return `${stem}: ${shareRoom(shown, room - shown.length + (more ? 0 : 1)).join(' / ')}${more}?`;
}

const entryLabel = (entry: string) => optionLabel(entry, mattersIn(optionLabel(entry)).length > 1 ? 2 : BRIEF);

/** As many entries of a list as fit, and a count of the others. */
export function entriesIn(room: number, labels: string[]): string {
  for (let count = Math.min(labels.length, Math.floor(room / 2)); count > 0; count -= 1) {
    const more = count < labels.length ? ` (+${labels.length - count} more)` : '';
    const shown = shareRoom(labels.slice(0, count), room - (more ? 2 : 0)).join('; ');
    if ((room - (more ? 2 : 0)) / count >= (count === 1 ? 5 : 7) || !shown.includes('…')) return shown + more;
  }
  return '';
}

/** The question as it stands beside its context: as short as it can be made without breaking off. */
function briefly(question: string): string {
  const full = fitted(wordCount(question) > BRIEF ? unpadded(question) : question, QUESTION_WORDS);
  // A condition is part of the question.
  if (wordCount(full) <= BRIEF || says.caveat.test(full)) return full;
  const whole = [BRIEF, BRIEF + 3].map((most) => fitted(full, most)).find((it) => !it.includes('…')) ?? full;
  const [main = '', other] = full.split(', or ');
  // What "it" is matters more than the end of the second way to deal with it.
  if (!other || wordCount(whole) <= BRIEF + 1 || mattersIn(main).length > 2 || wordCount(main) > BRIEF) return whole;
  return `${main}, or${wordCount(main) < BRIEF - 3 ? ` ${clipWords(other, BRIEF - 1 - wordCount(main))}` : '…'}?`;
}

export const roomBeside = (question: string): number => QUESTION_WORDS - wordCount(briefly(question));

/** A question after the statement or the entries that it refers to: "The export is written. Does it need refunds?" */
export function titleOf(question: string, context: string | string[] = ''): string {
  const alone = fitted(question, QUESTION_WORDS).replace(/:$/, '');
  if (context.length === 0) return alone;
  const room = roomBeside(question);
  const said = Array.isArray(context) ? entriesIn(room, context.map(entryLabel)) : context;
  // "I could cache the prices. Do that?" says it twice.
  const proposed = grammar.goAhead.test(question) && grammar.proposedWork.exec(said)?.[1];
  if (proposed && !followsOn(proposed) && !says.caveat.test(proposed))
    return `${capitalised(cut(proposed.split(grammar.clauseBreak)[0] ?? '', QUESTION_WORDS))}?`;
  const isRoomy = wordCount(cut(said, room)) + wordCount(alone) <= QUESTION_WORDS;
  const asked = isRoomy ? alone : briefly(question).replace(/:$/, '');
  const title = withContext(said, asked, QUESTION_WORDS, QUESTION_WORDS);
  return title === asked ? alone : title;
}
