import { phrasePattern } from './phrases.ts';

/** Phrases by which a handoff picks its sentences. */
export const digestSays = {
  /** The agent names a fault that it came upon. */
  fault: phrasePattern(
    'root cause|I (?:see|found) the (?:issue|problem|bug)|the \\w+ failure was|the bug existed|the (?:real |actual |underlying )?(?:bug|cause|culprit|problem|issue)(?: (?:was|is)(?! (?:now )?(?:fixed|resolved|gone))|(?=:))|(?:was|were) caused by|edge case|corner case|race condition|off-by-one|gotcha|(?:found|caught|exposed|uncovered|hit) (?:an?|one|two|three) (?:\\w+ ){0,2}(?:bugs?|races?|regressions?)|(?:was|were) (?:silently|incorrectly|wrongly)|failed because',
    '^原因$|\\*原因\\*|原因は|原因[:：]|が原因|根本原因|问题在于|원인은',
    false,
  ),
  /** The agent says what it did about one. */
  remedy: phrasePattern(
    "the fix|fix(?=:)|fixed (?:by|it|with|in)|now|no longer|so I|I(?:'ve)? (?:added|changed|moved|replaced|removed|switched|made)|^(?:added|changed|moved|replaced|removed|switched|updated)",
    '修正しました|変更しました|追加しました|修正[:：]|已修复|수정했',
    false,
  ),
  /** The person tells how something came out. */
  worked: phrasePattern(
    "(?<!how \\w{1,20} )works(?= now| again| fine| great| well| for me|[,.!]|$)|worked|(?:is|are|'s) (?:now )?(?:working|green|passing|fixed)|(?:tests?|build|CI|checks?) (?:all |now )?pass(?:e[sd])?|I(?:'ve| have)? (?:just )?(?:tested|verified|confirmed)",
    '動きました|成功しました|確認できました|通りました|直りました|可以了|通过了',
    false,
  ),
  broke: phrasePattern(
    "(?:is|are|still) (?:failing|broken|crashing)|still (?:fails|crashes)|(?:does|did|is)(?:n'?t| not) work(?:ing)?",
    '動きません|失敗しました|エラーが発生して',
    false,
  ),
  /** What is wanted or supposed is not a result. */
  unreal: phrasePattern(
    'if|whether|until|unless|once|when|should|would|could|might|must|make sure|ensure|so that|check|verify|confirm|see|how|why|think|hope|assume|that works',
    'ください|ですか',
    false,
  ),
  /** The agent says how things stand after a change. */
  changed: /\bnow (?!I\b|let|you)|\bno longer\b|\b(?:are|is) implemented|(?:修正|追加|変更|作成|更新)し/i,
  /** The agent says what it is about to do. */
  intention: /^(?:(?:now|next|first|then|finally),? )?(?:let me|let's|I'll|I will|I need to) (?:also |now )?|^now /i,
  /** A question that asks for an explanation, or a reply that gives one, decides nothing. */
  explanation: /(?:^|[.:] )(?:what|why)\b|^I (?:mean|wonder)\b/i,
  reason: /,? (?=(?:because|since|so that|otherwise) )/i,
};
