/** Each entry is a regular expression, matched without regard to case. Gaps are bounded, to keep time linear. */
type Patterns = readonly string[];

/** Phrases that count wherever they stand in a sentence. */
export interface Anywhere {
  /** Offers of work, which need no question mark: "say the word". */
  offer: Patterns;
  /** Requests for a decision or for information, which need no question mark: "please confirm". */
  request: Patterns;
  /** Turns of phrase that are mere politeness, whatever else the sentence says. */
  courtesy: Patterns;
  /** Asks whether the agent should do something: "want me to". The work follows it. */
  proposal: Patterns;
  /** Shows that a question is put to the reader. */
  addressed: Patterns;
  /** Marks work as an extra, which nothing waits for: "also", "if you like". */
  optional: Patterns;
  /** Joins alternatives. */
  or: Patterns;
  /** Asks for more than a yes or a no. */
  openEnded: Patterns;
  /** Announces questions for the reader. */
  questionsAhead: Patterns;
  /** Announces words that are drafted, quoted or to be checked, whose questions are not the agent's. */
  draftAhead: Patterns;
  /** The agent's own suggestion. */
  advice: Patterns;
  /** A word that points back at something said before. */
  pointer: Patterns;
  /** Points at what the message goes on to show. */
  below: Patterns;
  /** The person puts the matter off. */
  later: Patterns;
  /** A polite no: "maybe later". */
  brushOff: Patterns;
  /** The person reports a fault. */
  complaint: Patterns;
  /** The person answers several questions at once. */
  everything: Patterns;
  /** Says that something was done, or how it came out. */
  report: Patterns;
  /** Says what is yet to happen, or only might. */
  future: Patterns;
  /** A condition or an exception, without which the rest may be untrue. */
  caveat: Patterns;
  negation: Patterns;
  commit: Patterns;
  push: Patterns;
  pullRequest: Patterns;
  merge: Patterns;
  issue: Patterns;
  test: Patterns;
}

/** Phrases that count at the start of a sentence. */
export interface Opening {
  /** Noises and links that say nothing: "ok, so". */
  filler: Patterns;
  /** Goes on with the question before it: "or", "if so". */
  continuation: Patterns;
  /** Turns to another matter: "also", "by the way". */
  aside: Patterns;
  /** Starts a whole question. */
  interrogative: Patterns;
  /** The agent thinking aloud. */
  musing: Patterns;
  yes: Patterns;
  no: Patterns;
  /** Picks among options by their place: "the second". */
  pick: Patterns;
  /** States a preference: "go with". */
  preference: Patterns;
  /** Tells the agent to do something. */
  order: Patterns;
  /** Asks for an explanation, with or without a question mark. */
  inquiry: Patterns;
}

export interface Language {
  /** False where words run together or take suffixes, so that a phrase may start or end anywhere. */
  spaced: boolean;
  /** Openings of words, one of which every offer and request holds. A message with none is not read further. */
  cues: Patterns;
  anywhere: Partial<Anywhere>;
  opening: Partial<Opening>;
  /** Words that say nothing of the subject, separated by spaces. */
  stopWords: string;
  /** Words that name no particular work, such as "help" and "changes", separated by spaces. */
  vagueWords?: string;
  /** Words of nearly every coding task, such as "fix", which two unrelated messages share by chance. */
  commonWords?: string;
}
