import type { CheckKind } from '../../../../shared/receipts.ts';
import { runnersOf } from '../../transcripts/checks/invocation.ts';
import { SIGNS, subjects, wholeStatements, claimWords as words } from '../languages/claims.ts';
import { wordCount } from '../text/words.ts';

/** The words of a sentence that say that checks passed. With no `kinds` they name none: "All green". */
export interface Statement {
  start: number;
  end: number;
  kinds: CheckKind[];
}

interface Mention {
  start: number;
  end: number;
  kind: CheckKind;
}

const BORROWED =
  /`[^`\n]{1,300}`|"[^"\n]{1,300}"|“[^“”\n]{1,300}”|「[^「」\n]{1,200}」|https?:\/\/\S{1,500}|(?<![\w/.-])[\w/.-]{1,100}(?:\.[a-z]{1,4}|_\w{1,60})\b/g;
const CLAUSE_END = /[;；]| [—–-] |—|,? (?:but|so|while|because|which|although) /g;
const LIST_JOINT = /[,，、/+&·・]|\b(?:and|plus|y|e|et|und)\b| и |[と和及와과]/;
const MOST_WORDS_BETWEEN = 5;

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
    for (const { 0: name, index: start } of text.matchAll(pattern)) {
      const end = start + name.length;
      const isTaken = mentions.some((other) => other.start < end && start < other.end);
      const isOther =
        words.otherThing.test(text.slice(end, end + 30)) ||
        words.byHand.test(text.slice(Math.max(0, start - 30), start));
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
        /(?:[,;—–]| and| with) (?!(?:it|is|are|now|still|everything|the|passes|runs|completes) )\w+ /.test(bare) &&
        !isSummedUp;
      const isAboutOther = words.described.test(bare) || (words.mild.test(text.slice(at)) && words.compound.test(bare));
      if (hasOwnSubject || isAboutOther || wordsIn(gap) > (isSummedUp ? 3 : 1) * MOST_WORDS_BETWEEN) break;
    } else {
      const isWritten = words.written.test(
        text
          .slice(0, mention.start)
          .split(/[,;:—(]/)
          .at(-1) ?? '',
      );
      if (wordsIn(gap) > 3 || /[;—]/.test(bare) || (isWritten && LIST_JOINT.test(bare))) break;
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
    !/^(?: (?:all|the|its|both|every|existing|new|full|unit|los|las|os|tod[ao]s|все|\d+))* ?$/.test(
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

/** The statements in a sentence (see `signed`) that checks passed. */
export function statementsIn(sentence: string): Statement[] {
  const places = Array.from(sentence.matchAll(/[^\0]/g), ({ index }) => index);
  const text = sentence.replaceAll('\0', '');
  const mentions = mentionsIn(text);
  const verdicts = [
    ...wholeStatements.flatMap(([kind, pattern]) =>
      Array.from(text.matchAll(pattern), (found) => ({ found, kind, looks: 'nowhere' })),
    ),
    ...Array.from(text.matchAll(words.passed), (found) => ({ found, kind: undefined, looks: 'back' })),
    ...Array.from(text.matchAll(words.passes), (found) => ({ found, kind: undefined, looks: 'ahead' })),
  ].sort((a, b) => a.found.index - b.found.index);
  const statements: Statement[] = [];
  let from = 0;

  for (const { found, kind, looks } of verdicts) {
    const [at, after] = [found.index, found.index + found[0].length];
    if (
      at < from ||
      (found[0].length === 1 &&
        looks === 'back' &&
        /^ ?\p{L}/u.test(text.slice(after)) &&
        !text.slice(after).match(words.passed))
    )
      continue;
    const named =
      looks === 'back'
        ? namedBefore(
            text,
            mentions.filter(({ start, end }) => start >= from && end <= at),
            at,
          )
        : looks === 'ahead'
          ? namedAfter(
              text,
              mentions.filter(({ start }) => start >= after),
              after,
              found[0].length === 1,
            )
          : [];
    const isBare =
      looks === 'back' && from === 0 && /^(?:pass|green)/i.test(found[0]) && words.everything.test(text.slice(0, at));
    if (!kind && named.length === 0 && !isBare) continue;
    const [start, end] = [Math.min(at, named[0]?.start ?? at), Math.max(after, named.at(-1)?.end ?? 0)];
    from = end;
    if (!isAsserted(text, start, at, after)) continue;
    const kinds = [...new Set(kind ? [kind] : named.map((mention) => mention.kind))];
    statements.push({
      start: places[start] as number,
      end: places[end] ?? sentence.length,
      kinds: kinds.length > 1 ? kinds.filter((it) => it !== 'general') : kinds,
    });
  }
  return statements;
}
