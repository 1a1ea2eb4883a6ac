import type { CheckKind } from '../../../../shared/receipts.ts';
import { runnersOf } from '../../transcripts/checks/invocation.ts';
import { SIGNS, subjects, wholeStatements, claimWords as words } from '../languages/claims.ts';
import { wordCount } from '../text/words.ts';

/** The words of a sentence that say that checks passed. With no `kinds` they name none: "All green". */
export interface Statement {
  start: number;
  end: number;
  kinds: CheckKind[];
  /** It may as well be about something else: "It passes on Linux". Only a run that passed shows that it is a claim. */
  hinted?: true;
}

type Range = Pick<Statement, 'start' | 'end'>;
type Mention = Range & { kind: CheckKind };
type Verdict = Range & { kind?: CheckKind; looks?: 'back' | 'ahead' };

const BORROWED =
  /`[^`\n]{1,300}`|"[^"\n]{1,300}"|“[^“”\n]{1,300}”|「[^「」\n]{1,200}」|https?:\/\/\S{1,500}|(?<![\w/.-])[\w/.-]{1,100}(?:\.[a-z]{1,4}|_\w{1,60})\b/g;
const CLAUSE_END = /[;；]| [—–-] |—|,? (?:but|so|while|because|which|although) /g;
const LIST_JOINT = /[,，、/+&·・]|\b(?:and|plus|y|e|et|und)\b| и |[と和及와과]/;
const MOST_WORDS_BETWEEN = 5;

/** `matchAll` copies its pattern, which for long word lists costs more than the matching. */
export function rangesOf(pattern: RegExp, text: string): Range[] {
  const ranges: Range[] = [];
  for (let found = pattern.exec(text); found; found = pattern.exec(text))
    ranges.push({ start: found.index, end: pattern.lastIndex });
  return ranges;
}

function signOf(code: string): string | undefined {
  const [runner] = runnersOf(code.split(' ').filter((word) => !word.includes('=')));
  if (runner) return runner.via === 'hook' ? undefined : SIGNS[runner.kind];
  const named = subjects.find(([, pattern]) => code.match(pattern)?.[0] === code)?.[0];
  return named ? SIGNS[named] : /^[Tt]est[A-Z_]|[._](?:test|spec)\.\w+$/.test(code) ? SIGNS.test : undefined;
}

/** The sentence at the same length, without emphasis, with signs for commands and blanks for other borrowed words. */
export function signed(sentence: string): string {
  return sentence
    .replace(BORROWED, (span) => {
      // A summary that is quoted as code is still the agent's evidence.
      if (/^`\d+ passed/.test(span)) return span.replaceAll('`', ' ');
      return ((span.startsWith('`') && signOf(span.slice(1, -1))) || '▪').padEnd(span.length, '\0');
    })
    .replace(/[*_]/g, '\0')
    .replaceAll('’', "'");
}

function mentionsIn(text: string): Mention[] {
  const mentions: Mention[] = [];
  for (const [kind, pattern] of subjects) {
    for (const { start, end } of rangesOf(pattern, text)) {
      const isTaken = mentions.some((other) => other.start < end && start < other.end);
      const before = text.slice(Math.max(0, start - 30), start);
      const isOther =
        words.otherThing.test(text.slice(end, end + 30)) ||
        words.byHand.test(before) ||
        // The "spec lint" and the "test build" are no tests.
        (kind === 'test' && /^ (?:lint|build)\b/i.test(text.slice(end, end + 7))) ||
        (kind === 'general' && words.inProgram.test(before));
      if (!isTaken && !isOther) mentions.push({ start, end, kind });
    }
  }
  return mentions.sort((a, b) => a.start - b.start);
}

const wordsIn = (gap: string) =>
  wordCount(
    gap
      .replace(/\([^()]*\)|（[^（）]*）|[^\p{L}▪]+/gu, ' ')
      .replace(/ +/g, ' ')
      .trim(),
  );

/** The checks that a verdict at `at` is about: the nearest before it, and those listed with it. */
function namedBefore(text: string, mentions: Mention[], at: number): Mention[] {
  const named: Mention[] = [];
  for (const mention of mentions.toReversed()) {
    const gap = text.slice(mention.end, named[0]?.start ?? at);
    const bare = gap.replace(/\([^()]*\)/g, '');
    const isSummedUp = /\b(?:all|both|they|which)\b|\d/.test(bare);
    if (named.length === 0) {
      // After a comma or a dash the verdict has a subject of its own, unless it sums up.
      const hasOwnSubject =
        /(?:[,;—–]| and| with) (?!(?:it|is|are|now|still|everything|the|passes|runs|reports|completes|format\w*|prettier|\w*fmt) )\w+ /.test(
          bare,
        ) && !isSummedUp;
      const isAboutOther = words.described.test(bare) || (words.mild.test(text.slice(at)) && words.compound.test(bare));
      if (hasOwnSubject || isAboutOther || wordsIn(gap) > (isSummedUp ? 3 : 1) * MOST_WORDS_BETWEEN) break;
    } else {
      const isWritten = words.written.test(
        text
          .slice(0, mention.start)
          .split(/[,;:—(]/)
          .at(-1) ?? '',
      );
      if (
        wordsIn(gap) > 3 ||
        /[;—]|^ (?!(?:steps|checks|runs|files|cases)\b)[a-z]+(?:s|ed),/.test(bare) ||
        (isWritten && LIST_JOINT.test(bare))
      )
        break;
    }
    named.unshift(mention);
  }
  return named;
}

function namedAfter(text: string, mentions: Mention[], at: number, isTick: boolean): Mention[] {
  const [first] = mentions;
  if (!first) return [];
  // A tick also marks work as done, so it vouches only for a bare name.
  if (isTick)
    return text.slice(at, first.start).trim() === '' && /^ *(?:$|[(:|—–-] ?\d)/.test(text.slice(first.end))
      ? [first]
      : [];
  if (
    !/^(?: (?:all|the|its|their|both|every|existing|new|full|unit|los|las|os|tod[ao]s|все|\d+))* ?$/.test(
      text.slice(at, first.start),
    )
  )
    return [];
  const lastListed = mentions.findIndex(
    (mention, nth) => wordsIn(text.slice(mention.end, mentions[nth + 1]?.start ?? 0)) > 2,
  );
  return lastListed === -1 ? mentions : mentions.slice(0, lastListed + 1);
}

function clauseStart(text: string, at: number): number {
  const last = [...text.slice(0, at).matchAll(CLAUSE_END)].at(-1);
  return last ? last.index + last[0].length : 0;
}

function isAsserted(text: string, start: number, verdict: number, end: number): boolean {
  const opening = text.slice(clauseStart(text, start), verdict).replace(/\([^()]*\)/g, '');
  // "I did not touch the API, and the tests pass" denies something else.
  const clause = /^\W*(?:if|once|when|until|unless|after you)\b/i.test(opening)
    ? opening
    : (opening.split(/, and |(?<=(?:n't|not) [^,]{1,60}) and (?=the |all )|: (?=\S+ \S)/).at(-1) ?? '');
  return !words.unasserted.test(clause) && !words.takenBack.test(text.slice(end, end + 30));
}

/** Words of success, in order. They name their check themselves, or look `back` or `ahead` for it. */
function verdictsIn(text: string): Verdict[] {
  const isBeforeOtherWords = ({ start, end }: Range) =>
    end - start === 1 && /^ ?\p{L}/u.test(text.slice(end)) && text.slice(end).search(words.passed) === -1;
  return [
    ...wholeStatements.flatMap(([kind, pattern]) => rangesOf(pattern, text).map((range) => ({ ...range, kind }))),
    // A tick before other words is theirs.
    ...rangesOf(words.passed, text).flatMap((range) =>
      isBeforeOtherWords(range) ? [] : { ...range, looks: 'back' as const },
    ),
    ...rangesOf(words.passes, text).map((range) => ({ ...range, looks: 'ahead' as const })),
  ].sort((a, b) => a.start - b.start);
}

/** Where a place in the sentence without its padding is in the sentence itself. */
function placeIn(sentence: string, place: number): number {
  let at = 0;
  for (let seen = 0; at < sentence.length; at += 1) if (sentence[at] !== '\0' && seen++ === place) break;
  return at;
}

/** The statements in a sentence (see `signed`) that checks passed. */
export function statementsIn(sentence: string): Statement[] {
  const text = sentence.replaceAll('\0', '');
  const verdicts = verdictsIn(text);
  const mentions = verdicts.length > 0 ? mentionsIn(text) : [];
  const statements: Statement[] = [];
  const hinted = words.hinted.exec(text);
  let hint: Range | undefined = hinted ? { start: hinted.index, end: hinted.index + hinted[0].length } : undefined;
  let from = 0;

  for (const { start: at, end: after, kind, looks } of verdicts) {
    if (at < from) continue;
    const near = mentions.filter(({ start, end }) =>
      looks === 'back' ? start >= from && end <= at : looks && start >= after,
    );
    const named = looks === 'back' ? namedBefore(text, near, at) : namedAfter(text, near, after, after - at === 1);
    const isSure = looks === 'back' && from === 0 && words.surelyPassed.test(text.slice(at));
    if (!kind && named.length === 0 && !(isSure && words.everything.test(text.slice(0, at)))) {
      if (isSure && words.somethingPassed.test(text.slice(Math.max(0, at - 30), after)))
        hint ??= { start: at, end: after };
      continue;
    }
    const start = Math.min(at, named[0]?.start ?? at);
    from = Math.max(after, named.at(-1)?.end ?? 0);
    if (!isAsserted(text, start, at, after)) continue;
    const kinds = [...new Set(kind ? [kind] : named.map((mention) => mention.kind))];
    statements.push({
      start: placeIn(sentence, start),
      end: placeIn(sentence, from),
      kinds: kinds.length > 1 ? kinds.filter((it) => it !== 'general') : kinds,
    });
  }
  if (statements.length > 0 || !hint || !isAsserted(text, hint.start, hint.start, hint.end)) return statements;
  // Only a run of the check that it speaks of can back it.
  const kinds = mentionsIn(text)
    .slice(0, 1)
    .map(({ kind }) => kind);
  return [{ start: placeIn(sentence, hint.start), end: placeIn(sentence, hint.end), kinds, hinted: true }];
}
