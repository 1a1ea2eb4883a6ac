import { questionGrammar as grammar } from '../languages/english-grammar.ts';
import { opensWith, says } from '../languages/phrases.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { shortStatement } from '../text/shorten.ts';
import { clipWords, wordCount } from '../text/words.ts';
import { particulars, topicWords } from './speech.ts';

const MOST_WORDS = 19;
const LEAST_CONTEXT = 6;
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
  return endsAsQuestion(work) ? work : (work.split(/; | — /)[0] ?? '').replace(grammar.politeEnding, '');
}

/** Whether a question needs the text before it to be understood. */
export function leansOnContext(question: string): boolean {
  const named = topicWords(question).length;
  const opening = question.split(' ', 6).join(' ');
  return named < 2 || (named < 5 && says.pointer.test(question)) || grammar.bareReference.test(`${opening} x`);
}

/** At most `most` words: first without what is in brackets, then its asking clause alone, and only then cut. */
function fitted(text: string, most: number): string {
  const lean = wordCount(text) <= most ? text : text.replace(/ ?\([^()]{0,300}\)/g, '');
  if (wordCount(lean) <= most) return clipWords(lean, most);
  const asks = endsAsQuestion(lean);
  const [first = '', ...others] = lean.split(/,? or (?=\w+ \w)/);
  if (asks && others.length > 0 && wordCount(first) >= 3) {
    // Both sides of a choice must show.
    const second = others.join(' or ');
    const shown = clipWords(first, Math.max(Math.floor(most / 2), most - 1 - wordCount(second)));
    return `${shown} or ${withoutEnd(clipWords(second, most - 1 - wordCount(shown)))}?`;
  }
  const isAsking = (part: string) =>
    asks ? opensWith.interrogative.test(part) : says.offer.test(part) || says.request.test(part);
  const clause = lean.split(grammar.clauseBreak).find((part) => wordCount(part) >= 6 && isAsking(part));
  return withoutEnd(clipWords(capitalised(clause ?? lean), most)) + (asks ? '?' : '');
}

/** The name of an option: its bold label, or its opening words. */
export function optionLabel(markdown: string): string {
  const label = /^\*\*([^*]{10,200})\*\*/.exec(markdown)?.[1] ?? markdown;
  const text = tidy(label).replace(/^(?:or,? )?(?:(?:Option )?\(?\w(?:[.):]| [—–-]) )?/i, '');
  const [name = ''] = text.split(/ [—–-] |: |\. | \(/);
  return capitalised(clipWords(withoutEnd(name || text).replace(/,? or$/, ''), 10));
}

/** A question that is completed by its options: "Should I: Rebase / Test first?" */
export function withOptions(question: string, options: string[]): string {
  const stem = withoutEnd(fitted(question.replace(/^would you like me to/i, 'Should I'), 8));
  let room = MOST_WORDS - wordCount(stem);
  const shown = options.slice(0, Math.max(2, Math.floor(room / 4)));
  const names = shown.map((option, at) => {
    const left = shown.length - at;
    const name = clipWords(option, Math.floor((room - left + 1) / left));
    room -= wordCount(name) + 1;
    return name;
  });
  const listed = names.join(' / ');
  return `${stem}: ${listed}${shown.length < options.length && !listed.endsWith('…') ? '…' : ''}?`;
}

/** A question after the sentence of Markdown that it refers to: "The export is written. Should it include refunds?" */
export function titleOf(question: string, context = ''): string {
  if (!/\p{L}/u.test(context)) return fitted(question, MOST_WORDS);
  const asked = fitted(question, MOST_WORDS - LEAST_CONTEXT);
  const room = MOST_WORDS - wordCount(asked);
  const whole = shortStatement(context, room);
  const isTelling = whole && (particulars(whole).length >= 2 || wordCount(context) <= room);
  const said = isTelling ? whole : withoutEnd(clipWords(tidy(context).replace(/ \([^()]{0,300}\)/g, ''), room));
  if (!isTelling && particulars(question).length >= 5) return fitted(question, MOST_WORDS);
  return `${said}${said.endsWith('…') ? ' ' : /[\u3040-\u9fff]$/.test(said) ? '。' : '. '}${asked}`;
}
