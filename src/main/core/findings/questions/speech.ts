import { questionGrammar as grammar } from '../languages/english-grammar.ts';
import { opensWith, says, withoutFiller } from '../languages/phrases.ts';
import type { Block } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence } from '../text/sentences.ts';
import { particulars } from '../text/topics.ts';

/** What a sentence does. A `direct` question speaks to the reader; a `bare` one may be rhetorical. */
export type Act = 'direct' | 'bare' | 'offer' | 'request';

/** One separately answerable question, which may take several sentences. */
export interface Asking {
  act: Act;
  sentences: [Sentence, ...Sentence[]];
  /** Where it starts among the message's blocks. */
  index: number;
  options: Block[];
}

const LONGEST_SENTENCE = 1200;
const BRACKETED = /[(（]([^()（）]{1,300})[)）]/g;

export function endsAsLeadIn({ own }: Sentence): boolean {
  return own.endsWith(':') || own.endsWith('：');
}

/** Politeness that names no work. */
export function isCourtesy({ own, text }: Sentence): boolean {
  if (says.courtesy.test(withoutFiller(own))) return true;
  if (says.offer.test(own) && grammar.standingBy.test(own)) return true;
  // "Any other changes to the wording" names no more work than "any other changes".
  const mayName = grammar.anyChanges.test(own) && !endsAsQuestion(own) ? 3 : 0;
  return grammar.unspecific.test(own) && particulars(text).length <= mayName;
}

export function actOf(sentence: Sentence): Act | undefined {
  const { own } = sentence;
  if (own.length > LONGEST_SENTENCE) return undefined;
  const asked = questionIn(own);
  if (asked !== undefined) {
    if (says.addressed.test(asked) || says.addressed.test(withoutFiller(asked))) return 'direct';
    return /\p{L}/u.test(asked) && !opensWith.musing.test(asked) ? 'bare' : undefined;
  }
  if (says.offer.test(own)) return 'offer';
  if (says.request.test(own)) return 'request';
  return isUnmarkedQuestion(own) ? 'direct' : undefined;
}

/** The part that asks. A question in brackets is a doubt about the words before it, unless it is put to the reader. */
function questionIn(own: string): string | undefined {
  if (!/[?？؟]/.test(own)) return undefined;
  const outside = own.replace(BRACKETED, '').trim();
  if (endsAsQuestion(outside)) return outside;
  const inside = Array.from(own.matchAll(BRACKETED), ([, words = '']) => words);
  return inside.find((words) => endsAsQuestion(words) && says.addressed.test(words));
}

/** "Would you like me to:" before a list, or a question that was given a full stop. */
function isUnmarkedQuestion(own: string): boolean {
  return [own, own.split(/[,—;] /).at(-1) ?? ''].some((words) => grammar.inverted.test(withoutFiller(words)));
}
