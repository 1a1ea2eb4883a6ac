import type { Candidate } from '../finder.ts';
import { questionGrammar, statementGrammar } from '../languages/english-grammar.ts';
import { withoutFiller } from '../languages/phrases.ts';
import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import { ownSentences } from './own-words.ts';
import { capitalised, plainText, withoutFolders } from './plain.ts';
import { isRich, leans, mattersIn, pointsBack } from './reference.ts';
import { isBalanced, withoutAsides } from './shorten.ts';
import { clipWords, wordCount } from './words.ts';

export const TITLE_WORDS = 25;
/** The recap promises that a question is under 20 words. */
export const QUESTION_WORDS = 19;
/** Fewer words than this explain nothing. */
const LEAST_CONTEXT = 5;
const SHORT_ORDER = 6;
const CONTEXT_REACH = 400;

/** A sentence of Markdown as plain words, without its lead-in and its full stop. */
export function tidy(markdown: string): string {
  const text = withoutFolders(plainText(markdown))
    .replace(grammar.leadIn, '')
    .replace(/[\s.,;:!。：！]{1,6}$/, '');
  return markdown.includes(`\`${text.slice(0, 4)}`) ? text : capitalised(text);
}

/** Each clause with the joint before it. None ends inside brackets or quotation marks. */
export function clausesIn(text: string): string[] {
  const clauses: string[] = [];
  for (const part of text.split(grammar.joint)) {
    const last = clauses.at(-1) ?? '';
    const isOpen = !isBalanced(last) || last.lastIndexOf('「') > last.lastIndexOf('」');
    clauses.push(isOpen ? clauses.pop() + part : part);
  }
  return clauses;
}

export const fits = (text: string, most: number) => wordCount(text) <= most && clipWords(text, most) === text;

/** At most `most` words: first without brackets, then without its last clauses, and only then cut. */
export function opening(text: string, most: number, keep = 1): string {
  if (fits(text, most)) return text;
  const clauses = clausesIn(withoutAsides(text));
  const first = (count: number) => clauses.slice(0, count).join('');
  for (let count = clauses.length; count >= keep; count -= 1) {
    const head = first(count);
    if (!fits(head, most) || (wordCount(head) <= 2 && count < clauses.length)) continue;
    // What follows a colon is the point, of its clause and of any that this one goes on from.
    const isLabel = clauses[count]?.startsWith(':');
    if (isLabel && clauses[count - 1]?.startsWith(',')) break;
    if (!isLabel && !questionGrammar.takesBack.test(clauses[count] ?? '')) return head;
  }
  return clipWords(clauses.join(''), Math.max(1, most));
}

/** The same, but inside a clause it stops before a detail or a phrase. An ellipsis shows that more than detail is lost. */
export function cut(text: string, most: number): string {
  const clipped = opening(text, most);
  if (!clipped.endsWith('…')) return clipped;
  const lean = withoutAsides(text);
  const { clauseBreak, phraseBreak, takesBack } = questionGrammar;
  for (const joint of [clauseBreak, statementGrammar.detail, phraseBreak]) {
    for (const { index } of [...lean.slice(0, clipped.length + 30).matchAll(joint)].reverse()) {
      const head = lean.slice(0, index).replace(/,$| just$/, '');
      const isWhole = fits(head, most) && isBalanced(head) && !statementGrammar.unfinished.test(head);
      const isOpen = joint === phraseBreak || takesBack.test(lean.slice(index)) || grammar.condition.test(head);
      if (isWhole && wordCount(head) >= most * (isOpen ? 0.65 : 0.5)) return isOpen ? `${head}…` : head;
    }
  }
  return clipped;
}

/** What goes between a tidied sentence and the next. */
export const joinedBy = (said: string) => (/[…?？]$/.test(said) ? ' ' : /[\u3040-\u9fff]$/.test(said) ? '。' : '. ');

/** Words after the sentence that they lean on. It never takes a pronoun's place, so a wrong guess is no misquotation. */
export function withContext(context: string | undefined, own: string, keep = 1, most = TITLE_WORDS): string {
  const needed = wordCount(clausesIn(withoutAsides(own)).slice(0, keep).join(''));
  const room = most - needed;
  if (!context || room < Math.min(LEAST_CONTEXT, wordCount(context))) return opening(own, most, keep);
  const said = cut(context, room);
  // Half a sentence helps only words that name next to nothing.
  const isClearer = own.search(grammar.pointer) === 0 || !said.endsWith('…') || !isRich(own);
  if (!isClearer || mattersIn(said).length === 0) return opening(own, most, keep);
  return said + joinedBy(said) + opening(own, most - wordCount(said), keep);
}

/** The first of these that reads alone, as far as a title can show it. */
export function firstStanding(sentences: string[]): string | undefined {
  return sentences.find((sentence) => {
    const shown = opening(sentence, TITLE_WORDS - LEAST_CONTEXT);
    return !leans(shown) || (shown.search(grammar.pointer) > 0 && isRich(shown));
  });
}

/** `own` is a range of the person's message, made plain. It follows the words before it if it leans on them. */
export function inMessage(message: string, { start, end }: Candidate, own: string): string {
  const isSlight = leans(own) || mattersIn(own).length < 2;
  const before = isSlight ? message.slice(Math.max(0, start - CONTEXT_REACH), start) : '';
  const sentences = ownSentences(before.trimEnd()).map(({ text }) => text);
  const begun = /[\p{L}\d,:] $/u.test(before) ? sentences.pop() : undefined;
  const whole = begun && tidy(withoutFiller(`${begun} ${message.slice(start, end)}`));
  const said = whole && fits(whole, TITLE_WORDS) ? whole : own;
  const isClear = !leans(said) || (wordCount(said) > SHORT_ORDER && (!pointsBack(said) || mattersIn(said).length > 1));
  // The entries of a list are separate matters.
  if (isClear || /\n[-*+•\d.) ]{2,5}$/.test(before)) return opening(said, TITLE_WORDS);
  const earlier = [...sentences, ...(begun && said === own ? [begun] : [])].slice(-3).reverse();
  return withContext(firstStanding(earlier.map((it) => tidy(withoutFiller(it)))), said);
}
