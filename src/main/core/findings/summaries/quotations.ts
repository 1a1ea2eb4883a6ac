import type { SummaryParts } from '../../transcripts/agent.ts';
import { contentWords, sharedCount } from '../text/words.ts';
import { languageOf, mayBeSameLanguage } from './language.ts';

const QUOTED = '["“]([^"“”\\n]{8,600})["”]';
const LISTED = new RegExp(String.raw`^[ \t]{0,6}(?:[-*]|\d{1,3}\.) \*{0,2}${QUOTED}`, 'gm');
const CREDITED = new RegExp(
  String.raw`\buser(?: \w{1,12}){0,2} (?:said|wrote|stated|replied|answered|told me|asked|requested|confirmed|instructed)[:,]? \*{0,2}${QUOTED}|\buser['’]s(?: \w{1,12}){0,3} (?:message|words|request|instruction)(?: was)?[:,]? \*{0,2}${QUOTED}`,
  'gi',
);
/** What a summary puts in place of words that it leaves out. */
const GAP = /\[[^[\]]{0,300}\]|\.{2,}|…/g;
const FEWEST_WORDS = 2;
/** Summaries mend typing and join messages, so a quotation is theirs if one message has this share of its words. */
const ENOUGH = 0.6;

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** The quotations that a summary credits to the person, and that none of their `messages` bears out. */
export function neverTyped({ body, personsMessages }: SummaryParts, messages: readonly string[]): string[] {
  const credited = [...personsMessages.matchAll(LISTED), ...body.matchAll(CREDITED)].map((it) => it[1] ?? it[2] ?? '');
  if (credited.length === 0) return [];
  const typed = lettersOf(messages.join(' '));
  const doubted = [...new Set(credited)].filter(
    (it) => !it.split(GAP).every((part) => typed.includes(lettersOf(part))),
  );
  if (doubted.length === 0) return [];

  const vocabularies = messages.map((message) => new Set(contentWords(message)));
  const language = languageOf(messages.map((message) => message.slice(0, 200)).join('\n'));
  return doubted.filter((quotation) => {
    const words = contentWords(quotation.replace(GAP, ' '));
    // In another language it may be a fair translation.
    if (words.length < FEWEST_WORDS || !mayBeSameLanguage(languageOf(quotation), language)) return false;
    return !vocabularies.some((vocabulary) => sharedCount(words, vocabulary) >= words.length * ENOUGH);
  });
}
