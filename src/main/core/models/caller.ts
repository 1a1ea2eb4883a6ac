import { z } from 'zod';
import { addressOf, capWords, destinationOf, modelOf, type Tier } from '../../../shared/model-wording.ts';
import type { ModelSettings } from '../../../shared/models.ts';
import type { Settings } from '../../../shared/settings.ts';
import type { Context } from '../context.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { type Charge, reserveCall, settleCall } from '../store/model-calls.ts';
import { chargeFor, withRepeats } from './prices.ts';
import { createProvider } from './providers/create.ts';
import type { FailureKind, ModelFailure, ProviderConfig } from './providers/provider.ts';

export interface Task<Reply = unknown> {
  tier: Tier;
  system: string;
  user: string;
  schema: z.ZodType<Reply>;
}

/** `cap`: there is no room for it today. `over-cap`: there is none on any day. `off`: the person said no. */
export type Failure = Omit<ModelFailure, 'kind'> & { kind: FailureKind | 'cap' | 'over-cap' | 'off' };

export interface Calling {
  context: Context;
  /** The key that the person gave for this destination. */
  keyFor(destination: string): Promise<string | undefined>;
  signal: AbortSignal;
}

/** Thinking counts too, so these are well above what a reply needs. */
const OUTPUT_TOKENS = { fast: 1500, reasoning: 12_000 };
/** What a provider puts around our text. */
const OVERHEAD_TOKENS = 600;
/** These are turned away before a model runs. After any other failure with no usage, the reservation stands. */
const FREE = new Set<FailureKind>([
  'no-key',
  'bad-key',
  'rate-limit',
  'spend-limit',
  'overloaded',
  'unreachable',
  'program-not-found',
  'rejected',
]);

export const outputRoom = (models: ModelSettings, tier: Tier): number =>
  models.provider === 'openai-compatible'
    ? Math.min(OUTPUT_TOKENS[tier], Math.floor(models.contextTokens / 4))
    : OUTPUT_TOKENS[tier];

/** Prose and code take three to four bytes a token, so two errs high. */
function mostForRequest(models: ModelSettings, { tier, system, user, schema }: Task): Charge {
  const bytes = Buffer.byteLength(system + user + JSON.stringify(z.toJSONSchema(schema)));
  const inputTokens = Math.ceil(bytes / 2) + OVERHEAD_TOKENS;
  return chargeFor(models, modelOf(models, tier), { inputTokens, outputTokens: outputRoom(models, tier) });
}

export function mostFor(models: ModelSettings, task: Task): Charge {
  const once = mostForRequest(models, task);
  return models.provider === 'claude' ? withRepeats(models, modelOf(models, task.tier), once) : once;
}

function configOf({ models, claudeCommand }: Settings, apiKey: string | undefined): ProviderConfig {
  const baseUrl = addressOf(models);
  if (models.provider === 'claude') return { kind: 'claude', path: claudeCommand || undefined };
  if (models.provider === 'anthropic') return { kind: 'anthropic', apiKey, baseUrl };
  return { kind: 'openai-compatible', apiKey, baseUrl, contextTokens: models.contextTokens };
}

/** The only way to a model. The most that a call can cost is booked against the day's cap before it is made. */
export async function callModel<Reply>(
  { context, keyFor, signal }: Calling,
  { tier, ...task }: Task<Reply>,
): Promise<{ ok: true; reply: Reply } | Failure> {
  const settings = context.settings();
  const { models } = settings;
  const { state } = context.store;
  if (models.provider === 'off' || context.sample) return { ok: false, kind: 'off', reason: 'Models are off.' };
  const model = modelOf(models, tier);
  if (!model) return { ok: false, kind: 'rejected', reason: 'No model is named in the settings.' };
  const apiKey = models.provider === 'claude' ? undefined : await keyFor(destinationOf(models));
  if (models.provider === 'anthropic' && !apiKey) return { ok: false, kind: 'no-key', reason: 'There is no API key.' };
  if (signal.aborted) return { ok: false, kind: 'cancelled', reason: 'It was cancelled.' };

  const most = mostFor(models, { tier, ...task });
  const fits = (used: Omit<Charge, 'priced'>) =>
    used.inputTokens + used.outputTokens + most.inputTokens + most.outputTokens <= models.dailyTokens &&
    (most.usd === null || (used.usd ?? 0) + most.usd <= models.dailyUsd);
  const nothing = { inputTokens: 0, outputTokens: 0, usd: 0, priced: most.usd === null ? 0 : 1 } as const;
  const cap = `the daily cap of ${capWords(models)}`;
  if (!fits(nothing)) return { ok: false, kind: 'over-cap', reason: `This one call could cost more than ${cap}.` };
  const id = reserveCall(state, context.now(), model, most, fits);
  if (id === undefined) return { ok: false, kind: 'cap', reason: `Too little is left of ${cap}.` };

  const provider = createProvider(configOf(settings, apiKey));
  const budgetUsd = mostForRequest(models, { tier, ...task }).usd ?? undefined;
  const result = await provider.call({ ...task, model, maxOutputTokens: outputRoom(models, tier), budgetUsd, signal });
  // A server that reports no usage must not get round the cap.
  if (result.usage?.inputTokens) settleCall(state, id, chargeFor(models, model, result.usage));
  else if (!result.ok && FREE.has(result.kind)) settleCall(state, id, nothing);
  if (result.ok) return result;
  return { ...result, reason: await maskSecrets(result.reason) };
}
