import Anthropic, { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import { KNOWN_MODELS } from './catalog.ts';
import { refusedRequest, rootCause, serverAddress, TRANSPORT, unsendableKey, withoutAmbientHeaders } from './http.ts';
import { checkReply, failure, interruption, jsonIn } from './outcome.ts';
import type { FailureKind, ModelFailure, ModelRequest, ModelResult, ProviderConfig, Usage } from './provider.ts';

const STOPS: Partial<Record<Anthropic.StopReason, FailureKind>> = {
  max_tokens: 'cut-off',
  refusal: 'refusal',
  model_context_window_exceeded: 'too-long',
};

/** An error inside a stream has a type but no status. */
const STATUSES: Record<string, number> = { invalid_request_error: 400, rate_limit_error: 429, timeout_error: 504 };

const usageOf = ({ usage }: Anthropic.Message): Usage => ({
  inputTokens: usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0),
  outputTokens: usage.output_tokens,
});

function failureOf(error: unknown): ModelFailure {
  if (!(error instanceof APIError) || error instanceof APIConnectionError)
    return failure('unreachable', { detail: rootCause(error) });
  return refusedRequest(error.status ?? STATUSES[error.type ?? ''], error.headers, error.message);
}

export async function callAnthropic<Reply>(
  config: Extract<ProviderConfig, { kind: 'anthropic' }>,
  { system, user, schema, model, maxOutputTokens, signal }: ModelRequest<Reply>,
): Promise<ModelResult<Reply>> {
  const apiKey = config.apiKey?.trim();
  if (!apiKey) return failure('no-key');
  const badKey = unsendableKey(apiKey);
  if (badKey) return badKey;
  const baseURL = serverAddress(config.baseUrl?.trim() || 'https://api.anthropic.com').href.replace(/\/v1\/?$/, '');
  const client = withoutAmbientHeaders(new Anthropic({ ...TRANSPORT, apiKey, baseURL, openTelemetry: false }));
  // Given the helper's `parse`, the SDK would throw on a cut-off reply and lose the stop reason.
  const format = { type: 'json_schema', schema: zodOutputFormat(schema).schema } as const;
  // Streamed, so that a call that breaks off has still told us what its prompt cost.
  const stream = client.messages.stream(
    {
      model,
      system,
      max_tokens: maxOutputTokens,
      messages: [{ role: 'user', content: user }],
      output_config: { format, effort: KNOWN_MODELS.get(model)?.effort },
    },
    { signal },
  );
  let usage: Usage | undefined;
  stream.on('streamEvent', (_event, soFar) => {
    usage = usageOf(soFar);
  });
  let message: Anthropic.Message;
  try {
    message = await stream.finalMessage();
  } catch (error) {
    return signal.aborted ? interruption(signal, usage) : { ...failureOf(error), usage };
  }
  if (message.stop_reason !== 'end_turn')
    return failure(STOPS[message.stop_reason ?? 'max_tokens'] ?? 'invalid-reply', { usage });
  const text = message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  return checkReply(jsonIn(text), schema, usageOf(message));
}
