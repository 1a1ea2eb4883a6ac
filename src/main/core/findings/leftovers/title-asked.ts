import type { Turn } from '../../transcripts/turns.ts';
import type { Finding, Marked } from '../finder.ts';
import { says } from '../languages/phrases.ts';
import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import type { Move, Wish } from '../requests/candidates.ts';
import { unwrapped } from '../requests/clause.ts';
import { namesIn, opening, TITLE_WORDS, tidy } from '../text/title.ts';
import { wordCount } from '../text/words.ts';
import { builds } from './ledger.ts';

/** What is left after a bare "commit it" is about the work of an earlier turn. */
const TURNS_BACK = 3;
const LEAST_ROOM = 5;

/** What a turn's prompt asks for. A prohibition does not name the work. */
function wantedIn({ events: [event] }: Turn<Marked>): string[] {
  if (event?.kind !== 'person') return [];
  return ((event.found?.request ?? []) as (Wish | Move)[])
    .filter((it) => 'type' in it && !it.later)
    .map(({ start, end }) => tidy(unwrapped(event.text.slice(start, end))))
    .filter((text) => namesIn(text).length > 0 && says.negation.exec(text)?.index !== 0);
}

/** Where the agent's message does not say what was not checked or shipped, the prompt behind the work does. */
export function withWhatWasAsked(findings: Finding[], turns: readonly Turn<Marked>[]): Finding[] {
  let at = 0;
  for (const finding of findings) {
    while ((turns[at + 1]?.events[0]?.line ?? Number.POSITIVE_INFINITY) <= finding.event.line) at += 1;
    const { title } = finding;
    const room = TITLE_WORDS - wordCount(`You said ${title}`);
    const isShipping = grammar.shipping.test(title);
    if (room < LEAST_ROOM || !(isShipping || grammar.checking.test(title)) || namesIn(title).length > 0) continue;
    const recent = turns.slice(Math.max(0, at - TURNS_BACK), at + 1);
    const turn = isShipping ? recent.findLast(({ events }) => events.some(builds)) : turns[at];
    const [wanted] = turn ? wantedIn(turn) : [];
    if (wanted) finding.title = `You said “${opening(wanted, room)}”. ${title}`;
  }
  return findings;
}
