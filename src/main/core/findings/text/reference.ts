import { referenceGrammar as grammar } from '../languages/english-grammar.ts';
import { topicWords } from './topics.ts';

/** The stems that tell a reader what plain words are about. "Found two separate problems" has none. */
export const namesIn = (text: string): string[] => topicWords(text.replace(grammar.placeholder, ''));

/** Whether plain words point at something that only the words before them name. */
export function pointsBack(text: string): boolean {
  const own = text.replace(/"[^"]*"|“[^“”]*”/g, 'quotation');
  if (grammar.opening.test(own) || grammar.pointer.test(own)) return true;
  const pronoun = grammar.pronoun.exec(own);
  if (!pronoun) return false;
  // An object cannot stand for the subject of its own clause: "Releases ignore it" is not about releases alone.
  const before = own.slice(0, pronoun.index);
  const earlier = pronoun[0] === 'its' ? before : (grammar.earlierClauses.exec(before)?.[1] ?? '');
  return namesIn(earlier).length === 0;
}
