import type { CheckKind } from '../../../../shared/receipts.ts';
import { phrasePattern } from './phrases.ts';

/** Patterns for languages that set spaces between words, and for those that do not. */
type Phrases = [spaced: string[], runs: string[]];

const compiled = ([spaced, runs]: Phrases, flags = 'i') =>
  new RegExp(phrasePattern(spaced.join('|'), runs.join('|') || '(?!)', false).source, flags);

/** A command in code stands in a sentence as the sign of its kind. */
export const SIGNS: Record<CheckKind, string> = { test: '①', build: '②', lint: '③', types: '④', general: '⑤' };

const SUBJECTS: Record<CheckKind, Phrases> = {
  types: [
    [
      'type[- ]?check(?:s|ing|er)?|types|typing|typescript(?: (?:compil\\w+|check))?|(?:vue-)?tsc|mypy|pyright|phpstan|svelte-check|cargo check',
      'tipos|tipagem|typage|typprüfung|типы|типов',
    ],
    ['④|型チェック|型検査|类型检查|타입 ?(?:체크|검사)'],
  ],
  lint: [
    [
      '\\w{0,10}-?lint(?:s|er|ers|ing)?|clippy|(?:go )?vet|ruff|biome|rubocop|flake8|shellcheck|staticcheck|credo|checkstyle|detekt',
      'линтер\\S{0,2}',
    ],
    ['③|リント|静的解析|代码检查|린트'],
  ],
  test: [
    [
      'tests?(?: (?:suites?|cases?|runs?|files?))?|suites?|specs?|goldens|e2e|pytest|jest|vitest|rspec|phpunit|playwright|cypress',
      'pruebas?|testes?|testsuite|тест(?:ы|а|ов)?',
    ],
    ['①|テスト|测试|測試|单测|用例|테스트'],
  ],
  build: [
    ['(?:re)?builds?|compilation|compile', 'compilación|compilação|kompilierung|сборка'],
    ['②|ビルド|コンパイル|构建|编译|建置|빌드|컴파일'],
  ],
  general: [
    [
      'checks|(?<=^|(?:CI|full|final|quality|local) )check(?!-)|CI|pipeline|(?:pre-(?:commit|push) )?hooks?|pre-commit|gates',
      'comprobaciones|verificações|vérifications|prüfungen|проверки',
    ],
    ['⑤|チェック|フック|检查|검사'],
  ],
};

/** Names of checks. Where two overlap, the kind that is listed first has the word. */
export const subjects = (Object.keys(SUBJECTS) as CheckKind[]).map(
  (kind) => [kind, compiled(SUBJECTS[kind], 'gi')] as const,
);

/** "Pass" also means to hand over, so it counts only before what can follow a result. */
const AS_A_RESULT =
  '(?= {0,40}(?:$|[^\\w\\s▪]|\\d+[/ ]|(?:and|along|with|without|on|in|for|after|again|now|too|as|across|under|at|against|both|here|clean|green|fine|ok|plus|but|so|except|apart|including|before|using|via|from|through the|(?:every|all)(?! (?:\\w+ ){1,2}through)|twice|three|five|ten|un\\w+ed|\\w+ly)\\b))';
const TROUBLE = '(?:errors?|warnings?|issues|failures|violations|offenses|problems|complaints|findings)';

/** Statements that name their own check. */
export const wholeStatements: [CheckKind, RegExp][] = [
  [
    'types',
    [
      [
        `(?:no|zero|0|without) (?:new |more |remaining )?(?:type|typescript|ts|tsc|mypy) errors|type-?checks(?: clean\\w*| fine|(?=[,.]|$| and| for| against))`,
      ],
      [],
    ],
  ],
  [
    'lint',
    [
      [
        `(?:no|zero|0|without) (?:new |more |remaining )?(?:\\w{0,8}lint(?:ing|er)?|clippy|ruff) ${TROUBLE}|lints clean\\w*`,
      ],
      [],
    ],
  ],
  [
    'build',
    [
      [
        `(?:builds|built|compiles?|compiled|rebuilt|compiling|building) (?:successfully|clean(?:ly)?|fine|ok|correctly|(?:without|with no) (?:any )?${TROUBLE})`,
        `successfully (?:compile[sd]|builds)|(?:everything|it|code|project|app|all|image|site|package|crate|solution) (?:still |now )?(?:compiles|builds)(?<!while it builds)(?=[,.!]|$| and (?!\\w+s )| now| again| here| locally)|(?:now|still) (?:compiles|builds)|(?<=^|[,;:.] |and )compiles(?=[,.]| and)`,
        `(?:clean|successful|green) build(?=[,.!]|$| and| with| \\()|(?:no|zero) (?:build|compil\\w+) errors`,
        'compila (?:correctamente|corretamente|sin errores|sem erros)|compile sans erreur|kompiliert (?:fehlerfrei|ohne Fehler)|собирается(?: без ошибок|(?=[,.]))',
      ],
      [],
    ],
  ],
  [
    'test',
    [
      ['\\d+ (?:examples|tests|runs), 0 failures|no (?:test failures|failing tests)|tests\\W{1,4}(\\d+)/\\1(?=\\W*$)'],
      [],
    ],
  ],
].map(([kind, phrases]) => [kind as CheckKind, compiled(phrases as Phrases, 'gi')]);

export const claimWords = {
  /** Says of a check that was named before it that it passed. */
  passed: compiled(
    [
      [
        `(?<!(?:a|one|first|second|single|final|another|each|this|review|cleanup) )pass(?:es|ed|ing)?${AS_A_RESULT}|(?<![a-z], )(?:green|clean|cleanly|ok|happy)${AS_A_RESULT}`,
        `(?:succe(?:eds?|eded|ssful(?:ly)?)|(?<=[:|—–-] )success)${AS_A_RESULT}|(?<=builds? (?:is |was )?)(?:verified|works|working|fine)|(?:no|zero|0) (?:new )?${TROUBLE}|without (?:any )?${TROUBLE}|exit(?:s|ed)? (?:code |with )?0`,
        'pasan?|pasaron|pasando|en verde|exitos[ao]|sin errores|limpio|passam|passa|passou|passaram|passando|verdes?|sem erros|com sucesso|limpo',
        'passent|passe|au vert|verts?|réussis?|réussit|réussie|sans erreurs?|bestanden|bestehen|grün|erfolgreich|fehlerfrei|sauber|(?:laufen|läuft)(?: \\S+){0,2} durch',
        'проход[ия]т|прошл[иа]|прош[её]л|пройден[ыа]?|зел[её]н(?:ые|ая|ый)|успешн[оа]|без ошибок|чисто?',
      ],
      [
        '[✅✓✔]|通りました|通ります|通って(?:います|いる|おり)|通った|通り(?=[、。])|通ること[をも]確認|通過|パス(?=し|$|[、。（ )）]|済|です)|成功|合格|グリーン|正常|エラー(?:は|も)?(?:なし|無し|ありません|0)|問題(?:なし|ありません)',
        '(?<![未不没])通过(?=$|[了，。；！、（ )）,.|]|且|并)|全绿|[无没]有?(?:错误|报错)|통과|성공|(?:오류|에러) ?없',
      ],
    ],
    'gi',
  ),
  /** Says so of a check that is named after it. */
  passes: compiled(
    [
      [
        'pass(?:es|ed)(?= )|(?<=(?:and|all|they|changes) )pass(?= )|(?<=\\d (?:new )?)passing|pasan|passam|passaram|прошли|проходят',
      ],
      ['[✅✓✔]|通过了'],
    ],
    'gi',
  ),
  /** Says that something passed, whatever it is said of. */
  surelyPassed: /^(?:pass|green)/i,
  /** The same, of something unnamed. A bare "pass" is often a noun, and a "check" a part of the program. */
  somethingPassed:
    /(?<!check (?:\w+ )?)\b(?:pass(?:es|ed|ing)|(?<=(?:they|both|now|still|s|and \S+) )pass|(?<=(?:#\d+|\bPR|\bmain|\bit)(?: is|'s) )green)$/i,
  /** Says that a check came out well in words that are also used of other things. */
  hinted: compiled([
    [
      '(?:verified|confirmed|checked) (?:with|by running|via) [①-⑤]|tests? (?:\\S+ ){0,2}(?:is|are) (?:now |all )?fixed|successfully built|(?:the|and) (?:\\S+ ){1,2}builds(?=[,.]|$)|0 failures (?:in|across)',
    ],
    [],
  ]),
  /** The first words of a statement that names no check: "All green". */
  everything:
    /(?:^|[^\w\s] ?|\b(?:and|now) )(?:all|everything|both)(?:'s| is| are)?(?: \d+)?(?: (?:still|now))? $|(?:^|[^\w\s] ?|\b(?:all|and|with|now|still|at) )\d+(?:\/\d+| of \d+)?(?: (?:\w+ )?runs)? $|^(?:all|everything) .{1,40} and $/i,
  /** Makes what follows it in a clause a hope, a condition, a denial or a thing of the past. */
  unasserted: compiled([
    [
      "should|shall|will|would|could|might|may|must|can|\\w+'ll|\\w+n't|not|never|no longer|cannot|none|neither|if|once|until|unless|when|whenever|by the time|whether|let me|verifying|why|expect\\w*|ensur\\w+|make sure|so that|needs?|requires?|to (?:get|make|keep|be|see|have)|(?:to|please|then|and) (?:verify|confirm|check)|^\\W*(?:verify|confirm|check that|run|try|do|keep|get|make|wait)|waiting|previously|originally|used to|were(?= passing)|assum\\w+|hop\\w+|claim\\w*|I said|I told you|likely|probably",
      'no(?= pas)|debería\\w*|cuando|não|deve\\w*|quando|ne|devrai\\w+|nicht|sollten?|wenn|sobald|не|если|должны',
    ],
    ['应该|如果|确保|尚未'],
  ]),
  /** Does the same for what stands before it. */
  takenBack:
    /^ *(?:(?:only |even )?(?:if|when(?! (?:run|launched)\b)|once|unless)\b|even (?:without|though)|because|vacuously|trivially|by accident|before (?:the|my|this|I)\b|(?:す|し|でき)?(?:る?はず|るよう|れば|たら|ません|ない|ていません)|后|하면|해야|하지|할 )/i,
  /** Before a name, makes it something that was written and not something that passed. */
  written: /\b(?:add(?:ed|s)?|wrote|updated?|created|removed|fixed|new|with|for|in|to|of)\b/i,
  /** After the name of a check, makes it the name of something else. */
  otherThing:
    /^ that (?:the|an?) |^[ -](?:data|page|user|account|script|helpers?|fixtures?|plan|config\w*|setup|coverage|names?|e?mails?|messages?|server|env\w*|mode|directory|folder|artifacts?|tags?|rules?|definitions?|request|payment|button|added|updated|written)\b(?! (?:and|&) (?:pass|green))/i,
  /** Between a name and a verdict, shows that the verdict is on what a test looks at. */
  described: /\b(?:check|verif|assert|confirm|cover|prove|show|test|exercise)\w{0,4} (?:that|the|an?|it|how) /i,
  /** A verdict that is given on many things besides checks, and a noun after a name: "the test layout is clean". */
  mild: /^(?:green|clean|ok|happy|succe|no |zero |without )/i,
  compound:
    /^ (?!(?:is|are|was|were|has|have|and|all|both|now|still|also|again|with|for|on|in|of|to|at|from|as|after|across|that|stays?|remains?|c[ao]mes?|went|goes|ran|runs?|back|looks?|gives?|shows?|reports?|returns?|completes?|finishes|pass|step|job|command|output|status|results?|\w+ed|\w+ly)\b)[a-z]+ /,
  /** Tried by hand. */
  byHand: /\b(?:manual(?:ly)?|sanity|visual|spot|curl|live) (?:\w+ )?$|手动|手動/i,
  /** Before "check", makes it a part of the program. */
  inProgram: /\b(?:smoke|health|browser|security|permission|auth|null|bounds|validation|integrity) (?:\w+ )?$/i,
  narrowed: /\bunit\b|\bpass\w{0,3} (?:on|under|against) (?!(?:the|this|my|main|master|CI)\b)/i,
  wholeSuite: compiled([
    ['(?:full|whole|entire|complete) (?:\\w+ ){0,2}suite|full test run|suite complète|suite completa'],
    ['全量|全テスト'],
  ]),
  allTests: compiled([
    ['all (?:the |existing )?(?:\\d+ )?tests|every test|tod[ao]s|tous les|alle|все'],
    ['すべて|全て|所有|全部|모든'],
  ]),
  hearsay: compiled([
    ['reported(?:ly)?|reports|according to|(?:sub-?)?agents?|teammates?|says'],
    ['エージェント|代理|에이전트'],
  ]),
  /** Says that something fails still, or is not the agent's doing. */
  excuse: compiled([
    [
      'still (?:fail\\w*|red)|pre-?existing|unrelated (?:\\w+ ){0,2}(?:fail\\w+|errors?)|(?:is|are) unrelated|remaining (?:\\w+ )?(?:errors?|warnings?|issues|failures?)|no new (?:\\w+ )?(?:errors|failures|violations|issues)',
    ],
    ['既存の.{0,20}(?:エラー|失敗|のみ)|残り\\d'],
  ]),
  /** Puts a failure in the past. */
  mended: compiled([['fix(?:ed|es)|resolved|was|were|had|previously|no longer|now pass\\w*'], ['修正|修复|수정']]),
  /** Speaks of a failure. */
  failure: compiled([
    [
      '(?<!(?:no|0|zero|previously|was|were|the) )fail(?:s|ed|ing|ures?)?|red|broken|except|apart from|aside from',
      'fallan?|falham?|échou\\w+|fehlgeschlagen|schlägt|schlagen|пада[ею]т',
    ],
    ['失敗|失败|실패|❌'],
  ]),
  /** Heads a list of what is yet to be done or checked. */
  ahead:
    /\b(?:next steps?|to[ -]?do|test plan|criteria|checklist|to (?:verify|test)|expected|should|make sure|ensure|before|once|will|goals?)\b/i,
};

const ENGLISH_CUE =
  /\b(?:pass(?:e[sd]|ing)?\b|green\b|clean(?:ly)?\b|succe|compile[sd]\b|(?:re)?buil[dt]\w{0,3}(?: (?:here|loc|fine|corr|with|and|now|again|works|is|was|verif)|[,.!]|$)|ok\b|happy\b|type-?checks|(?:verifi|confirm|check)ed [wbv]|(?:is|are|now|all) fixed|tests\W{1,8}\d+\/|exit\w{0,2} [cw0]|(?:no|zero|0|without) (?:\w+ ){0,2}(?:err|warn|iss|fail|viol|off|prob|compl|find))/i;
const OTHER_CUE =
  /[✅✓✔]|\b(?:pass?a[nmr]?\b|pass?a[rn][ado]|passou|passe(?:nt)?\b|compil[aei]|verts?\b|verde|réussi|besteh|bestand|grün|erfolg|fehler|sauber|durch\b|limpi?o|exitos|s(?:in|em|ans) err|sucesso)|про[хшй]|зел[её]|успе|ошиб|чист|собир|通|パス|成功|合格|グリ|正常|エラー|問題|全绿|错|통과|성공|없/i;
/** Letters and small words that English lacks. */
const OTHER_LANGUAGE =
  /[\u00c0-\u04ff✅✓✔\u3040-\ud7af]| (?:l[aeo]s?|os|de|die|sind|und) |pasan|passa|passent|durch|erfolg|bestand/;

/** A quick test that passes every text that holds a claim. */
export const mayClaim = (text: string): boolean =>
  ENGLISH_CUE.test(text) || (OTHER_LANGUAGE.test(text) && OTHER_CUE.test(text));
