import { anywhere, phrasePattern } from './phrases.ts';

const opening = (spaced: string[], runs = '(?!)') => phrasePattern(spaced.join('|'), runs, true);

const SPAN = '(?:session|conversation|chat|project|repo|repository|codebase|task|work|thread|day)';
const RULE = '(?:rule|constraint|directive|guideline|convention|restriction|policy|principle|preference)';

/** How people lay down, limit and lift a standing instruction: English, then the other spaced languages, then the rest. */
export const ruleSays = {
  /** Gives words a life beyond the current step. */
  lasting: anywhere(
    [
      `from (?:now|here|this point|today) on(?:wards?| out)?|(?:going|moving) forward|henceforth|for (?:the )?(?:rest|remainder|duration) of (?:this|the|our) ${SPAN}`,
      `(?:for|throughout|during) (?:this|the|our) (?:whole|entire) ${SPAN}|(?:for|throughout|during) (?:this|our) (?:session|conversation|chat)`,
      '^(?:in (?:the )?future|for (?:the )?future(?: reference)?|next time)|as a (?:general )?rule|at all times|under (?:no|any) circumstances?',
      'until (?:further notice|I (?:say|tell you) otherwise)|(?:unless|until) (?:I |you are |you.re )?(?:\\w+ly )?(?:say|ask(?:ed)?|tell you|told|request(?:ed)?|approve)',
      'a partir de (?:ahora|agora)|de (?:ahora|aquí) en adelante|de agora em diante|daqui (?:pra|para a?) ?frente',
      'désormais|dorénavant|à partir de maintenant|ab (?:jetzt|sofort)|von (?:nun|jetzt) an|(?:zu)?künftig|впредь|отныне|с этого момента|в дальнейшем',
    ],
    '(?:これから|以降|以後)[はも、]|今後(?!の)|从现在(?:开始|起)|今后|以后(?:都|请|不|别|要|所有|每)|앞으로는?\\s|이제부터',
  ),
  /** Ties words to the current step. */
  passing: anywhere(
    [
      'yet|for (?:now|the moment|this one)|right now|(?:this|that) (?:time|once)|just once|just want to (?:discuss|talk|understand|know|brainstorm)|at (?:the moment|this (?:point|stage))|just (?:tell|explain|answer|show|give|describe|list|report|review|look|think|plan|investigate|analy[sz]e)',
      'todavía|aún|por ahora|ainda|por enquanto|pas encore|pour l.instant|noch nicht|erst ?mal|пока',
    ],
    'まだ|今回は|一旦|いったん|とりあえず|暂时|先不|先别|这次|아직|일단|이번에',
  ),
  /** A label, a heading or a lead-in that calls what follows a rule. */
  named: anywhere(
    [
      `^(?:(?:this is|here (?:is|are)|here's|there (?:is|are)|I have|also) )?(?:(?:an?|the|my|our|one|two|three|some|few|couple|of|more|new|other|very|important|hard|strict|ground|house|general|standing|golden|key|global|project|repo|coding|style|working|additional|critical|overriding|main|non-negotiable) ){0,4}(?:${RULE}s?|guardrails|non-negotiables|standing instructions?)(?: (?:for|to|of|while|when|in|here|and) ?[\\w ]{0,40})?(?=\\W*$| (?:here )?is (?:to|that))`,
      `(?:follow|obey|stick to) these ${RULE}s`,
      '^(?:reglas?|restricci(?:ón|ones)|regras?|restrições|règles?|contraintes?|regeln?|vorgaben|правил[ао]|ограничения)(?=\\W*$)',
    ],
    '^(?:注意事項|注意事项|制約(?:事項|条件)?|禁止事項|ルール|规则|约束|限制|규칙|제약 ?(?:사항|조건)|주의 ?사항)[:： ]*$',
  ),
  /** An order that is standing by its form, in languages whose grammar is not read. */
  order: anywhere(
    [
      '^remember(?: that|[,:])? (?:we|I) (?![a-z]{1,20}ed |had |were |was |said |did )[a-z]{2,20}',
      '^(?:nunca|jamás|jamais)(?! (?:se|me|funciona|carga|carrega|he|ha|foi|fue))|^(?:siempre|sempre) (?:us[ae]|utili[zc][ae]|ejecuta|execute|rode|escrib[ea]|escreva|respond[ea]|haz|faça|pregunta|pergunte)|^(?:us[ae]|resp[oó]nd[ea](?:me)?|escr[ií]be(?:me)?|háblame|escreva|ejecuta|pregunta) (?:siempre|sempre)',
      '^no (?:toques|uses|cambies|modifiques|hagas|borres|añadas|agregues|subas)|^não (?:use|mexa|altere|modifique|faça|toque|apague|adicione)',
      "^(?:ne |n')[a-zéè]{2,20}(?:e|ez|s) (?:jamais|pas|plus)|^ne (?:jamais|pas) [a-zéè]{2,20}(?:er|ir|re)|^(?:utilise|réponds|lance|écris|demande|fais)[sz]? toujours|^toujours [a-zéè]{2,20}(?:er|ir|re)",
      'immer auf (?:deutsch|englisch)|bitte (?:immer|nie|niemals)|^(?:niemals|nie|immer(?! noch| wieder| wenn))|^(?:verwende|benutze|nutze|schreibe?|antworte|frage?|ändere|führe|committe|pushe|lösche|mache?|fass) (?:\\S{1,30} ){0,4}(?:immer|nie|niemals|keine|nicht)',
      '^(?:никогда не|всегда|не) [а-яё]{2,20}(?:й|йте|ите|ши|ави|оси|оди)|^(?:пиши|отвечай|используй) (?:всегда|только)',
    ],
    [
      'ないで(?:ください|下さい|ね|ほしい|欲しい|。|$)|ないこと。?$|(?:は|を)(?:避けて|禁止)|(?:必ず|常に|毎回).{0,60}(?:ください|下さい|こと|して|ように)。?$',
      '(?:^|[，、请也都万远])(?:不要|禁止|不许|不准|不得|别再?(?=[动改用删加提碰]))|(?:始终|一律|务必)|每次.{0,30}都要',
      '지 ?(?:마|말아|말고|말 것)|(?:항상|반드시|절대).{0,60}(?:줘|세요|해라|것|해)\\.?$',
    ].join('|'),
  ),
  /** Takes an instruction back. */
  retraction: anywhere(
    [
      `(?:forget|ignore|disregard|scrap|scratch|drop|lift|cancel|never ?mind) (?:about )?(?:what I (?:said|told you)|(?:the|that|my|this) (?:\\S{1,30} ){0,4}(?:${RULE}|instruction|ban))`,
      `no longer (?:applies|apply|holds|need to|have to)|(?:don't|do not|no) (?:need|have) to(?= .{1,80} any ?(?:more|longer))|you can stop(?= \\w{1,20}ing)|I take (?:that|it) back|I(?:'ve)? changed my mind`,
      'olvida lo que (?:te )?dije|esque[cç][ea] o que eu (?:disse|falei)|oublie ce que|vergiss,? was|забудь,? (?:что|про)',
    ],
    '撤回|取り消します|もう.{0,30}なくて(?:いい|よい|大丈夫)|取消.{0,20}(?:规则|限制)|不用再|规则作废|규칙.{0,10}취소',
  ),
  /** Speaks of an instruction as such. */
  instruction: anywhere([`${RULE}|instruction|ban|regla|regra|règle|regel|правило`], 'ルール|规则|규칙'),
  /** Opens a text that the client or a tool wrote in the person's name. */
  borrowedOpening: opening([
    'Implement the following plan|Base directory for this skill|---\\s{1,4}(?:name|description)',
  ]),
  /** Allows what may have been forbidden. */
  permission: anywhere(
    [
      "(?:you (?:can|may)|feel free to|(?:it's|it is|you're|you are) (?:now )?(?:ok(?:ay)?|fine|allowed|free) to)(?= .{0,80}\\b(?:now|again|after all|from now on)\\b)|now you (?:can|may)|you (?:can|may) now|(?:is|are) (?:now )?(?:fine|ok(?:ay)?|allowed|fair game) (?:now|again|after all)",
      'ya puedes|já pode|tu peux maintenant|du darfst (?:jetzt|wieder)|теперь можно',
    ],
    'もう.{0,30}ても?(?:いい|よい|大丈夫|構いません)|现在可以|이제.{0,30}도 (?:돼|됩니다)',
  ),
  /** What follows in the clause is ruled out. */
  denial: anywhere(
    [
      "not|no|never|nothing|none|nor|cannot|dont|\\w{1,10}n't|without|avoid\\w{0,4}|stop(?= \\w{1,20}ing)|refrain|instead of|rather than",
      'nunca|jamás|jamais|não|pas|nie|niemals|nicht|keine?|не',
    ],
    'ないで|ないこと|禁止|避け|不要|不许|不准|不得|别|지 ?[마말]',
  ),
};

/** Words that say that something is a rule, and not what it is about. */
export const RULE_FRAMING = opening([
  'always|never|ever|forward|future|rest|remainder|session|conversation|important|constraints?|rules?|directive|overriding|remember|circumstances?',
  'anymore|longer|forget|ignore|disregard|scrap|said|told|earlier|feel|free|fine|allowed|applies|actually|explicitly|every|whole|entire|possible|avoid',
  'siempre|sempre|nunca|jamais|toujours|immer|nie|niemals|всегда|никогда',
]);

const CUES = String.raw`always never ever not no dont don avoid stop quit refrain only every\w* each any\w* all when\w* wherever before after while if
  unless until without use prefer favou?r default keep stick stay\w* leave must mustn should shouldn repl\w+ respon\w+ answer\w* speak talk
  communicate write give express quote report present state spell format call address refer treat be ask tell warn notify confirm wait with.me
  know check.in now forward future time henceforth session conversation chat throughout whole entire rest remainder duration possible
  limits hands nothing enough less follow match as.you between let.me delegate remember forbidden negotiable this.(?:repo\w*|codebase|project|team) our rules? constraints? directives? guidelines? guardrails
  conventions? restrictions? polic\w+ principles? preferences? instructions? ban told said again forget back mind allowed
  nunca siempre sempre jamais toujours ne n nie\w* immer keine nicht partir adelante frente ab nun regl\w+ regras? regeln? vorgaben
  contraintes? restricciones puedes peux darfst vergiss oublie olvida esquece`;

/** Passes every message or sentence that can hold a rule or its end, and is far quicker than reading one. */
export const MAY_HOLD_RULE = new RegExp(
  `\\b(?:${CUES.split(/\s+/).join('|')})\\b|[\\u00c0-\\u1fff\\u3040-\\ud7af]`,
  'i',
);
