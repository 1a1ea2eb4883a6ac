import OpenAI, { APIConnectionError, APIError } from 'openai';
import { z } from 'zod';
import { refusedRequest, rootCause, serverAddress, TRANSPORT, unsendableKey, withoutAmbientHeaders } from './http.ts';
import { checkReply, failure, interruption, jsonIn } from './outcome.ts';
import type { ModelFailure, ModelRequest, ModelResult, ProviderConfig } from './provider.ts';

const Choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});
const Completion = z.object({
  choices: z.tuple([Choice], Choice),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullish().catch(undefined),
});
const NOT_A_COMPLETION = 'The server did not answer as an OpenAI-compatible one does.';

/** Fewer than any tokenizer makes of the text: one for most words, and none for punctuation. */
function fewestTokensIn(text: string): number {
  const pieces = text.matchAll(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]{1,3}|\p{L}{1,12}|\p{N}{1,3}/gu);
  return Math.floor(0.9 * pieces.reduce((count) => count + 1, 0));
}

/** Ollama drops what does not fit and says nothing. It then counts too few tokens, or exactly a full context. */
function wasTruncated(counted: number, fewest: number, contextTokens: number): boolean {
  const isUsualContext = counted >= 2048 && Number.isInteger(Math.log2(counted));
  return counted < fewest || counted === contextTokens || isUsualContext;
}

/** A server that ignores the schema lets its model think aloud first, or fence the JSON. */
const unwrapped = (text: string): string =>
  text
    .trim()
    .replace(/^<think>.*?<\/think>\s*/s, '')
    .replace(/^```(?:json)?(.*)```$/is, '$1');

function failureOf(error: unknown, hasKey: boolean): ModelFailure {
  if (error instanceof SyntaxError) return failure('invalid-reply', { detail: NOT_A_COMPLETION });
  if (!(error instanceof APIError) || error instanceof APIConnectionError)
    return failure('unreachable', { detail: rootCause(error) });
  if (error.status === 401 && !hasKey) return failure('no-key');
  const code = typeof error.code === 'string' ? error.code : error.type;
  return refusedRequest(error.status, error.headers, code ? `${error.message} (${code})` : error.message);
}

function clientOf(address: string, key: string): OpenAI {
  const url = serverAddress(address);
  const baseURL = url.pathname === '/' ? `${url.origin}/v1` : url.href.replace(/\/chat\/completions\/?$/, '');
  const nothingAmbient = { adminAPIKey: null, organization: null, project: null };
  // The SDK insists on a key, which a server that wants none ignores.
  return withoutAmbientHeaders(new OpenAI({ ...TRANSPORT, ...nothingAmbient, baseURL, apiKey: key || 'none' }));
}

export async function callOpenAiCompatible<Reply>(
  { baseUrl, apiKey = '', contextTokens }: Extract<ProviderConfig, { kind: 'openai-compatible' }>,
  { system, user, schema, model, maxOutputTokens, signal }: ModelRequest<Reply>,
): Promise<ModelResult<Reply>> {
  const key = apiKey.trim();
  const badKey = unsendableKey(key);
  if (badKey) return badKey;
  const fewest = fewestTokensIn(system) + fewestTokensIn(user);
  if (fewest >= contextTokens) return failure('too-long', { detail: `Its context holds ${contextTokens} tokens.` });
  const pending = clientOf(baseUrl, key).chat.completions.create(
    {
      model,
      max_tokens: maxOutputTokens,
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: user },
      ],
      response_format: { type: 'json_schema', json_schema: { name: 'reply', schema: z.toJSONSchema(schema) } },
    },
    { signal },
  );
  let completion: z.infer<typeof Completion> | undefined;
  try {
    completion = Completion.safeParse(await pending).data;
  } catch (error) {
    return signal.aborted ? interruption(signal) : failureOf(error, key !== '');
  }
  if (!completion) return failure('invalid-reply', { detail: NOT_A_COMPLETION });

  const [{ finish_reason, message }] = completion.choices;
  const counted = completion.usage?.prompt_tokens;
  const text = message.content ?? '';
  // A server that counts nothing must still move the meter.
  const usage = {
    inputTokens: counted || fewest,
    outputTokens: completion.usage?.completion_tokens || fewestTokensIn(text),
  };
  if (counted && wasTruncated(counted, fewest, contextTokens)) {
    const detail = `The server read only ${counted} tokens of it. Check the context size that it runs with.`;
    return failure('too-long', { detail, usage });
  }
  if (message.refusal || finish_reason === 'content_filter') return failure('refusal', { usage });
  if (finish_reason === 'length') return failure('cut-off', { usage });
  return checkReply(jsonIn(unwrapped(text)), schema, usage);
}
