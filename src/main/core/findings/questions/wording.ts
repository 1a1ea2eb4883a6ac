import { withoutClaims } from '../claims/bullets.ts';
import { type Context, contextOf } from '../subjects/context.ts';
import { LEAD_UP_WORDS } from '../subjects/lead-up.ts';
import type { Leaning } from '../subjects/mentions.ts';
import type { Block } from '../text/blocks.ts';
import { mattersIn } from '../text/reference.ts';
import { plainStatement } from '../text/statements.ts';
import { cut } from '../text/title.ts';
import { wordCount } from '../text/words.ts';
import { alternativesAbove, entriesMeant } from './lists.ts';
import { entriesIn, optionLabel, titleOf, withOptions } from './title.ts';

/** A question that its title had to cut is best explained by the rest of it. */
export function uncut(question: string, title: string): string | undefined {
  const isCut = title.includes('…') && wordCount(question) > wordCount(title);
  return isCut && withoutClaims(question) === question ? cut(question, LEAD_UP_WORDS) : undefined;
}

/** So are the entries of a list that it had to cut or count. */
export function unshortened(entries: string[], title: string): string | undefined {
  return /…|\(\+\d/.test(title) ? entriesIn(LEAD_UP_WORDS, entries.map(plainStatement).filter(Boolean)) : undefined;
}

/** What stood before a question in its sentence can be a warning, and is not to be lost. */
function reasonIn(preamble = ''): string | undefined {
  const said = plainStatement(preamble);
  return mattersIn(said).length > 1 ? cut(said, LEAD_UP_WORDS) : undefined;
}

/** A question's title and its lead-up: with the `options` that complete it, the entries that it names, or its context. */
export function wordingOf(
  blocks: Block[],
  leaning: Leaning,
  options: string[],
  leans: boolean,
): Context & { title: string; isListed?: true } {
  const { words: question, preamble } = leaning;
  const choices = options.length > 0 ? options : alternativesAbove(blocks, leaning);
  const entries = choices.length > 0 || !leans ? choices : entriesMeant(blocks, leaning).map(({ text }) => text);
  if (entries.length === 0) {
    const { subject, leadUp } = contextOf(blocks, leaning);
    const title = titleOf(question, subject);
    return { title, subject, leadUp: subject ? leadUp : (uncut(question, title) ?? leadUp ?? reasonIn(preamble)) };
  }
  const title =
    choices.length > 0
      ? withOptions(
          question,
          choices.map((it) => optionLabel(it)),
        )
      : titleOf(question, entries);
  return { title, leadUp: unshortened(entries, title), isListed: true };
}
