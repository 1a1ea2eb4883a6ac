import { anywhere } from './phrases.ts';

/** Words that a summary puts in one another's place. The first of each line stands for the rest. */
export const SYNONYMS = `
  ask confirm confirmation approve approval permission consent authorize authorise consult
  change modify modification edit alter touch untouched unchanged unmodified
  delete remove removal erase wipe destroy
  run execute execution invoke launch
  reply replies response respond answer
  short brief concise terse succinct briefly brevity
  small tiny minimal minimum atomic
  mention reveal disclose expose share leak
  include contain put add insert introduce
  write save store record
  read open access inspect view
  search lookup browse
  web online internet
  email mail
  phone telephone
  number numeric numerical numeral digit
  dependency dependencies dep library libraries lib package
  folder directory directories dir
  repo repository codebase
  doc docs documentation
  config configuration settings
  database db
  production prod
  test spec
  main master trunk
  secret credential password
  error fail failure exception
  explain explanation describe justify reasoning rationale
  restate rephrase paraphrase repeat
  cite citation source reference
  end finish conclude sign
  retry retries
  start begin
  buy purchase
  cheap cheapest inexpensive
  pick choose select
  suggest recommend recommendation propose
  tell notify inform warn
  verify check validate
  guess assume assumption speculate
  unsure uncertain doubt unclear ambiguous
  typescript ts
  javascript js
  big large huge
  block interrupt stop
  style format
  separator delimiter
  backup copy`;

/** Verbs and nouns of any instruction, which a paraphrase changes freely. */
export const LIGHT_WORDS = `give change include write run add create work put take keep leave stay stick try look see show set
  provide call refer treat good new time case kind way file code user own myself yourself behalf reply tell term alone everything instead`;

export const summarySays = {
  /** Rules something out, or keeps it within bounds. */
  restriction: anywhere(
    [
      "not|no|never|nothing|none|nor|cannot|dont|\\w{1,10}n['’]t|without|avoid\\w{0,4}|only|instead|rather|unless|until|must|before|prior to|ahead of|first|alone|at most|at a time|as[- ]is",
      '(?:forbid|forbad|prohibit|disallow|exclud|omit|refrain|restrict|limit|preserv|skip|stop|redact|requir)\\w{0,5}|ban(?:ned|s)?|off[- ]limits|out of|un(?:touched|changed|modified)|frozen|intact|stable|private|confidential|read-only|\\w{1,20}-free',
      'nunca|jamás|sin|jamais|não|sem|pas|sans|nie|niemals|nicht|keine?|ohne|не|без|нельзя',
    ],
    'ない|禁止|避け|不可|[不别勿]|避免|금지|않|[마말]',
  ),
  /** Says how things are to be, as against what happened. */
  obligation: anywhere(
    [
      'always|should|shall|every|each|all|any|when(?:ever)?|after|use|keep|wants?|needs?|(?:prefer|instruct|request|stipulat|insist|mandat|enforc|expect|favou?r)\\w{0,5}|(?:asked|told) (?:for|that|to|me)|user (?:said|says)|the user as|rules?|constraints?|conventions?|directives?|policy|standing|(?:is|are) to',
      'siempre|sempre|toujours|immer|всегда|debe|deve|doit|muss|soll|долж[а-я]{2}',
    ],
    '必ず|常に|こと|ください|必须|始终|要求|一律|항상|반드시',
  ),
  /** A heading over the person's instructions or words. */
  instructions: anywhere(
    [
      'constraints?|preferences?|rules?|instructions?|conventions?|requirements?|guidelines?|user (?:messages|feedback)',
    ],
    '制約|ルール|约束|规则|규칙',
  ),
};

/** Opens a rule that rules something out. */
export const FORBIDDING =
  /^(?:(?:and|but|we|you|are|must|may|should|do) ){0,3}(?:not|no|never|don['’]?t|avoid|nunca|não|nie|niemals)\b/i;

/** "The user asked" says who spoke, and nothing of asking. */
export const ATTRIBUTION =
  /\buser(?:['’]s)?(?: (?:has|had|also|then|later|\w+ly)){0,2} (?:asked|confirmed|approved)\b/g;

/** Lines that a client sets around every summary, which are not about the conversation. */
export const WRAPPING =
  /^(?:This session is being continued|If you need specific details from before|(?:Please c|C)ontinue the conversation from where|The messages after this summary|Another language model started)/;

/** The commonest small words of each language that is written in Latin letters, less those that two of them share. */
export const SMALL_WORDS = {
  english: 'the and to of is are was it that this with for not be you my or when before always never use don on from',
  spanish: 'el los las del y con una por lo al sin siempre pero cuando usuario está toques uses hagas',
  portuguese: 'os um uma da dos em na não com sem sempre você ao usuário foi mas pelo',
  french: 'le les des du et est une pour dans sur avec pas ne jamais toujours au utilisateur sans',
  german: 'der die das den dem und ist nicht mit für von zu auf ein eine immer nie niemals bitte keine ohne',
  italian: 'il di che non gli della sono mai questo nel',
  dutch: 'het een niet van voor nooit altijd geen',
};
