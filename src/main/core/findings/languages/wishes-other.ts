import type { WishLanguage } from './wishes.ts';

const spanish: WishLanguage = {
  anywhere: {
    wanted: ['por favor|puedes|podrías|quiero|necesito|hay que|debería|tiene que|recuérdame'],
    complaint: ['no funciona|falla|rot[oa]|está mal'],
    absence: ['faltan?'],
    correction: ['en vez de|en lugar de'],
    later: ['más tarde|más adelante|para después|para luego|recuérdame|otro día'],
    lasting: ['siempre|a partir de ahora'],
    withdrawal: ['olvídalo|olvida|déjalo|no hace falta|ya lo hice'],
    approval: ['ya funciona|perfecto'],
    putOff: ['anotado|después|más tarde|luego'],
    undone: ['no (?:he|pude|puedo)|pendiente'],
  },
  opening: {
    order: [
      'añade|agrega|arregla|actualiza|borra|cambia|corrige|crea|documenta|ejecuta|elimina|escribe|haz|implementa|mueve|pon|quita|renombra|revisa|sube|traduce',
    ],
    wrapping: ['y|además|también|luego|por favor'],
    aside: ['además|también|por cierto|otra cosa'],
    standing: ['nunca|siempre|no (?:toques|uses|cambies|hagas)|a partir de ahora'],
    looking: ['revisa|explica|mira|comprueba'],
    signOff: ['gracias'],
    resume: ['continúa|continua|sigue|otra vez|reintenta'],
    steer: ['espera|mejor|perdón'],
  },
};

const portuguese: WishLanguage = {
  anywhere: {
    wanted: ['você pode|quero|preciso|precisa|deveria|tem que|me lembr[ae]'],
    complaint: ['não funciona|falha|quebrad[oa]|errad[oa]'],
    correction: ['em vez de|ao invés de'],
    later: ['mais tarde|(?:para|pra) depois|me lembr[ae]|amanhã'],
    lasting: ['sempre'],
    withdrawal: ['esquece|esqueça|deixa pra lá|não precisa'],
    approval: ['funcionou|perfeito'],
    putOff: ['depois|mais tarde'],
    undone: ['não (?:consegui|fiz|pude)|pendente'],
  },
  opening: {
    order: [
      'adicion[ae]|atualiz[ae]|corrija|cri[ae]|escrev[ae]|faça|faz|implemente|mud[ae]|remova|renomei[ae]|rod[ae]',
    ],
    wrapping: ['além disso|também'],
    aside: ['além disso|aliás|também|outra coisa'],
    standing: ['sempre|não (?:mexa|use|altere)'],
    looking: ['verifi(?:ca|que)|expli(?:ca|que)|revise'],
    signOff: ['obrigad[oa]|valeu'],
    resume: ['tent[ae] de novo|prossiga'],
    steer: ['não|peraí|na verdade'],
  },
};

const french: WishLanguage = {
  anywhere: {
    wanted: [
      "peux-tu|tu peux|pourrais-tu|s'il te plaît|stp|je veux|je voudrais|j'aimerais|il fau(?:t|drait|dra)|doit|rappelle-moi",
    ],
    complaint: ['ne (?:marche|fonctionne) (?:pas|plus)|cassée?|plante|échoue'],
    absence: ['il manque'],
    correction: ['au lieu de|plutôt'],
    later: ['plus tard|rappelle-moi|demain'],
    lasting: ['toujours|désormais'],
    withdrawal: ['laisse tomber|oublie ça|pas besoin|pas la peine'],
    approval: ['ça marche|parfait'],
    putOff: ['noté|ensuite|plus tard'],
    undone: ["n'ai pas|pas encore"],
  },
  opening: {
    order: ['ajoute|corrige|crée|déplace|écris|fais|implémente|lance|mets|remplace|renomme|supprime|traduis|vérifie'],
    wrapping: ['et|puis|ensuite|aussi'],
    aside: ['au fait|par ailleurs|aussi'],
    standing: ['ne \\S+ (?:pas|jamais)|toujours|désormais'],
    looking: ['vérifie|explique|regarde'],
    signOff: ['merci'],
    resume: ['reprends|réessaie|vas-y'],
    steer: ['non|attends|en fait'],
  },
};

const german: WishLanguage = {
  anywhere: {
    wanted: [
      'bitte|kannst du|könntest du|ich (?:will|möchte|brauche)|wir (?:müssen|brauchen)|soll(?:te|en|ten)?|muss|erinnere? mich',
    ],
    complaint: ['funktioniert nicht|geht nicht|kaputt|falsch|stürzt'],
    absence: ['fehlt|fehlen'],
    correction: ['stattdessen|anstatt'],
    later: ['später|erinnere? mich|morgen|irgendwann'],
    lasting: ['immer(?! noch)|ab jetzt'],
    withdrawal: ['vergiss (?:es|das|die|den)|lass (?:es|das)|nicht mehr nötig|hat sich erledigt'],
    approval: ['funktioniert jetzt|passt|perfekt'],
    putOff: ['notiert|danach|später'],
    undone: ['noch nicht|konnte .{0,60}nicht'],
  },
  opening: {
    order: [
      'aktualisiere?|ändere|baue?|behebe?|benenne?|entferne?|ergänze?|erstelle?|füge?|lösche?|mache?|prüfe?|schreibe?|verschiebe?',
    ],
    wrapping: ['und|dann|außerdem|bitte'],
    aside: ['außerdem|übrigens|zusätzlich|und noch'],
    standing: ['nie(?:mals)?|immer|ab jetzt'],
    looking: ['prüfe?|erkläre?|schau'],
    signOff: ['danke'],
    resume: ['(?:mach )?weiter|nochmal'],
    steer: ['nein|warte|halt|doch'],
  },
};

const russian: WishLanguage = {
  anywhere: {
    wanted: ['пожалуйста|можешь|нужно|надо|хочу|давай|долж(?:ен|на|но|ны)|напомни'],
    complaint: ['не работает|падает|сломал[а-я]{0,3}|неправильно'],
    absence: ['не хватает'],
    correction: ['вместо'],
    later: ['позже|на потом|напомни|завтра'],
    lasting: ['всегда'],
    withdrawal: ['забудь|не надо|не нужно|отмена'],
    approval: ['заработало|отлично'],
    putOff: ['позже|потом|после этого'],
    undone: ['не (?:смог|удалось|успел)|пока не'],
  },
  opening: {
    order: [
      'добавь|запусти|исправь|напиши|обнови|переименуй|перенеси|поменяй|поправь|почини|проверь|сделай|создай|убери|удали',
    ],
    wrapping: ['и|а|ещ[её]|также|потом'],
    aside: ['кстати|(?:и )?ещ[её]|также'],
    standing: ['никогда|всегда|не (?:трогай|используй|меняй)'],
    looking: ['проверь|объясни|посмотри'],
    signOff: ['спасибо'],
    resume: ['продолжай|продолжи|дальше|повтори'],
    steer: ['нет|стоп|подожди'],
  },
};

const japanese: WishLanguage = {
  anywhere: {
    wanted: [
      '[てで](?:ください|下さい|ほしい|欲しい|くれ|もらえ|おいて)|[てで][。！]?$|お願い|たい(?:です)?[。！]?$|ましょう',
    ],
    complaint: ['動かない|動きません|壊れ|エラー[がに]|おかしい|間違|失敗し|崩れ'],
    absence: ['足りない|抜けて'],
    correction: ['ではなく|じゃなく|代わりに'],
    later: ['(?<![たのそ直最])後で|(?<![たの])あとで|後回し|後日|明日|リマインド'],
    lasting: ['今後|常に'],
    withdrawal: ['やっぱり(?:いい|やめ)|不要|いらない|忘れて'],
    approval: ['動きました|直りました|完璧'],
    putOff: ['後で|あとで|後ほど'],
    undone: ['できませんでした|未(?:対応|実装|着手)|まだ'],
  },
  opening: {
    wrapping: ['あと、|それと|ついでに'],
    aside: ['あと、|それと|それから|ついでに|ところで|また、'],
    standing: ['今後|常に|必ず|.{0,80}ないで(?:ください)?[。！]?$'],
    looking: ['.{0,80}(?:確認|調査|提案|説明|レビュー|チェック)して|.{0,80}(?:教えて|調べて)'],
    detour: ['その前に|先に'],
    signOff: ['ありがとう'],
    resume: ['続けて|続き|再開|もう一度'],
    steer: ['いや|いいえ|待って|違う|ごめん|すみません|やっぱり'],
  },
};

const chinese: WishLanguage = {
  anywhere: {
    wanted: ['[请請](?!求)|[帮幫]我|麻烦|需要|我想|我要|应该|提醒我|一下|改成|加上|加个'],
    complaint: ['报错|不工作|坏了|不对|有问题|崩溃'],
    absence: ['缺少'],
    correction: ['而不是'],
    later: ['[以之][后後]再|稍[后後]|回头|提醒我|明天|晚点'],
    lasting: ['以后都|始终'],
    withdrawal: ['算了|不用了|不需要了'],
    approval: ['可以了|没问题了'],
    putOff: ['稍[后後]|之[后後]再|记下'],
    undone: ['还没|尚未|无法'],
  },
  opening: {
    order: ['把|给|修|添加|增加|删除|更新|实现|写|运行'],
    wrapping: ['另外|[顺順]便|然后|还有'],
    aside: ['另外|[顺順]便|[对對]了|还有'],
    standing: ['不要|别|永远|始终|以后都'],
    looking: ['.{0,20}(?:看看|看一下|检查|解释|分析)'],
    detour: ['先'],
    signOff: ['谢谢'],
    resume: ['[继繼][续續]|重试|再试'],
    steer: ['不是|不对|等等|停'],
  },
};

const korean: WishLanguage = {
  anywhere: {
    wanted: ['줘|주세요|줄래|부탁|해야|싶'],
    complaint: ['안 ?[돼되]|깨[져졌]|오류가|에러가'],
    correction: ['대신'],
    later: ['나중에|내일'],
    lasting: ['항상|앞으로'],
    withdrawal: ['됐어|필요 ?없|취소'],
    approval: ['잘 ?[돼되된]'],
    putOff: ['나중에|이후에'],
    undone: ['못했|아직'],
  },
  opening: {
    wrapping: ['그리고'],
    aside: ['그리고|그런데|추가로'],
    standing: ['항상|절대|앞으로'],
    looking: ['.{0,80}(?:확인|설명|검토|알려)'],
    signOff: ['고마워|감사'],
    resume: ['계속|이어서|다시 ?해'],
    steer: ['아니|잠깐'],
  },
};

export const spacedWishes = [spanish, portuguese, french, german, russian];
export const unspacedWishes = [japanese, chinese, korean];
