import type { z } from 'zod';
import type { FailureKind, ModelFailure, ModelResult, Usage } from './provider.ts';

const REASONS: Record<FailureKind, string> = {
  'no-key': 'There is no key or login for the model.',
  'bad-key': 'The key or login was not accepted.',
  'rate-limit': 'The provider is limiting how often it may be called.',
  'spend-limit': 'A spending or usage limit has been reached.',
  overloaded: 'The provider is overloaded or has a fault.',
  refusal: 'The model declined to answer.',
  'time-out': 'The model did not answer in time.',
  'cut-off': 'The reply was cut off before its end.',
  'invalid-reply': 'The reply was not in the form that was asked for.',
  'too-long': 'The text is too long for the model.',
  unreachable: 'The provider could not be reached.',
  'program-not-found': 'The claude command could not be found or started.',
  rejected: 'The request was not accepted.',
  cancelled: 'The call was cancelled.',
};

interface Particulars {
  detail?: string;
  retryAfterMs?: number;
  usage?: Usage;
}

export function failure(kind: FailureKind, { detail = '', ...rest }: Particulars = {}): ModelFailure {
  // A detail may be a proxy's whole error page.
  const line = detail.slice(0, 400).replace(/[\s\p{Cc}]+/gu, ' ');
  return { ok: false, kind, reason: `${REASONS[kind]} ${line.trim()}`.trim(), ...rest };
}

export const interruption = (signal: AbortSignal, usage?: Usage): ModelFailure =>
  failure(signal.reason?.name === 'TimeoutError' ? 'time-out' : 'cancelled', { usage });

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** No server enforces all of a schema, so every reply goes through it here. */
export function checkReply<Reply>(value: unknown, schema: z.ZodType<Reply>, usage: Usage): ModelResult<Reply> {
  if (value === undefined) return failure('invalid-reply', { detail: 'It is not JSON.', usage });
  const { success, data, error } = schema.safeParse(value);
  if (success) return { ok: true, reply: data, usage };
  const [issue] = error.issues;
  return failure('invalid-reply', { detail: `At ${issue?.path.join('.') || 'the top'}: ${issue?.message}.`, usage });
}

// Providers send these under several statuses (400, 403, 429, 500), so only the words tell.
const SPEND_LIMIT = /spend.limit|usage.limit|insufficient.quota|credit balance|billing/i;
const TOO_LONG = /(?:prompt|input) is too long|context.(?:size|length|window)/i;

/** `said` is the error's message, with its type and code. */
export function kindOfError(status: number | undefined, said: string): FailureKind {
  if (status === 401) return 'bad-key';
  // An ordinary rate limit may well point to the billing page.
  const cause = status === 429 ? said.replace(/billing(?!_)/gi, '') : said;
  if (status === 402 || SPEND_LIMIT.test(cause)) return 'spend-limit';
  if (status === 429) return 'rate-limit';
  if (status === 413 || TOO_LONG.test(said)) return 'too-long';
  if (status === 403) return 'bad-key';
  if (status === 408 || status === 504) return 'time-out';
  return status === undefined || status === 409 || status >= 500 ? 'overloaded' : 'rejected';
}
