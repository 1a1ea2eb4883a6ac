import type { CheckKind } from '../../../../shared/receipts.ts';
import type { Candidate } from '../finder.ts';
import { mayClaim, subjects, claimWords as words } from '../languages/claims.ts';
import { type Block, blocksOf, isTitle } from '../text/blocks.ts';
import { endsAsQuestion, type Sentence, sentencesOf } from '../text/sentences.ts';
import { type Statement, signed, statementsIn } from './statements.ts';

/** A clause that says that checks passed. */
export interface Claimed extends Candidate {
  kinds: CheckKind[];
  /** `suite` says in so many words that the whole suite ran; `all` is said of a few tests as well. */
  scope?: 'suite' | 'all';
  /** It speaks of the unit tests, or of one platform, and so not of a run of others. */
  narrowed?: true;
  /** How many tests it speaks of. */
  count?: number;
  /** It is about the CI server. */
  ci?: true;
  /** It is about a git hook. */
  hook?: true;
  /** It passes on someone else's word. */
  hearsay?: true;
  /** See `Statement`. */
  hinted?: true;
  /** The message owns up to a failure. */
  admits?: true;
}

const READ_LENGTH = 20_000;
const LONGEST_SENTENCE = 600;
const MOST_CLAIMS = 8;
const JOINT = /[,;，、；]\s*(?:and )?| [—–-] | and /g;
const SHARE = /(?<!\d)(\d{1,9})(?:\/| (?:out )?of (?:the )?)(\d{1,9}) (?:[a-z]+ ){0,2}pass/i;
const COUNT = /(?<![\w.#-])(\d[\d,]{0,8})(?:\/\d+)? (?:[a-z]+ )?(?:tests|specs|pass)/i;

/** A sentence in as many parts as it has statements, cut at the joints between them. */
function clausesOf(sentence: Sentence, text: string, statements: Statement[]): Claimed[] {
  const joints = statements.map(({ end }, nth) => {
    const next = statements[nth + 1]?.start;
    const [joint] = next === undefined ? [] : text.slice(end, next).matchAll(JOINT);
    return joint ? [end + joint.index, end + joint.index + joint[0].length] : [next ?? text.length, next];
  });
  return statements.map(({ kinds, hinted }, nth) => {
    const [start, end] = [joints[nth - 1]?.[1] ?? 0, joints[nth]?.[0] ?? text.length];
    const clause = text.slice(start, end).replaceAll('\0', '');
    const scope = words.wholeSuite.test(clause) ? 'suite' : words.allTests.test(clause) ? 'all' : undefined;
    const count = Number(COUNT.exec(clause)?.[1]?.replaceAll(',', ''));
    return {
      start: sentence.start + start,
      end: sentence.start + end,
      kinds,
      // A bare figure in a table is as often a baseline.
      ...((hinted || (kinds.length === 0 && text.startsWith('|'))) && { hinted: true }),
      ...(scope && { scope }),
      ...(words.narrowed.test(clause) && { narrowed: true }),
      ...(count > 0 && { count }),
      ...(/\bCI\b|\bPR checks/.test(clause) && !/local/i.test(clause) && { ci: true }),
      ...(/hook|フック/i.test(clause) && { hook: true }),
      ...(words.hearsay.test(sentence.own) && { hearsay: true }),
    };
  });
}

function claimsOf(block: Block): Claimed[] {
  if (block.kind === 'code' || block.kind === 'quote' || !mayClaim(block.text)) return [];
  return sentencesOf(block).flatMap((sentence) => {
    if (sentence.text.length > LONGEST_SENTENCE || !mayClaim(sentence.text)) return [];
    if (fallsShort(sentence.text)) return [];
    const text = signed(sentence.text);
    // "Tests pass, shall I commit?" asks about something else.
    const isAsked = ({ end }: Statement) => endsAsQuestion(sentence.own) && !/[,;—–]/.test(text.slice(end));
    return clausesOf(
      sentence,
      text,
      statementsIn(text).filter((statement) => !isAsked(statement)),
    );
  });
}

/** "25 of 26 pass" */
function fallsShort(sentence: string): boolean {
  const [, passed, all] = SHARE.exec(sentence) ?? [];
  return Number(passed) < Number(all) && !words.mended.test(sentence) && !/\b(?:before|passed)\b/i.test(sentence);
}

/** Whether a message says that a check fails still, as against one that it mended. */
function ownsUp(message: string): boolean {
  return message
    .split(/[.。]\s|[\n。]/)
    .some(
      (sentence) =>
        words.excuse.test(sentence) ||
        fallsShort(sentence) ||
        (words.failure.test(sentence) &&
          !words.mended.test(sentence) &&
          (/\d/.test(sentence) || subjects.some(([, name]) => sentence.search(name) !== -1))),
    );
}

/** What a message of the agent's says has passed. */
export function claimedIn(message: string): Claimed[] {
  const text = message.slice(0, READ_LENGTH);
  if (!mayClaim(text)) return [];
  const claims: Claimed[] = [];
  let isAhead = false;
  for (const block of blocksOf(text)) {
    const isUnticked = text.slice(block.start - 4, block.start) === '[ ] ';
    if (!isUnticked && !(isAhead && block.kind === 'item')) claims.push(...claimsOf(block));
    if (block.kind !== 'item')
      isAhead = (isTitle(block) || /:\**$/.test(block.text)) && words.ahead.test(block.text.slice(-60));
  }
  const plain = claims.filter(({ hinted }) => !hinted);
  const admits = claims.length > 0 && ownsUp(text);
  return (plain.length > 0 ? plain : claims)
    .slice(0, MOST_CLAIMS)
    .map((claim) => (admits ? { ...claim, admits } : claim));
}
