import { Agent, fetch } from 'undici';
import { messageOf } from '../../errors.ts';
import { failure, kindOfError } from './outcome.ts';
import type { ModelFailure } from './provider.ts';

/** Options that both SDKs take. The call's signal is the only deadline. */
export const TRANSPORT = {
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
  logLevel: 'off',
  // Node's own fetch gives up after five silent minutes, and can take a proxy from the environment.
  fetch: fetch as unknown as typeof globalThis.fetch,
  fetchOptions: { dispatcher: new Agent({ headersTimeout: 0, bodyTimeout: 0 }), redirect: 'manual' } as object,
} as const;

/** Both SDKs add headers from a `*_CUSTOM_HEADERS` variable, even over the key, and have no option against it. */
export function withoutAmbientHeaders<Client extends object>(client: Client): Client {
  Reflect.deleteProperty(Reflect.get(client as object, '_options'), 'defaultHeaders');
  return client;
}

/** Throws on anything else, since an SDK given no address falls back to its maker's. */
export function serverAddress(typed: string): URL {
  const text = typed.trim();
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(`"${text}" is not an http or https address.`);
  return url;
}

/** An HTTP library's own error would repeat the key. */
export const unsendableKey = (key: string): ModelFailure | undefined =>
  /[^ -~]/.test(key) ? failure('bad-key', { detail: 'It holds a character that no key has.' }) : undefined;

function retryAfterMsOf(headers: Headers | undefined): number | undefined {
  const value = headers?.get('retry-after');
  if (!value) return undefined;
  const waitMs = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isFinite(waitMs) ? Math.max(0, waitMs) : undefined;
}

export function refusedRequest(status: number | undefined, headers: Headers | undefined, said: string): ModelFailure {
  return failure(kindOfError(status, said), { detail: said, retryAfterMs: retryAfterMsOf(headers) });
}

/** The innermost error is the one that says "connection refused" or "certificate has expired". */
export function rootCause(error: unknown): string {
  const inner = error instanceof AggregateError ? error.errors[0] : (error as Error | undefined)?.cause;
  return inner ? rootCause(inner) : messageOf(error);
}
