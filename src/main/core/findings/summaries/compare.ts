import type { Candidate } from '../finder.ts';
import { ATTRIBUTION, FORBIDDING, summarySays, WRAPPING } from '../languages/paraphrase.ts';
import { withoutFiller } from '../languages/phrases.ts';
import { blocksOf, isTitle } from '../text/blocks.ts';
import { languageOf, mayBeSameLanguage } from './language.ts';
import { meaningsIn, subjectOf, weightOf } from './meanings.ts';

/** About one sentence of a summary. */
interface Passage extends Candidate {
  text: string;
  /** It stands under a heading such as "Constraints", and so needs no "must" of its own. */
  isListedInstruction: boolean;
}

export interface PreparedSummary {
  language: string;
  /** For each meaning, the passages that hold it. */
  passagesWith: Map<string, Passage[]>;
}

export interface Comparison {
  verdict: 'kept' | 'missing' | 'cannot-compare';
  /** The range of the summary that is most like the words, whatever the verdict. None if they share nothing. */
  passage?: Candidate;
}

const PASSAGE = /\S(?:[^\n.!?。]|[.!?](?!\s)){0,400}[^\s.!?。]{0,40}[.!?。]?/g;
const LONGEST_HEADING = 60;
/** The share of the words' weight that one passage must hold. */
const ENOUGH = 0.5;
/** With this share, a passage repeats a rule closely enough to need no "must" or "always". */
const NEARLY_ALL = 0.9;
/** A summary shortens long sentences, so this much weight is enough whatever its share. */
const PLENTY = 3.5;
/** A word counts half when this many more passages hold it. */
const COMMON = 8;

/** Reads a summary once, for any number of comparisons. */
export function prepareSummary(summary: string): PreparedSummary {
  const passagesWith = new Map<string, Passage[]>();
  const prose: string[] = [];
  let isListedInstruction = false;

  for (const block of blocksOf(summary)) {
    if (WRAPPING.test(block.text)) continue;
    if (block.kind !== 'code') prose.push(block.text);
    if (isTitle(block) || (block.text.length < LONGEST_HEADING && /[:：]\**$/.test(block.text)))
      isListedInstruction = summarySays.instructions.test(block.text);
    for (const { 0: text, index } of block.text.matchAll(PASSAGE)) {
      const start = block.start + index;
      const passage = { start, end: start + text.length, text, isListedInstruction };
      for (const meaning of meaningsIn(text.toLowerCase().replace(ATTRIBUTION, ''))) {
        const passages = passagesWith.get(meaning);
        if (!passages) passagesWith.set(meaning, [passage]);
        else if (passages.at(-1) !== passage) passages.push(passage);
      }
    }
  }
  return { language: languageOf(prose.join('\n')), passagesWith };
}

/** A passage can be about the same things and still not bind: "added emails" does not carry "never add emails". */
function binds({ text, isListedInstruction }: Passage, forbids: boolean, isWhole: boolean): boolean {
  if (isListedInstruction || summarySays.restriction.test(text)) return true;
  return !forbids && (isWhole || summarySays.obligation.test(text));
}

/** Whether a summary carries a sentence or a clause, in any wording. A rule must also be carried as one that binds. */
export function compareWithSummary(summary: PreparedSummary, words: string, { asRule = false } = {}): Comparison {
  const subject = subjectOf(words);
  const shares = new Map<Passage, { weight: number; telling: number }>();
  let allTelling = 0;
  for (const meaning of subject) {
    const passages = summary.passagesWith.get(meaning) ?? [];
    const weight = weightOf([meaning]);
    // A word that is all over the summary, as "test" often is, is no sign that a passage holds a rule.
    const telling = asRule ? weight / (1 + Math.max(0, passages.length - 2) / COMMON) : weight;
    allTelling += telling;
    for (const passage of passages) {
      const share = shares.get(passage) ?? { weight: 0, telling: 0 };
      shares.set(passage, { weight: share.weight + weight, telling: share.telling + telling });
    }
  }
  const ranked = [...shares].sort((a, b) => b[1].telling - a[1].telling);
  const whole = weightOf(subject);
  // One word in common is chance, unless there is little else to the words.
  const least = Math.min(whole * 0.7, 1.3);
  const forbids = asRule && FORBIDDING.test(withoutFiller(words));
  const carrier = ranked.find(
    ([passage, { weight, telling }]) =>
      weight >= least &&
      (telling >= allTelling * ENOUGH || weight >= PLENTY) &&
      (!asRule || binds(passage, forbids, weight >= Math.max(2, whole * NEARLY_ALL))),
  );
  const [best] = carrier ?? ranked[0] ?? [];
  const isComparable = subject.length > 0 && mayBeSameLanguage(languageOf(words), summary.language);
  return {
    verdict: carrier ? 'kept' : isComparable ? 'missing' : 'cannot-compare',
    ...(best && { passage: { start: best.start, end: best.end } }),
  };
}
