import type { ModelSettings } from '../../../shared/models.ts';
import type { Charge } from '../store/model-calls.ts';
import { costOf } from './providers/catalog.ts';
import type { Usage } from './providers/provider.ts';

/** Dollars per million tokens in and out. An id with no listed price is charged high, so that the cap still binds. */
const assumedPrice = (model: string): [input: number, output: number] =>
  model.includes('haiku') ? [1, 5] : model.includes('sonnet') ? [3, 15] : [15, 75];

export function chargeFor({ provider }: ModelSettings, model: string, usage: Usage): Charge {
  const { inputTokens, outputTokens } = usage;
  if (provider === 'openai-compatible') return { inputTokens, outputTokens, usd: null, priced: 0 };
  const known = costOf(model, usage);
  const [input, output] = assumedPrice(model);
  const usd = known ?? (inputTokens * input + outputTokens * output) / 1e6;
  return { inputTokens, outputTokens, usd, priced: known === undefined ? 0 : 1 };
}
