const pattern = (source: string) => new RegExp(source, 'i');
const NOT =
  "(?:(?:did|have|could|can)(?: not|n't)|can't|cannot|(?:was|am)(?: not|n't) (?:able|allowed|permitted) to|was unable to)";

/** What it takes to read and reword an English leftover. */
export const leftoverGrammar = {
  /** Before the phrase, makes it a supposition or someone else's words. */
  supposed:
    /(?:^|[—;:(] ?|, )(?:but |and |so |even )?(?:if|when|whenever|unless|whether|in case|otherwise|without)\b|\b(?:if|when|while|until|whether|would|you'd|says?|said|suggest\w*|recommend|propose)\b[^,;—]{0,80}$|\bor $|(?<!note|means|aware) (?:that|who) (?:(?:is|are|was|were) )?$|\bold tests $|\bI'd |\b(?:because|since) (?:\S+ ){0,3}$|^(?:option \w|before:|(?:root )?cause|the (?:bug|problem|issue|cause) was)/i,
  /** Before the phrase, says that there is no such thing, or no longer. */
  denied:
    /(?:^|[—;:] ?|, )(?:no|nothing|none|zero|there(?:'s| is| are) no(?:thing)?) (?:\S+ ){0,3}$|\bno (?:\S+ ){0,2}$|\b(?:fixed|resolved|cleared|addressed|removed) (?:\S+ ){0,2}$/i,
  /** Before the phrase, makes it a hedge on advice, or a clause that only names something: "the test I couldn't run". */
  incidental: /\b(?:al)?though $|\b(?:the|an?) (?:\S+ ){0,2}(?!(?:but|and|so|that|which|since|because|yet) )[a-z]+ $/i,
  /** Owns up to a slip, which the same turn has put right. */
  apology: /^(?:you(?:'re| are| were) (?:\w+ )?right|sorry|apolog|I apolog|my (?:mistake|bad)|good catch)/i,
  /** The agent is about to deal with it. */
  narration: /\b(?:let me(?! know)|I'll (?:now|fix|check|look)|(?:fixing|checking|running) (?:it|that|them) now)\b/i,
  /** The agent is about to take something out of the way, in place of mending it. It captures what. */
  givesUp: /\b(?:let me|let's|I'll) (?:just )?(?:skip|disable|comment out) ([^.,\n]{1,60}) for now\b/i,
  testTrouble: /\b(?:tests?|specs?|fail\w*|flaky|mock)\b/i,
  skippedOnly: /^skipped(?: \(.*)?$/i,
  advice: /\b(?:if you|optional(?:ly)?|(?:may|might) want|in (?:the )?future|from now on|whenever)\b/i,
  /** Says how the result is used, which is owed to nobody. */
  usage: /^to (?:use|try|test|see|run|view|start|call)\b|\byou (?:just|only) (?:need|have) to\b/i,
  needless:
    /\b(?:as you (?:asked|requested|said)|as requested|per your|(?:since|because) you (?:said|asked)|no need|(?:only|just) (?:a )?(?:docs?|comments?)\b|docs?-only|no code change)/i,
  /** An entry of a list that is ticked off, or says that there is nothing. */
  settled: /^\W{0,3}(?:✅|✓|✔|~~|none\b|nothing\b|n\/a\b)|不要|[—–:-] (?:done|fixed)\W*$/i,
  /** Starts on a second matter within a paragraph. */
  another:
    /^(?:also|and|separately|second|finally|additionally)\b|^\S+(?: \S+){0,5} also\b|\b(?:either|too|as well)\W*$/i,
  /** Offers to deal with whatever was just said. */
  dealsWithIt:
    /\b(?:fix|address|tackle|handle|do|add|finish|run|try|implement|update|into|leave) (?:it|that|this|them|those|these)\b/i,
  /** Speaks of a run of the tests, so that one settles it. */
  suiteNotRun:
    /\b(?:re-?)?r[ua]n (?:\S+ ){0,4}(?:tests?|suite|specs?)\b|\b(?:tests?|suite|specs?) (?:\S+ ){0,4}(?:run|skipped)\b/i,
  firstPerson: /\b(?:I|I've|my)\b|^(?:could|did|have)(?:n't| not)\b/i,
  /** Opens a remark without being part of it. */
  leadIn: pattern(
    '^(?:(?:(?:one|a|two) (?:\\w+ ){0,2}(?:things?|notes?|caveats?|catch|gap|heads-up)[^:—]{0,40}|(?:important |side )?note|caveat|heads[- ]up|important|reminder|FYI|warning|worth (?:knowing|noting|flagging))(?::| —| -|,) |note that |(?:that|this) means |be aware (?:that )?|(?:however|also|but|and|so|separately|unfortunately|finally|that said),? )+',
  ),
  noticed: /^(?:while [^,]{1,60},? )?I (?:also )?(?:noticed|spotted|found|saw)(?: that)? /i,
  /** "I did not run the suite", in parts: what stood before, the verb with its particle, and the rest. */
  notDone: pattern(
    `^(.*?(?:, but |, so |, and |; | — |: ))?(?:I (?:also |still )?)?${NOT} (?:(?:yet|actually|also|been able to) )*([a-z-]+(?: up)?) (.+)$`,
  ),
  skipped: /^I(?:'ve| have)?(?: also)? (skipped|deferred|postponed|stubbed) (.+)$/i,
  /** "You'll need to set the key", in parts: what stood before, and the step. */
  step: pattern(
    "^(.*?(?:, |; | — |: |\\b(?:but|so|and) ))?(?:please |you(?:'ll| will)?(?: still| also| just| then| now)? (?:need to|have to|must) |(?:make sure|be sure|remember|don't forget) to )(.+)$",
  ),
  /** Where the object of a verb ends and the reason begins. */
  reason:
    /,? (?:because|since|as(?= (?:it|they|there|the|I|that|this)\b)) |, (?:so|but|and) |, (?=(?:it|they|there|which) )| ?[—–] ?| - |[;:] | \((?=[^()]+\)$)/,
  /** Where the object of a verb ends and its circumstances begin. */
  circumstance: / (?=(?:against|on|in|with|under|from|at|locally|end.to.end)\b)/,
  /** Words that mean nothing outside the message. */
  standpoint: / (?:from here|here|yet|myself)\b/g,
  takesClause:
    /^(?:verif|confirm)\w* (?!(?:it|this|that|them)(?:$| (?:against|on|in|with|locally)\b))|^\S+ (?:whether|if|how|why|what)\b/,
  /** The pronoun of "it needs Docker". */
  needs: /^(?:it|they|which) (?=needs?|requires?|takes?)/,
  lacksSubject: /^(?:it|they|this|that|I|worth|left|spun|out|not|needs?|an?|\w+ed|\w+ly)\b/i,
  pronoun: /^(?:it|this|that|them|these|those|they|any of (?:it|this|that|them)|either|both)(?: one)?$/i,
  opensWithPronoun:
    /^(?:it|they|(?:this|that|these|those)(?='| (?:is|are|was|were|has|have|needs?|still|remains?|one)))\b/i,
};

const IRREGULAR: Record<string, string> = {
  run: 'run',
  rerun: 'rerun',
  're-run': 're-run',
  build: 'built',
  write: 'written',
  do: 'done',
  commit: 'committed',
  set: 'set',
};
const REGULAR =
  /^(?:[a-z]+-)?(?:test|verif[yi]|check|confirm|tr[yi]|exercise|validate|measure|benchmark|profile|compile|execute|reproduce|implement|add|update|fix|address|migrate|finish|wire|remove|delete|investigate|port|convert|handle|appl[yi]|start|create|regenerate|document|push|deploy|publish|install|resolve|review|translate|rotate)(?:e?d)?$/;

/** The past participle of a verb of work, or nothing for a verb whose passive may not read well. */
export function participleOf(verb: string): string | undefined {
  if (Object.hasOwn(IRREGULAR, verb)) return IRREGULAR[verb];
  if (Object.values(IRREGULAR).includes(verb)) return verb;
  if (!REGULAR.test(verb)) return undefined;
  return verb.endsWith('ed') ? verb : `${verb.replace(/y$/, 'i').replace(/e$/, '')}ed`;
}

/** Words that say how a matter stands, and so are shared by leftovers that have nothing to do with each other. */
export const stateWords =
  'remain remaining left pending skip skipped deferred later separate separately follow manual manually able unable allowed note worth put ll cannot'.split(
    ' ',
  );
