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

/**
 * The most that a client can use if it repeats a request until it has spent more than `once`, the cost of one. Input is
 * cheapest, so it buys the most tokens. The request that goes over also reads the earlier replies.
 */
export function withRepeats(models: ModelSettings, model: string, once: Charge): Charge {
  const budget = once.usd ?? 0;
  const buys = (inputTokens: number, outputTokens: number) =>
    Math.ceil(budget / (chargeFor(models, model, { inputTokens, outputTokens }).usd ?? 1));
  const last = chargeFor(models, model, { ...once, inputTokens: once.inputTokens + buys(0, 1) });
  return { ...last, inputTokens: last.inputTokens + buys(1, 0), usd: budget + (last.usd ?? 0) };
}
