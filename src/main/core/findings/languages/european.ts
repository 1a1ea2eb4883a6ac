import type { Language } from './language.ts';

export const spanish: Language = {
  spaced: true,
  cues: ['si quier|si lo |si prefi|si dese|dime|avísame|confírma|indíca|por favor'],
  anywhere: {
    offer: [
      'si (?:lo )?(?:quieres?|prefieres?|deseas?).{0,160}(?:puedo|podemos|lo hago)|puedo .{0,160}si (?:lo )?(?:quieres?|prefieres?|deseas?)',
      '(?:dime|avísame) si (?:quieres|prefieres|deseas)',
    ],
    request: ['(?:dime|indícame) (?:cuál|qué|cómo|dónde)|confírmame|por favor,? (?:confirma|indica|elige)'],
    courtesy: ['algo más|alguna (?:otra )?(?:duda|pregunta)|cualquier (?:duda|cosa)|en qué (?:más )?(?:te )?puedo'],
    proposal: ['(?:quieres?|deseas?|te gustaría) que'],
    addressed: ['quieres?|prefieres?|deseas?|te|puedes|debo|procedo|hago|sigo'],
    optional: ['también|además|si quieres'],
    or: ['o(?= (?:prefieres|lo|la|el|quieres))'],
    openEnded: ['cuál|qué|cómo|dónde'],
    questionsAhead: ['preguntas?'],
    later: ['más tarde|luego lo'],
    report: ['he \\w+[ai]do|ahora|listo|pasan'],
    caveat: ['pero|salvo|excepto|aunque|si'],
    negation: ['sin|nunca'],
  },
  opening: {
    continuation: ['o(?= (?:prefieres|quieres|lo|la|mejor))|por ejemplo'],
    aside: ['además|también|por cierto'],
    yes: ['sí|si(?=[,.!]|$)|dale|vale|claro|adelante|hazlo|de acuerdo|perfecto|procede'],
    no: ['déjalo|todavía no'],
    order: ['añade|agrega|arregla|cambia|crea|corrige|haz|puedes'],
    inquiry: ['por qué|explica|explícame|qué'],
  },
  stopWords:
    'el la los las un una de del en que qué por para con es se lo al como más pero si sí quieres puedo esto este esta ahora también',
};

export const portuguese: Language = {
  spaced: true,
  cues: ['quiser|preferir|desejar|me avis|me diga|me diz|por favor'],
  anywhere: {
    offer: [
      'se (?:você )?(?:quiser|preferir|desejar).{0,160}(?:posso|faço)|posso .{0,160}se (?:você )?(?:quiser|preferir|desejar)',
      'me (?:avise|avisa|diga) se (?:você )?(?:quiser|quer|preferir)',
    ],
    request: ['me (?:diga|diz) (?:qual|o que|como|onde)|por favor,? (?:confirme|escolha|informe)'],
    courtesy: ['mais alguma coisa|algo mais|(?:alguma|qualquer) (?:outra )?dúvida|como posso ajudar'],
    proposal: ['(?:quer|deseja|gostaria) que eu'],
    addressed: ['você|quer|prefere|deseja|posso|devo'],
    optional: ['também|se quiser'],
    or: ['ou'],
    openEnded: ['qual|quais|o que|onde'],
    questionsAhead: ['perguntas?'],
    later: ['mais tarde|depois eu'],
    report: ['agora|pronto|foi \\w+[ai]d[oa]|\\w{3,}ei|passam|passaram'],
    caveat: ['mas|exceto|embora'],
    negation: ['não|sem'],
  },
  opening: {
    continuation: ['ou|por exemplo'],
    aside: ['além disso|aliás'],
    yes: ['sim|pode|isso|beleza|bora|faça|manda'],
    no: ['não|nao|deixa'],
    order: ['adicione|corrija|crie|mude|remova'],
    inquiry: ['por que|explique|o que'],
  },
  stopWords: 'os um uma da dos das em na não com eu você quer posso isso ou mais agora também sim',
};

export const french: Language = {
  spaced: true,
  cues: ['si tu |si vous|dis-moi|dites-moi|merci de|veuillez|si besoin'],
  anywhere: {
    offer: [
      'si (?:tu|vous) (?:le )?(?:veux|voulez|souhaite[sz]|préfères|préférez).{0,160}je peux|je peux .{0,160}si (?:besoin|(?:tu|vous) (?:le )?(?:veux|voulez|souhaite[sz]))',
      'di(?:te)?s-moi si (?:tu|vous) (?:veux|voulez|souhaite[sz]|préfères|préférez)',
    ],
    request: [
      'di(?:te)?s-moi (?:l[ea]quel(?:le)?|quel(?:le)?|ce que|comment)|(?:merci de|veuillez) (?:confirmer|préciser|choisir)',
    ],
    courtesy: ["autre chose|d'autres questions|n'hésite[sz]?|comment puis-je"],
    proposal: ['(?:veux-tu|voulez-vous|tu veux|souhaite[sz]-(?:tu|vous)) que'],
    addressed: ['tu|vous|dois-je|je'],
    optional: ['aussi|également|si besoin'],
    openEnded: ['quel(?:le)?s?|l[ea]quel(?:le)?|où'],
    later: ['plus tard'],
    report: ["j'ai|maintenant|désormais|a été|passent"],
    caveat: ['mais|sauf'],
    negation: ['pas|sans|jamais'],
  },
  opening: {
    continuation: ['sinon|par exemple'],
    aside: ['au fait|par ailleurs'],
    yes: ["oui|ouais|vas-y|allez-y|d'accord|parfait|fais-le"],
    no: ['non|pas (?:maintenant|besoin)|laisse'],
    order: ['ajoute|corrige|crée|supprime|peux-tu'],
    inquiry: ["pourquoi|explique|qu'est-ce"],
  },
  stopWords: 'le les une des du et est je tu vous ce cette pour dans sur avec pas qui veux voulez peux aussi oui moi',
};

export const german: Language = {
  spaced: true,
  cues: ['wenn du|wenn sie|falls |bescheid|sag mir|bitte |bei bedarf'],
  anywhere: {
    offer: [
      '(?:(?:wenn|falls) (?:du|sie) (?:möchte(?:st|n)|willst|wollen|magst)|bei bedarf).{0,160}(?:[a-zäöü]{2,}(?:e|nn) ich|ich kann)|ich kann .{0,160}(?:wenn|falls) (?:du|sie|gewünscht)',
      'bescheid,? (?:wenn|ob|falls) ich|bescheid,? (?:und|dann)',
    ],
    request: ['sag mir,? (?:welche[nrs]?|was|wie|ob)|bitte (?:bestätigen?|wählen?)'],
    courtesy: ['(?:sonst )?noch (?:etwas|fragen)|weitere fragen|wie kann ich'],
    proposal: ['soll ich'],
    addressed: ['du|dir|sie|ihnen|soll(?:en)? (?:ich|wir)'],
    optional: ['auch|außerdem|bei bedarf'],
    or: ['oder'],
    openEnded: ['welche[mnrs]?|wie|wo'],
    questionsAhead: ['fragen?'],
    later: ['später'],
    report: ['ich habe|jetzt|wurden?|erledigt|fertig'],
    caveat: ['aber|außer|wenn|falls|nur'],
    negation: ['nicht|keine?[nmr]?|ohne'],
    commit: ['committen'],
    push: ['pushen'],
  },
  opening: {
    continuation: ['oder|zum beispiel'],
    aside: ['außerdem|übrigens'],
    yes: ['ja|jo|gerne?|klar|genau|passt|mach (?:das|es|weiter)'],
    no: ['nein|nee?|lass (?:es|das)|noch nicht'],
    order: ['füge|ändere|erstelle|entferne|kannst du'],
    inquiry: ['warum|wieso|welche[nrs]?|erkläre?|was (?:ist|bedeutet)'],
  },
  stopWords:
    'der die das den dem ein eine einen und oder ich sie ist sind mit für von zu auf auch nicht soll kann wenn noch jetzt bitte ja dass',
};

export const russian: Language = {
  spaced: true,
  cues: ['если |скажи|дай|подтверд|уточни|выбер|пришли'],
  anywhere: {
    offer: [
      'если (?:хотите|хочешь|нужно|надо).{0,160}(?:могу|сделаю|добавлю)|могу .{0,160}если (?:хотите|хочешь|нужно|надо)',
      '(?:скажи(?:те)?|дай(?:те)? знать),? (?:если (?:нужно|надо|хо[а-я]+)|и я|— и)',
    ],
    request: [
      'скажи(?:те)?,? (?:како[йе]|какую|что|как|где)|подтверди(?:те)?|уточни(?:те)?|выбери(?:те)?|пришли(?:те)',
    ],
    courtesy: [
      'что-(?:то|нибудь) ещ[её]|ещ[её] (?:что-|вопрос)[а-я]*|(?:будут|есть|возникнут) вопросы|чем (?:ещ[её] )?(?:могу )?помочь',
    ],
    proposal: ['(?:хотите|хочешь),? (?:чтобы )?я'],
    addressed: ['вы|вам|ты|тебе|мне|хотите|хочешь|нужно ли|делать|продолж[а-я]+'],
    optional: ['также|заодно|если нужно'],
    or: ['или'],
    openEnded: ['как(?:ой|ую|ие|ое|ая)?|что|где'],
    questionsAhead: ['вопрос(?:ы|ов|а)?'],
    later: ['позже|потом'],
    report: ['готово|теперь|[а-я]{3,}(?:ил|ал|ен[аоы]?|ан[аоы]?)|проходят'],
    caveat: ['но|если|кроме|только'],
    negation: ['не|нет|без'],
    commit: ['(?:за)?коммит[а-я]*'],
    push: ['(?:за)?пуш[а-я]*'],
  },
  opening: {
    continuation: ['или|либо|например'],
    aside: ['кстати|ещ[её]|также'],
    yes: ['да|ага|давай(?:те)?|ок|хорошо|конечно|делай|продолжай'],
    no: ['нет|не (?:надо|нужно|сейчас)|оставь'],
    order: ['добавь|исправь|сделай|удали|создай|поменяй'],
    inquiry: ['почему|зачем|объясни|что такое'],
  },
  stopWords:
    'на не что это как по из за для или если то мне вы ты да нет ли бы же уже ещё еще могу хотите хочешь нужно чтобы',
};
