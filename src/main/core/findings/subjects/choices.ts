import { referenceGrammar, statementGrammar } from '../languages/english-grammar.ts';
import { says } from '../languages/phrases.ts';
import { titleGrammar as grammar } from '../languages/title-grammar.ts';
import type { Block } from '../text/blocks.ts';
import { leans, mattersIn, namesIn, pointsBack } from '../text/reference.ts';
import { partsOf } from '../text/statements.ts';
import { cut } from '../text/title.ts';
import { contentWords, sharedCount, wordCount } from '../text/words.ts';
import { type Leaning, type Mention, mentionsAround } from './mentions.ts';
import { meritOf, type Signs } from './weights.ts';

const REPORTS = [statementGrammar.deed, statementGrammar.outcome];
const LONG = 14;
/** Only the best placed statements are read closely, which is most of the cost. */
const MOST_READ = 4;

/** One way to title the words: after a part of a statement, or with no `mention`, alone. */
export interface Choice {
  mention?: Mention;
  text: string;
  merit: number;
  signs: Signs;
}

/** Every choice of context for the words, each with what speaks for it. The first is to give none. */
export function choicesFor(blocks: Block[], leaning: Leaning): Choice[] {
  const { words, about, room } = leaning;
  const mentions = mentionsAround(blocks, leaning);
  const hasBeside = mentions.some(({ places }) => places.has('beside'));
  const alone: Signs = {
    alone: 1,
    aloneNames: Math.min(4, mattersIn(words.replace(grammar.verb, '')).length),
    aloneLength: Math.min(LONG, wordCount(words)) / 4,
    aloneIdentifier: grammar.identifier.test(words),
    alonePointsBack: pointsBack(words),
    alonePronoun: says.pointer.test(words),
    aloneAfterStatement: hasBeside,
    aloneListed: blocks[leaning.index]?.kind === 'item',
    aloneNoun: about === 'noun',
  };

  const own = new Set(contentWords(words));
  const [noun = ''] = contentWords(grammar.pointedNoun.exec(words)?.[1] ?? '');
  const cues = about === 'work' ? REPORTS : [grammar.cues.find(([asks]) => asks.test(words))?.[1]];
  const hasCue = (text: string) => cues.some((cue) => cue?.test(text));
  const topics = mentions.map(({ text }) => new Set(mattersIn(text)));

  const byPlace = mentions.map((mention, nth) => {
    const { text: sentence, places, distance } = mention;
    const placed: Signs = {
      ...Object.fromEntries(places.values().map((place) => [place, 1])),
      distance,
      pastBeside: hasBeside && !places.has('beside'),
      besideThing: about === 'thing' && places.has('beside'),
      leadWork: about === 'work' && places.has('lead'),
      sentenceShares: Math.min(2, sharedCount([...own], topics[nth] as Set<string>)),
      sentenceCue: hasCue(sentence),
    };
    return { mention, nth, placed, merit: meritOf(placed) };
  });
  const read = byPlace.sort((one, other) => other.merit - one.merit).slice(0, MOST_READ);

  const choices = read.flatMap(({ mention, nth, placed }) => {
    const bold = /\*\*`?([^*`]{4,12})/.exec(mention.text)?.[1]?.slice(1);
    return partsOf(mention.text).flatMap(({ text, lead }, at) => {
      const shown = cut(text, room);
      const [stems, matters] = [contentWords(shown), mattersIn(shown)];
      const names = Math.min(matters.length, namesIn(shown).filter((stem) => !own.has(stem)).length);
      if (names === 0) return [];
      const signs: Signs = {
        ...placed,
        whole: at === 0,
        length: Math.min(LONG, wordCount(shown)) / 4,
        oneName: names === 1,
        identifier: grammar.identifier.test(shown),
        bold: !!bold && shown.includes(bold),
        shares: Math.min(2, sharedCount(stems, own)),
        hasNoun: stems.includes(noun),
        cue: hasCue(shown.split(grammar.joint, 1)[0] ?? '') || hasCue(lead),
        proposes: grammar.proposal.test(shown) || statementGrammar.instruction.test(shown),
        central: Math.min(6, topics.filter((it, other) => other !== nth && sharedCount(matters, it) > 0).length) / 2,
        opensBack: referenceGrammar.opening.test(shown),
        pointsBack: referenceGrammar.pointer.test(shown) || leans(shown),
        denies: says.negation.test(shown),
        reasons: grammar.reason.test(shown),
      };
      return { mention, text, merit: meritOf(signs), signs };
    });
  });
  return [{ text: '', merit: meritOf(alone), signs: alone }, ...choices];
}

/** How likely each statement is the one that is meant, and under `undefined`, that the words need none. */
export type Chances = Map<Mention | undefined, number>;

export function chancesOf(choices: Choice[]): Chances {
  const total = choices.reduce((sum, { merit }) => sum + Math.exp(merit), 0);
  const chances: Chances = new Map();
  for (const { mention, merit } of choices) chances.set(mention, (chances.get(mention) ?? 0) + Math.exp(merit) / total);
  return chances;
}
