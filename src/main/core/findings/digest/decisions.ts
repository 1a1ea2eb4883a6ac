import { deedsNamedIn } from '../deeds.ts';
import type { FoundItem } from '../find-items.ts';
import type { Marked } from '../finder.ts';
import { digestSays } from '../languages/digest.ts';
import { opensWith, withoutFiller } from '../languages/phrases.ts';
import type { Stated } from '../rules/candidates.ts';
import { approvedPlans } from '../tasks/plans.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { contentWords, sharedCount } from '../text/words.ts';
import { ownOpening, wishesIn } from './asked.ts';
import { noteAt, type Pair, quoted } from './note.ts';

export interface Decided extends Pair {
  /** A `go-ahead` is a bare yes to an offer, which says least. */
  kind: 'answer' | 'go-ahead' | 'correction' | 'choice' | 'plan';
}

/** A decision, and the words by which a later one on the same matter is known. */
type Draft = Decided & { matter: string };

const MOST_DECISIONS = 30;
const SAME_MATTER = 0.7;

const isFeedback = (event?: Marked) => event?.kind === 'person' && event.via === 'feedback';

function draft(kind: Decided['kind'], event: Marked, lead: string, said: string, matter: string): Draft {
  const cut = said.slice(0, 400).search(digestSays.reason);
  const [words, reason] = cut > 0 ? [said.slice(0, cut), said.slice(cut).replace(/^,? /, '')] : [said];
  return { ...noteAt(event, `${lead} ${quoted(words)}`), kind, matter, ...(reason && { detail: quoted(reason) }) };
}

/** Only a reply that came straight after a question, and opens as an answer does, is sure to be about it. */
function answerInProse(event: Marked, questions: readonly FoundItem[]): Draft[] {
  const asked = questions.filter(
    ({ title }) => deedsNamedIn(title).length === 0 && !digestSays.explanation.test(title),
  );
  if (asked.length === 0) return [];
  const said = ownOpening(event);
  // A first line that ends in a colon leads to something else.
  if (digestSays.explanation.test(said) || /^[^\n]{0,40}:\n/.test(said)) return [];
  const opens = (role: keyof typeof opensWith) => [said, withoutFiller(said)].some((it) => opensWith[role].test(it));
  if (!(opens('yes') || opens('no') || opens('pick') || opens('preference') || /^\d\b/.test(said))) return [];
  const titles = asked.map(({ title }) => title);
  const kind = opens('yes') && contentWords(said, 3).length < 3 ? 'go-ahead' : 'answer';
  const [only, second] = asked;
  const option = !second && only?.options?.[Number(/^\D{0,10}(\d)\b/.exec(said)?.[1]) - 1];
  const picked = option ? `picked ${quoted(option)} and ` : '';
  const lead = `Asked ${titles.map((title) => quoted(title)).join(' and ')}, the user ${picked}answered`;
  return [draft(kind, event, lead, said, titles.join(' '))];
}

function decidedIn(event: Marked, questions: readonly FoundItem[]): Draft[] {
  if (event.kind !== 'person') return [];
  if (event.question) {
    const answer = event.text.replace(' (Recommended)', '');
    return [draft('answer', event, `Asked ${quoted(event.question)}, the user answered`, answer, event.question)];
  }
  const answers = answerInProse(event, questions);
  if (answers.length > 0) return answers;
  const stated = (event.found?.rule ?? []) as Stated[];
  const inWords = (kind: Decided['kind'], lead: string, said: string) =>
    contentWords(said, 3).length < 3 || endsAsQuestion(said) ? [] : [draft(kind, event, lead, said, said)];
  if (event.via === 'feedback') {
    const isRetry = event.found?.request?.some((found) => 'move' in found && found.move === 'resume');
    return isRetry ? [] : inWords('correction', 'The user refused a step and said', ownOpening(event));
  }
  const corrections = wishesIn(event).filter(
    ({ type, start, end }) => type === 'correction' && !stated.some((it) => it.start < end && it.end > start),
  );
  return [
    ...corrections.flatMap(({ start, end }) =>
      inWords('correction', 'The user corrected:', event.text.slice(start, end)),
    ),
    ...stated
      .filter(({ act }) => act === 'choice')
      .flatMap(({ start, end }) => inWords('choice', 'The user specified:', event.text.slice(start, end))),
  ];
}

/** What the person decided, latest first. Of two decisions on one matter, the earlier is `superseded`. */
export function decisionsOf(events: readonly Marked[], items: readonly FoundItem[], succeeded: ReadonlySet<string>) {
  const answered = Map.groupBy(
    items.filter(({ kind }) => kind === 'question'),
    ({ closedAtLine }) => closedAtLine,
  );
  const messages = events.filter(({ kind }) => kind === 'person');
  const edits = events.filter((it) => it.kind === 'call' && it.action === 'edit' && succeeded.has(it.callId));
  const wasChangedBetween = (from: Marked, to = from) => edits.some(({ line }) => line > from.line && line < to.line);
  const drafts = approvedPlans(events).map(({ event, title }): Draft => {
    const name = title.slice(title.indexOf(': ') + 2);
    return { ...noteAt(event, `The user approved the plan ${quoted(name)}`), kind: 'plan', matter: name };
  });
  for (let nth = messages.length - 1, found = 0; nth >= 0 && found < MOST_DECISIONS; nth -= 1) {
    const event = messages[nth] as Marked;
    // Of several refusals in a row, the last one settles the matter.
    if (isFeedback(event) && isFeedback(messages[nth + 1]) && !wasChangedBetween(event, messages[nth + 1])) continue;
    const fresh = (answered.get(event.line) ?? []).filter(({ line }) => line > (messages[nth - 1]?.line ?? 0));
    const decided = decidedIn(event, fresh);
    drafts.push(...decided);
    found += decided.length;
  }

  const standing: Decided[] = [];
  const superseded: Decided[] = [];
  const later: { line: number; words: Set<string> }[] = [];
  for (const { matter, ...decided } of drafts.sort((a, b) => b.line - a.line).slice(0, MOST_DECISIONS)) {
    const words = contentWords(matter.slice(0, 400));
    const isReplaced = later.some(
      (it) =>
        it.line > decided.line && sharedCount(words, it.words) > SAME_MATTER * Math.max(words.length, it.words.size),
    );
    (isReplaced ? superseded : standing).push(decided);
    later.push({ line: decided.line, words: new Set(words) });
  }
  return { standing, superseded };
}
