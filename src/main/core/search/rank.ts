import type { Found } from './query.ts';
import type { Said } from './said.ts';

const USUAL_LENGTH = 400;
const MONTH_MS = 30 * 86_400_000;

/**
 * BM25's measure of how much a message is about each term, with the start of a word counting for less than a word.
 * Terms in a row count double; the person's own words and recent ones count a little more.
 */
export function scoreOf({ text, speaker }: Said, { matches, rowAt }: Found, ageMs: number): number {
  const counts: number[] = [];
  for (const { term, whole } of matches) counts[term] = (counts[term] ?? 0) + (whole ? 1 : 0.25);
  const damping = 0.5 + (0.7 * text.length) / USUAL_LENGTH;
  const relevance = counts.reduce((sum, count) => sum + count / (count + damping), 0);
  const freshness = 1 + 0.3 / (1 + Math.max(0, ageMs) / MONTH_MS);
  return relevance * freshness * (rowAt >= 0 ? 2 : 1) * (speaker === 'person' ? 1.1 : 1);
}
