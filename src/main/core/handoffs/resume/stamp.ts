/** Where and when a handoff says that it was written. */
export interface Stamp {
  branch: string | null;
  /** Hexadecimal and nothing else. */
  commit: string | null;
  at: number | null;
}

const HASH = /(?:\b(?:commit|HEAD|at|sha)|@):? \(?([\da-f]{7,64})\b/i;
const BRANCH = /\bbranch:? ([^\s,;()]+)/i;
/** A commit that is merely mentioned ("broken since commit 1a2b3c4") is no stamp. */
const IS_STAMP = /\bbranch:? |\bHEAD\b|^[\s-]*(?:git|repo|repository|commit|stamp): /i;
const WRITTEN =
  /^[\s_*-]*(?:written|date|updated)\b\D{0,20}(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(?:Z|UTC)/i;

function writtenAt(line: string): number | null {
  const [, day, minute, second = ':59'] = WRITTEN.exec(line) ?? [];
  return (day && Date.parse(`${day}T${minute}${second}.999Z`)) || null;
}

export function stampOf(lines: string[]): Stamp {
  const plain = lines.map((line) => line.replaceAll('`', ''));
  const line = plain.find((it) => IS_STAMP.test(it) && HASH.test(it)) ?? '';
  return {
    branch: BRANCH.exec(line)?.[1]?.replace(/\.$/, '') ?? null,
    commit: HASH.exec(line)?.[1] ?? null,
    at: plain.map(writtenAt).find(Boolean) ?? null,
  };
}
