import { opensWith, says, withoutFiller } from '../languages/phrases.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { clipWords, wordCount } from '../text/words.ts';
import { particulars } from './speech.ts';

const MOST_WORDS = 19;
const MOST_WORDS_BESIDE_CONTEXT = 11;
const TRAILING_OFFER =
  /[,—– ]{1,3}(?:(?:just )?(?:let me know|say the word) )?if (?:you(?:'d| would)? (?:want|like|prefer)|(?:that's )?(?:helpful|useful))(?: it| that| to)?\W*$/i;
const WANTS = /^(?:just )?(?:let me know|tell me|say the word) if you(?:'d| would)? (?:want|like) (?!me )/i;
const CLAUSE_BREAK = / [—–-] |—|; |, (?:so|but|and|since|because|which) /;

const tidy = (markdown: string) => withoutFolders(plainText(markdown));
const withoutEnd = (text: string) => text.replace(/[\s.,:;!?。：？、—–-]{1,6}$/, '');

/** The question with its polite wrapping taken off, and whatever stood before it in its sentence. */
export function coreOf(markdown: string): { question: string; preamble: string } {
  const text = tidy(markdown);
  const proposal = says.proposal.exec(text);
  const cue = [proposal, says.offer.exec(text), says.request.exec(text)].filter((found) => found !== null);
  const cueAt = Math.min(...cue.map(({ index, 0: phrase }) => index + (/^[—;:, ]*/.exec(phrase)?.[0].length ?? 0)));
  const split =
    cue.length > 0
      ? /^(.{12,}?)(?: [—–-] |—|; |, (?:so|but) )(?:just |and |so |but )?$/.exec(text.slice(0, cueAt))
      : null;
  const preamble = split?.[1] ?? '';
  let question = text.slice(split?.[0].length ?? 0);
  question = /^(?:and|also|so|otherwise)\b/i.test(question) ? question.replace(/^\w+,? /, '') : question;

  const lead = says.proposal.exec(question);
  const isLeading =
    lead &&
    /^[\w ']*$/.test(lead[0]) &&
    /^(?:(?:just )?(?:let me know|tell me|say the word) if you(?:'d| would)? |if you(?:'d| would)? (?:want|like), |I'm |I'd be )?$/i.test(
      question.slice(0, lead.index),
    );
  const work =
    isLeading && !/^soll/i.test(lead[0])
      ? question.slice(lead.index + lead[0].length).replace(/^:? /, '')
      : WANTS.test(question)
        ? question.replace(WANTS, 'Want ')
        : '';
  if (withoutEnd(work))
    question = `${withoutEnd(endsAsQuestion(work) ? work : (work.replace(TRAILING_OFFER, '').split(/; | — /)[0] ?? ''))}?`;
  return { question: capitalised(question), preamble };
}

/** Whether a question needs the text before it to be understood. */
export function leansOnContext(question: string): boolean {
  const named = particulars(question).length;
  const opening = question.split(' ').slice(0, 5).join(' ');
  const pointsAtNothing =
    /\b(?:it|them|that|this|these|those)(?:\W*$|,| (?:to|as|in|on|for|now|too|and|or|up|out|with|into)\b)|^\w+ (?:it|they|them)\b/i;
  return named < 2 || (named < 4 && says.pointer.test(question)) || pointsAtNothing.test(opening);
}

/** At most `most` words: first without what is in brackets, then without later clauses, and only then cut. */
function fitted(text: string, most: number): string {
  if (wordCount(text) <= most) return clipWords(text, most);
  const lean = text.replace(/ ?\([^()]{0,300}\)/g, '');
  if (wordCount(lean) <= most) return clipWords(lean, most);
  const asks = endsAsQuestion(lean);
  const [head = '', ...others] = lean.split(asks ? /, or / : CLAUSE_BREAK);
  if (!asks) return clipWords(wordCount(head) >= 4 ? head : lean, most);
  const clause = lean.split(CLAUSE_BREAK).find((part) => opensWith.interrogative.test(part) && wordCount(part) >= 5);
  if (others.length === 0) return `${withoutEnd(clipWords(capitalised(clause ?? lean), most))}?`;
  // Both sides of a choice must show.
  const first = clipWords(head, Math.max(Math.ceil(most / 2), most - 1 - wordCount(others.join(' or '))));
  return `${first} or ${withoutEnd(clipWords(others.join(' or '), most - 1 - wordCount(first)))}?`;
}

/** The name of an option: its bold label, or its opening words. */
export function optionLabel(markdown: string): string {
  const label = /^\*\*([^*]{6,200})\*\*/.exec(markdown)?.[1] ?? markdown;
  const text = tidy(label).replace(/^(?:or,? )?(?:(?:Option )?\(?\w[.):] )?/i, '');
  const [name = ''] = text.split(/ [—–-] |: |\. | \(/);
  return capitalised(
    clipWords(withoutEnd(wordCount(name) > 1 || label !== markdown ? name : text).replace(/,? or$/, ''), 10),
  );
}

/** A question that is completed by its options: "Should I: rebase, or test first?" */
export function withOptions(question: string, options: string[]): string {
  const stem = withoutEnd(fitted(question, 9));
  const room = MOST_WORDS - wordCount(stem);
  const shown = options.slice(0, Math.max(2, Math.floor(room / 4)));
  const each = Math.floor((room - shown.length) / shown.length);
  const names = shown.map((option) => clipWords(option, each));
  return `${stem}: ${[...names, ...(shown.length < options.length ? ['…'] : [])].join(' / ')}?`.replace(' / …', '…');
}

/** A question after the statement that it refers to, if any: "The export is written. Should it include refunds?" */
export function titleOf(question: string, context = ''): string {
  const statement = withoutEnd(capitalised(withoutFiller(tidy(context))));
  if (!statement) return fitted(question, MOST_WORDS);
  const asked = fitted(question, Math.max(MOST_WORDS_BESIDE_CONTEXT, MOST_WORDS - wordCount(statement)));
  const said = withoutEnd(fitted(statement, MOST_WORDS - wordCount(asked)));
  return `${said}${said.endsWith('…') ? '' : /[\u3040-\u9fff]$/.test(said) ? '。' : '.'} ${asked}`;
}
