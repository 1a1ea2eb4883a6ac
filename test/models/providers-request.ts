import { z } from 'zod';

export const REPLY = { done: ['Renamed the column'] };

export const request = (changes = {}) => ({
  system: 'List what was done, as {"done": [string]}.',
  user: 'I renamed the column. 列名を変えました。',
  schema: z.object({ done: z.array(z.string()).max(3) }),
  model: 'claude-haiku-5-5',
  maxOutputTokens: 400,
  signal: new AbortController().signal,
  ...changes,
});

export const refusedWith = (status, type, message, more = {}) => ({ status, error: { type, message, ...more } });

const usage = { input: 700, output: 30 };

/** Rows of what the server does, and the kind of failure that every provider makes of it. */
export const FAILURES = [
  ['a wrong key', refusedWith(401, 'authentication_error', 'Key not recognised'), 'bad-key'],
  ['a rate limit', refusedWith(429, 'rate_limit_error', 'Too many a minute; see /account/billing'), 'rate-limit'],
  ['an empty balance', refusedWith(400, 'invalid_request_error', 'Your credit balance is too low'), 'spend-limit'],
  ['overload', refusedWith(529, 'overloaded_error', 'Busy'), 'overloaded'],
  ['a fault of the server', refusedWith(500, 'api_error', 'Broken'), 'overloaded'],
  ['a long prompt', refusedWith(400, 'invalid_request_error', 'prompt is too long: 9 tokens > 8 maximum'), 'too-long'],
  ['an unknown model', refusedWith(404, 'not_found_error', 'model: nonesuch'), 'rejected'],
  ['a dropped connection', { fault: 'drop' }, 'unreachable'],
  ['a refusal', { stop: 'refusal', usage }, 'refusal'],
  ['a cut-off reply', { text: '{"done": ["Rena', stop: 'max_tokens', usage }, 'cut-off'],
  ['prose', { text: 'The column has a new name.', usage }, 'invalid-reply'],
  ['a reply of the wrong shape', { json: { done: 'all' }, usage }, 'invalid-reply'],
  ['a reply out of bounds', { json: { done: ['a', 'b', 'c', 'd'] }, usage }, 'invalid-reply'],
];

export const SPEND_LIMIT = refusedWith(429, 'rate_limit_error', 'No more this month', {
  details: { error_code: 'enforced_spend_limit_reached' },
});
