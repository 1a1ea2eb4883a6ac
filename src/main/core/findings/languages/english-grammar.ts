/** What it takes to reword English safely. Text in other languages is quoted whole, or cut only at punctuation. */

const PAST =
  '(?:[a-z-]{2,}ed(?<!eed|embed)|built|rebuilt|wrote|rewrote|made|ran|reran|found|split|kept|left|sent|took)';
const WISH = "if you(?:'d| would)? (?:want|like|prefer)";
const TELL_ME = '(?:just )?(?:let me know|tell me|say the word)';
const COUNT = '(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen)';
const AUXILIARY = "(?:is|are|was|were|has|have|had|does|do|did|can|could|will|would|should|may|might|must|\\w+n't)";
/** After a word such as "both", shows that no noun follows it. */
const NO_NOUN = `(?= (?:${AUXILIARY}|${PAST}|done|now|still|also|only|of (?:them|th[eo]se)|pass(?:es)?|fails?|needs?|works?)\\b|[,:]| [—–]|$)`;
const PLACE = '(?:#?[1-9A-D](?:(?:[–-]|, | and | to )#?[1-9A-D]){0,8}|the (?:first|second|third)(?: one)?)';
const PLACES = `${PLACE}(?=[?,.](?!\\d)|$| (?:and|here|the one|now|first|for|too|as|on|in|then|or|with|since|because|before|[—–-])(?!\\w))`;
const ADVISES =
  "(?:^|\\. )(?:I(?:'d| would)? (?:go with|start with|recommend|suggest|pick|take|do|fix|lean towards?)|My (?:pick|recommendation|vote)(?: is|:)) (?:[Oo]ption )?";
const pattern = (source: string, flags = 'i') => new RegExp(source, flags);

export const questionGrammar = {
  /** A question by its word order alone. */
  inverted:
    /^(?:(?:what|which|how)(?: \w+){0,3} )?(?:(?:would|do|could|can) you|(?:should|shall) (?:I|we)|want me to)\b/i,
  /** The same, after a statement in its sentence. */
  askingClause:
    /(?<=; | — |, so )(?:(?:do|would|are|can|could) you|should (?:it|we|they)|is (?:that|it|this)|want|which(?= (?:\w+ )?(?:do|would) you))\b/,
  /** Puts a question that its writer usually goes on to answer. */
  rhetorical: /^\W{0,3}(?:what|how|the)\b/i,
  secondPerson: /\b(?:your?|want)\b/i,
  /** The agent answers the question that it has just put. */
  selfAnswer:
    /^\W{0,4}(?:(?:yes|no|nope|not really|not quite|probably(?: not)?|unlikely)(?:[,.!:]| [—–-]|$)|because\b|turns out\b)|^\W?[→✅❌✓]/iu,
  unspecific:
    /\b(?:any(?! of)|anything|some|something|more|further|help|(?<!(?:the|these|those|both) )(?:changes|adjustments))\b/i,
  anyChanges:
    /\b(?:any (?:\w+ )?(?:changes|adjustments|tweaks|modifications|edits|help)|(?:adjust|change|tweak|modify|explain|clarify|refine) any|more (?:details?|info\w*)|further (?:\w+ments|help|changes))\b/i,
  /** Is only ready to hear more. */
  standingBy:
    /\bif you (?:disagree|object|need (?:more|further|help)|get stuck)\b|\bto (?:discuss|revisit|iterate|elaborate|continue|dig|dive)(?: further| more| deeper)?(?: (?:on|into) (?:it|this|that|any of \w+))?(?: if|\W*$)/i,
  /** An offer or a request in so many words, as against a mention of what could be done. */
  callsForReply:
    /\b(?:the word|let me know|tell me|lmk|please|me to|say|pick|choose|confirm|paste|give me)\b|[^\0-\u00bf\u2000-\u2bff]/i,
  /** Goes on by itself, whatever the answer. */
  carriesOn: /^(?:let me|let's|I(?:'ll| need to) (?:check|look|see|verify))\b/i,
  draft:
    /\b(?:draft|template|(?:suggested|proposed) (?:reply|response|message|comment))\b|^here(?:'s| is| are) .{0,40}\b(?:e-?mail|post|reply|message|issue|prompt|announcement|tweet|thread|version|copy|caption|pitch|blurb|article)s?\b/i,
  /** Leads up to a question that something or someone else puts: "The page answers:" */
  reportsQuestion:
    /(?<!\b(?:I|me|I'm|please|you|to) )\b(?:answers|asks|asked|raised|wonders|(?:should|must|will|would|can) (?:answer|ask))\b[^:?]{0,60}:/i,
  /** In the voice of some user. The agent's own "I" asks for leave, or whether it has understood. */
  usersVoice:
    /^\W{0,3}(?:(?:what|where|why|when|how)(?: \w+){0,2} (?:did|do|am|have) I|am I)\b(?! (?:miss|get|got|right|correct|understand|read|need))/i,
  /** A heading that announces itself as a question for the reader. */
  numberedQuestion: /^\W{0,6}(?:(?:first|next|last|final) )?(?:question|Q\d)/i,
  asksToClarify: /^\W{0,3}(?:(?:could|can) you (?:please )?clarify|what do you mean)\b/i,
  /** Waits for the reader, or for a mishap, without asking anything now. */
  onlyWaits:
    /\bwhen(?:ever)? you(?:'re| are)\b|\b(?:waiting (?:for|on)|awaiting) your\b|\bif (?:it|that|this|they|anything) (?:still|doesn't|fails|breaks|persists)\b/i,
  /** Comes between a question and its possible answers. */
  forInstance: /^(?:for (?:example|instance)|e\.g\.|such as|some (?:options|examples))/i,
  /** Over questions to think about, or for a third party. */
  forThought:
    /\b(?:to (?:consider|explore|think|research|answer|ask)|for (?:the )?(?:author|reviewer|team|discussion)|(?:key|research|guiding) questions?|considerations)\b/i,
  /** Calls for a pick among things that were listed before. */
  picksFromList: /\b(?:which|pick|choose|options?(?! [a-d\d]\b)|prefer(?:ence)?)\b|^how (?:would|do|should)/i,
  namesOption: /\b(?:[B-D]|[Oo]ption \w)\b|#\d\b/,
  /** What may stand before "want me to" or "I can", and go with it. */
  politeOpening: pattern(
    `^(?:${TELL_ME} if you(?:'d| would)? |${WISH}[^,]{0,60}, |if (?:helpful|useful), |I'm |I am |I'd be )?$`,
  ),
  politeEnding: pattern(
    `[,—– ]{1,3}(?:(?:${TELL_ME} )?(?:${WISH}|if (?:that's )?(?:helpful|useful))(?: it| that| to)?|and I'll do (?:it|that)|when(?:ever)? you(?: are|'re ready)|${TELL_ME})\\W*$`,
  ),
  /** Only makes a question longer. */
  padding: /^(?:do|would) you (?=want |rather )|\bgo ahead and /gi,
  /** Asks for something by promising what it would allow. */
  ifYouSend: /^if you (?:can )?((?:paste|send|tell|give|share|point) .{8,}?), I(?:'ll| will| can) .+/i,
  /** Asks for a pick and says nothing else. */
  barePick:
    /^which (?:one |way |option |approach |direction )?(?:do|would) you (?:prefer|want|like)(?: me)?(?: to \w+)?$/i,
  /** The case that a question is about, up to where it starts to ask. */
  supposition:
    /^((?:if|when|for|since|once|given) .{8,}?), ((?:should|shall|do|does|is|are|which|what|want|would) .+)/i,
  wish: pattern(`^${TELL_ME} if you(?:'d| would)? (?:want|like) (?!me )`),
  link: /^(?:and|also|so(?=,| (?:do|does|is|are|should|shall|can|want|wh\w+|how|I)\b)|or(?= I\b)|otherwise|alternatively|finally),? /i,
  throatClearing: /^(?:(?:wait|also|and|but|so|btw|ye\w{1,2}|no|nah|hey|sorry)\b[\s,.:—–-]*){1,4}/i,
  /** A pronoun with no noun of its own. */
  bareReference:
    /^(?:\S+ ){1,5}?(?:(?:it|they|them|that one)\b|(?:that|this|these|those)(?:\W*$|,| (?:to|as|in|on|for|now|too|and|or|up|out|with|into|\w+ed)\b))/i,
  /** Asks about the entries of a list, all together. */
  pointsAtList: pattern(
    `\\b(?:(?:all|th[eo]se) (?:${COUNT}|\\d)(?! [a-z]+s\\b)|th[eo]se(?! [a-z]{3,}(?<!too|now|first|for|changes|fixes)\\b)|both|either|the (?:fixe|change)s)\\b`,
  ),
  /** Names entries of a list by their places: "option 2", "1–4", "1, 3 and 5". */
  places: pattern(`(?<=^[A-Za-z]+ (?:[a-z]+ ){0,6}(?:Option )?)(?<!(?:all|th[eo]se) )${PLACES}`, ''),
  /** Advice that names entries by their places alone: "I'd go with the second", "2 is the most urgent". */
  advisedPlace: pattern(`(?<=${ADVISES})${PLACES}|^\\\\?${PLACE}(?= (?:is|are) (?:the|both) )`, ''),
  /** After a question, leads to the steps that it asks leave for. */
  announcesSteps: /\? .{0,50}:\**$/,
  /** Asks for an opinion of all that was just laid out. */
  invitesReview:
    /^(?:(?:does|do) (?:all )?th\w+ (?:\w+ )?)?(?:looks?|sounds?|seems?) (?:right|good|ok|okay|correct|reasonable)\b|^(?:thoughts|what do you think)\?/i,
  /** Over such a thing. */
  draftHeading: /\b(?:design|plan|proposal|proposed|section|approach)\b/i,
  introducesOptions: /\b(?:ways|options|choices|alternatives|approaches|could(?=:)|either(?=:))\b/i,
  introducesFaults: /\b(?:faults|bugs|issues|problems|findings)\b/i,
  takesUpFaults: /\b(?:fix|tackle|address|post|implement)\b/i,
  ships: /^(?:\w+ ){0,4}(?:ship|deploy)(?: it| this| now| everything){0,2}(?:\?|$)/i,
  /** Stands between two ways to go, and may lead up to either. */
  otherWay: /^(?:Or|Alternatively),? |, or |(?<=\b(?:whether|[Ee]ither) .{1,150}) or /,
  wayIn:
    /^(?:.{0,40}\bwhether to |[^:]{1,40}: |either |(?:\w+,? ){0,3}(?:I|we|you) (?:could|can) (?:either )?|the (?:\w+ )?fix is to )/i,
  /** Follows an offer, and is no part of what is offered. */
  reservation: /(?:; | — )(?!only|except|not|unless|but)/,
  /** Asks for a yes and names nothing. */
  goAhead:
    /^(?:do (?:that|this|it|so)|go(?: ahead)?|proceed(?: with (?:that|this|it))?|sh(?:all|ould) I|want (?:that|me to)|make (?:that|the) change)(?: now)?\?$/i,
  proposedWork:
    /^(?:(?:next,? )?I(?: could| can| would|'d)(?: also)?|the (?:\w+ )?(?:fix|step) (?:is|would be) to) (?!not|no |never|confirm|have|already|advise|prefer|hold|wait|leave|keep|avoid|suggest|recommend|say|rather|lean|see|like|need)(.{12,})/i,
  clauseBreak: / [—–-] |—|; |: |, (?:so|but|and|since|because|which) |[，；：]/g,
  phraseBreak: /,| (?:that|which|where|while|with|across|for|from|into|in|inside|at|as|on|before|after|and)(?= )/g,
  /** Without what starts like this, the words before it may be untrue. */
  takesBack: /^\W{1,3}(?:but )?(?:only|not|unless|except|if)\b/i,
};

export const statementGrammar = {
  /** "Added a test", with or without its "I". */
  deed: pattern(`^(?:I(?:'ve| have)? )?(?:also |now |just |successfully )?${PAST}\\b`),
  speaker: pattern(`^(?:and )?(?:I(?:'ve| have)? )?(?:also |now |just |successfully )?(?=${PAST} )`),
  /** How things stand after the work. */
  outcome:
    /\b(?:now|no longer|pass(?:es|ed|ing)?|(?:tests?|build|checks?|lint|CI|suite) (?:\w+ ){0,2}fail\w*|clean|green|succeed(?:s|ed)|(?:is|are|was|were|been) (?:all |both |also |not |still )?(?:\w+ed|gone|done|in\b(?! \w)))\b|(?<!\b(?:if|when) .{0,80})\b(?:fixed|added|updated|removed|created|addressed|resolved|merged)\W*$/i,
  finiteVerb:
    /\b(?:is|are|was|were|has|have|had|does|do|can|needs?|uses|looks|means|comes|\w+n't|(?:\w+thing|it|that|there)'s|(?:only|just|never|still|already) \w+s)\b/i,
  interjection:
    /^(?:(?:all )?done|yeah|yep|exactly|confirmed|right|found it|good(?: \w+)?|great|perfect|excellent|noted|got it|understood|you(?:'re| were) (?:absolutely )?right|summary|result|short answer|bottom line|in short|basically|meanwhile|tl;dr)(?:[,:!]| [—–-]) (?:and )?/i,
  /** Only manages the talk. */
  chatter:
    /^(?:here\b|now I\b|let me|let's|I'll|I will|I (?:see|have (?:a|the|all|enough|everything)|now|understand|apologi[sz]e)|you(?:'re| are) (?:absolutely )?right|(?:good|great|fair) (?:catch|call|question|point|idea|observation|luck|morning)|(?:summary|recap) of|sorry|got it|thank|(?:this|that) is (?:an? )?(?:great|good|excellent)|all (?:done|set|good|clean)$|what\b|how\b|why\b|where\b|(?:key |files? )?(?:changes|modified|changed)(?: made)?$|(?:committed|pushed) (?:on|to) \S+$|(?:verified|measured|confirmed|reproduced) (?:at|in|after|on|it|across|end)\b)/i,
  /** Says only that something follows: "One thing to note:", "Two decisions." */
  signpost:
    /^\W{0,2}(?:(?:one|two|three|a|a few|another|quick|side|final)\b[^:.]{0,40}?\b(?:things?|notes?|questions?|decisions?|caveats?|items?|ways|options|paths|check|heads-up)\b[^:.]{0,40}|one [^:.]{1,60}(?=:)|worth \w+ing|note|heads[ -]up|fyi|by the way|separately)(?:[:.]\**|,| [—–-])(?: |$)/i,
  /** Tells the reader what to do. */
  instruction: /^(?!\w+ed )\w+ (?:your|it|them|the|a)\b(?<!^(?:all|both|now|only|not|that|is|are) \w+)/i,
  /** Stops where more must follow. */
  unfinished:
    /\b(?:with|by|to|for|of|be|is|are|was|were|has|that|and|or|if|when|where|like|because|includes?|including|requires?|the|an?|both|either|all|as|so|from|like this|(?:I|we)(?:'ve| have)? found|reads|shows|says)$/i,
  /** Before a colon, needs the list after it. */
  announces:
    /\b(?:following|below|these|here|(?:two|three|four|few|several|\d+) (?:things|ways|parts))\b|\b(?:now|in|now (?:\w+ly )?\w+s)$|^(?:\S+ ){0,2}\S+$/i,
  /** After a clause, says that it did not hold. */
  retraction: /^\W{1,3}(?:or\b|which (?:\S+ ){0,3}(?:not|\w+n't|never|broke|failed)\b)/i,
  /** Has no subject, or tells how something was tried by hand. */
  outOfContext: /^(?:[A-Z][a-z]+[a-rtv-z]s (?:the|an?|that) |(?:Pasted|Clicked|Typed|Pressed|Navigated)\b)/,
  /** Does not say what it was done to, or what does it: "Fixed and pushed", "Passes on Linux". */
  elliptical: pattern(
    `^(?:${PAST}|done|gone|written|passes|fails|works)(?: \\w+ly| alone| back)?(?:(?:,| and|, and) ${PAST})*(?:$|[,:]| [—–(]| (?:in|into|as|at|on|from|with|against|across|under|by|for|and|locally)\\b)|^\\w+(?: \\w+)?(?<!ed), (?:since|because|and) |^added to |^now (?:only |also )?\\w+s (?!are|have)`,
  ),
  /** A yes or a no, to a question that is not shown. */
  verdict: /^(?:yes|no|nope|not (?:yet|quite|really)|correct|sure|unfortunately)(?:[,:]| [—–-]) (?:and |but )?/i,
  /** Text with none of these may be in another language, whose verbs we do not know. */
  english: /\b(?:the|and|of|to|with|from|for|on|at|by|then|one|two|three|four|\w{3,}ly)\b/i,
  /** A subject like this has a verb after it, known or not. A fragment starts otherwise: "Two small things". */
  definiteSubject: /^(?:the|your|each|every|all|I|you|we)(?: [^\s,:—]+){4}/i,
  /** Expects something, which is not to have done it. */
  expects: /\b(?:will|should|would|could|might|\w+'ll|I'd)\b/i,
  /** A verb that `finiteVerb` does not list. In "the job runs nightly" or "the jobs run", it is next to the "s". */
  otherVerb: pattern(
    `\\b(?:${AUXILIARY}|\\w+'(?:re|ve|d|ll))\\b|\\S [a-z]{2,}[^\\Wsui]s(?<!\\b(?:towards|besides|always|perhaps)) (?!(?:and|or|of|in|on|at|to|for|from|with|by|per|that|which|instead|only|so|then|first|total|plus|\\w+ing)\\b)[\\w$]`,
  ),
  /** "Here is my review of the cart": what a message holds. */
  presents: /^here(?:'s| is) (?:my|an?) (.+)/i,
  subordinate:
    /^(?:if|when|once|unless|after|before|while|since|because|although|though|without|with|for|to|as|in|on|given|based)\b/i,
  /** Starts a clause with a subject of its own, whose negations and conditions are its own too. */
  newClause: /, (?:so|which|because|since|and (?:I|I'\w+|it|it's|its|the|that|there|they|you|your|nothing))(?= )/g,
  /** In a later clause, takes back some of the first. */
  contrast:
    /\b(?:but|except|although|though|however|apart from|aside from|other than|in theory|untested|unverified)\b|(?:[,;:—–-] |—)(?:only|if|unless|until|when|once|assuming|provided|as long as|pending)\b/i,
  /** What follows one of these only adds detail. */
  detail:
    /(?:, (?:and|so|which|with|plus|then|not|like|\w+ing|\w+ed (?:in|into|to|as|by|from)|\w+ (?:is|are))| (?:so|including|because|since|by \w+ing|using|via|instead of|rather than|and (?:\w+e[sd]|is|has|should|will)))(?= )/g,
  /** Ends in a verb or a clause that the next phrase completes: "Fixed the flags to point", "Switched the replies". */
  awaitsPhrase:
    /^made |\b(?:to|and|now|that|which) (?!the |an? )[a-z]+$|\b(?:which|that|who|whether|to (?:treat|make|let|keep|turn))\b|(?:ed|ing|ly|\b(?:from|between) \S+|\b(?:as|along|next|back|up|out|such) ?(?:long|soon|well|far)?)$/i,
  /** Means little without its "to" or "with". */
  changesInto:
    /\b(?:switch|chang|convert|renam|mov|replac|swapp?|rais|lower|bump|turn|limit|point)(?:ed|e?s)\b|\bset\b/i,
  /** After a deed or an outcome, so does what follows one of these. */
  adjunct:
    / (?:up to|(?<!up )to|that|which|with|across|for|from|into|in|inside|under|at|as|on (?:both|the|all|every))(?= )/g,
};

export const referenceGrammar = {
  /** Counts, judges or stands in for things without naming them. */
  placeholder: pattern(
    `\\b(?:${PAST}|${COUNT}|(?:problem|issue|bug|cause|culprit|reason|finding|point|part|item|option|approach|feature|change|step|line|idea|result|comment|detail|risk|decision|catch|case|alternative)s?|fix(?:es)?|root|real|main|likely|separate|independent|different|specific|small|simple|minimal|clean|proper|straightforward|reasonable|fine|few|several|possible|actually|complete|successfully|locally|everything|gone|worth|second|third|last|\\d)\\b`,
    'gi',
  ),
  /** Opens on a link to the sentence before, or on a subject that only that sentence names. */
  opening: pattern(
    `^(?:(?:it|its|this(?! (?:PR|branch|repo|project)\\b)|that|they|their|he|his|she|her|so|but|and|or|then|otherwise|instead|however|together|same|which|either|neither|still|the (?:others|rest|former|latter))\\b|(?:both|each|one|none|most|some|all|(?:all |the (?:\\w+ )?)?(?:${COUNT}|first|second|third|last)|all \\d+|#?\\d)(?: of the (?:${COUNT}|\\d+))?${NO_NOUN})`,
  ),
  /** Points outside the sentence wherever it stands. */
  pointer: pattern(
    `\\b(?:th[eo]se|(?:the|this|that) (?:\\w+ )?ones?|(?:the|all) ${COUNT}$|the other|one more|(?:the same|though|anyway|there)$|that(?= (?:as|in|into|to|on|under|for|too)\\b)|this(?=$|,| (?:is|was|under|in|on|to|as|\\w+s an?)\\b))\\b|^(?:\\S+ ){1,2}(?:that|both)\\b(?! \\S+ \\S+ )|\\b(?:to|for|with|of|about|on|in|from|by) that\\b`,
  ),
};
