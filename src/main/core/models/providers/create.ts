import { messageOf } from '../../errors.ts';
import { failure, interruption } from './outcome.ts';
import type { ModelRequest, ModelResult, Provider, ProviderConfig } from './provider.ts';

/** A model on the person's own processor can take many minutes over a long prompt. */
const TIMEOUT_MS = { anthropic: 300_000, claude: 300_000, 'openai-compatible': 900_000 };

async function send<Reply>(config: ProviderConfig, request: ModelRequest<Reply>): Promise<ModelResult<Reply>> {
  switch (config.kind) {
    case 'anthropic':
      return (await import('./anthropic.ts')).callAnthropic(config, request);
    case 'openai-compatible':
      return (await import('./openai-compatible.ts')).callOpenAiCompatible(config, request);
    case 'claude':
      return (await import('./claude.ts')).callClaude(config, request);
  }
}

/** Loads, starts and connects to nothing until the first call. */
export function createProvider(config: ProviderConfig): Provider {
  return {
    async call(request) {
      const deadline = new AbortController();
      const timeOut = () => deadline.abort(new DOMException('Out of time', 'TimeoutError'));
      const timer = setTimeout(timeOut, request.timeoutMs ?? TIMEOUT_MS[config.kind]);
      const signal = AbortSignal.any([request.signal, deadline.signal]);
      const result = await send(config, { ...request, signal }).catch((error) =>
        signal.aborted ? interruption(signal) : failure('rejected', { detail: messageOf(error) }),
      );
      clearTimeout(timer);
      // Reasons are shown and stored, and some servers repeat the key that they refuse.
      const key = 'apiKey' in config && config.apiKey?.trim();
      return result.ok || !key || key.length < 8 ? result : { ...result, reason: result.reason.replaceAll(key, '…') };
    },
  };
}
