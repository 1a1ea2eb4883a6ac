/** What it takes to read an English leftover. */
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
  /** The agent is about to take something out of the way, in place of mending it. */
  givesUp: /\b(?:let me|let's|I'll) (?:just )?(?:skip|disable|comment out) [^.,\n]{1,60} for now\b/i,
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
};

/** Words that say how a matter stands, and so are shared by leftovers that have nothing to do with each other. */
export const stateWords =
  'remain remaining left pending skip skipped deferred later separate separately follow manual manually able unable allowed note worth put ll cannot'.split(
    ' ',
  );
