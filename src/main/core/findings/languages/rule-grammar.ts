/** The forms of an English instruction. Each pattern reads one clause, from its first word that says something. */

const pattern = (...sources: string[]) => new RegExp(sources.join('|'), 'i');

/** What follows "always", "never" or "don't" in a report or an idiom, where an order would have its verb. */
const NO_ORDER = `(?!(?:\\w+ed(?<!eed|embed)|\\w+[^su\\W]s(?<!alias)|\\w+ing(?<!\\b(?:br|p|str)ing)|mind|been|done|was|were|is|had|did|got|saw|seen|heard|thought|knew|went|came|made|ran|said|took|gave|gonna|the|an?|on|in|at|to|of|so|true|false|null|empty|good|have (?!you)|we|you|i|it|they|that|this)\\b)`;
const IDIOM =
  '(?:worry|bother|know|think|see|care|understand|need|want|like|have|get(?! (?:in|rid|fancy|clever|creative))|remember|recall|forget|hesitate|agree|believe|feel|seem|work|matter|exist|really|quite|match|look (?:right|good|like)|love|mean)\\b';
const DO_NOT = "(?:don'?t|do not)";
const TALK = '(?:repl(?:y|ies)|responses?|answers?|explanations?|summar(?:y|ies))';
const WORK = '(?:commits?|commit messages?|PRs?|pull requests?|diffs?|changes?|edits?|comments?|functions?|messages?)';
const CONSULT =
  '(?:(?:ask|tell|warn|notify|show|consult|ping) me|ask|(?:check|confirm) with me|check in|let me know|(?:get|wait for) my \\w+)';
const HERE = '(?:in|for|on|across) (?:this|our) (?:repo|repository|codebase|project|team)';
/** Verbs of how to conduct oneself, which seldom name a piece of work. */
const CONDUCT =
  'cite|treat|refer|address(?= me)|quote|express|spell|start|begin|end|finish|conclude|preface|prefix|sign|label|phrase|state|mention|present|report|double-check|assume|redact|anonymi[sz]e';
const OTHER_VERBS =
  'ask|use|keep|leave|go|do|say|tell|pick|choose|prefer|include|explain|confirm|wait|pause|save|back|log|note|follow|suggest|recommend|offer|provide|summari[sz]e|restate|repeat|think|work|return|name|number|mark|flag|wrap|round|draft|describe|answer|lint|grep|paste|print|stick|default|limit|copy|take|let|be|always|never|only';
/** A plural with no article means a kind of thing, not the things at hand. */
const KIND = '(?!(?:the|this|these|those|its|my|our|us)\\b)(?:[a-z-]+ )?[a-z-]+[^su\\W]s';
/** What a project is worked with. To be told which of them to use is to be told for good. */
const TOOL =
  '(?:p?npm|yarn|bunx?|uvx?|poetry|pipx?|conda|mise|rg|ripgrep|gh|jj|podman|TDD|conventional commits)(?! (?:install|run|test|add|i)\\b)';
const ROUTINE = '(?:tests?|test suite|lint(?:er)?|format(?:ter)?|type ?check\\w*|build|checks)';
const OCCASION = '(?:when(?:ever)?|(?:every|each|any) ?time|before|after|while)';

export const ruleGrammar = {
  /** Where one clause ends and the next may be an order. */
  joint: new RegExp(
    `[,;:] +| [—–-]{1,2} |—|\\.{3} ?|[；：]| (?=so please\\b|(?:and|but|so) (?:please |just )?(?:always|never|no|${DO_NOT}|avoid|only|keep|ask|make sure|from now on)\\b)`,
    'gi',
  ),
  /** A joint after which the next order is a rule of its own. */
  another: /^(?:and|also)\b/i,
  /** What may stand before an order without changing it. */
  leadIn: new RegExp(
    `^(?:(?:and|but|also|plus|pls|plz|please|just|btw|again|seriously|no(?=,)|yes|yeah|remember(?: to| that)?|${DO_NOT} forget to|(?:make|be) sure(?: to| that you| you| that we| we| that)|try to|try(?= not)|let'?s(?= always| never| not)|(?:can|could|would) you|I(?:'d| would)? (?:want|need|like|expect) you to|(?:you|claude) (?:should|must|need to|have to|are to)(?! ask)|we (?:should|must)(?= always| never)|(?:you|we)(?= (?:always|never) (?:need|have|want) to))[ ,]+){1,5}`,
    'i',
  ),
  /** Opens a statement, which no order does. */
  subject:
    /^(?:i|it|its|it's|i'm|i've|i'll|i'd|we|we're|we'll|you|you're|they|he|she|the|a|an|this|that|that's|these|those|there|there's|here|my|our|your|some|nothing|everything|all|which|what|why|how|where|who|is|are|was|does|did|because|since|as|so|or|not|no|if|when|\w+ed(?<!eed|embed)|\w+[^su\W]s|\w+ing(?<!\b(?:br|p)ing))\b|^[^a-z]|^\S+ (?:is|are|was|were|has|have|does|will|can|should|\w+n't)\b/i,
  /** Opens with a verb that is known, or that its object gives away. */
  verb: pattern(`^(?:${CONDUCT}|${OTHER_VERBS})\\b`, '^[a-z-]+ (?:the|an?|my|me|your|every|each|all|any)\\b'),
  /** An order in one word. */
  bareVerb: /^(?:ask|stop|wait|check|commit|test)\W*$/i,
  /** Only muses on what might be done. */
  musing: /\b(?:would be|could be|might|maybe|perhaps|theoretically|in theory|what if|I wonder)\b/i,
  condition: /^(?:if|when|for|in|on|unless|while)\b/i,
  /** Says how things are to be, without being an order. */
  demand: /\b(?:should|must|want|only|no)\b/i,
  /** Ends a sentence, and makes a rule of the words before it. */
  emphasis:
    /^(?:ever|always|never|no exceptions|(?:it'?s )?(?:\w+ )?policy|(?:that|this)(?:'s| is) (?:non[- ]negotiable|a (?:hard )?rule)\b.{0,40})\W*$/i,
  /** Gives a verbless demand, such as "tabs only", the reach of a rule. */
  reach: pattern(`\\b${HERE}\\b|\\bin all (?:our|my|your) \\w|\\b(?:everywhere|throughout)(?: please)?\\W*$`),
  exclusive: /^(?:use|no|we use)\b|\bonly\b/i,
  /** After the word "rule", goes on to say what it is. */
  spellsOut: / is (?:to|that) \w+ /i,
  /** Standing by its form alone. */
  habit: pattern(
    `^(?:always|never)(?:,? ever)?,? ${NO_ORDER}[a-z▪]`,
    `^${DO_NOT} ever\\b|^(?:you|claude) (?:should|must|need to|have to) ask\\b`,
    `^we (?:always|never|only|${DO_NOT}) (?!${IDIOM})${NO_ORDER}.{1,80} (?:${HERE}|(?:around )?here)\\b`,
    '^(?:this|our) (?:repo|repository|codebase|project) is \\S+[- ]only\\b',
    `^(?:we|I) (?:always|never|only|${DO_NOT}) (?:use|commit|push|merge|allow|do|want you to)\\b(?! (?:it|that|this|them)\\b)`,
    `^I ${DO_NOT} want you (?:to|\\w+ing)\\b|^I (?:told|asked) you (?:not to|to (?:not|never|always|stop))\\b`,
    `^I (?:always |generally |usually )?prefer (?!(?:the|this|that|it|option|to|a)\\b|\\d)\\S+ \\S`,
    `^(?:we )?use (?:the )?${TOOL}\\b|^we always (?!${IDIOM})${NO_ORDER}[a-z]|^I (?:never|${DO_NOT} ever) want|^never (?:on|to) (?:main|master)\\b|^(?:whenever|(?:every|each) time) you (?:finish|complete|change|add|make|commit|edit|touch)\\b|^we (?:always |only )?use .{1,60}(?: here|${HERE})|^(?:follow|match) (?:the |our )?(?:existing |current |project |repo )(?:\\w+ )?(?:style|conventions)`,
    `^(?:(?:we|I) ${DO_NOT} (?:need|care about|want)|no(?: need for)?|${DO_NOT} (?:worry|care) about) (?:any )?(?:backwards?[- ]compat|legacy|fallbacks|over-?engineer)`,
    `^I ${DO_NOT} (?:ever )?want (?:any )?(?:emojis?|comments|mocks|hacks|workarounds|em.?dashes)\\b|^let me (?:do|handle) (?:the |all )?(?:commits|committing|git|pushing)`,
    `^(?:(?:all|any) (?:new|future|UI|public|user-facing) (?:\\w+ ){1,2}|(?:every|each|all) (?:new \\w+|commits?|PRs?|pull requests?) )(?:must|should|needs?|ha(?:s|ve) to)\\b`,
    '^(?:tests|commits|code|comments|PRs|secrets) (?:should|must) (?:always|never|not)\\b|^delegate (?:all|every)',
    `^you(?:'re| are) (?:not|never|only) (?:allowed|permitted|to)\\b|^you (?:may not|may only|can only|mustn't|shouldn't)\\b`,
    '\\b(?:is|are) (?:strictly )?(?:off[- ]limits|not to be \\w+ed)\\b|\\b(?:it is|it.s) (?:not allowed|forbidden) to\\b',
    '\\b(?:must|should) (?:not|never) be (?:touched|changed|modified|edited|committed|pushed|used)\\b',
    `\\byour (?:replies|responses|answers|messages|output) (?:should|must|need to)\\b|\\bstays? out of your ${TALK}`,
    `^(?:we never|you (?:never|${DO_NOT}) (?=touch|run|push|commit|deploy|edit|merge))\\s?(?!${IDIOM})${NO_ORDER}[a-z]`,
    '^nothing (?:\\S+ ){1,4}(?:may|should|must) change\\b|^ask (?:me )?(?:first )?next time\\b|\\bha(?:s|ve) to (?:stay|keep working)\\b',
    '^(?:stop|enough) with the\\b|^(?:explain|say|talk|write|comment) less\\b|^all \\w+s (?:go|live|belong) in\\b',
    '^leave .{1,60} (?:off|out of) (?:my |the |your )?(?:commits|commit messages|PRs)\\b',
    '^no (?:\\S+ ){1,4}(?:unless|outside|anywhere|without (?:asking|my)|at all until|(?:in|on) (?:this (?:PR|branch|repo|codebase)|the (?:repo|codebase)))\\b',
    '^(?:nothing (?:gets|goes|is to)|no(?:body| one) (?!has|is|was|does)\\w+s)\\b.{0,60}\\b(?:without|until|till|unless|(?:against|to) (?:prod|staging|main))',
    '^(?:every|each) (?:[\\w-]+ )?(?:commit|PR|change|feature|endpoint|migration) (?:gets|goes|needs|signed)\\b|^all (?:\\S+ ){1,4}must go through\\b',
    `^you (?:only|never|${DO_NOT}) (?:run|post|apply|write|send|install|delete|publish)\\b|^we (?:must|have to) (?:keep|still|stay)\\b|\\bmust keep working\\b`,
    '\\bmust (?:always|never|stay|still|remain|not change)\\b',
  ),
  /** Standing unless it is tied to the step in hand, or describes what the program should do. */
  prohibition: pattern(
    `^(?:${DO_NOT}|not(?: to)?(?= (?:use|touch|change|modify|edit|commit|push|add|run|break)\\b)) (?!${IDIOM})${NO_ORDER}[a-z]`,
    '^(?:avoid|refrain from|stay (?:away from|out of)|hands off) \\S|^(?:stop|quit) (?!\\w*thing)\\w+ing\\b',
    '^no (?:more (?!errors|warnings|issues|crash|fail|questions)\\w|new (?:\\S+ ){0,2}(?:dep|pack|lib|file|abstr|crate|gem|action|tool)|(?:\\w+ )?(?:refactors?|refactoring|emojis?|footers?|co-?authored\\S*|comments|mocks|mocking|dependencies|deps|dashes|hacks|workarounds|fallbacks|shortcuts|force[- ]push\\w*|breaking changes)\\b)',
    '^no (?:[\\w-]+ ){0,3}(?:[\\w-]+ )(?:in|on) (?:your \\w+|commits|commit messages|PRs|replies|responses|answers)\\b',
    '^leave .{1,60} (?:alone|untouched)\\b|^keep (?!it|that|this).{1,60} (?:exactly )?(?:how|as|the way) (?:it is|they are)\\b',
  ),
  /** Asks for a piece of writing, which the prohibitions beside it are about. */
  drafting:
    /\b(?:draft|reply to|respond to|answer (?:the|them|him|her)|write (?:me |up )?(?:an?|the) (?:\w+ )?(?:reply|response|e?mail|post|tweet|announcement|message|comment|blurb))\b/i,
  /** An order about one thing in front of the speaker. */
  oneThing: pattern(
    `^(?:${DO_NOT}|avoid|leave|stop) (?:\\w+ )?(?:it|that|this|them|those|these|anything|here)(?: \\w+)?\\W*$`,
    `^${DO_NOT} (?:even \\w+\\W*$|(?!touch|change|modify|edit|commit|push|run)(?:\\w+ ){1,2}(?:it|them|him|her)\\b|go down|sound|be \\w+ about|(?:swallow|drop|wipe|lose) (?:the|an?)\\b|\\w+ if\\b)`,
    `^${DO_NOT} (?:just|stop|start(?! (?:the|a|any) (?:\\w+ )?(?:server|app))|wait|implement|fix|revert|undo|close|rush)\\b|^${DO_NOT} \\w+ anything just\\b|^stop .{1,60} (?:and \\w|(?:when|if|after|once) (?:the|it|an?)\\b)`,
    `^(?:avoid|${DO_NOT} (?:add|make|put|move|delete|remove|rename|set|keep|call|pass|wrap|replace)) (?:the|that|this|it|my(?! files| data)) (?!.{0,120}\\b(?:every|any|ever|without|unless|your|commits?|again)\\b)`,
    `^${DO_NOT} (?:include|add|put) (?!.{0,120}\\b(?:any\\w*|ever|your|my|commit|PR|code|docs|log|repo)s?\\b).{1,60} (?:in|to|on) the `,
  ),
  /** Work that is over once it is done. */
  oneJob: /^(?:fix|remove|delete|rename|revert|move|change|undo) (?:the|that|this|those)\b/i,
  /** What a program does, as against its author. */
  behaviour: new RegExp(
    `^(?:${DO_NOT}|always|never|only|avoid|stop) (?:show|display|render|return|throw|raise|allow|hide|redirect|retry|fail|crash|block|emit|fire|trigger|count|load|reload|cache|accept|reject|exit|close|reset|animate|scroll|sort|round|fetch|refetch|truncate|expire|poll|re-?render|resize|filter|validate|highlight|focus|collapse|disable (?:the )?(?:button|input))(?:ing)?\\b(?!.{0,120}\\b(?:me|my|your?)\\b)`,
    'i',
  ),
  /** An occasion that comes again, before the order for it. */
  occasion: pattern(
    `^(?:whenever|(?:every|each|any) ?time) (?:you|I (?:ask|say|give|paste|send|share|mention|type|write)|we|possible)\\b`,
    `^${OCCASION} you(?:'re| are)? (?!(?:done|finish(?! (?:an?|each|any) )|ready|get|have|start|begin|continue|proceed|go|can|fixed|open|click|press|tap|hover|scroll|select|type|drag|load|visit|do (?:that|this|it|anything else))|\\w+ (?:it|that|this|them)\\b|\\w+ed\\b(?<!need))\\w`,
    `^${OCCASION} (?!(?:start|continu|proceed|doing|going|look|click|load|try|test|think|check)\\w*|\\w+ (?:it|that|this|them|the)\\b)\\w+ing\\b`,
    '^(?:when|if) (?:I (?:ask|say|give|paste|send|share|mention|type)|in doubt|unsure|there(?: is|.s| are) (?:a choice|multiple|several|more than))\\b',
    `^(?:for|in) (?:any|every)(?: [\\w-]+){1,3}$`,
    "^if (?:you(?:'re| are)? (?:ever|unsure|not sure|uncertain|in doubt|don't know)|(?:some|any)thing is (?:unclear|ambiguous))\\b",
    '^(?:before|after|for|in|on|with|at the (?:end|start|top|beginning) of) (?:every|each|any) (?:\\w+ )?(?:commit|push|change|edit|step|task|turn|reply|response|answer|message|PR|tool|command)',
  ),
  /** "If a command fails" is an occasion only where the order for it is to turn to the person. */
  anyCase: /^(?:if|when(?:ever)?) (?:an?|any|anything|something|you (?:need|want|have) to)\b/i,
  consults: pattern(`^(?:(?:stop|pause) and )?${CONSULT}\\b`),
  /** In an order, makes it one for every time. */
  recurring: pattern(
    '\\b(?:whenever|(?:every|each|any) ?time) (?:you|I)\\b|\\b(?:where(?:ver)?|whenever) possible\\b',
    '\\b(?:before|after) (?:every|each|any)\\b|\\b(?:every|each|any|all)(?: \\w+){1,3} (?:that )?you (?!(?:just|have|can|\\w+ed|made|found|wrote|did|find|see|need|think)\\b)\\w',
    `\\b(?:your|every|each|all)(?: (?:of )?your)? ${TALK}\\b(?<!your (?:summary|explanation))(?<!(?:on|to|from|explain|check|fix) your \\w{1,10})`,
    '\\b(?:any|every)thing you (?:write|produce|say|send|create|generate|output)\\b|\\b(?:on|for|in) every (?:task|turn|step|request)\\b',
    '^(?:work|do|make|take|change|ask)\\b.{0,30} one (?:\\w+ )?at a time\\b',
    `\\bas you go\\b|\\bbetween (?:each |the )?(?:phases|steps|tasks)\\b|^run (?:the )?${ROUTINE}.{0,40} (?:before (?:you )?(?:commit|push)|after (?:edit|chang)\\w*s\\b)`,
    '\\bwithout (?:first )?(?:asking|checking with|telling me|my \\w+)\\b',
    `^${CONSULT}\\b.{0,60}\\b(?:before(?! (?:you )?(?:start|proceed|continu|implement))|whenever|instead of guessing)\\b`,
    '^\\w+\\b.{0,80}\\b(?:before|after) (?:you )?(?:answer|repl|respond|(?:committing|pushing)(?! (?:again|it|this|that|the))|(?:say|tell|claim|call|mark)\\w* .{0,20}done)',
    '^(?!read|look|explore|review|understand|plan|find|figure|work out|investigate|brainstorm).{1,80}\\b(?:before|after) (?:you \\w+|\\w+ing) (?:an?|any|anything|anyone)\\b',
    `^(?:${CONDUCT})\\b(?! (?:with|by|from|on) (?:the|an?)\\b).{0,60}\\b(?:every|each|all(?! (?:the|of|those|these)\\b)|any|only|as (?:confidential|private|secret|read-only))\\b(?<!^(?:start|finish|address|report) all)`,
    '\\b(?:when|if) (?:you )?(?:answer|repl|respond|writing|explain|giv|suggest|recommend|refer|mention)\\w*',
    '^(?!\\w+ (?:it|that|this|them)\\b)\\w+ (?:\\S+ ){0,3}(?:always|never) (?:in|with|as|before|after|to|on)\\b',
  ),
  /** How the agent is to speak or work. */
  manner: pattern(
    `^(?:only )?(?:reply|respond|answer|speak|talk|communicate|write to me)(?: to me| me)?(?: only| always)? (?:in(?! the (?:PR|thread|issue|comment))|using|like|as (?:if|an?)\\b|briefly|concisely|[A-Z]\\w+(?:ish|ese|ch|an)\\b)`,
    '^(?:call me|address me|refer to me)\\b|^be (?:more |very )?(?:concise|brief|terse|direct|blunt|succinct)\\b',
    `^keep (?:(?:your|all|each|every|the) )?(?:${TALK}|${WORK})(?<!the \\w+[^s]) (?:\\w+ )?(?:short|small|brief|concise|minimal|terse|atomic|focused|under|below|to|in)\\b`,
    '^keep .{1,60} (?:backwards?[- ]compatible|stable|unchanged|intact|green|up to date|private|confidential|secret|out of)\\b',
    `^write (?:all )?(?:\\w+ )?(?:${TALK}|${WORK}|docs|code)(?: and \\w+)? in [A-Z]`,
    '^(?:prefer|favou?r|default to|stick to) (?!(?:the(?! standard| existing)|this|that|it|option|your|a)\\b|\\d)\\S|^only (?:ever )?(?:use|touch|edit|modify|change what|work (?:in|on|with))\\b',
    `^(?:give|express|quote|report|present|state|spell|format|write) ${KIND} (?:in|as|using|out)\\b(?! (?:the (?:\\w+ )?(?:file|folder|dir)|\\S+[./]\\w|▪))`,
    `^use (?!(?:the|this|that|it|an?|my)\\b)\\S+(?: \\S+)? for ${KIND}\\W*$|^write (?:only )?in (?:all |plain |simple |the \\w+ (?:person|voice|tense))`,
    `^only (?:create|write|read|run|make|suggest|recommend|cite|search|access|commit|push|send|contact) (?:${KIND}|to|when|if|after|in|from)\\b`,
    '^use only\\b|^use (?!(?:the|this|that|it|an?|my)\\b)\\S+(?: \\S+)? (?:only|exclusively|everywhere|throughout|for (?:all|every\\w*|any))\\b',
  ),
  /** "Use pnpm, not npm": one kind of thing over another, read across the whole sentence. */
  contrast:
    /^(?:we )?use (?!(?:this|that|it|an?|my|those|these|the (?!logger))\b|\d)[^,;]{1,50}?(?:,| [—–-])? (?:and )?(?:not|never) (?!(?:the|this|that|it|an?)\b)\S/i,
  /** Settles a detail of the work in hand. */
  choice:
    /^use (?!(?:it|that|this|them|your)\b)\S.{0,60} (?:as|for|instead|rather)\b|^(?:(?:in|with|using|as) )?\S+(?: \S+){0,2} only\W*$/i,
  /** A question that was typed without its mark. */
  inverted: /^(?:do|did|should|will|would) (?:i|we)\b|^(?:does|is|are) (?:it|they|there)\b/i,
  /** A question in form only. */
  politeOrder: /^(?:(?:and|also|but|please|from now on),? )?(?:can|could|would) you\b/i,
  /** An order that a later yes obeys, and does not lift. */
  asksFirst: /\b(?:ask\w*|unless|until|approv\w+|permission|confirm\w*|my (?:ok|go))\b/i,
};
