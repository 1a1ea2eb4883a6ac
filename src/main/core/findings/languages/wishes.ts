import type { RequestType } from '../../../../shared/items.ts';
import { phrasePattern } from './phrases.ts';
import { englishWishes } from './wishes-english.ts';
import { spacedWishes, unspacedWishes } from './wishes-other.ts';

/** The types that a phrase shows. The other two are known by their grammar. */
export type PhrasedType = Exclude<RequestType, 'explicit_request' | 'question'>;

type Anywhere =
  | PhrasedType
  /** Asks for work without being an order: "could you", "it should". */
  | 'wanted'
  /** Wants it, but not now. */
  | 'later'
  /** The work is the person's own, or only a possibility. */
  | 'ownTask'
  | 'withdrawal'
  /** Asks for a commit and a push in one word. */
  | 'shipping'
  /** Makes an order a standing instruction. */
  | 'lasting'
  /** Ends a remark that raises one more matter. */
  | 'addition'
  /** The person has seen it work. */
  | 'approval'
  /** The agent has heard, and leaves it at that. */
  | 'putOff'
  /** The agent says that it has not done something. */
  | 'undone';

type Opening =
  | 'order'
  /** Politeness and links, which a title does without. */
  | 'wrapping'
  /** Turns to another matter. */
  | 'aside'
  /** A prohibition, a permission or a standing instruction: nothing that could be finished. */
  | 'standing'
  /** Asks for looking or telling, which changes nothing. */
  | 'looking'
  /** Asks for work that has to show in files. */
  | 'building'
  /** Says how to do the rest, and is no work of its own. */
  | 'manner'
  /** Sets something aside, which with a word for "later" is still wanted. */
  | 'leaving'
  /** Puts something before the work in hand, which is still wanted. */
  | 'detour'
  /** The agent takes up what was just said. */
  | 'acknowledgement'
  /** A greeting or thanks. */
  | 'signOff'
  /** Tells the agent to go on with what it was doing. */
  | 'resume'
  /** Changes the course of what it was doing. */
  | 'steer';

/** How people ask for things. Entries are patterns, as in `Language`. */
export interface WishLanguage {
  anywhere: Partial<Record<Anywhere, readonly string[]>>;
  opening: Partial<Record<Opening, readonly string[]>>;
}

function compiled<Role extends string>(
  of: (language: WishLanguage) => Partial<Record<Role, readonly string[]>>,
  atStart: boolean,
) {
  const joined = (languages: WishLanguage[], role: Role) =>
    languages.flatMap((language) => of(language)[role] ?? []).join('|') || '(?!)';
  const entries = (Object.keys(of(englishWishes)) as Role[]).map((role) => [
    role,
    phrasePattern(joined([englishWishes, ...spacedWishes], role), joined(unspacedWishes, role), atStart),
  ]);
  return Object.fromEntries(entries) as Record<Role, RegExp>;
}

export const holds = compiled<Anywhere>((language) => language.anywhere, false);
export const startsAs = compiled<Opening>((language) => language.opening, true);
