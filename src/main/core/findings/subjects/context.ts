import { questionGrammar, statementGrammar } from '../languages/english-grammar.ts';
import { says } from '../languages/phrases.ts';
import { type Block, isTitle } from '../text/blocks.ts';
import { mattersIn } from '../text/reference.ts';
import { plainStatement } from '../text/statements.ts';
import { cut } from '../text/title.ts';
import { wordCount } from '../text/words.ts';
import { type Choice, chancesOf, choicesFor } from './choices.ts';
import { leadUpOf } from './lead-up.ts';
import type { Leaning } from './mentions.ts';

/** A question with more of either needs no context for its nouns. */
const MOST_NAMES = 4;
const MOST_WORDS = 12;
/** Under this chance a statement misleads too often to go into a title. */
const LIKELY = 0.3;

/** What words are about, as far as their own message shows it. */
export interface Context {
  /** The statement to put before them in their title. */
  subject?: string;
  /** Where that is in doubt, the other statements that they may be about. */
  leadUp?: string;
}

export function contextOf(blocks: Block[], leaning: Leaning): Context {
  const { about, words, room } = leaning;
  if (about === 'noun' && (mattersIn(words).length > MOST_NAMES || wordCount(words) > MOST_WORDS)) return {};
  const draft = draftUnderReview(blocks, leaning);
  if (draft) return { subject: draft };

  const choices = choicesFor(blocks, leaning);
  const chances = chancesOf(choices);
  // What stands before the words in their own sentence was written to be read with them.
  const preamble = about !== 'noun' && choices.find(({ signs }) => signs.preamble && !signs.opensBack);
  const best = preamble || choices.reduce((one, other) => (other.merit > one.merit ? other : one));
  const isChosen = preamble || ((chances.get(best.mention) ?? 0) >= LIKELY && isTied(best, leaning));
  if (!isChosen) return about === 'noun' ? {} : { leadUp: leadUpOf(chances) };
  const isWhole = !cut(best.text, room).endsWith('…');
  if (isWhole && (preamble || about === 'work')) return { subject: best.text };
  return { subject: best.text, leadUp: leadUpOf(chances, isWhole ? best.mention : undefined) };
}

/** An offer to commit takes only a report of the work, or a word on what is uncommitted. A heading explains no noun. */
function isTied({ mention, text, signs }: Choice, { about }: Leaning): boolean {
  if (!mention || about === 'thing') return !!mention;
  // The recap has said what was done, and several questions under it would each repeat it.
  if (about === 'noun') return !signs.heading && !(signs.lead && statementGrammar.deed.test(text));
  const reports = (signs.lead || signs.beside || signs.heading) && (signs.cue || says.report.test(text));
  return !!(reports || signs.sentenceShares);
}

/** "Does this look right?" is about the design or plan that the message lays out, and not about its last detail. */
function draftUnderReview(blocks: Block[], { words, index }: Leaning): string | undefined {
  if (!questionGrammar.invitesReview.test(words)) return undefined;
  return blocks
    .slice(0, index)
    .filter(isTitle)
    .map(({ text }) => plainStatement(text))
    .find((it) => questionGrammar.draftHeading.test(it) && mattersIn(it).length > 1);
}
