import type { ItemKind } from '../../../shared/items.ts';
import { deedsNamedIn } from './deeds.ts';
import type { Finding } from './finder.ts';
import { stateWords } from './languages/leftovers-grammar.ts';
import { says } from './languages/phrases.ts';
import { topicWords } from './questions/speech.ts';
import { coreOf, leansOnContext, titleOf } from './questions/title.ts';
import { overlap, sharedCount, stemOf } from './text/words.ts';

type ByKind = Map<ItemKind, Finding[]>;

const STATE = new Set(stateWords.map(stemOf));
/** Only this many of the latest open items of a kind are compared, which keeps a long session linear. */
const WITHIN_REACH = 30;
const LONGEST_GAP = 240;

const quoteOf = ({ event, start, end }: Finding) => event.text.slice(start, end);
const isOpen = ({ open, closedAtLine }: Finding) => open ?? closedAtLine === null;

/** The stems that say what a matter is, without those that say how it stands. */
export function matterWords(text: string, most = 24): string[] {
  return topicWords(text, most + 4)
    .filter((word) => !STATE.has(word))
    .slice(0, most);
}

/**
 * Makes one item of each matter that was found under two kinds. A question is never the one to go, since it is what
 * the person can answer; otherwise the first saying stays. An item that may have been shown is closed, not removed,
 * and the question inherits its decision.
 */
export function joinMatters(found: ByKind): void {
  const of = (kind: ItemKind) => (found.get(kind) ?? []).filter(({ maybe }) => !maybe);
  const recent = (findings: Finding[]) => findings.slice(-WITHIN_REACH);
  const restates = restating();

  const leftovers = new Set(found.get('leftover'));
  const questionsOf = Map.groupBy(of('question'), ({ event }) => event);
  const carriers = new Set<Finding>();
  for (const [event, together] of Map.groupBy(leftovers, (it) => it.event)) {
    for (const leftover of together) {
      const question = questionsOf.get(event)?.find((it) => asksAbout(it, leftover, together.length === 1));
      if (!question) continue;
      carry(question, leftover, !carriers.has(question));
      carriers.add(question);
      leftovers.delete(leftover);
    }
  }

  const owed = [...recent(of('request')), ...recent(of('task'))];
  for (const leftover of recent([...leftovers].filter(isOpen)))
    if (owed.some((it) => restates(leftover, it))) leftovers.delete(leftover);
  found.set('leftover', [...leftovers]);

  // The answer to a question about a leftover settles the matter. After any other, the work is still owed.
  const questions = recent(of('question').filter((it) => isOpen(it) || carriers.has(it)));
  for (const earlier of [...recent(of('request').filter(isOpen)), ...recent(of('leftover').filter(isOpen))]) {
    const question = questions.find((it) => restates(it, earlier));
    if (!question) continue;
    Object.assign(earlier, { closedAtLine: question.event.line, why: 'The agent went on to ask about it.' });
    question.repeats ??= earlier;
    question.priority = Math.max(question.priority, earlier.priority);
  }
}

/** Whether one finding says again what another, still open at that point, had said. Each title is read once. */
function restating(): (later: Finding, earlier: Finding) => boolean {
  const read = new Map<Finding, string[]>();
  const wordsOf = (finding: Finding) => {
    const words = read.get(finding) ?? matterWords(finding.title);
    read.set(finding, words);
    return words;
  };
  return (later, earlier) => {
    const { line } = later.event;
    if (line <= earlier.event.line || (earlier.closedAtLine ?? Number.POSITIVE_INFINITY) <= line) return false;
    const shared = wordsOf(earlier).filter((word) => wordsOf(later).includes(word));
    return shared.length >= Math.max(2, wordsOf(earlier).length * 0.6);
  };
}

/** By its words, or by following the leftover closely while naming nothing itself: "Want me to?" */
function asksAbout(question: Finding, leftover: Finding, isAlone: boolean): boolean {
  if (question.start < leftover.end && leftover.start < question.end) return true;
  const [asked, left] = [quoteOf(question), quoteOf(leftover)];
  const words = matterWords(asked);
  const subject = new Set(matterWords(left));
  if (overlap(words, subject) >= 0.5 && sharedCount(words, subject) >= Math.min(2, words.length)) return true;
  const deeds = deedsNamedIn(left);
  if (deedsNamedIn(asked).some((deed) => deeds.includes(deed))) return true;

  const gap = question.start - leftover.end;
  if (gap < 0 || gap > LONGEST_GAP) return false;
  const between = question.event.text.slice(leftover.end, question.start);
  if (deedsNamedIn(asked).some((deed) => deed !== 'issue' && deed !== 'test')) return false;
  const leans = leansOnContext(coreOf(asked).question);
  if (between.includes('\n')) return leans && isAlone && !between.trim().includes('\n');
  // A question of fact straight after a leftover asks for what it takes to finish.
  return leans || sharedCount(words, subject) > 0 || (!between.trim() && !offers(asked));
}

const offers = (asked: string) => says.proposal.test(asked) || says.offer.test(asked) || /^want\b/i.test(asked);

function carry(question: Finding, leftover: Finding, namesIt: boolean): void {
  question.repeats ??= leftover.repeats;
  if (leftover.maybe) return;
  question.priority = Math.max(question.priority, leftover.priority);
  const { question: asked } = coreOf(quoteOf(question));
  if (namesIt && question.start >= leftover.end && !question.details?.options && leansOnContext(asked))
    question.title = titleOf(asked, leftover.title);
}
