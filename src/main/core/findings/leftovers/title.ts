import { tells } from '../languages/leftovers.ts';
import { leftoverGrammar as grammar, participleOf } from '../languages/leftovers-grammar.ts';
import { subjectOf } from '../questions/context.ts';
import type { Block } from '../text/blocks.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { shortStatement } from '../text/shorten.ts';
import { topicWords } from '../text/topics.ts';
import { clipWords, wordCount } from '../text/words.ts';
import type { Sort } from './candidates.ts';
import type { Statement } from './statements.ts';

const MOST_WORDS = 18;
const CONTEXT_WORDS = 10;
const LONGEST_LABEL = 4;
const JOINT = /( [—–-] |—|; |,(?: (?:so|but|and|since|because|which|or|then)) | because | since )/;
const LABELS: Partial<Record<Sort, string>> = {
  unchecked: 'Not checked',
  failing: 'Still failing',
  undone: 'Not done',
  deferred: 'Put off',
};

const tidy = (markdown: string) =>
  withoutFolders(plainText(markdown))
    .replace(grammar.leadIn, '')
    .replace(/[\s.:!。：]{1,4}$/, '');

/** The thing that remains: "Integration suite not run: needs Docker". */
export function titleOf({ sort, sentence, quote: { neighbour }, index, heading }: Statement, blocks: Block[]): string {
  const said = tidy(sentence.text);
  if (neighbour && neighbour.start < sentence.start && tells.untouched.test(sentence.own))
    return `Not fixed: ${fitted(tidy(neighbour.text).replace(grammar.noticed, ''), MOST_WORDS - 2, sort)}`;
  const [, given] = grammar.givesUp.exec(said) ?? [];
  if (given) {
    const subject = neighbour && /^(?:it|th(?:is|at|ese|ose|em))(?: \w+)?$/.test(given) ? tidy(neighbour.text) : given;
    return `Test skipped for now: ${fitted(subject, MOST_WORDS - 4, sort)}`;
  }
  const reworded = asUndone(said) ?? asStep(said);
  const text = reworded ?? said;
  const label = heading && !reworded && !tells[sort].test(said) ? labelOf(sort, heading) : '';
  if (label) return `${label}: ${fitted(text, MOST_WORDS - wordCount(label), sort)}`;
  const leans =
    grammar.opensWithPronoun.test(text) ||
    /^Not [\w-]+(?![\w-]|: | that| whether)/.test(reworded ?? '') ||
    wordCount(text) < 3;
  const context =
    leans && !heading ? (neighbour?.text ?? subjectOf(blocks, index, sentence, sort === 'unchecked')) : '';
  if (neighbour && context && neighbour.start > sentence.start)
    return `${capitalised(text)}: ${fitted(tidy(context), MOST_WORDS - wordCount(text), sort)}`;
  const subject = shortStatement(context, CONTEXT_WORDS) ?? (neighbour && clipWords(tidy(context), CONTEXT_WORDS));
  const own = fitted(text, subject ? MOST_WORDS - wordCount(subject) : MOST_WORDS, sort);
  const title = sentence.text.includes(`\`${own.slice(0, 4)}`) ? own : capitalised(own);
  return subject ? `${subject}${subject.endsWith('…') ? '' : '.'} ${title}` : title;
}

/** A step reads as a step by itself. Any other entry of a list needs to be told what the list was of. */
function labelOf(sort: Sort, heading: string): string {
  if (!LABELS[sort]) return '';
  return wordCount(heading) <= LONGEST_LABEL && !/[(▪]|\b(?:I|what|one|two|three)\b/i.test(heading)
    ? capitalised(heading)
    : LABELS[sort];
}

function asUndone(said: string): string | undefined {
  const [, put, skipped] = grammar.skipped.exec(said) ?? [];
  const [, before = '', verb = '', rest = skipped] = (!put && grammar.notDone.exec(said)) || [];
  const state = put ?? (participleOf(verb) && `not ${participleOf(verb)}`);
  if (!rest || !state || /^(?:to|for|and|or)\b/.test(rest)) return undefined;
  const joint = grammar.reason.exec(rest);
  const phrase = ` ${rest.slice(0, joint?.index)}`.replace(grammar.standpoint, '').trim();
  // What is verified is often a whole clause, which cannot stand before its verb.
  if (grammar.takesClause.test(`${verb} ${phrase}`))
    return `${capitalised(state)}: ${phrase.replace(/^that (?=\S+ \S)/, '')}`;

  const [object = '', ...where] = phrase.split(grammar.circumstance);
  const subject = grammar.pronoun.test(object) ? '' : object.replace(/^(?:the|a|an|any) /, '');
  const undone = [subject, subject ? state : capitalised(state), ...where].filter(Boolean).join(' ');
  const after = joint && !/\b(?:so|but|and)\b/.test(joint[0]) ? rest.slice(joint.index + joint[0].length) : '';
  const reason =
    (joint?.[0] === ' (' ? after.slice(0, -1) : after) || (before.endsWith('so ') ? before.slice(0, -5) : '');
  return reason ? `${undone}: ${reason.replace(grammar.needs, '')}` : undone;
}

function asStep(said: string): string | undefined {
  const [, before = '', step] = grammar.step.exec(said) ?? [];
  if (!step) return undefined;
  return /^(?:before|after|once|to|for)\b/i.test(before)
    ? `${before}${step}`
    : topicWords(step).length < 2
      ? undefined
      : step;
}

/** At most `most` words: first without brackets, then with only the clauses that tell, and only then cut. */
function fitted(text: string, most: number, sort: Sort): string {
  const lean =
    wordCount(text) <= most
      ? text
      : text.replace(/ ?\(([^()]{0,300})\)/g, (_, aside) => (tells[sort].test(aside) ? ` — ${aside}` : ''));
  if (wordCount(lean) <= most) return clipWords(lean, most);
  const parts = lean.split(JOINT);
  const at = parts.findIndex((part) => tells[sort].test(part));
  const [first = '', telling = ''] = [parts[0], parts[at]];
  if (at > 0 && grammar.lacksSubject.test(telling)) {
    const state = clipWords(telling.replace(grammar.needs, ''), Math.floor(most / 2));
    return `${clipWords(first, most - wordCount(state))}: ${state}`;
  }
  parts.splice(0, Math.max(0, at));
  while (wordCount(parts.join('')) > most && wordCount(parts.slice(0, -2).join('')) > 3) parts.length -= 2;
  return clipWords(parts.join(''), most);
}
