import type { ItemKind } from '../../../shared/items.ts';
import { deedsNamedIn, handsOver } from './deeds.ts';
import type { Finding } from './finder.ts';
import { leftoverGrammar as grammar, stateWords } from './languages/leftovers-grammar.ts';
import { says } from './languages/phrases.ts';
import { coreOf, leansOnContext, titleOf } from './questions/title.ts';
import { topicWords } from './text/topics.ts';
import { overlap, sharedCount, stemOf } from './text/words.ts';

type ByKind = Map<ItemKind, Finding[]>;

const STATE = new Set(stateWords.map(stemOf));
/** Only this many of the latest open items of a kind are compared, which keeps a long session linear. */
const WITHIN_REACH = 30;
const LONGEST_GAP = 240;

/** Looser than stems: "validation" meets "validate". */
const openings = (words: ReadonlySet<string>) => Array.from(words, (word) => word.slice(0, 5));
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
  const wordsOf = titleWords();
  const restates = (later: Finding, earlier: Finding) =>
    wasOpen(earlier, later) &&
    sharedCount([...wordsOf(earlier)], wordsOf(later)) >= Math.max(2, wordsOf(earlier).size * 0.6);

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

  const [requests, tasks] = [recent(of('request')), recent(of('task'))];
  for (const leftover of recent([...leftovers].filter(isOpen))) {
    const unfinished = tasks.filter((it) => wasOpen(it, leftover));
    // A word on how the task list stands may name several tasks in brief, or none: "I have not started".
    const listed = new Set(unfinished.flatMap((it) => openings(wordsOf(it))));
    const words = openings(wordsOf(leftover));
    const sumsUp = unfinished.length > 0 && sharedCount(words, listed) >= words.length * 0.6;
    if (sumsUp || [...requests, ...unfinished].some((it) => restates(leftover, it))) leftovers.delete(leftover);
  }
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

function wasOpen(earlier: Finding, { event: { line } }: Finding): boolean {
  return earlier.event.line < line && line < (earlier.closedAtLine ?? Number.POSITIVE_INFINITY);
}

/** Each title is read once. */
function titleWords(): (finding: Finding) => ReadonlySet<string> {
  const read = new Map<Finding, Set<string>>();
  return (finding) => {
    const words = read.get(finding) ?? new Set(matterWords(finding.title));
    read.set(finding, words);
    return words;
  };
}

/** A very short question is quoted with the sentence before it, which may be the leftover. */
function askingStart(question: Finding, leftover: Finding): number {
  const rest = question.event.text.slice(leftover.end, question.end);
  const holdsLeftover = question.start === leftover.start && leftover.end < question.end;
  return holdsLeftover ? question.end - rest.trimStart().length : question.start;
}

/** By its words, or by following the leftover closely while naming nothing itself: "Want me to?" */
function asksAbout(question: Finding, leftover: Finding, isAlone: boolean): boolean {
  const { text } = question.event;
  const start = askingStart(question, leftover);
  if (start < leftover.end && leftover.start < question.end) return true;
  const [asked, left] = [text.slice(start, question.end), text.slice(leftover.start, leftover.end)];
  const words = matterWords(asked);
  const subject = new Set(matterWords(left));
  if (overlap(words, subject) >= 0.5 && sharedCount(words, subject) >= Math.min(2, words.length)) return true;
  const deeds = deedsNamedIn(left);
  if (deedsNamedIn(asked).some((deed) => deeds.includes(deed))) return true;

  const gap = start - leftover.end;
  if (gap < 0 || gap > LONGEST_GAP) return false;
  const between = text.slice(leftover.end, start);
  if (handsOver(asked)) return false;
  const pointsBack = words.length === 0 || grammar.dealsWithIt.test(asked);
  if (between.includes('\n')) return pointsBack && isAlone && !between.trim().includes('\n');
  const leans = pointsBack || leansOnContext(coreOf(asked).question);
  // A question of fact straight after a leftover asks for what it takes to finish.
  return leans || sharedCount(words, subject) > 0 || (!between.trim() && !offers(asked));
}

const offers = (asked: string) => says.proposal.test(asked) || says.offer.test(asked) || /^want\b/i.test(asked);

function carry(question: Finding, leftover: Finding, namesIt: boolean): void {
  question.repeats ??= leftover.repeats;
  if (leftover.maybe) return;
  question.priority = Math.max(question.priority, leftover.priority);
  const start = askingStart(question, leftover);
  const { question: asked } = coreOf(question.event.text.slice(start, question.end));
  if (namesIt && start >= leftover.end && !question.details?.options && leansOnContext(asked))
    question.title = titleOf(asked, leftover.title);
}
