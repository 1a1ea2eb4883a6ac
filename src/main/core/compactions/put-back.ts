import type { Loss } from '../../../shared/compactions.ts';

const LEADS: Record<Loss['kind'], string> = {
  rule: 'My rules, which still hold:',
  request: 'What I asked for, still open:',
  clause: 'Parts of my brief:',
  question: 'Your questions, still open:',
  leftover: 'What you said was left:',
};

/**
 * The message that gives an agent back what a summary left out. The words are set as quotations, so that they are
 * recognised when it comes back in the transcript, and not found as new items.
 */
export function putBackMessage(losses: readonly Pick<Loss, 'kind' | 'quote' | 'context'>[]): string {
  const groups = Object.entries(LEADS).flatMap(([kind, lead]) => {
    const quotes = losses
      .filter((loss) => loss.kind === kind)
      .map(({ quote, context }) => {
        if (!context) return `> ${quote}`;
        return kind === 'clause' ? `> ${context}` : `> ${quote}\n> (${context})`;
      });
    return quotes.length > 0 ? `${lead}\n${[...new Set(quotes)].join('\n\n')}` : [];
  });
  return ['A reminder from before the compaction, word for word.', ...groups].join('\n\n');
}
