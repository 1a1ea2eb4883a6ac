import { z } from 'zod';
import { Progress } from './health.ts';

const Nothing = z.object({});

const Address = z
  .string()
  .trim()
  .refine((text) => {
    const url = URL.parse(text);
    return !text || (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search));
  }, 'The address must start with http:// or https://, and hold no password or query');

/** One value, so that a mistake anywhere in it switches models off and never lifts a cap or a project's switch. */
export const ModelSettings = z.strictObject({
  provider: z.enum(['off', 'anthropic', 'openai-compatible', 'claude']).default('off'),
  /** These three are empty for the provider's usual one. */
  baseUrl: Address.default(''),
  fastModel: z.string().trim().default(''),
  reasoningModel: z.string().trim().default(''),
  /** What an OpenAI-compatible server was started with. */
  contextTokens: z.int().min(4096).default(4096),
  dailyUsd: z.number().min(0).default(1),
  dailyTokens: z.int().min(0).default(500_000),
  skippedProjects: z.array(z.string().min(1)).default([]),
});
export type ModelSettings = z.infer<typeof ModelSettings>;

const Meter = z.object({
  calls: z.int(),
  inputTokens: z.int(),
  outputTokens: z.int(),
  usd: z.number(),
  /** Calls whose price is not known, so that `usd` holds an assumed one or none. */
  unpriced: z.int(),
});
export type Meter = z.infer<typeof Meter>;

const ModelStatus = z.object({
  /** `unconfirmed`: the settings name a provider, but the person has not agreed to it in the app. */
  state: z.enum(['off', 'unconfirmed', 'on']),
  today: Meter,
  /** The last 30 days. */
  month: Meter,
  waiting: z.int(),
  /** Why calls are held up, and until when if they go on by themselves. */
  held: z.object({ reason: z.string(), until: z.number().nullable() }).nullable(),
  /** Set while sessions that the person asked for are being read. */
  progress: Progress.nullable(),
});
export type ModelStatus = z.infer<typeof ModelStatus>;

const History = z.union([z.object({ days: z.int().min(1) }), z.object({ session: z.string().min(1) })]);
export type History = z.infer<typeof History>;

/** The most that it should take. `usd` is null where there is no price to go by. */
const Estimate = z.object({ sessions: z.int(), calls: z.int(), tokens: z.int(), usd: z.number().nullable() });
export type Estimate = z.infer<typeof Estimate>;

export const modelOperations = {
  'models.status': { input: Nothing, output: ModelStatus },
  /** Saves the settings, with the person's agreement to what they send and to where. */
  'models.agree': { input: ModelSettings, output: z.void() },
  /** One tiny call to each model, with no text of any session. */
  'models.test': { input: Nothing, output: z.object({ ok: z.boolean(), message: z.string() }) },
  /** Ends a pause. With a session, also takes up the calls for it that were stopped. */
  'models.retry': { input: z.object({ session: z.string().min(1).optional() }), output: z.void() },
  'models.estimate': { input: History, output: Estimate },
  'models.read': { input: History, output: z.void() },
  'models.cancel': { input: Nothing, output: z.void() },
} as const;
export type ModelOperation = keyof typeof modelOperations;

const Destination = z.string().min(1);

/** A key goes in and never comes back out. It is only ever sent to the destination that it was typed for. */
export const modelKeyOperations = {
  'modelKey.status': {
    input: z.object({ destination: Destination }),
    output: z.object({ kept: z.enum(['encrypted', 'until-quit']).nullable(), canEncrypt: z.boolean() }),
  },
  'modelKey.set': { input: z.object({ destination: Destination, key: z.string().trim().min(1) }), output: z.void() },
  'modelKey.forget': { input: Nothing, output: z.void() },
} as const;
