import { referenceGrammar } from '../languages/english-grammar.ts';
import { stateWords } from '../languages/leftovers-grammar.ts';
import { titleGrammar as grammar, routineWords } from '../languages/title-grammar.ts';
import { topicWords } from './topics.ts';
import { stemOf } from './words.ts';

const ROUTINE = new Set([...routineWords, ...stateWords].map(stemOf));
const NAMELESS = /\b(?=[a-f]{0,39}\d)[\da-f]{7,40}\b|https?:\S+|\([^()]{1,300}\)/g;

/** The stems that tell a reader what plain words are about. "Found two separate problems" has none. */
export const namesIn = (text: string): string[] => topicWords(text.replace(referenceGrammar.placeholder, ''));

/** The stems that tell this matter from any other. "Tests pass, nothing pushed" has none. */
export function mattersIn(text: string): string[] {
  return topicWords(text.replace(NAMELESS, '')).filter((word) => !ROUTINE.has(word) && !/^\d\d?$/.test(word));
}

/** So many names say what a sentence is about, whatever else it points at. */
export const isRich = (text: string) => mattersIn(text).length > 3;

/** Whether it points at something that it has not named. */
export function pointsBack(text: string): boolean {
  const pointer = grammar.pointer.exec(text);
  if (!pointer || (grammar.withNoun.test(text.slice(pointer.index)) && isRich(text))) return false;
  // Only a possessive can stand for the subject of its own clause.
  if (/^(?:its|their)$/.test(pointer[0]) && namesIn(text.slice(0, pointer.index)).length > 0) return false;
  const clauseAt = [...text.slice(0, pointer.index).matchAll(grammar.clauseStart)].at(-1)?.index ?? 0;
  const before = text.slice(0, clauseAt).replace(grammar.verb, '');
  return mattersIn(before).length === 0 && !/\b(?:the|an?) \w/i.test(before);
}

/** Whether it needs other words to be understood. */
export function leans(text: string): boolean {
  return pointsBack(text) || mattersIn(text.replace(grammar.verb, '')).length === 0;
}

/** Whether a sentence goes on from the one before it, and so cannot be lifted out. */
export function followsOn(text: string): boolean {
  const own = text.replace(/"[^"]*"|“[^“”]*”/g, 'quotation');
  return referenceGrammar.opening.test(own) || referenceGrammar.pointer.test(own) || pointsBack(own);
}
