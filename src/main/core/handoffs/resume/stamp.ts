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
const IS_STAMP = /^[\s_*(-]*(?:verified: )?(?:session \S+,|(?:on )?branch|HEAD|git|repo|repository|commit|stamp):? /i;
const WRITTEN = /^[\s_*-]*(?:written|date|updated)\b/i;
const TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(?:Z|UTC)/;

/** The end of the minute or second that a line names. A time with no zone could be hours off, so it does not count. */
export function timeIn(line: string): number | null {
  const [, day, minute, second = ':59'] = TIME.exec(line) ?? [];
  return (day && Date.parse(`${day}T${minute}${second}.999Z`)) || null;
}

/** How our own stamp opens, up to the end of its folder, whose name could read like the rest. */
const OUR_OPENING = /^Session \S+, last active [\d :-]+UTC(?: in (`+)(?!`).*?[^`]\1(?!`))?/;
const OUR_PLACE =
  /^\. (?:Branch `{1,9} ?(\S{1,250}?) ?`{1,9}|Detached HEAD), (?:commit `([\da-f]{7,64})`|no commit yet)\./;
const LONGEST_OPENING = 5000;

/** Where there is one it has the last word, even if it names no commit: other lines hold other people's text. */
function ourStampIn(lines: string[]): Omit<Stamp, 'at'> | undefined {
  for (const line of lines) {
    const opening = OUR_OPENING.exec(line.slice(0, LONGEST_OPENING));
    if (!opening) continue;
    const [, branch = null, commit = null] = OUR_PLACE.exec(line.slice(opening[0].length)) ?? [];
    return { branch, commit };
  }
  return undefined;
}

export function stampOf(lines: string[]): Stamp {
  const plain = lines.map((line) => line.replaceAll('`', ''));
  const line = plain.find((it) => IS_STAMP.test(it) && HASH.test(it)) ?? '';
  return {
    branch: BRANCH.exec(line)?.[1]?.replace(/\.$/, '') ?? null,
    commit: HASH.exec(line)?.[1] ?? null,
    ...ourStampIn(lines),
    at: timeIn(plain.find((it) => WRITTEN.test(it)) ?? ''),
  };
}
