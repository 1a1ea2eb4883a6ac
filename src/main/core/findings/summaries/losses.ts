import { hash } from 'node:crypto';
import type { Loss } from '../../../../shared/compactions.ts';
import type { FoundItem } from '../find-items.ts';
import type { Marked } from '../finder.ts';
import { briefIn, type Clause, cutClauses } from './clauses.ts';
import { type Compaction, compactionAt } from './compactions.ts';
import type { Comparison } from './compare.ts';
import { subjectOf, weightOf } from './meanings.ts';

/** Words that were in force at a compaction, and what its summary made of them. */
export interface Judged extends Omit<Loss, 'now' | 'pinned'> {
  verdict: Comparison['verdict'] | 'still-missing';
}

/** One compaction of a conversation. */
export interface Cut {
  summary: Marked;
  compaction: Compaction;
  /** What happened since the compaction before it. */
  stretch: Marked[];
  previous: Cut | undefined;
}

export function cutsOf(events: readonly Marked[]): Cut[] {
  const cuts: Cut[] = [];
  let from = 0;
  events.forEach((summary, at) => {
    if (summary.kind !== 'summary') return;
    const stretch = events.slice(from, at);
    cuts.push({ summary, compaction: compactionAt(events, at), stretch, previous: cuts.at(-1) });
    from = at + 1;
  });
  return cuts;
}

export function triggerOf({ stretch }: Cut) {
  return stretch.findLast((event) => event.kind === 'compaction')?.trigger ?? null;
}

/** Whether the person said these words again among `events`. */
export const saysAgain = (events: readonly Marked[], quote: string): boolean =>
  events.some(({ kind, text }) => kind === 'person' && text.includes(quote));

const passageOf = ({ summary }: Cut, { passage }: Comparison) =>
  passage ? summary.text.slice(passage.start, passage.end) : null;

function compareItem(item: FoundItem, event: Marked, { compaction, summary }: Cut): Comparison {
  if (item.kind === 'rule') {
    // The rules finder has followed its restatements, so its word stands.
    const { verdict, passage } = compaction.compare(item.quote, { asRule: true });
    if (item.lostAt?.includes(summary.line)) return { verdict: 'missing', passage };
    return { verdict: verdict === 'cannot-compare' && !compaction.preserves(event) ? verdict : 'kept' };
  }
  if (compaction.preserves(event)) return { verdict: 'kept' };
  // A title says what "that" is, where the quote does not. It also brings in background, so the quote comes first.
  const words = [item.quote, item.title].find((it) => weightOf(subjectOf(it)) > 1);
  return words ? compaction.compare(words) : { verdict: 'kept' };
}

/** The agent's own task list outlives a compaction, and a claim is nothing to carry on. */
function isAtStake(item: FoundItem): item is FoundItem & { kind: Loss['kind'] } {
  if (item.maybe || item.kind === 'task' || item.kind === 'claim') return false;
  return item.kind === 'rule' ? item.closedAtLine === null : item.open;
}

function judgeItems(cut: Cut, items: readonly FoundItem[], eventOf: ReadonlyMap<string, Marked>): Judged[] {
  const { previous, stretch, summary } = cut;
  return items.filter(isAtStake).flatMap((item) => {
    const { id, kind, line, quote, title } = item;
    const event = eventOf.get(item.place.key);
    if (!event || event.line > summary.line) return [];
    const comparison = compareItem(item, event, cut);
    const wasMissing =
      comparison.verdict === 'missing' &&
      previous &&
      event.line < previous.summary.line &&
      compareItem(item, event, previous).verdict === 'missing' &&
      !saysAgain(stretch, quote);
    const said = new Set(subjectOf(quote));
    const context = subjectOf(title).some((meaning) => !said.has(meaning)) ? title : null;
    const verdict = wasMissing ? 'still-missing' : comparison.verdict;
    return { id, kind, line, quote, context, closest: passageOf(cut, comparison), verdict };
  });
}

function judgeClause(cut: Cut, { event, start, end, sentence }: Clause): Judged {
  const quote = event.text.slice(start, end);
  const comparison = cut.compaction.compare(quote);
  return {
    id: hash('sha256', ['clause', event.key, start].join('\n')).slice(0, 16),
    kind: 'clause',
    line: (event.kind === 'person' && event.typedAtLine) || event.line,
    quote,
    context: sentence === quote ? null : sentence,
    closest: passageOf(cut, cut.compaction.compare(sentence)),
    verdict: comparison.verdict,
  };
}

/** What a summary made of those of `items` that were open before it, and of the long briefs that it covers. */
export function judge(cut: Cut, items: readonly FoundItem[], eventOf: ReadonlyMap<string, Marked>): Judged[] {
  const isItem = ({ event, start, end }: Clause) =>
    items.some(
      ({ place, kind, open }) =>
        (kind === 'rule' || (open && end - start >= (place.end - place.start) / 2)) &&
        place.key === event.key &&
        place.start < end &&
        place.end > start,
    );
  const clauses = cutClauses(cut.stretch, cut.compaction).filter((clause) => !isItem(clause));
  return [...judgeItems(cut, items, eventOf), ...clauses.map((clause) => judgeClause(cut, clause))];
}

/** The openings of the long briefs that are in another language than the summary, and so were not searched for. */
export function foreignBriefs(cut: Cut): Judged[] {
  return cut.stretch.flatMap((event) => {
    const sentences = briefIn(event);
    const [first] = sentences;
    if (!first || cut.compaction.preserves(event)) return [];
    if (sentences.some(({ text }) => cut.compaction.compare(text).verdict === 'missing')) return [];
    const whole = cut.compaction.compare(sentences.map(({ text }) => text).join(' '));
    if (whole.verdict !== 'cannot-compare') return [];
    return { ...judgeClause(cut, { ...first, event, sentence: first.text }), verdict: whole.verdict };
  });
}
