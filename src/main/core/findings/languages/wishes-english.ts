import type { WishLanguage } from './wishes.ts';

const VERBS = `add address adjust align allow analy[sz]e apply archive audit backfill backport benchmark bring build bump cache cap centre center change
  check clean clear close commit compare compress configure connect convert copy cover create cut debug dedupe delete deploy describe disable
  display do(?= (?:it|that|this|the|a|both|all)) document double-check draft drop enable ensure explain export expose extend extract figure
  file(?= an?) fill filter find finish fix fold format generate get(?!\\W\\w+ed\\b) give group handle help hide hook implement import improve include increase
  inline install investigate launch limit lint list log look lower make mark measure mention merge migrate move note(?= (?:it|down)) open outline pin plan prepare
  port post print profile publish pull push put raise read rebase rebuild redo reduce refactor regenerate release remove rename reorder replace reply
  re-?run reseed reset resolve respond restart restore retry return revert review rework rewrite roll run save scaffold search seed send set ship show
  shorten simplify sketch sort speed split squash start store strip summari[sz]e support swap switch sync tag take tell test throw tidy translate trim try
  turn tweak undo update upgrade upload use validate verify wire wrap write`;
const VERB = `(?:${VERBS.split(/\s+/).join('|')})`;
/** "Build fails" and "test is red" open with a noun. */
const AS_NOUN =
  "(?! (?:is|are|was|were|has|have|\\w+n't|fail(?:s|ed)|looks|seems|works|still|passe[sd]|of|uses|takes|gives|says|shows|returns|throws|exits|crashes)\\b|:)";
const POLITE = `(?:can|could|would|will) (?:you|u|we)(?: please| also| maybe| just)*|i(?:'d| would)? (?:also )?(?:want|need|like) (?:you |us )?to|we (?:also )?(?:need|have) to|let'?s(?: also)?|let us|help me(?: to)?|go ahead and|please|pl[sz]`;
const ASIDE =
  "also|btw|by the way|separately|additionally|oh,? and|plus|one more thing|another thing|p\\.?s\\.?|while you(?:'re| are) (?:at it|(?:in )?there)";

export const englishWishes: WishLanguage = {
  anywhere: {
    wanted: [
      "(?:can|could|would) (?:you|u|we)|please|pl[sz]|let'?s|(?<!do )i(?:'d| would)? (?:also |really |still )?(?:want|need|like|prefer|expect)|(?:we|you) (?:also |still )?(?:need|have to|ought)",
      "(?<!(?:that|this|which) )should(?! (?:i|we|have been|be (?:fine|ok|enough)))|must(?! have been)|needs? (?:to|an?|\\w+ing)|has to|make sure|remind me (?:to|about|later|tomorrow)|(?:don'?t|do not) (?:let me )?forget|remember to",
    ],
    complaint: [
      'broken?|breaks|bugs?|wrong|incorrect|fail(?:s|ing|ed)|crash(?:es|ing|ed)?|hangs|throws|leak(?:s|ing)|flaky|typo|stale|outdated|out of date|(?:is|are|so|really|very|too) slow|times? out',
      "(?:doesn'?t|don'?t|isn'?t|aren'?t|won'?t|does not|is not|not|never|no longer|stopped) (?:\\w+ )?(?:work|load|show|render|updat|sav|open|start|match|fir|appear)\\w*",
    ],
    ux_feedback: [
      'too (?:small|big|large|tiny|wide|narrow|dark|light|bright|faint|close|tall|long|much)|hard to (?:read|see|find|use|tap|click)|confusing|ugly|cramped|cluttered|unreadable|misaligned|overlap(?:s|ping)?|overflows?|cut off|flickers?|looks? (?:off|odd|weird|bad|awful)',
    ],
    absence: [
      "missing|there(?:'s| is| are) (?:still )?no|(?:has|have) no|lacks?|no way to|you (?:forgot|missed|skipped|never)|(?:doesn'?t|don'?t) have an?",
    ],
    correction: ['instead|rather than|i meant|i said|not what i'],
    objection: [
      "still (?:not|fail\\w*|broken|wrong|\\w+n'?t|\\w+s)|didn'?t (?:work|fix|help)|not convinced|won'?t work|i disagree",
    ],
    aspiration: [
      "(?:would|it'?d) be (?:\\w+ )?(?:nice|great|good|cool|handy|useful)|i wish|ideally|i(?:'d| would) love|the goal is",
    ],
    frustration: ['tired of|sick of|fed up|annoying|frustrating|keep having to|every (?:single )?time i|driving me'],
    scope_declaration: [
      '(?:must|should|has to|needs to) (?:also )?(?:work|apply|cover|support|handle) .{0,40}(?:too|as well|all|every\\w*|both)|everywhere|not just|across (?:all|the whole)',
    ],
    later: [
      "(?<!(?:or|and|a|the|seconds?|minutes?|hours?|days?|lines?|bit|\\w+ms) )later(?: on)?(?=\\W*$| but| though| maybe|,? (?:but|for now|not|just|first|no rush|after (?:we|this|the (?:release|launch|demo))|once|when we))|^(?:(?:and|but|maybe) )?later|remind me (?:to|about|later|tomorrow|when|after|before)|don'?t let me forget",
      "(?:^|(?:it|that|this|them|those|rest|until|till) |(?<=(?:we'll|we can|let's|leave|save) .{1,60}))(?:tomorrow(?!')|next (?:week|time|session|sprint))|another day|(?:at some point|eventually|some ?day)(?:(?<=(?:we|I|let's|should|want|needs?)\\b.{1,120})|(?=,? (?:we|I|let's|it would|it'd)\\b))|can wait|down the (?:line|road)",
      'not (?:right )?(?:now|today)|(?:in|as|for) an? (?:separate|follow-?up|later|future) (?:PR|MR|pull request|session|change)|as a follow-?up|(?:ll|will|can) come back to|(?:to|on) (?:the|an?|my|our) (?:\\w+ )?(?:backlog|(?:to-?do|investigate) list)',
      '(?:skip|park|table|shelve|postpone|defer|hold off on|put off) .{1,40}for (?:now|the moment)|(?:park|postpone|defer|shelve) (?:it|that|this)',
    ],
    addition: ['(?:too|as well)\\W*$'],
    lasting: ['always|from now on|going forward|in (?:the )?future|each time|every time you'],
    shipping: ['ship (?:it|this|that)'],
    ownTask: [
      "i(?:'ll| will|'m going to| am going to| can| (?:want|plan|hope) to (?:see|try|check|test|look|read|think))|myself|so (?:that )?(?:\\w+ ){1,2}can|in case|we'll see|^the \\w+ should (?!be)\\w+|might|may|(?:an?|the) \\w+ (?:that|which) \\w+s",
    ],
    withdrawal: [
      "never ?mind|nvm|forget (?:it|that|about|the)(?<!(?:n't|not|nt|me) forget \\w+)|scratch that|(?:don'?t|do not) (?:bother|worry|need)|no need|no longer need\\w*|not needed|(?:skip|drop|leave|cancel|ignore) (?:it|that)|^(?:actually,? )?skip the|i(?:'ve| have)? already|myself|i(?:'ll| will) (?:do|handle|take care)|(?:is|it's|that's) fine as",
    ],
    approval: [
      "works|working now|(?:looks?|is|that's|all) (?:good|great|right|fixed)|lgtm|perfect|confirmed|that (?:did|fixed) it",
    ],
    putOff: [
      "noted|(?:saw|seen|got) your|your (?:note|message)|after (?:this|that|I|the)|afterwards|once (?:this|that|I|the)|later|(?:get|come back|circle back) to|in mind|remind you|follow-up|separate PR|for now|I(?:'ll| will) .{0,80}next",
    ],
    undone: [
      "(?:have|has|did|could|was|were)(?:n't| not) (?:yet )?(?!need|find|see)\\w+|not (?:yet|done|started|allowed|able)|unable to|can(?:'t|not)|still (?:to do|open|pending|needs?|outstanding)|skipped|remains?",
    ],
  },
  opening: {
    order: [`${VERB}${AS_NOUN}`],
    wrapping: [POLITE, ASIDE, 'and|but|then|first|next|finally|maybe|i think|after that|remind me to'],
    aside: [ASIDE, 'unrelated|second(?:ly)?(?=,)'],
    standing: [
      "never|always|don'?t(?! (?:let me )?forget)|do not(?! forget)|avoid|from now on|going forward|in (?:the )?future|whenever|keep|leave|only|stop \\w+ing|no need|feel free|you can|if",
    ],
    looking: [
      'analy[sz]e|audit|check|compare|describe|explain|figure|find|give|go (?:through|over)|have a look|help me understand|investigate|list|look|plan|read|review|search|show me|summari[sz]e|take a look|tell|think|understand|verify',
    ],
    building: [
      '(?:add|build|bump|change|convert|create|delete|document|extract|fix|implement|make|mention|migrate|move|note|refactor|remove|rename|replace|rewrite|support|translate|update|upgrade|write)\\b(?= )',
    ],
    leaving: ["leave|skip|park|postpone|defer|shelve|hold off|we(?:'ll| will| can)"],
    manner: [
      'use|make sure|ensure|be|try|do (?:this|that)|(?:make|do|run) (?:it|them)|take your|return|throw|start (?:by|with)|help',
    ],
    detour: [
      '(?:wait|hold on|hang on|but|sorry)?,? ?(?:first|before (?:that|this|you|we)|quick(?:ly| question)|urgent)',
    ],
    acknowledgement: [
      "good (?:catch|point|call|idea)|you(?:'re| are) (?:\\w+ )?right|will do|on it|agreed|I'll \\w+ (?:that|it)",
    ],
    signOff: ["thanks|thank you|thx|ty|cheers|bye|good ?night|that'?s (?:it|all)|exit|quit|hi|hey|test"],
    resume: [
      'continue|carry on|keep going|go on|go ahead|proceed|resume|retry|try (?:it |that )?(?:again|now)|again|finish(?= (?:it|that|up|what)|\\W*$)|pick (?:it )?up|where were we|are you (?:still )?there|hello',
    ],
    steer: [
      "no+|nope|nah|wait|stop|hold on|hang on|actually|sorry|oops|whoops|ah|not|don'?t|do not|just|use|only|rather|change (?:of|in) plans?|i mean|wrong|what are you|why (?:are|did|would) you",
    ],
  },
};

/** An order by its form alone, whatever the verb: a bare word, then its object. */
export const VERB_AND_OBJECT =
  /^([a-z]{3,20})(?<![^s]s|ed|ing|ly|est|day|like|love|except|despite) (?:the|an?|all|my|our) /i;

/** An order on something that it does not name, or to leave something out. Two words may be no order at all. */
export const NO_OBJECT = /^\w+ (?:(?:it|that|this|them|those)\b|(?!tests|docs)\w+\W*$)|^(?:drop|get) /i;

/** Where a sentence goes on to a further thing to do. */
export const NEXT_ORDER = new RegExp(
  `; |(?:,? (?:and then|and|then)|,| [—–-]) (?=(?:also |then |please )?(?:${VERB}${AS_NOUN} |remind me|don'?t |do not |never ))|,? (?:and|but) (?=also |later |can you |at some point |the \\w+ (?:\\w+ ){0,3}(?:is|are|has|still|should|needs) )|, and (?=an? |the )`,
  'gi',
);
