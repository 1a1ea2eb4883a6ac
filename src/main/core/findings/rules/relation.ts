import { ruleSays } from '../languages/rule-phrases.ts';
import { subjectOf, weightOf } from '../summaries/meanings.ts';

/** What an instruction is about, and for each meaning whether it is ruled out. */
export type Subject = Map<string, boolean>;

const MOST_OF_SHORTER = 0.75;
const MUCH_OF_LONGER = 0.5;

/** A subject in the form in which it is stored. */
export function signedSubject(words: string): string {
  const signed = words.split(/[,;]| (?=without\b)/).flatMap((part, at) => {
    // The "without" of "never push without asking" turns the denial round again.
    const denial = at > 0 && part.startsWith('without') ? -1 : part.search(ruleSays.denial);
    if (denial === -1) return subjectOf(part);
    return [...subjectOf(part.slice(0, denial)), ...subjectOf(part.slice(denial)).map((meaning) => `-${meaning}`)];
  });
  return signed.join(' ');
}

export function subjectFrom(signed: string): Subject {
  const meanings = signed.split(' ').filter(Boolean).reverse();
  return new Map(meanings.map((meaning) => [meaning.replace(/^-/, ''), meaning.startsWith('-')]));
}

/** Whether later words say the same as a rule, or its opposite. Words that lift one may name it loosely. */
export function relationOf(rule: Subject, later: Subject, loosely: boolean): 'same' | 'opposite' | undefined {
  const shared = [...later.keys()].filter((meaning) => rule.has(meaning));
  if (shared.length === 0) return undefined;
  const [shorter = 0, longer = 0] = [rule, later].map((subject) => weightOf([...subject.keys()])).sort((a, b) => a - b);
  const weight = weightOf(shared);
  const isAbout = loosely
    ? weight >= shorter * MUCH_OF_LONGER && weight >= Math.min(1, longer)
    : weight >= shorter * MOST_OF_SHORTER && weight >= longer * MUCH_OF_LONGER;
  if (!isAbout) return undefined;
  return shared.every((meaning) => rule.get(meaning) !== later.get(meaning)) ? 'opposite' : 'same';
}
