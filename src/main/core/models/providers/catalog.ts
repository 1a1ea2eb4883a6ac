import type { Usage } from './provider.ts';

interface KnownModel {
  /** List prices, in US dollars per million tokens. */
  input: number;
  output: number;
  /** A prompt over this many tokens multiplies both prices. */
  longPrompt?: { over: number; times: number };
  /** Thinking is on by default and is paid for. Only known models are told, as older ones refuse the field. */
  effort: 'low' | 'medium';
}

export const KNOWN_MODELS = new Map<string, KnownModel>([
  ['claude-haiku-5-5', { input: 0.1, output: 0.5, longPrompt: { over: 100_000, times: 5 }, effort: 'low' }],
  ['claude-sonnet-5-5', { input: 2, output: 10, effort: 'medium' }],
  ['claude-sonnet-5-6', { input: 2, output: 10, effort: 'medium' }],
]);

/** In US dollars: what the provider reported, or else the list price. Undefined where neither is known. */
export function costOf(model: string, { inputTokens, outputTokens, costUsd }: Usage): number | undefined {
  const price = KNOWN_MODELS.get(model);
  if (costUsd !== undefined || !price) return costUsd;
  const times = price.longPrompt && inputTokens > price.longPrompt.over ? price.longPrompt.times : 1;
  return (times * (inputTokens * price.input + outputTokens * price.output)) / 1e6;
}
