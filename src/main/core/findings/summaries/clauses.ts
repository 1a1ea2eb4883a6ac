import type { Candidate, Marked } from '../finder.ts';
import { clausesOf, type OwnSentence, ownSentences } from '../text/own-words.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import type { Compaction } from './compactions.ts';
import { meaningsIn, subjectOf, weightOf } from './meanings.ts';

/** A part of a long message, with the sentence that holds it. */
export interface Clause extends Candidate {
  event: Marked;
  sentence: string;
}

/** Shorter messages nearly always survive whole. */
const SHORTEST_BRIEF = 300;
const FEWEST_SENTENCES = 4;
const LONGEST_SENTENCE = 500;
const MOST_SENTENCES = 60;
const MOST_CLAUSES = 5;
const JOINT = /; |,? (?:but|and also|and then) |, and /g;
const ASIDE = /\([^()]{8,200}\)/g;
const DEMANDS = /\b(?:should|must|needs? to|ha(?:s|ve) to|make sure|ensure|I want|I['’]d like)\b/i;
const MUSES = /\?|\b(?:maybe|might|perhaps|probably|not sure|I think|I guess|e\.g|for example|like|because)\b/i;

export function briefIn(event: Marked): OwnSentence[] {
  if (event.kind !== 'person' || event.text.length < SHORTEST_BRIEF) return [];
  if (event.via === 'shell' || event.via === 'built-in') return [];
  const sentences = ownSentences(event.text).filter(({ text }) => text.length <= LONGEST_SENTENCE);
  const length = sentences.reduce((sum, { text }) => sum + text.length, 0);
  return sentences.length >= FEWEST_SENTENCES && length >= SHORTEST_BRIEF ? sentences.slice(0, MOST_SENTENCES) : [];
}

/** The parts of a brief that say how the work is to be, as against its background. */
function demandsIn(event: Marked): Clause[] {
  const wishes = event.found?.request?.filter((wish) => 'type' in wish && wish.type === 'explicit_request') ?? [];
  return briefIn(event)
    .filter(
      ({ block, own, start, end }) =>
        !endsAsQuestion(own) &&
        !own.endsWith(':') &&
        (block.kind === 'item' || DEMANDS.test(own) || wishes.some((wish) => wish.start < end && wish.end > start)),
    )
    .flatMap((sentence) => {
      const asides = Array.from(sentence.text.matchAll(ASIDE), ({ 0: text, index }) => ({
        start: sentence.start + index + 1,
        end: sentence.start + index + text.length - 1,
      }));
      return [...asides, ...clausesOf(sentence, JOINT)].map(({ start, end }) => ({
        event,
        start,
        end,
        sentence: sentence.text,
      }));
    })
    .filter(({ start, end }) => !MUSES.test(event.text.slice(start, end).replace(ASIDE, '')));
}

/** To restate a brief in a proposal is not to build it, so where files were edited, only words from then on count. */
function agentsWords(stretch: readonly Marked[]): Set<string> {
  const firstEdit = stretch.findIndex((event) => event.kind === 'call' && event.action === 'edit');
  const work = stretch.slice(Math.max(0, firstEdit)).filter(({ kind }) => kind === 'reply' || kind === 'call');
  return new Set(work.flatMap(({ text }) => meaningsIn(text)));
}

/**
 * The clauses of the long messages in `stretch` that the summary leaves out. Summaries reword briefs freely, and work
 * that is done needs no mention, so half of a clause must be words that neither the summary nor the agent took up.
 */
export function cutClauses(stretch: readonly Marked[], compaction: Compaction): Clause[] {
  const cut: Clause[] = [];
  let echoed: Set<string> | undefined;

  for (const clause of stretch.flatMap(demandsIn)) {
    const { event, start, end } = clause;
    if (compaction.preserves(event) || cut.some((it) => it.event === event && it.start < end && it.end > start))
      continue;
    const words = event.text.slice(start, end);
    const subject = subjectOf(words);
    const isMuchOfIt = (part: string[]) => weightOf(part) >= Math.max(1, weightOf(subject) / 2);
    const absent = subject.filter((meaning) => !compaction.mentions(meaning));
    if (subject.length < 2 || !isMuchOfIt(absent) || compaction.compare(words).verdict !== 'missing') continue;
    echoed ??= agentsWords(stretch);
    if (isMuchOfIt(absent.filter((meaning) => !echoed?.has(meaning)))) cut.push(clause);
    if (cut.length === MOST_CLAUSES) break;
  }
  return cut;
}
