/**
 * How much each sign speaks for a choice of context, as the logarithm of its odds. They were fitted together, by
 * logistic regression, to model-labelled choices (see docs/accuracy.md), so one that is changed alone is likely wrong.
 */
const WEIGHTS = {
  // Of the words, for giving them no context.
  alone: 0.6,
  aloneNames: 0.4,
  aloneLength: 0.2,
  aloneIdentifier: 0.5,
  aloneNoun: 0.3,
  aloneListed: 0.6,
  alonePointsBack: -0.8,
  alonePronoun: -0.4,
  aloneAfterStatement: -0.4,

  // Where a statement stands.
  preamble: 1.4,
  beside: 1.1,
  besideThing: 1,
  pastBeside: -0.8,
  distance: -0.1,
  endsParagraph: -0.5,
  introducesCode: 0.9,
  inList: -1,
  heading: 0.9,
  lead: 0.5,
  leadWork: 0.8,
  next: -0.4,

  // What ties it to the words, and to the rest of its message.
  hasNoun: 0.7,
  shares: 0.6,
  sentenceShares: 0.5,
  cue: 0.9,
  sentenceCue: 0.4,
  central: 0.7,

  // How the part that a title would show reads.
  whole: 0.7,
  length: 0.4,
  identifier: 0.6,
  bold: 0.6,
  proposes: 0.4,
  oneName: -0.5,
  opensBack: -0.8,
  pointsBack: -0.8,
  denies: -0.3,
  reasons: -0.8,
};

export type Sign = keyof typeof WEIGHTS;
export type Signs = Partial<Record<Sign, number | boolean>>;

export function meritOf(signs: Signs): number {
  let merit = 0;
  for (const sign in signs) merit += WEIGHTS[sign as Sign] * Number(signs[sign as Sign]);
  return merit;
}
