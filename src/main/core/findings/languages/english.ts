import type { Language } from './language.ts';

const WISH = "(?:you(?:'d| would)? (?:\\w+ )?(?:want|like|prefer|rather|wish)|you need me to)";
const IF_WANTED = `(?:(?:if|whenever|should) ${WISH}|if (?:that's |that is |it's |that would be |that'd be )?(?:helpful|useful|desired|wanted|preferred)|if (?:that|it) (?:helps|would help)|on request)`;
const I_CAN = "(?:I can(?!'t| not| see| confirm| tell)|I could(?!n't)|we can(?!'t)|I'll|I will|(?:happy|glad) to)";
const TELL_ME = "(?:let me know|(?<!(?:n't|not|to|would|will) )tell me|lmk|ping me)";
const GO_AHEAD = '(?:go-ahead|go ahead|green light|approval|confirmation|sign-off|decision|call|answers?|input|ok|go)';
/** After "I can", tells what the agent perceives or is able to do in general. */
const NO_OFFER =
  '(?:not|see|confirm|tell|say|only|now|already|still|just|no|find|hear|help|assist|understand|reproduce|verify that|read|access|reach|offer|give you|think|imagine|explain|be|do is|\\w+ly)\\b';
const IRREGULAR_PAST =
  'built|rebuilt|wrote|rewrote|written|rewritten|made|ran|reran|found|kept|left|sent|took|threw|gave|got|brought|broke|caught|chose|hid|dug|undid|did|done|gone|split';
const COMMANDS = `add address adjust analy[sz]e apply build bump change check clean close commit continue convert create
  debug delete deploy disable document drop enable ensure extract find finish fix format generate get give implement improve
  increase install investigate list look make merge move open plan pull push put read rebase reduce refactor remove rename replace reply
  respond restore revert review rewrite run search send set show simplify sort split start stop test tidy translate try
  turn undo update upgrade verify write`;

export const english: Language = {
  spaced: true,
  cues: [
    'paste|I could |me (?:know|to)|tell me|lmk|ping me|the word|say (?:so|go|wh)|just say|give me|pick one|choose one',
    'you(?:r (?:call|choice|go|green|appr|conf|sign|deci|answ|inp|ok)|(?<=(?:if|ever|when|once|ould|can|do|to|need) you)\\b)',
    "I can |and I(?:['’]ll| will)|happy to|glad to|please (?:c[olh]|sp|pi|se|de|a[dp]|pro|sh|pa|te)|need to know|should (?:I|we)\\b|shall",
    "if (?:it|that)(?:'[sd]| is| would)(?: be)? (?:help|useful)|if (?:helpful|useful|desired|wanted|preferred|it helps|that helps)|on request",
  ],
  anywhere: {
    offer: [
      'say the word|just say (?:so|go|when)|(?<!s )say (?:so|go) and',
      `${TELL_ME},? (?:if|whether|when) (?:${WISH}|I should|we should|(?:it's|that's) worth|you're ready)`,
      `${I_CAN} .{0,220}${IF_WANTED}`,
      `${IF_WANTED}.{0,220}[ ,—](?:${I_CAN}|${TELL_ME}|just ask)`,
      `(?<=^|[—;] ?|^or |, (?:or|and|but|so) |^if .{1,120})I (?:can|could(?! have| get| \\w+ (?:it|this) was)) (?:also |either |then )?(?!${NO_OFFER})[a-z]+ \\S+`,
      "if you want (?:it|them|that|one)(?=\\W*$)|(?:I'd like|I want|I need) your (?:ok|go-ahead|approval)",
      "(?<=^|[—;] ?)(?:I'm |I am |I'd be |I would be )?(?:also )?(?:happy|glad) to (?!report|say|hear|see|confirm)\\w+",
      "ready (?:to|for(?! you)) .{1,80}when(?:ever)? you(?: are|'re ready| say| give| want)",
      `${I_CAN} .{1,120}when(?:ever)? you(?:'re| are) ready`,
      "when(?:ever)? you(?:'re| are) ready,? (?:I can|I'll|let me know|tell me)",
    ],
    request: [
      '^(?:paste|send me) (?:the|what|its|your)(?!.{0,120} and (?!I))',
      `${TELL_ME} (?:which|what(?! you think| else)|where|who|whether|how (?:${WISH}|to|many|much)|your (?:pref|choice|decision|answer|pick)\\w*)`,
      `give me (?:the|a) ${GO_AHEAD}`,
      'say (?:which|what|whether) .{0,120}and I',
      'please (?:confirm|clarify|specify|choose|pick|select|decide|advise|approve|provide|share|paste|tell me|send me|describe)',
      "(?<=^|[—;:,] ?)(?:just |please )?(?:confirm|paste|share|send me|give me|point me|tell me|pick|choose|reply|answer) .{0,160}and I(?:'ll| will| can)",
      "(?:if|once) you (?:can )?(?:confirm|approve|paste|share|send|tell me|give me|point me|provide|pick|choose|decide).{0,160}I(?:'ll| will| can)",
      "(?:^|(?<=[—;:,] ?)|(?:it's|that's|is) )(?:your (?:call|choice)|up to you)",
      '(?:pick|choose) one(?=:|\\.?$)',
      `(?:(?<!would \\w{0,9} ?)wait(?:ing)? (?:for|on)|awaiting|I need|I'll need|needs) your ${GO_AHEAD}`,
      "I(?:'ll| still)? need (?:you to (?:confirm|decide|choose|pick|tell|provide|clarify)|to know (?:which|whether|what))",
    ],
    courtesy: [
      '^(?:is there )?(?:anything|something) else(?!.{0,120},? or )',
      '^(?:do|did|would) you (?:have|need|like|want) (?:any (?:other |more |further )?questions|anything else|help with anything)',
      '^any (?:other |more |further )?questions',
      'how (?:else )?(?:can|may) I (?:help|assist)|what (?:else )?can I (?:help|do for|assist)',
      '^what(?: else)? (?:would|do) you (?:like|want|need)(?: me| us)?(?: to)? (?:work on|do(?= next| today| now)|tackle|help with|build|know|focus on)(?: next| today| now| first)?\\W*$',
      "^what(?:'s| is) (?:next|up|on your mind)\\W*$|^what (?:next|are (?:we|you) working on)",
      '^where (?:would|do) you (?:like|want) to go|^what (?:else )?do you need\\W*$',
      '^(?:does |did )?(?:that|this) (?:help|make sense|answer|clarify|clear)|^makes? sense',
      'if you (?:have (?:any )?(?:\\w+ )?questions|run into|hit any|encounter|notice any)',
      "(?:anything|something) else\\W*$|what you(?:'d like| want| need)(?: me)?(?: to)?(?: do| work on| tackle)?(?: next)?\\W*$",
    ],
    proposal: [
      '(?:(?:do|would) you (?:also |still )?)?(?:want|like|prefer|need) (?:for )?me to',
      '(?:should|shall) I|(?<=^|[—;:,] ?)(?:may|can) I',
      'shall we|(?:do you want|would you like|^want|^ready|^ok(?:ay)?|^good) to',
      "(?:say the word|say so|say go|let me know|tell me),? and I(?:'ll| will| can)",
      `${TELL_ME} (?:if|whether) I should`,
      "(?<=^|[—;:,] ?|\\b(?:and|but|so|or|which|like|want) )I (?:can(?!'t)|could(?!n't))|(?:happy|glad) to",
    ],
    addressed: [
      'you|your|yours|me to|(?:should|shall|can|may|do) (?:I|we)|(?<=^|[—;:,] ?)(?:or )?(?:want|wanna|prefer|ready|proceed|ok(?:ay)? (?:to|with|if)|good to|go ahead|agreed?)',
      '(?:sounds?|looks?) (?:good|right|ok|okay|reasonable|correct)|thoughts|any (?:preference|objection)s?',
    ],
    optional: [
      `also|too|as well|additionally|optional(?:ly)?|follow-up|while I'm|separate (?:issue|PR|ticket)|${IF_WANTED}`,
    ],
    or: ['or'],
    openEnded: ['which|what|how|where|who|why|^when|thoughts|preference|your call|up to you'],
    questionsAhead: [
      "questions?|clarif\\w+|decisions?|decide|confirm|your (?:input|call|answers?)|need (?:to know|from you|to understand)|before I|(?:not |n't |un)sure|tell me|let me know",
    ],
    draftAhead: [
      'draft|template|examples?|sample|FAQ|checklist|rubric|criteria|quiz|survey|interview|prompts?:|ask (?:yourself|them|itself)|asks|(?:you|they|reviewer|user)s? (?:\\w+ )?ask(?:ed)?|answers? (?:the|these)|to (?:check|investigate|verify|look for)|check(?:s|ing)?:|(?:suggested|proposed) (?:reply|response|message|comment)',
    ],
    advice: [
      "recommend\\w*|suggest\\w*|propos\\w+|I'd|I would|I lean|my (?:pick|vote|take|preference)|default(?:ing)? to|the (?:\\w+ )?(?:fix|solution|plan) (?:is|would)|(?:we|I) (?:could|should|can)|needs? (?:to|a|\\w+ing)|worth",
    ],
    pointer: [
      'it|they|them|these|those|this(?! (?:PR|branch|repo|project|session)\\b)|so(?=\\W*$)|(?<!(?:is|are) )there|either|both|the lot|(?<=(?:which|first|second|last|other) )ones?|all \\d',
      // After a noun, "that" starts a clause and points at nothing.
      '(?<=^(?:also )?\\w+ |\\b(?:to|for|with|on|in|of|about|do|like|want) )that|that(?=\\W*$|,| (?:now|too|or|and|as|in|to)\\b)',
    ],
    below: ["here(?:'s| is| are)|as follows|the following"],
    brushOff: ['(?:maybe|perhaps) (?:later|some other time|next time)|later,? maybe'],
    later: [
      "^(?:let me|I(?:'ll| will| need to| have to)?) (?:ask|check with)|^in a (?:sec|minute|bit)|later|remind me|tomorrow|come back to|get back to|(?:me|'ll|will|to) think about (?:it|that|this)|not sure yet|(?:don't|do not) know yet|(?:skip|park|table|hold|ignore|forget) (?:that|this|it)(?: question| one)? for (?:now|the moment)",
    ],
    complaint: [
      "bug|broken?|breaks|crash\\w*|errors?|fail\\w*|wrong|missing|(?:is|are|looks?|'s) (?:still|too|off)|(?:does|did|is|are|wo|ca)(?:n'?t| not) (?:work|load|show|open|start|build|compile|render|seem|look)\\w*",
    ],
    everything: [
      'both|all of (?:them|it|those|these)|to all|all (?:good|three|four)|defaults|your (?:recommendation|suggestion|judge?ment|call)s?|you decide|up to you',
    ],
    report: [
      `[a-z]{2,}ed(?<!need|eed|embed)|${IRREGULAR_PAST}`,
      'now|no longer|pass(?:es|ing)?|fail(?:s|ing)?|green|clean(?:ly)?|complete|works|succeeds|compiles|ready|(?:is|are) (?:in|live|up)',
    ],
    future: [
      "will|won't|\\w+'ll|would|I'd|could|might|should|let me|let's|going to|about to|you (?:can|may|need|must|want)|next steps?|to[ -]?do|recommend\\w*|suggest\\w*|options?|consider|propos\\w+|plan|remaining|how to|to (?:test|use|verify|try)|usage|before",
    ],
    caveat: [
      'but|except|unless|if|only|until|although|though|however|when|whenever|once(?! (?:at|per|and|for|in)\\b|\\W*$)|apart from|aside from|other than|besides|assuming|provided|as long as|partly|partially|in theory|dry.run|pending|yet|untested|unverified',
    ],
    negation: ["not|no|never|none|nothing|neither|nor|without|cannot|\\w+n't|fail\\w*"],
    commit: [
      '(?<!(?:the|that|which|last|each|previous|first) )commit(?! (?:message|hash|history))|committed|committing',
    ],
    push: ['push(?:ed)?(?! back| notif)'],
    pullRequest: [
      '(?:open|create|raise|make|submit|file|draft|put up|for)(?: up)? (?:\\w+ ){0,2}(?:PR|MR|pull request)|no PR',
    ],
    merge: ['merge'],
    issue: ['(?:open|create|file|raise|worth)(?: \\w+){0,3} (?:issue|ticket)s?'],
    test: ['(?:re-?)?run(?: \\w+){0,3} (?:tests?|suite|specs)'],
  },
  opening: {
    filler: [
      'ok(?:ay)?|k|alright|all right|right(?=,)|so|well|hm+|oh|ah|um+|now|then|and then|great|cool|nice|perfect|awesome|excellent|good(?=[,.!])|thanks|thank you|got it|i see|lol|ha(?:ha)?|ugh|wow|yikes|oof|actually|please|just|otherwise|finally|anyway',
    ],
    continuation: [
      'or|alternatively|otherwise|if (?:so|not|yes|no)|maybe|perhaps|e\\.g|i\\.e|for (?:example|instance)|like|such as|specifically|in other words|that is|any(?:thing)?',
    ],
    aside: [
      'also|and|btw|by the way|separately|unrelated|another (?:thing|question|issue|bug)|one (?:more|last|other)|additionally|meanwhile|first|before (?:that|this|we|you)|wait|h(?:old|ang) on|new (?:issue|bug|task|topic)|(?:different|other|separate) (?:thing|topic|question)|second(?:ly)?(?=,)|quick question',
    ],
    interrogative: [
      "(?:do|does|did|is|are|was|were|has|have|should|would|could|can|will)(?:n't)?|shall|may|want|what|which|how|where|when|who|why",
    ],
    musing: [
      "wait|hm+|but (?:wait|why|how|what)|why(?! not| don't)|what if|so (?:why|what|how)|maybe|perhaps|unless|(?:could|might) (?:it|the|this|that)|the (?:real |key |main )?question is",
    ],
    yes: [
      'y|ye[sp]+|yeah?|yah?|yup|sure|absolutely|definitely|of course|correct|exactly|agreed?|obviously|pls|ya|i agree|approved?|confirm(?:ed)?|lgtm|sgtm|fine|indeed|why not(?=\\W*$|[,.!])|done',
      "go(?: ahead| for it| on|(?=\\W*$))|do (?:it|that|this|so|them)|do(?=\\W*$)|proceed|continue|carry on|keep going|ship it|make it so|(?:let'?s|lets) (?:do|go|try|proceed|start|give|\\w+ (?:it|that|them)(?=\\W*$))",
      "(?:that |this |it |all )?(?:sounds|looks|seems) (?:good|great|fine|right|like a plan)|that(?:'?s| is) (?:fine|right|correct|good|ok)|that works|makes sense|good (?:idea|call|plan)|you decide|up to you|your call",
      '(?:fix|apply|add|implement|address|try|run|make|delete|remove|update|change|create|build|write) (?:it|that|them|those|these|both|all)(?= ?\\W| ?$| up| please| of| now| and| too)',
      '(?!(?:got|love|like|hate|see|saw|get|found|explain|damn|what|why|is|was|not|stop|revert|undo)\\b)[a-z]{3,12} (?:it|them)(?=[.,!]|$| up\\b| please| then| and)',
    ],
    no: [
      "n|no+(?! (?:idea|one|such|matter))|nope|nah?|not (?:now|yet|today|really|needed|necessary|for now)|never ?mind|nvm|(?:don'?t|do not)(?: bother| worry| do (?:it|that)|(?=\\W*$))|neither|none|(?:leave|skip|drop|forget|keep) (?:it|that|them|those)|i(?:'ll| will| can) (?:do|handle|take care)|hold off|leave as.is",
    ],
    pick: [
      '(?:(?:do|go with|use|take|pick|try|implement|fix|with) )?(?:(?:option|approach|number|plan) |#)?\\(?(?:\\d{1,2}(?![\\d/%-]|[.:]\\d)|[b-e](?=[\\s).,:]|$)|a(?=[).,:]|$| (?:and|is|please)))',
      'option \\w|(?:(?:do|go with|use) )?the (?:first|second|third|last|former|latter)|(?:do )?both|all(?= of| three| four|\\W*$)|either',
    ],
    preference: [
      "use|go with|stick|keep|leave|let'?s|lets|i(?:'d| would)? (?:prefer|rather|think|guess|mean|meant|lean|vote|choose|pick|say|wonder)|make (?:it|them)|we (?:should|can|could|don't)|it should|they should",
    ],
    order: [
      COMMANDS.split(/\s+/).join('|'),
      "(?:can|could|would|will) (?:you|u|we)|i(?:'d| would)? (?:want|need|like)|we need|help me|next",
    ],
    inquiry: [
      "(?:(?:can|could) you (?:please )?)?(?:explain|elaborate|clarify|tell me|remind me what|walk me|help me understand|show me (?:what|how|the))|what(?:'?s)?(?! about| if)|why|how(?! about)|where|which|who|i (?:don'?t|do not) (?:understand|get|follow)|(?:is|are|does|did|was) (?:it|there|this|that|the|we|you|they)|do (?:we|you|i|they)",
    ],
  },
  stopWords: `a about above after again all already also am an and any anything are as at back be because been before being below both
    but by can could did do does doing done down each either else etc even ever for from get go going got had has have having he her here him
    his how i if in instead into is it its just know let lets like ll may maybe me might more most much must my need needs no nor not now of off ok okay
    on once one ones only onto or other otherwise our out over own please prefer rather re really same say shall she should since so some
    something still such sure tell than thanks that the their them then there these they thing things think this those though through to too
    under unless until up us use ve very via want wanted wants was way we well were what when whenever where whether which while who why will
    with without word would yeah yes yet you your yours happy glad ahead first next make dont im`,
  vagueWords: `help assist assistance change adjust adjustment tweak modify modification refine revise further additional detail explain
    explanation clarify clarification elaborate expand question part aspect specific particular different differently info information
    deeper dive dig walk section point area topic feedback improve improvement anywhere add look see work ready needed`,
  commonWords: `add fix update create implement change run check start write proceed continue apply try look see work help file code new
    set keep leave good right ready take give revisit disagree agree`,
};
