import { english } from './leftovers-english.ts';
import { otherLanguages } from './leftovers-other.ts';
import { phrasePattern } from './phrases.ts';

/** The ways in which an agent says that something remains. */
interface Remains {
  /** A check that was not made: "I did not run the suite". */
  unchecked: string[];
  failing: string[];
  /** Work that is not done: "still to do". */
  undone: string[];
  /** Work that was put off: "left for a follow-up". */
  deferred: string[];
  /** A step for the person: "you'll need to". */
  handed: string[];
  /** What could come next, which is as often advice as a step that is owed. */
  next: string[];
}

interface Phrases extends Remains {
  /** Work that the agent could not do. */
  blocked: string[];
  /** The agent left alone what it has just spoken of, which matters if that was a `fault`. */
  untouched: string[];
  fault: string[];
  /** Says that something is as it was: "still uses". That is mostly good news, unless it is `flagged`. */
  unchanged: string[];
  /** Draws attention to a fault: "heads-up", "I left". */
  flagged: string[];
  /** Says that nothing is owed: "as you asked", "not needed". */
  deliberate: string[];
  optional: string[];
  /** The trouble is told as past, or was got round. */
  recovered: string[];
  /** Steps outside the code, which nothing in the session will remind anyone of. */
  lasting: string[];
  /** Steps that a person takes at once, without saying so. */
  fleeting: string[];
  /** The agent waits for the step: "tell me once it is through". */
  awaited: string[];
  /** A run that happens by itself, outside the session. */
  runElsewhere: string[];
  /** Work is going on elsewhere, so the message only says how far it has got: "waiting for the reviewer". */
  underway: string[];
  /** The agent reports all of the work done. */
  finished: string[];
  /** The agent reports that the checks pass. */
  green: string[];
  /** The person says that it happened. */
  done: string[];
  /** The person says so of whatever was asked of them. */
  allDone: string[];
  /** The person says that it has not happened. */
  notYet: string[];
  retry: string[];
  /** The person lets it go, or takes it on themselves. */
  waived: string[];
}

export interface LeftoverLanguage {
  spaced: boolean;
  /** Openings of words, one of which every phrase and heading that says that something remains holds. */
  cues: string[];
  anywhere: Partial<Phrases>;
  /** Headings, and lines that introduce a list. */
  headings: Partial<Remains>;
}

const languages = [english, ...otherLanguages];

function compiled<Role extends string>(of: (language: LeftoverLanguage) => Partial<Record<Role, string[]>>) {
  const entries = (Object.keys(of(english)) as Role[]).map((role) => {
    const joined = (spaced: boolean) =>
      languages.flatMap((language) => (language.spaced === spaced && of(language)[role]) || []).join('|') || '(?!)';
    return [role, phrasePattern(joined(true), joined(false), false)];
  });
  return Object.fromEntries(entries) as Record<Role, RegExp>;
}

export const tells = compiled<keyof Phrases>((language) => language.anywhere);
export const heads = compiled<keyof Remains>((language) => language.headings);

const cues = languages.flatMap((language) => language.cues);
const isLatin = (cue: string) => /^[a-z(]/.test(cue);
const LATIN_CUE = new RegExp(`\\b(?:${cues.filter(isLatin).join('|')})`, 'i');
const OTHER_CUE = new RegExp(cues.filter((cue) => !isLatin(cue)).join('|'), 'i');

/** A quick test that passes every text that says that something remains. */
export function mayLeave(text: string): boolean {
  return LATIN_CUE.test(text) || (/[\u0400-\u04ff\u3040-\ud7af]/.test(text) && OTHER_CUE.test(text));
}
