import { chinese, japanese, korean } from './east-asian.ts';
import { english } from './english.ts';
import { french, german, portuguese, russian, spanish } from './european.ts';
import type { Anywhere, Language, Opening } from './language.ts';

const languages = [english, japanese, chinese, korean, spanish, portuguese, french, german, russian];

// `\b` knows only ASCII, and the `u` flag makes matching several times slower.
const LETTER = '[a-z\\u00df-\\u00ff\\u0430-\\u0451]';

function anyOf(patternsOf: (language: Language) => readonly string[] | undefined, atStart: boolean): RegExp {
  const joined = (spaced: boolean) =>
    languages.flatMap((language) => (language.spaced === spaced && patternsOf(language)) || []).join('|') || '(?!)';
  return phrasePattern(joined(true), joined(false), atStart);
}

/** Matches `spaced` as whole words, and `runs` (of languages that set no spaces) wherever they stand. */
export function phrasePattern(spaced: string, runs: string, atStart: boolean): RegExp {
  const words = `(?:${spaced})(?!${LETTER})`;
  return new RegExp(atStart ? `^(?:${words}|${runs})` : `(?<!${LETTER})${words}|${runs}`, 'i');
}

export const anywhere = (spaced: string[], runs = '(?!)') => phrasePattern(spaced.join('|'), runs, false);

function compiled<Role extends string>(
  of: (language: Language) => Partial<Record<Role, readonly string[]>>,
  atStart: boolean,
) {
  const roles = Object.keys(of(english)) as Role[];
  const entries = roles.map((role) => [role, anyOf((language) => of(language)[role], atStart)]);
  return Object.fromEntries(entries) as Record<Role, RegExp>;
}

/** Every language at once, because people and agents mix them within a sentence. */
export const says = compiled<keyof Anywhere>((language) => language.anywhere, false);
export const opensWith = compiled<keyof Opening>((language) => language.opening, true);

const cues = languages.flatMap((language) => language.cues);
const LATIN_CUE = new RegExp(`\\b(?:${cues.filter((cue) => /^[a-z]/i.test(cue)).join('|')})`, 'i');
const OTHER_CUE = new RegExp(['[？؟]', ...cues.filter((cue) => !/^[a-z]/i.test(cue))].join('|'), 'i');
const OTHER_SCRIPT = /[\u0400-\u1fff\u3040-\ud7af？]/;

/** A quick test that passes every text that holds a question mark, an offer or a request. */
export function mayAsk(text: string): boolean {
  return text.includes('?') || LATIN_CUE.test(text) || (OTHER_SCRIPT.test(text) && OTHER_CUE.test(text));
}

const listed = (words = '') => words.split(/\s+/).filter(Boolean);
export const stopWords = new Set(languages.flatMap((language) => listed(language.stopWords)));
export const vagueWords = languages.flatMap((language) => listed(language.vagueWords));

export const commonWords = languages.flatMap((language) => listed(language.commonWords));

/** A sentence from its first word that says something. */
export function withoutFiller(text: string): string {
  let rest = text.replace(/^(?:(?![#▪])[\s\p{P}\p{S}]|\ufe0f){1,12}/u, '');
  for (let round = 0; round < 4; round += 1) {
    const filler = opensWith.filler.exec(rest);
    if (!filler) break;
    rest = rest.slice(filler[0].length).replace(/^[\s,.!:;…、。，—–-]+/, '');
  }
  return rest;
}
