import type { LeftoverLanguage } from './leftovers.ts';

const OPENING = '(?<=^|[—;:(] ?|[,–-] |but |and |so )';
const CLAUSE = '(?<=^|[—;:(] ?|[–-] )';
const ADVERB = '(?:(?:\\w+ly|yet|even|also|still|been able to|managed to|had a chance to|get to) ){0,2}';
const DID_NOT = "(?:(?:did|have)(?: not|n't)|(?<=I )never)";
const COULD_NOT =
  "(?:could(?: not|n't)|can(?:'t| ?not)|(?:was|am|'m)(?: not|n't) (?:able|allowed|permitted) to|(?:was |am )?unable to|ha(?:ve|d) no way to|(?:do|did)(?: not|n't) have (?:\\w+ ){1,3}to)";
const I_NOT = (verbs: string) =>
  `(?:(?:I|we)(?: also| still| just)? ?(?:${verbs})|I've not|(?:${CLAUSE}|^(?:I|\\w+ed) .{1,160} (?:but|and) )(?!never|can)(?:${verbs}))`;
const BE_NOT =
  "(?:(?:is|are|was|were|(?:it|that)'s)(?: still| also)?(?: not|n't)|(?:has|have)(?: still| also)?(?: not|n't| never)(?: yet)?(?: been)?)";
/** In the past tense, "was not applied" tells the cause of a fault. */
const IS_NOT =
  "(?:(?:is|are|(?:it|that)'s)(?: still| also)?(?: not|n't)|(?:has|have)(?: still| also)?(?: not|n't| never)(?: yet)? been)";
const FAULTS = '(?:failures?|failing (?:\\S+ )?(?:tests?|specs?)|(?:lint|type|TypeScript|build|compile) errors?)';
const CHECK =
  '(?:re-?|\\w+-)?(?:run|ran|test|verif[yi]|check|confirm|tr[yi]|exercise|validate|measure|benchmark|profile|compile|build|built|execute)(?:e?d)?';
const CHECKED =
  '(?:re-?(?!tried)|\\w+-)?(?:run|tested|verified|confirmed|tried|exercised|measured|benchmarked|compiled|executed)';
const WORK =
  '(?:get (?:a?round )?to|got(?:ten)? to|(?:implement|updat|fix|address|migrat|finish|wir|investigat|port|convert|handl|appl[yi]|regenerat|cover|document|commit|push|deploy|publish|tackl|resolv|backfill|audit|review|translat|chas|hook|attempt)(?:e|t?ed)?|(?:added|removed|deleted)(?! any| an? )|looked|written|done|d[iu]g|(?:add|write) (?:\\w+ )?(?:tests?|docs)|start(?:ed)? (?:on|yet))';
const WORKED =
  '(?:done|implemented|fixed|addressed|migrated|ported|converted|wired(?: up| in)?|hooked up|finished|committed|pushed|deployed|resolved)';
/** "Is not applied" says how a program behaves, and "has not been applied" how the work stands. */
const DONE_TO = '(?:started|written|published|applied|updated|added|removed|rotated)';
const THINGS =
  '(?:things?|items?|work|steps?|tasks?|issues?|gaps?|problems?|failures?|findings?|bugs?|pieces?|concerns?)';
const OPEN = `(?:(?:open|pending)(?<=(?:^|(?:${THINGS}|PRs?|questions?|tickets?|reviews?|todos?|\\d|▪|that|this|which|both|it)\\b.{0,90}) ?\\w+ ?\\w+)|outstanding|unresolved|unfixed|unaddressed|unimplemented|unfinished|undone|to ?do|to be \\w+|a (?:stub|placeholder|TODO)|stubbed)`;
const LATER =
  '(?:(?:a |the )?(?:later|follow-?up|next time|another (?:day|time|pass|PR|session)|(?:separate|future|second|next|dedicated) \\w+))';
/** What a person is told to do outside the talk, with the start of its object. */
const STEP =
  '(?:re-?)?(?:run|add|set|create|merge|deploy|check|try|upload|delete|remove|enable|turn (?:on|off)|rotate|revoke|update|push|apply|copy|send|publish|approve|accept|enter|click|test|verify|confirm|register|generate|install|tag|promote|import|submit|clear|reset|fill in|replace|comment) (?:the|it|that|this|them|those|these|your|an?|one|both|all|▪)(?! again)';
const COUNT = '(?:(?:a |the )?(?:\\d+|one|two|three|four|few|couple(?: of)?|some|other) )?';

export const english: LeftoverLanguage = {
  spaced: true,
  cues: [
    "(?:could|did|have|has|had)(?: not|n['’]t)|(?:I|we)(?: \\w+)?(?:['’](?:m|ve))? (?:can|was|am|do|not|never)",
    "(?:(?:is|are|was|were)n['’]t|not|never) (?:\\w+ ){0,2}(?:[\\w-]+ed|run|done|written|able)\\b",
    'nothing (?:is|has|comm|push|depl)|unable|no way|still|yet|remain|left|leav|skipped|deferred|postponed|parked|punted|held off|stubbed|to.?do|pending|outstanding',
    'none of|un(?:test|verif|confirm|prov|exerc|commit|push|fin|res)|tests? (?:fail|is fail|are fail)|specs? fail|follow.?up|separate|its own|later|until|rotated|revoked|I(?:.ve)? only|only (?:ever|been|test|check)|(?:test|check)ed [^.]{0,60}only|failure|failing|to fail|on hold|to wait|for now|temporar|placeholder|stub|mocked|only fail|no (?:\\w+ )?test|rejected|denied|unrelated|underlying|replace|manual|by hand|pre-?existing',
    "you(?:['’]ll| will| need| must| have to| should|r side|r end|r part|r turn|rs to)|(?:for|to|by|needs?|only) you\\b|some(?:one|body)|sure (?:to|you)|remember|forget|please",
    '(?:once|after|before) [^,]{3,80},|so (?:\\S+ ){1,2}(?:(?:the|it|th[aieo]\\w+|your|an?|one|both|all)\\b|[`▪*])|will (?:also )?need|ha(?:s|ve) the same',
    'next(?: step|\\W*$)|known|action|before (?:you|\\w+ing|the next)|along the way|in passing|block(?:ed|er)|loose|open (?:items|issues|work)|stays? (?:fail|red|brok)|to (?:finish|complete|deploy|activate|go live)',
  ],
  anywhere: {
    unchecked: [
      `${I_NOT(`${DID_NOT}|${COULD_NOT}`)} ${ADVERB}${CHECK}(?! into)`,
      `${BE_NOT} ${ADVERB}(?:load |stress )?${CHECKED}(?! by (?:default|the)| until| unless)(?<!(?:is|are)(?: not|n't) (?:run|executed))`,
      `${OPENING}not (?:yet )?${CHECKED}|could(?: not|n't) (?:be ${CHECKED}|run here)|ha(?:s|ve)(?: not|n't) been (?:checked|validated)`,
      "(?:is|are|(?:it|that)'s|remains?|stays?|still|otherwise|but)(?: \\w+ly| still)? un(?:tested|verified|confirmed|proven|exercised)|none of (?:this|it|that|these) has (?:been )?(?:run|tested)|^un(?:tested|verified)(?=:| on| against| in)",
      'I(?:.ve)? only (?:tested|verified|tried|checked|confirmed|compiled|exercised|run it|ran it)|(?:tests?|suite) (?:was|were) skipped',
      `ha(?:s|ve) only (?:ever )?been ${CHECKED}|(?:is|are) (?:only (?:\\w+-)?tested|(?:\\w+-)?(?:tested|checked) (?:\\S+ ){0,5}only)`,
      `${I_NOT("have(?: not|n't)")} ${ADVERB}(?:reproduced|opened .{1,30} in|uploaded|installed|launched|rehearsed|seen (?:it|the|an?) .{0,60}(?:with|on|in|run|through))`,
      '(?:still )?needs? (?:a |some )?(?:manual|real|live|visual) (?:test|check|verif|run)\\w*',
    ],
    blocked: [
      `I(?: also| still)? ?${COULD_NOT} ${ADVERB}(?!see|find|tell|say|show|rule|break|identify|determine|explain|judge|remind|think|recall|know|guarantee|promise|help|resist|be|use|just|simply|rely|read|spot|locate|reproduce)[a-z]+`,
      '(?:push|deploy(?:ment)?|publish|upload) (?:was|is|got) (?:rejected|denied|blocked)',
    ],
    undone: [
      `${I_NOT(DID_NOT)} ${ADVERB}${WORK}`,
      "I (?:have(?: not|n't) (?:replied|worked out|found out|filed|sent)|did(?: not|n't) (?:add|create|write) the)|still (?:out of date|outdated|stale)|as a placeholder",
      '(?<!(?:now|longer|not|n.t) )ha(?:s|ve) the same (?:\\S+ ){0,2}(?:bug|issue|problem|gap|vulnerability|flaw|race)(?!.*\\b(?:fixed|changed|updated|patched)\\b)',
      `(?:I|we)(?: still)? ${DID_NOT} (?!heard|seen|received).{1,80} yet`,
      `${IS_NOT} ${ADVERB}${WORKED}|${OPENING}not (?:yet )?${WORKED}|(?:has|have)(?: still)?(?: not|n't)(?: yet)? been ${DONE_TO}(?! since| in (?:years|months))|${THINGS} (?:was|were)(?: not|n't) (?:addressed|fixed)`,
      "(?:does|do)(?: not|n't) (?:work|support|handle|exist) (?:\\S+ ){0,4}yet|there(?:'s| is| are) (?:still )?no (?:\\S+ ){1,7}yet|no (?:\\w+ )?tests? (?:yet )?(?:covers?|exercises?|pins?)",
      "(?:is|are) (?:only|just|currently) (?:an? )?(?:stub(?:bed|s)?|placeholders?|mocked|no-op)(?! while| until (?:it|the) \\w* ?loads)|I(?:'ve)? only (?:migrated|converted|ported|implemented|updated|got|did)|(?:noticed|spotted|same (?:bug|issue|problem|pattern)) .{1,140}(?:but|and|;) (?:I )?(?:left (?:it|them|that|those)|(?:did|have)(?: not|n't) (?:change|touch|fix)\\w*)|underlying \\w+ (?:is still|remains)",
      `${IS_NOT} (?:added|created|started|published|merged)(?=:|,? because)`,
      `${IS_NOT} (?:yet \\w+ed|\\w+ed (?:\\S+ ){0,4}yet)|nothing (?:is |has been )?(?:committed|pushed|deployed)`,
      `(?:still|remains?|(?:is|are) left|left (?:\\S+ ){0,4}?)(?: is| are| as)? ?${OPEN}|(?:still|remains?|is|are|sits?) un(?:committed|pushed)`,
      "(?<!(?:users?|callers?|clients?|visitors?) )still (?:needs?(?! to know| about| \\d)|ha(?:s|ve) to be|(?<=(?:I|we|you) still )have to|lacks?|missing|(?:is|are)(?: not|n't) \\w+ed|ha(?:s|ve) (?:an? )?(?:placeholder|stub|TODO)s?)|(?:has|have) yet to|remains? to",
      `^(?:still |what's |what is |the (?:only|one|last) (?:\\w+ )?(?:that's )?)?(?:remaining|remains|left(?: to do)?|outstanding|to ?do)(?: ${THINGS})?(?=: (?!none|nothing|0)| is )`,
    ],
    deferred: [
      "I(?:'ve| have)?(?: also)? (?:skipped(?! (?:\\S+ ){1,4}and (?:\\w+ed|went))|deferred|postponed|parked|stubbed|held off|punted)|^(?:skipped|deferred|postponed)(?=: \\D| (?:the|for now|until|to)\\b| ▪)",
      `(?:left|leaving|leave|saved|deferred|parked|punted) .{0,100}(?:for|to|as|until) ${LATER}|left (?:\\S+ ){0,3}(?:TODO|FIXME)s?`,
      `(?:is|are) (?:postponed|deferred)|will have to wait|(?:is|be) (?:a |left as a )follow-?up|(?<!n't )(?:needs?|worth|deserves?|warrants?|belongs in) (?:\\w+ing .{0,40})?(?:in |as )?(?:a (?:follow-?up|separate \\w+)|its own (?:PR|issue|ticket|change|fix|pass)|separately)`,
      `(?:can|could|should) (?:be (?:done|addressed|handled|fixed|tackled|revisited|cleaned up|removed)|(?:tackle|address|handle|fix|do|revisit) .{1,60}?) (?:(?:in|as) (?:a |the )?(?:follow-?up|(?:separate|future|later) (?:PR|change|pass))|separately|later(?=\\W*$))`,
      '(?:disabled|commented out|hard-?coded|stubbed|mocked|placeholder|skipped) (?:\\S+ ){0,6}for now(?!-)|(?:I|is|are) temporarily (?:disabled|commented|removed|skipped|hard-?coded)|I used (?:an? )?(?:placeholder|dummy)',
      '(?:flagged|spun off|split off|noted|tracked) (?:\\w+ ){0,3}(?:separately|as a (?:follow-?up|separate \\w+))',
      "(?:bug|issue|problem) (?:that )?I have(?: not|n't) fixed",
      '(?:bugs?|issues?|problems?) (?:I )?(?:noticed|spotted|sighted|seen|found) (?:along the way|in passing|on the way)',
    ],
    failing: [
      'continues? to fail|(?<!(?:can|could|may|might|would|will) )still (?:fail(?:s|ing)?|red|broken|flaky|crash(?:es|ing)|errors|times out)|(?:remains?|stays?|left (?:\\S+ ){1,4}?) ?(?:failing|red|broken)',
      '(?:remaining|one|two|three|[1-9]\\d*) (?:\\w+ ){0,2}(?:failures?|errors?) (?:remains?|left)',
      '(?:one|two|three|[1-9]\\d*) (?:\\S+ ){0,2}(?:tests?|specs?) (?:fails?|(?:is|are) failing)(?! (?:without|as expected|before|on the old))',
      `(?:has|is|are) (?:one|two|three|[1-9]\\d*) ${FAULTS}|^the (?:one|two|only|\\d+) (?:failures?|failing)(?! w(?:as|ere))`,
      `(?:pre-?existing|remaining|the only|unrelated) (?:\\w+ )?${FAULTS}|${FAULTS} (?:\\S+ ){0,3}(?:is|are) (?:unrelated|pre-?existing)`,
    ],
    handed: [
      "you(?:(?:'ll| will)(?: still| also| just| then| now)?| still| also) (?:need|have) to(?! know| decide| choose| pick| admit)|(?:will fail|won't (?:work|take effect|run|pass)) until|(?:should|must|needs to) be (?:rotated|revoked)|you(?: still)? must|some(?:one|body) (?:\\w+ ){0,4}(?:has|needs|will need) to|only you can|you'll (?:still|also) need (?:an?|the|your)",
      `${OPENING}don't forget|^replace .{1,80} with your (?:real|actual|own)`,
      '(?:needs?|must|has|have)(?: to)? be \\w+ .{0,80}(?:manually|by hand|by you|on your (?:side|end)|before (?:(?:deploy|merg|releas|shipp|go)ing|you|the next))',
      `^${STEP}.{0,120} before (?:you|\\w+ing|the next)`,
      `^(?:once|after|before) [^,]{3,80}, (?:please )?${STEP}|(?<=, )so (?:please )?${STEP}|${OPENING}please ${STEP}`,
      "(?:will|(?<=\\w)'ll) (?:also |still )?need (?:to be \\w+ed|(?:re-?)?[a-z]{3,}ing)",
      "(?:left|leave|leaving) .{0,60}(?:for|to) you|(?:is|are|(?:it|that)'s) yours to|(?:one|a|the only) manual step|^(?:action (?:required|needed)|manual step)(?=:)",
    ],
    untouched: [
      "I(?:(?: have|'ve)? left (?:it|that|them|those)(?! (?:as|in place|running|unresolved|open|out))| (?:have|did)(?: not|n't) (?:chang|touch|fix)e?d? (?:it|that|them|those))",
    ],
    fault: [
      "noticed|spotted|predates|same|also ha(?:s|ve)|bugs?|wrong|incorrect|broken|breaks?|leaks?|stale|missing|never|will (?:fail|try|be)|does(?: not|n't)",
    ],
    unchanged: [
      "still (?!work|pass|run|build|compile|hold|appl|succeed|need)(?:[a-z]+s|use|have|point|show|reference|contain|call|hard-?coded)|(?:does|do)(?: not|n't) (?!know)\\w+ (?:\\S+ ){0,4}yet",
    ],
    flagged: [
      "^(?:\\w+ ){0,3}(?:note|heads.up|caveat|warning|important|FYI|knowing|noting|flagging|flag)(?=[:,]| —| that)|^left alone|I (?:left|noticed|did(?: not|n't) (?:touch|change))|needs? (?:\\w+ing|an? \\w+)",
    ],
    next: [
      '^next steps?(?: \\w+){0,3}(?=:)',
      "you(?:'ll want to| should| need to| have to)(?! (?:now |also )?(?:see|be|get|have|know|notice))",
      `${OPENING}(?:please (?!let|tell|note|confirm|clarify|specify|choose|pick|select|decide|advise|approve|provide|share|paste|send|describe|review|see|feel|ignore|be|do)[a-z]+|make sure (?:to|you)|be sure to|remember to)`,
    ],
    deliberate: [
      "as (?:you )?(?:asked|requested|instructed|agreed|discussed|wanted|said|suggested|suspected)|(?:per|at) your|(?:since|because) you (?:said|asked|wanted)|by design|(?:that|it)'s the design|not true|(?:threads? .{0,40}|them )unresolved|(?<=left .{1,60})so (?:that )?(?:\\w+ ){1,2}can|on purpose|false positives?|of course|[—–] no(?=\\W*$)",
      "intentional(?:ly)?|deliberately(?! left (?:open|undone|for)| deferred| postponed)|no need|unnecessary|nothing (?:to|else to|more to) (?:do|change|fix)|(?:not|n't) (?:needed|necessary|required|worth|need|applicable|affected|a (?:bug|problem))|no (?:\\w+ )?(?:needed|required|necessary)|already (?:\\w+s|\\w+ed|ha[sd])|so nothing|harmless|acceptable|negligible|unavoidable|is (?:fine|expected|correct)",
    ],
    optional: [
      "optional(?:ly)?|if you(?:'d| would| ever)? (?:want|like|prefer|wish|care)|(?:may|might) (?:also )?want|consider|you (?:could|can)|nice.to.have|ideas?|suggested|possible|potential|future|when you want|if (?:needed|desired|necessary)",
    ],
    recovered: [
      "so I(?:'ve)? (?!left|skipped|stopped|have|had|did(?:n't| not)|could|can|need)\\w+|instead(?! of)|(?:is|are) (?:now|gone)|fixed now|I \\w+ (?:it|them) now|now (?:fixed|pass(?:es)?|works?|resolved|done)|at first|initially|previously|originally|(?:before|without) (?:the|this|my) (?:fix|change)|(?:that's|which is|is) why|my (?:mistake|bad)",
    ],
    lasting: [
      'secrets?|tokens?|keys?|credentials?|passwords?|env(?:ironment)?|variables?|migrat\\w+|backfill|production|prod|staging|tag|DNS|certificates?|webhooks?|rotate|revoke',
    ],
    fleeting: [
      're(?:start|load|build|launch|fresh|open|install|connect)|(?:log|sign) (?:out|in)|try (?:it|again|that)|give it a',
    ],
    runElsewhere: [
      "CI|pipeline|(?:this|next|first) run|(?:job|leg)s? (?:is|are)|until it(?:'s| is) (?:applied|deployed|merged)",
    ],
    underway: [
      "(?:waiting|wait) (?:for|on) (?!you)\\S+|spawned|dispatched|idle|(?:asked|told) (?:the )?\\S+ to|report(?:s|ed)? back|still (?:running|working)|in progress|in flight|under ?way|standing by|(?:is|are) (?:now )?(?:working on|on it)|when notified|(?:sent|routed|passed|handed) (?:\\S+ ){1,3}(?:back )?to the|I'll (?:\\S+ ){1,6}(?:once|when) (?:it|they|the|both|that)",
    ],
    finished: [
      '(?:all|everything|both)(?: \\S+){0,3} (?:done|completed?|finished|fixed|implemented|resolved|addressed|merged)|(?:finished|fixed|did|completed) (?:all|both|everything)',
    ],
    green: [
      '(?:all|everything)(?: \\S+){0,3} (?:pass(?:es|ed|ing)?|green)|(?:tests|suite|CI) (?:is |are )?(?:now )?(?:pass(?:es|ing)?|green)|0 fail\\w+',
    ],
    awaited: ["(?:let me know|tell me|ping me) (?:once|when)|and (?:let me know|tell me|I'll)"],
    done: [
      'done|did|ran|added|set|applied|fixed|merged|pushed|deployed|published|posted|sent|uploaded|approved|installed|rotated|updated|created|restarted|tested|checked|verified|confirmed|works?|worked|working|pass(?:es|ed)?|green|sorted|handled|took care|taken care|looks? (?:good|fine|right|great)',
    ],
    allDone: ['(?<=^|[.,!] |ok |all )(?:done(?=[.,!]|$)|did (?:it|that|all|both|those|them))'],
    notYet: ["^(?:no,? )?(?:I )?(?:have(?: not|n['’]?t)|not yet)"],
    retry: ["(?<!(?:n't|not|nt|never|to|should) )try (?:it |that )?(?:again|now)|^retry(?=\\W*$| it| now)"],
    waived: [
      "never ?mind|(?:don'?t|do not) (?:worry|bother|care|need)|no need|(?:forget|ignore|skip|drop|leave) (?:about|it|that|those|them|the)|(?:that's|that is|it's|is|are) (?:fine|ok|okay|expected)|doesn'?t matter|i(?:'ll| will| can) (?:do|handle|take care|deal)|won'?t fix",
    ],
  },
  headings: {
    undone: [
      `^${COUNT}(?:${THINGS} )?(?:(?:what|that)(?:'s| is| are)? )?(?:still )?(?:remaining|remains?|left(?: (?:to do|open|undone|out))?|outstanding|pending|unresolved|unfinished|to[ -]?dos?|not (?:yet )?(?:done|fixed|addressed|implemented|finished|covered|included))(?: ${THINGS}| TODOs?)?(?= ?$| ?[(/,&—–-]| (?:and|for|in|from|before|yet|to)\\b)`,
      `^still (?:open|needed|missing|needs \\w+)|^open (?:items|issues|work)|^loose ends|I (?:did(?: not|n't)|have(?: not|n't)|could(?: not|n't)) (?:do|done|get to|finish|fix|address)\\w*|(?:noticed|found|spotted),? but (?:did )?n\\w+`,
    ],
    deferred: [
      '(?<!\\d )(?:skipped|deferred|postponed|parked)(?= ?$| ?[(/,])|^(?:skipped|deferred)|^follow-?ups?(?: (?:work|items|tasks|needed))?$|(?:handle|fix|address|track|do) (?:\\w+ )?(?:separately|later)|(?:track|left|needs?) (?:as|for) (?:a )?(?:follow-?up|later)',
    ],
    unchecked: [
      "^(?:still )?(?:not (?:yet )?(?:tested|verified|run|checked)|untested|unverified)|I (?:did|could|have)(?: not|n't) (?:test|verif|check|run)\\w*",
    ],
    failing: ['^(?:still (?:failing|broken|red)|known (?:issues?|failures?|bugs?|problems?)|blocked$|blockers?$)'],
    handed: [
      "manual (?:steps?|actions?|work|follow-?ups?|tasks?)|actions? (?:required|needed|items?)|you(?:'ll| will)?(?: still)? (?:need|have) to(?! know)|(?:left|steps?|things?|tasks?) for you|^for you(?: to do)?$|on your (?:side|end)|your (?:part|turn|to-?dos?)|over to you|needs? (?:you|your action)|^before (?:you )?(?:deploy|merg|shipp?|releas|go)\\w*",
    ],
    next: ['next steps?|^(?:up )?next$|^to (?:finish|complete|deploy|activate|go live)'],
  },
};
