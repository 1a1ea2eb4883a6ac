import { questionGrammar as grammar, statementGrammar } from '../languages/english-grammar.ts';
import { opensWith, says } from '../languages/phrases.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { followsOn, namesIn } from '../text/reference.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { isBalanced, isClause, withoutAsides } from '../text/shorten.ts';
import { TITLE_WORDS } from '../text/title.ts';
import { topicWords } from '../text/topics.ts';
import { clipWords, wordCount } from '../text/words.ts';

const LEAST_CONTEXT = 5;
const CLAUSE_OR_COMMA = new RegExp(`${grammar.clauseBreak.source}|, (?=(?:do|would) you )`, 'g');
const ENTRY_MARK = /^(?:or,? )?(?:(?:Option )?\(?\w(?:[.):]| [—–-]) )?/i;
const PREAMBLE = /^(.{12,}?)(?: [—–-] |—|; |, (?:so |but )?)(?:just |and |so |but )?$/;

const tidy = (markdown: string) => withoutFolders(plainText(markdown));
const withoutEnd = (text: string) => text.replace(/[\s.,:;!?。：？、—–-]{1,6}$/, '');

/** The question with its polite wrapping taken off, and whatever stood before it in its sentence. */
export function coreOf(markdown: string): { question: string; preamble: string } {
  const text = tidy(markdown)
    .replace(/^[—–\s-]{1,8}(?=\p{L})/u, '')
    .replace(grammar.link, '');
  const cue = says.proposal.exec(text);
  const cues = [cue, ...(endsAsQuestion(text) ? [] : [says.offer.exec(text), says.request.exec(text)])];
  const starts = cues.flatMap((found) => (found ? found.index : []));
  const split = starts.length > 0 ? PREAMBLE.exec(text.slice(0, Math.min(...starts))) : null;
  // A condition is part of the question.
  const [skipped = '', preamble = ''] = split && !/^(?:if|when|once|for)\b/i.test(text) ? split : [];
  const question = text.slice(skipped.length);
  const work = withoutEnd(workIn(question));
  return { question: capitalised(work ? `${work}?` : question), preamble };
}

/** "Add a test" from "Would you like me to add a test?" or from "I can add a test if you like." */
function workIn(question: string): string {
  const lead = says.proposal.exec(question);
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

/** At most `most` words. It ends with a clause if it can. An ellipsis shows that it stops inside one. */
function cut(text: string, most: number): string {
  const lean = withoutEnd(wordCount(text) <= most ? text : withoutAsides(text));
  const clipped = clipWords(lean, most);
  if (clipped === lean) return lean;
  const opening = lean.slice(0, clipped.length + 30);
  for (const joint of [grammar.clauseBreak, statementGrammar.detail, grammar.phraseBreak]) {
    for (const { index } of [...opening.matchAll(joint)].reverse()) {
      const head = withoutEnd(lean.slice(0, index));
      const isWhole =
        !statementGrammar.unfinished.test(head) && isBalanced(head) && !grammar.takesBack.test(lean.slice(index));
      const isLongEnough = wordCount(head) >= (joint === grammar.clauseBreak ? Math.min(4, most / 2) : most * 0.55);
      if (isWhole && isLongEnough && clipWords(head, most) === head)
        return joint === grammar.phraseBreak ? `${head}…` : head;
    }
  }
  return clipped;
}

/** Alternatives side by side. Short ones leave their room to the long ones. */
function shareRoom(parts: string[], most: number): string[] {
  let room = most;
  const shown = [...parts];
  const shortestFirst = [...parts.entries()].sort(([, a], [, b]) => a.length - b.length);
  shortestFirst.forEach(([at, part], done) => {
    const short = cut(part, Math.floor(room / (parts.length - done)));
    shown[at] = short;
    room -= wordCount(short);
  });
  return shown;
}

/** A question in at most `most` words. Both sides of a choice show, and of several clauses the one that asks. */
function fitted(text: string, most: number): string {
  if (clipWords(text, most) === text) return text;
  const asks = endsAsQuestion(text);
  const isAsking = (part: string) =>
    asks ? opensWith.interrogative.test(part) : says.offer.test(part) || says.request.test(part);
  const lean = withoutAsides(text);
  if (clipWords(lean, most) === lean) return lean;
  const start = [...lean.matchAll(statementGrammar.subordinate.test(lean) ? grammar.clauseBreak : CLAUSE_OR_COMMA)]
    .filter(([joint]) => joint !== ', which ')
    .map((joint) => lean.slice(joint.index + joint[0].length))
    .find((rest) => wordCount(rest) >= 6 && isAsking(rest));
  const question = capitalised(start ?? lean);
  const sides = asks ? question.split(question.includes(', or ') ? ', or ' : / or (?=\w+ \w)/, 3) : [question];
  return shareRoom(sides, most - sides.length + 1).join(', or ') + (asks ? '?' : '');
}

/** The name of an option: its bold label or its opening words, and the next words too if those hold fewer than `fewest`. */
export function optionLabel(markdown: string, fewest = 1): string {
  const unmarked = (words = '') => tidy(words).replace(ENTRY_MARK, '');
  const bold = unmarked(/^\*\*([^*]{10,200})\*\*/.exec(markdown)?.[1]);
  const text = bold && wordCount(bold) >= fewest ? bold : unmarked(markdown);
  const [name = '', next = ''] = text.split(/ [—–-] |: |\. |(?<!\b(?:on|to|of|in|with)) \(/);
  const isTelling = /\p{L}/u.test(name) && wordCount(name) >= fewest;
  return capitalised(
    cut(
      withoutEnd(isTelling || !next ? name || text : `${name}${/\p{L}/u.test(name) ? ':' : ''} ${next}`.trim()).replace(
        /,? or$/,
        '',
      ),
      10,
    ),
  );
}

/** A question that is completed by its options: "Should I: Rebase / Test first?" */
export function withOptions(question: string, options: string[]): string {
  const stem = withoutEnd(fitted(question.replace(/^(?:would you like|(?:do you )?want) me to/i, 'Should I'), 8));
  const room = TITLE_WORDS - wordCount(stem);
  const shown = options.slice(0, Math.max(2, Math.floor(room / 4)));
  const more = shown.length < options.length ? ` (+${options.length - shown.length})` : '';
  return `${stem}: ${shareRoom(shown, room - shown.length + (more ? 0 : 1)).join(' / ')}${more}?`;
}

/** A statement of Markdown in the room that its question leaves. */
function statementIn(room: number, markdown: string): string {
  const words = cut(tidy(markdown).replace(statementGrammar.speaker, ''), room);
  return markdown.startsWith('`') ? words : capitalised(words);
}

/** As many entries of a Markdown list as fit, and a count of the others. */
function entriesIn(room: number, list: string): string {
  const labels = list.split('\n').map((line) => optionLabel(line.slice(2), 2));
  for (let count = Math.min(labels.length, Math.floor(room / 2)); count > 0; count -= 1) {
    const more = count < labels.length ? ` (+${labels.length - count} more)` : '';
    const shown = shareRoom(labels.slice(0, count), room - (more ? 2 : 0)).join('; ');
    if (count === 1 || room / count >= 6 || !shown.includes('…')) return shown + more;
  }
  return '';
}

/**
 * A question after the sentence or the list that it refers to, given in Markdown: "The export is written. Should it
 * include refunds?"
 */
export function titleOf(question: string, context = ''): string {
  const asked = fitted(question, TITLE_WORDS).replace(/:$/, '');
  const room = TITLE_WORDS - wordCount(asked);
  if (!/\p{L}/u.test(context) || room < LEAST_CONTEXT) return asked;
  // "I could cache the prices. Do that?" says it twice.
  const proposed = grammar.goAhead.test(question) && grammar.proposedWork.exec(tidy(context))?.[1];
  if (proposed && !followsOn(proposed) && !says.caveat.test(proposed))
    return `${capitalised(cut(proposed.split(grammar.clauseBreak)[0] ?? '', TITLE_WORDS))}?`;
  const said = context.startsWith('- ') ? entriesIn(room, context) : statementIn(room, context);
  const named = namesIn(said).length;
  if (named === 0 && !isClause(said)) return asked;
  // Half a sentence helps only a question that names next to nothing, or lacks the noun that it supplies.
  const suppliesNoun = named > 1 && grammar.bareReference.test(question);
  if (said.endsWith('…') && topicWords(question).length > 2 && !suppliesNoun) return asked;
  return `${said}${said.endsWith('…') ? ' ' : /[\u3040-\u9fff]$/.test(said) ? '。' : '. '}${asked}`;
}
