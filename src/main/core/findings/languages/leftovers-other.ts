import type { LeftoverLanguage } from './leftovers.ts';

const japanese: LeftoverLanguage = {
  spaced: false,
  cues: ['未|ません|別途|手動|必要|ください|残|スキップ|見送|後回し|保留|失敗|次の'],
  anywhere: {
    unchecked: [
      '未(?:確認|検証|テスト|実行|実施)|(?:確認|検証|テスト|実行)[はも]?(?:まだ)?(?:して(?:い|おり)ません|でき(?:てい)?ません)',
    ],
    undone: [
      '未(?:対応|実装|着手|完了|修正|解決|適用|反映|設定)|まだ.{0,40}(?:て(?:い|おり)ません)|(?:対応|実装|修正|更新)[はも]?(?:して|できて)いません|が残って(?:い|おり)ます',
    ],
    deferred: ['別途(?:対応|修正|実装)|後回し|見送りました|保留(?:に)?し|スキップしました'],
    failing: ['(?:まだ|依然|引き続き).{0,30}失敗|失敗したまま'],
    handed: ['手動で.{0,60}(?:ください|必要)|(?:設定|登録|追加|実行|適用)(?:して(?:おいて)?ください|していただく必要)'],
    deliberate: ['不要|必要(?:は)?ありません|ご指示|意図的'],
    optional: ['候補|任意|場合|必要に応じ|であれば'],
    fleeting: ['再起動|リロード|再読み込み'],
    done: ['しました|済み|完了|できた|やった'],
    waived: ['不要|そのままで|気にしな|しなくて'],
  },
  headings: {
    undone: ['残(?:作業|タスク|課題|件)|残りの(?:作業|タスク)|未(?:対応|実装|完了)'],
    unchecked: ['未(?:確認|検証)'],
    handed: ['手動(?:対応|作業|で)|お願いしたい|必要な(?:作業|対応)'],
    next: ['次のステップ'],
  },
};

const chinese: LeftoverLanguage = {
  spaced: false,
  cues: ['未|没|沒|无法|無法|手动|手動|需要|跳过|暂|仍|待|剩|遗留|后续|下一步|记得'],
  anywhere: {
    unchecked: ['(?:未|没有?|沒有?|无法|無法|没法|没能)(?:经|在.{1,12})?(?:实际)?(?:测试|測試|验证|驗證|运行|跑)'],
    undone: ['(?:尚未|还没有?|還沒有?|暂未)(?:实现|完成|处理|修复|更新|添加|迁移|做|改|提交)|仍需|还需要|有待'],
    deferred: ['(?:暂时|先|我)跳过|留[到待给](?:后续|以后|下)|后续再'],
    failing: ['(?:仍然?|依然|还是).{0,12}(?:失败|失敗|报错)'],
    handed: ['[你您](?:还)?需要|需要[你您]|(?:需要|请|請)(?:手动|手動|自行)|记得'],
    deliberate: ['无需|不需要|按[你您]的?要求'],
    optional: ['可选|如果|建议|如需'],
    fleeting: ['重启|刷新'],
    done: ['已经|已|好了|完成|通过'],
    waived: ['不用|算了|没关系'],
  },
  headings: {
    undone: ['待办|待完成|未完成|剩余(?:工作|任务|问题)|遗留'],
    unchecked: ['未(?:验证|测试)'],
    handed: ['需要[你您]|手动(?:操作|步骤)'],
    next: ['下一步|后续步骤'],
  },
};

const korean: LeftoverLanguage = {
  spaced: false,
  cues: ['않았|못했|아직|직접|수동|남은|남아|여전히|추후|건너|다음 단계|미[구완검]'],
  anywhere: {
    unchecked: ['(?:테스트|확인|검증|실행)[은는을를도]? ?(?:하지|해 ?보지)[는도]? (?:않았|못했)|미검증'],
    undone: ['아직 .{0,40}(?:않았|못했)|미구현|미완료|남아 ?있습니다'],
    deferred: ['건너뛰었|추후에? .{0,20}(?:처리|작업|수정)'],
    failing: ['여전히 .{0,20}실패'],
    handed: ['(?:직접|수동으로) .{0,40}(?:주세요|[해하셔]야)'],
    deliberate: ['필요 ?없|요청하신 대로'],
    optional: ['원하시면|선택'],
    done: ['했어|했습니다|완료'],
    waived: ['괜찮|필요 ?없|됐어'],
  },
  headings: { undone: ['남은 (?:작업|일|문제)|미완료'], handed: ['수동 작업|직접 (?:하|해)'], next: ['다음 단계'] },
};

const spanish: LeftoverLanguage = {
  spaced: true,
  cues: ['no (?:he|pude|l[oa]|ejec|prob|est)|pendiente|falta|sigue|tendrás|tienes que|debes|sin pr|dej[eé]|próximos'],
  anywhere: {
    unchecked: [
      'no (?:l[oa]s? )?(?:he podido|pude) (?:ejecutar|probar|verificar|comprobar)\\w*|no (?:l[oa]s? )?(?:he (?:ejecutado|probado|verificado|comprobado)|ejecuté|probé)|sin probar',
    ],
    undone: [
      '(?:quedan?|siguen?) pendientes?|(?:todavía|aún) (?:no (?:he|está)|faltan?)|no he (?:implementado|actualizado|añadido|migrado)',
    ],
    deferred: ['dej(?:é|ado) .{0,60}para (?:después|más adelante|otro)'],
    failing: ['siguen? fallando'],
    handed: ['tendrás que|tienes que|debes'],
    deliberate: ['como pediste|no hace falta'],
    optional: ['si quieres|opcional'],
    done: ['hecho|listo|ya (?:l[oa]|está|he)|funciona'],
    waived: ['no importa|déjalo|olvídalo'],
  },
  headings: { undone: ['^pendientes?|^queda por|lo que falta'], handed: ['pasos manuales'], next: ['próximos pasos'] },
};

const portuguese: LeftoverLanguage = {
  spaced: true,
  cues: ['não|pendente|pendência|falta|continua|precisa|deixei|próximos'],
  anywhere: {
    unchecked: [
      'não (?:consegui|pude) (?:rodar|executar|testar|verificar|validar)|não (?:rodei|executei|testei|verifiquei)|não fo(?:i|ram) testad[oa]s?',
    ],
    undone: [
      '(?:fic(?:a|ou|aram)|continuam?) pendentes?|ainda (?:faltam?|não (?:foi|está))|não (?:implementei|atualizei|corrigi|migrei)',
    ],
    deferred: ['deixei .{0,60}para (?:depois|outro)'],
    failing: ['(?:continuam?|ainda (?:está|estão)) falhando|ainda falham?'],
    handed: ['você (?:ainda )?(?:vai precisar|precisará|precisa)'],
    deliberate: ['como (?:você )?pediu|não (?:precisa|é necessário)'],
    optional: ['se quiser'],
    done: ['feito|pronto|já (?:fiz|rodei|está)|funcionou'],
    waived: ['deixa|esquece|não precisa'],
  },
  headings: { undone: ['^pendências?|^pendentes?|o que falta'], handed: ['passos manuais'], next: ['próximos passos'] },
};

const french: LeftoverLanguage = {
  spaced: true,
  cues: ['pas |reste|toujours|devr[ae]|faudra|laissé|prochaines|non test|à faire|manuel'],
  anywhere: {
    unchecked: [
      "n'ai pas (?:encore )?(?:pu (?:l(?:es?|a) |l')?(?:lancer|exécuter|tester|vérifier)|lancé|exécuté|testé|vérifié)|(?:non|pas été) testée?s?",
    ],
    undone: [
      "(?:il )?reste(?:nt)? (?:encore )?à|pas encore (?:été )?(?:fait|implémenté|corrigé|migré|mis)e?s?|n'ai pas (?:implémenté|corrigé|mis à jour|migré)",
    ],
    deferred: ['laissé .{0,60}pour plus tard'],
    failing: ['échouen?t? (?:toujours|encore)'],
    handed: ['vous devrez|tu devras|il (?:vous |te )?faudra'],
    deliberate: ['comme demandé|pas (?:besoin|nécessaire)'],
    optional: ['si (?:vous|tu) (?:le )?(?:voulez|veux|souhaite[sz])|facultatif'],
    done: ["c'est fait|j'ai \\w+é|ça marche"],
    waived: ['laisse tomber|pas grave|pas besoin'],
  },
  headings: {
    undone: ['reste à faire|^à faire|ce qui reste'],
    handed: ['(?:étapes|actions) manuelles'],
    next: ['prochaines étapes'],
  },
};

const german: LeftoverLanguage = {
  spaced: true,
  cues: ['nicht|noch|offen|musst|müssen|weiterhin|übersprungen|später|nächste|ungetestet|manuell'],
  anywhere: {
    unchecked: [
      'nicht (?:getestet|ausgeführt|geprüft|verifiziert)|konnte .{0,80}nicht (?:testen|ausführen|prüfen|verifizieren)|ungetestet',
    ],
    undone: [
      'noch nicht (?:\\w+ )?(?:umgesetzt|implementiert|angepasst|erledigt|behoben|migriert|aktualisiert)|noch offen|offen (?:ist|bleibt)|steh(?:t|en) noch aus|fehl(?:t|en) noch',
    ],
    deferred: ['habe .{0,80}(?:übersprungen|zurückgestellt)'],
    failing: ['schl(?:ägt|agen) (?:weiterhin|immer noch|noch) fehl'],
    handed: ['du musst|musst du|Sie müssen|müssen Sie'],
    deliberate: ['wie gewünscht|nicht (?:nötig|notwendig)|absichtlich'],
    optional: ['wenn du (?:willst|möchtest)|falls gewünscht'],
    done: ['erledigt|gemacht|funktioniert|läuft'],
    waived: ['egal|vergiss|lass (?:es|das)'],
  },
  headings: {
    undone: ['^(?:noch )?offen|offene Punkte|noch zu tun'],
    handed: ['manuelle Schritte'],
    next: ['nächste Schritte'],
  },
};

const russian: LeftoverLanguage = {
  spaced: true,
  cues: ['не |остал|остаё|вручную|нужно|пропустил|отложил|пада|следующие'],
  anywhere: {
    unchecked: [
      'не (?:запускал|проверял|тестировал|провере?н)[а-я]*|не (?:смог|удалось|могу) (?:запустить|проверить|протестировать)',
    ],
    undone: [
      '(?:пока|ещё|еще) не (?:сделан|реализова|исправ|обнов|добав)[а-я]*|осталось (?:сделать|добавить|обновить|исправить)',
    ],
    deferred: ['пропустил|отложил|оставил .{0,60}на потом'],
    failing: ['(?:по-прежнему|вс[её] ещ[её]) пада[ею]т'],
    handed: ['(?:вам|тебе) (?:нужно|надо|придётся)|нужно .{0,60}вручную'],
    deliberate: ['как (?:вы )?просили|не (?:нужно|требуется)'],
    optional: ['если (?:хотите|хочешь|нужно)'],
    done: ['готово|сделал|сделано|работает|запустил'],
    waived: ['не надо|забей|неважно'],
  },
  headings: { undone: ['^(?:что )?осталось|не сделано'], handed: ['вручную'], next: ['следующие шаги'] },
};

export const otherLanguages = [japanese, chinese, korean, spanish, portuguese, french, german, russian];
