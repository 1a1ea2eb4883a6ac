import type { CompactionReview } from '../../../../shared/compactions.ts';
import { countOf, number } from '../../../../shared/wording.ts';
import { fileName } from '../../transcripts/file-name.ts';
import type { Cut, Judged } from './losses.ts';

const SPOKEN = new Set(['prompt', 'queued', 'mid-turn', 'feedback', 'answer']);
const OPENING = 200;

/** How much of what led up to a compaction the agent still has, in the summary or word for word. */
export function keptBy({ stretch, summary, compaction }: Cut, judged: readonly Judged[]): CompactionReview['kept'] {
  const verdicts = stretch
    .filter((event) => event.kind === 'person' && SPOKEN.has(event.via) && event.text)
    .map((event) =>
      compaction.preserves(event) || summary.text.includes(event.text.slice(0, OPENING))
        ? 'kept'
        : compaction.compare(event.text).verdict,
    )
    .filter((verdict) => verdict !== 'cannot-compare');
  const messages = { found: verdicts.filter((verdict) => verdict === 'kept').length, of: verdicts.length };

  const edited = new Set(stretch.flatMap((it) => (it.kind === 'call' && it.action === 'edit' && it.text) || []));
  const named = [...edited].filter((path) => summary.text.includes(fileName(path)));
  // An encrypted summary may name any of them.
  const files = { found: named.length, of: summary.text ? edited.size : 0 };

  const kept = judged.filter(({ verdict }) => verdict === 'kept');
  const rules = kept.filter(({ kind }) => kind === 'rule').length;
  const openItems = kept.length - rules;

  const share = ({ found, of }: typeof files, noun: string) => of > 0 && `${number(found)} of ${countOf(of, noun)}`;
  const counts = [
    share(messages, 'message'),
    rules > 0 && countOf(rules, 'rule'),
    openItems > 0 && countOf(openItems, 'open item'),
    share(files, 'edited file'),
  ].filter(Boolean);
  return { messages, files, rules, openItems, line: counts.length > 0 ? `Kept: ${counts.join(', ')}.` : '' };
}
