import type { Item } from './items.ts';
import type { Estimate, Meter, ModelSettings, ModelStatus } from './models.ts';
import { countOf, number } from './wording.ts';

export const PROVIDERS = {
  off: { name: 'Off', baseUrl: '', fast: '', reasoning: '' },
  anthropic: {
    name: 'Anthropic API',
    baseUrl: 'https://api.anthropic.com',
    fast: 'claude-haiku-5-5',
    reasoning: 'claude-sonnet-5-5',
  },
  'openai-compatible': { name: 'OpenAI-compatible', baseUrl: 'http://localhost:11434/v1', fast: '', reasoning: '' },
  claude: { name: 'Your claude command', baseUrl: '', fast: 'haiku', reasoning: 'sonnet' },
};

export type Tier = 'fast' | 'reasoning';

/** A server with one model uses it for both tiers. */
export const modelOf = (models: ModelSettings, tier: Tier): string =>
  models[`${tier}Model`] || PROVIDERS[models.provider][tier] || models.fastModel || models.reasoningModel;

export const addressOf = ({ provider, baseUrl }: ModelSettings): string =>
  provider === 'claude' ? '' : (baseUrl.trim() || PROVIDERS[provider].baseUrl).replace(/\/$/, '');

/** What an agreement and a key are tied to. */
export const destinationOf = (models: ModelSettings): string => `${models.provider} ${addressOf(models)}`.trim();

export const providerWords = (models: ModelSettings): string =>
  [PROVIDERS[models.provider].name, addressOf(models)].filter(Boolean).join(', ');

export function billingWords(models: ModelSettings): string {
  const address = addressOf(models);
  if (models.provider === 'claude')
    return 'Text goes wherever your claude command sends it, and counts against the plan or key that it is signed in with. Anthropic’s terms may not allow a subscription to be used by another app: check them, or use an API key.';
  if (models.provider === 'anthropic') return `Text goes to ${address}. The account that owns your API key is billed.`;
  return /^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(URL.parse(address)?.hostname ?? '')
    ? `Text goes to ${address}, on this computer. Nobody is billed, unless that server passes it on.`
    : `Text goes to ${address}, and whoever runs it may bill you. Its prices are not known, so only the token cap applies.`;
}

const dollars = (usd: number): string => (usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`);

export function meterWords({ calls, inputTokens, outputTokens, usd, unpriced }: Meter): string {
  if (calls === 0) return 'No calls';
  const cost =
    unpriced === 0
      ? dollars(usd)
      : usd > 0
        ? `${dollars(usd)}, with no known price for ${countOf(unpriced, 'call')}`
        : 'no known price';
  return `${countOf(calls, 'call')} · ${number(inputTokens)} tokens in, ${number(outputTokens)} out · ${cost}`;
}

export const capWords = ({ provider, dailyUsd, dailyTokens }: ModelSettings): string =>
  `${provider === 'openai-compatible' ? '' : `${dollars(dailyUsd)} or `}${number(dailyTokens)} tokens`;

export const estimateWords = ({ sessions, calls, tokens, usd }: Estimate): string =>
  `${countOf(sessions, 'session')} in ${countOf(calls, 'call')}: at most about ${number(tokens)} tokens${usd === null ? '' : ` and ${dollars(usd)}`}`;

export function heldWords({ reason, until }: NonNullable<ModelStatus['held']>): string {
  const time = until && new Date(until).toLocaleString('en', { weekday: 'short', hour: 'numeric', minute: '2-digit' });
  return time ? `${reason} Next try: ${time}.` : reason;
}

export const isByModel = (item: Item): boolean => Boolean(item.titleByModel) || item.intent?.source === 'model';
