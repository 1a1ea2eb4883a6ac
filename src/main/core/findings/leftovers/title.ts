import { tells } from '../languages/leftovers.ts';
import { leftoverGrammar as grammar, participleOf } from '../languages/leftovers-grammar.ts';
import { subjectOf } from '../questions/context.ts';
import { topicWords } from '../questions/speech.ts';
import type { Block } from '../text/blocks.ts';
import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { clipWords, wordCount } from '../text/words.ts';
import type { Sort } from './candidates.ts';
import type { Statement } from './statements.ts';

const MOST_WORDS = 16;
const CONTEXT_WORDS = 8;
const LONGEST_LABEL = 4;
const JOINT = /( [—–-] |—|; |, (?:so|but|and|since|because|which) | because | since )/;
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
export function titleOf({ sort, sentence, index, heading }: Statement, blocks: Block[]): string {
  const said = tidy(sentence.text);
  const reworded = asUndone(said) ?? asStep(said);
  const text = reworded ?? said;
  const label = heading && !reworded && !tells[sort].test(said) ? labelOf(sort, heading) : '';
  if (label) return `${label}: ${fitted(text, MOST_WORDS - 2, sort)}`;
  const leans = grammar.opensWithPronoun.test(text) || /^Not \w+/.test(reworded ?? '') || topicWords(text).length < 2;
  const subject = leans && !heading ? tidy(subjectOf(blocks, index, sentence, sort === 'unchecked')) : '';
  const own = fitted(text, subject ? MOST_WORDS + 2 - CONTEXT_WORDS : MOST_WORDS, sort);
  const title = sentence.text.includes(`\`${own.slice(0, 4)}`) ? own : capitalised(own);
  return subject ? `${title} (${fitted(subject, CONTEXT_WORDS)})` : title;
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
  const participle = participleOf(verb);
  if (!rest || !(put || participle) || /^(?:that \w+ \w|whether|if|how|why|what|to|for|and|or)\b/.test(rest))
    return undefined;
  const joint = grammar.reason.exec(rest);
  const phrase = rest.slice(0, joint?.index);
  const cut = grammar.circumstance.exec(` ${phrase}`)?.index ?? phrase.length + 1;
  const object = phrase.slice(0, Math.max(0, cut - 1));
  const where = phrase.slice(cut).replace(/ ?\b(?:yet|here|myself)\b/g, '');
  const after = joint && !/\b(?:so|but)\b/.test(joint[0]) ? rest.slice(joint.index + joint[0].length) : '';
  const reason = (after || (before.endsWith('so ') ? before.slice(0, -5) : '')).replace(
    /^(?:it|they|which) (?=\w+s? )(?!is|are|was)/,
    '',
  );
  const subject = grammar.pronoun.test(object) ? '' : object.replace(/^(?:the|a|an|any) /, '');
  const state = [subject, put ?? (subject ? `not ${participle}` : `Not ${participle}`), where.trim()]
    .filter(Boolean)
    .join(' ');
  return reason ? `${state}: ${joint?.[0] === ' (' ? reason.slice(0, -1) : reason}` : state;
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

/** At most `most` words: first without brackets, then without its last clauses, and only then cut. */
function fitted(text: string, most: number, sort?: Sort): string {
  const lean = wordCount(text) <= most ? text : text.replace(/ ?\([^()]{0,300}\)/g, '');
  const parts = lean.split(JOINT);
  const telling = sort ? parts.findIndex((part, at) => at % 2 === 0 && tells[sort].test(part)) : 0;
  const standsAlone =
    telling > 0 && topicWords(parts[telling] ?? '').length > 3 && !grammar.opensWithPronoun.test(parts[telling] ?? '');
  if (wordCount(lean) > most && standsAlone) parts.splice(0, telling);
  while (parts.length > 1 && wordCount(parts.join('')) > most && wordCount(parts.slice(0, -2).join('')) > 3)
    parts.length -= 2;
  return clipWords(parts.join(''), most);
}
