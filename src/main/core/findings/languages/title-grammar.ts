const pattern = (source: string, flags = 'i') => new RegExp(source, flags);
const SUBJECT = '(?:I|you|we|it|they|there|th(?:e|at|is|ose|ese)|its|their|your|none|nothing|some(?:one|body))\\b';
const COUNT = '(?:one|two|three|four|an?|a few|several|\\d+)';
const PROPOSAL = `\\b(?:I'd|I would|I (?:recommend|suggest|can)|(?:I|we|you) could|should|would be|deserves|worth(?= \\w+ing)|the (?:\\w+ )?(?:fix|solution) is|there's a way)\\b(?!n?'t| also| \\w+ed\\b)|^(?:an?|\\w+ing) [^,;]{1,90} (?:would|could|costs|fixes|avoids)\\b(?! also| mean| fail| break)`;
const FAULT = 'bug|issue|problem|cause|fail\\w*|br(?:eaks|oken)|wrong|missing|never|leaks?|crash\\w*|stale|regression';
const TAKES_UP = `do(?! you)|go|proceed|add|make|build|try|start|set|switch|change|implement|apply|write|draft|put|want|like|include|prototype|refactor|sounds?|agree|OK|interested|thoughts|what(?:'s| do) you|does (?:that|this)|(?:sh(?:all|ould)|may) I`;

/** What it takes to cut English into a title, and to see that it leans on other words. */
export const titleGrammar = {
  /** Opens a remark without being part of it. */
  leadIn: pattern(
    '^(?:\\d{1,2}[.)] |(?:(?:one|a|two) (?:\\w+ ){0,2}(?:things?|notes?|caveats?|catch|gap|limitation|heads-up)[^:—]{0,40}|(?:important |side )?note|caveat|heads[- ]up|important|reminder|FYI|warning|worth (?:knowing|noting|flagging))(?::| —| -|,) |note that |(?:that|this) (?:also )?means |be aware (?:that )?|(?:while [^,]{1,60},? )?I (?:also )?(?:noticed|spotted) that |I (?:also )?noticed (?!an? |one |two )|(?:however|also|but|and|so|separately|unfortunately|finally|that said),? )+',
  ),
  /** Without it, "you'll need to set the key" is still a sentence. */
  obligation:
    /^(?:please |you(?:'ll| will)?(?: still| also| just| then| now)? (?:need to|have to|must) |(?:make sure|be sure|remember|don't forget) to )(?!be )/i,
  /** The place before a new clause. */
  joint: pattern(
    `(?= [—–-] |(?<! )—|; |: |[；，]|, (?:so|but|then|which|since|because|(?:al|even )?though) |, (?:and|or|as) ${SUBJECT})|(?<!,|\\b(?:is|are|was|'s))(?= because )`,
  ),
  /** What joins a clause to the one before. */
  link: /^(?:[\s,;:—–；，-]|(?:so|but|and|then) )+/,
  /** Opens a clause that cannot be a sentence. */
  dependent:
    /^(?:which|since|because|(?:al|even )?though|as|or|\w+n't|cannot|has|have|is|are|was|were|not|needs?|worth|left|spun|\w+ly)\b/i,
  /** Leads up to a statement that is as true without it. */
  frame:
    /^(?:(?:since|because|given) (?!.{0,80}\b(?:if|unless|only)\b)[^,]{1,80}, (?=(?:I|you|we|the|an?|it)\b)|(?:that|this) (?:does mean|means|reveals) (?:that )?|the (?:\w+ )?(?:catch|trade-off|problem|issue|bug|reason|cause|downside|risk) is that )/i,
  /** Stands for something that is named elsewhere. */
  pointer: pattern(
    [
      "\\b(?:it(?!(?:'s| is) (?:\\w+ )?(?:that|to)\\b| (?:looks|seems) like)|its|they|them|their|these|those|s?he|her|him|his)\\b",
      '\\bthis\\b(?! (?:PR|branch|repo|project|session|machine|server|node|checkout|week|month|morning)\\b)',
      "(?:^|\\b(?:to|for|with|on|in|of|about|so|and|but|\\w+ed|\\w+n't \\w+|^(?!\\w*thing)\\w+) )that\\b(?! (?:the|an?|it|you)\\b)",
      "\\bthere\\b(?!'| (?:is|are|was|were|may|might|will)\\b)(?<!\\b(?:is|are|still) there)",
      '\\b(?:both|either|ones?)(?= ?$|[,;:]| (?:are|is|in|on|from|to|and|for|go|will)\\b)',
    ].join('|'),
  ),
  /** A pronoun is not the noun of its own clause, so what it stands for ends before the last of these. */
  clauseStart:
    /[,;:—(]| (?:and|but|so|or|if|when|until|unless|because|since|before|after|while|that|which|whether|as|to)(?= |$)/gi,
  /** Says at least what kind of thing it points at. */
  withNoun:
    /^(?:th(?:is|at|ese|ose|eir)|its|his|her) (?!(?:is|are|was|were|has|have|needs?|one|in|on|to|for|from|yet|still)\b|\w+n't)[a-z]/i,
  /** A verb by its place, which no pronoun can stand for. */
  verb: /\b(?:\w{2,6}n['’]t|dont|(?:can)?not|never|to|I(?:'ve)?(?= \w+ed )|please) (?:(?:been|yet|also|ever|actually|able to) ){0,3}[a-z-]+|^\w+(?= (?:it|them|th\w+|both|an?|your)\b)/gi,
  /** What follows holds only under it. */
  condition: /\b(?:if|unless|when|once|until|otherwise|without|suppos(?:e|ing)|assuming|provided)\b/i,
  /** Introduces words that the speaker does not stand behind. */
  disowns: /\b(?:wrong|mistaken|claims?|thought|guess\w*|assum\w+|ruled out|rejected|avoid)\b/i,
  /** "That bug", whose noun shows which sentence is meant. */
  pointedNoun: /\b(?:th(?:e|at|is|ese|ose)) (?:two |three |four )?([\w-]{3,})/i,
  /** Says what could be done. */
  proposal:
    /\b(?:I'd|I would|I (?:recommend|suggest)|(?:I|we|you) (?:could|can)|should|fix (?:is|would)|option is|alternative|way to)\b/i,
  /** A sentence that gives a reason mostly takes its matter as known. */
  reason: /\b(?:because|since|so)\b/i,
  /** The name of a file, a symbol or a product. */
  identifier: /[a-z][A-Z_]|[A-Z]_|\w\.[a-z]{2}|#\d\d/,
  /** What some words ask for, and how the statement that they take up reads: a fault, a remnant, a proposal. */
  cues: [
    [/\b(?:fix|chase|investigate|address)\b/i, pattern(`${PROPOSAL}|\\b(?:${FAULT})\\b`)],
    [/\b(?:delete|remove|clean)\b/i, /\b(?:still|left|unused|stale|old|no longer)\b/i],
    [pattern(`^(?:(?:do|would|are|is) (?:you|that) )?(?:${TAKES_UP})\\b`), pattern(PROPOSAL)],
  ] as const,
  changed: /^I(?:'ve)? (?:also )?(?:changed|fixed|replaced|updated|added|removed)\b/i,
  /** Opens with the number or letter of an entry in the agent's list. */
  picksEntry: /^(?:(?:Do|Fix|Skip|Leave) )?(\d{1,2}|[B-H]) /,
  /** Counts what the next sentence names. */
  announces: pattern(
    `^(?:I \\w+ |there (?:is|are) )?${COUNT} (?:\\w+ )?(?:things?|bugs?|tests?|issues?|problems?|more)\\b`,
  ),
};

/** Words that fit the work of any session. */
export const routineWords =
  `commit uncommitted push unpushed deploy merge pull test untested check pass fail green clean suite lint type build
  built compile verify confirm reproduce touch edit main master origin local locally branch tree machine hand yourself
  terminal today tomorrow two three four five six seven nothing someone somebody partly everything understood summary
  written made ran got put pls btw cant wont complete succeed exist half git lot`.split(/\s+/);
